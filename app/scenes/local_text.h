#pragma once

#include <QString>

#include <map>

namespace sentei::app {

/// Text from a file, which may give it in several languages.
struct LocalText {
    /// The key is empty for text that is the same in all.
    std::map<QString, QString> byLanguage;

    bool operator==(const LocalText&) const = default;

    /// In the present language if there is one, or else in the first.
    QString text() const;
    /// Replaces what `text` gives, and keeps the other languages.
    void setText(const QString& text);
};

} // namespace sentei::app
