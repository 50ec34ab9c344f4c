#pragma once

#include <QToolButton>

namespace sentei::app {

/// A button that looks like a link, or like another `kind` of the style sheet's.
inline QToolButton* linkButton(const char* name, const QString& text, const QString& tip,
                               const char* kind = "link") {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setProperty("kind", kind);
    return button;
}

} // namespace sentei::app
