#pragma once

#include "widgets/model/brush.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace sentei::ui {

/// The row of things to paint with. Like a control, it shows a brush and asks for another.
class BrushBar : public QWidget {
    Q_OBJECT

public:
    BrushBar();

    void setState(const Palette& offered, const Brush& brush);

signals:
    void chosen(const sentei::ui::Brush& brush);
    void classAsked();
    void blankAsked();
    void doneAsked();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showInks();

    Palette offered_;
    Brush brush_;
    QHBoxLayout* inkRow_;
    /// One for each class, or one for points. Those not needed are hidden.
    std::vector<QToolButton*> inks_;
    QToolButton* addClass_;
    QSlider* value_;
    QLabel* valueText_;
    QToolButton* eraser_;
};

} // namespace sentei::ui
