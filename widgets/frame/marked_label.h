#pragma once

#include "widgets/typeset/marked_layout.h"

#include <QLabel>

#include <optional>

namespace sentei::ui {

/// A wrapped label of marked text (widgets/model/marked_text.h). Its `text()`, which a screen reader speaks,
/// has no marks.
class MarkedLabel : public QLabel {
public:
    /// `kind` is one of the style sheet's.
    explicit MarkedLabel(const QString& marked = {}, const char* kind = "");

    /// Use this, and not `setText`.
    void setMarkedText(const QString& marked);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    TypeBox setAt(int width) const;

    QString marked_;
    mutable std::optional<MarkedLayout> measured_;
};

} // namespace sentei::ui
