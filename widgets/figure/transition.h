#pragma once

#include <QVariantAnimation>

class QWidget;

namespace sentei::ui {

/// Off until the window turns them on, so that exports and tests show only finished pictures.
void setTransitions(bool on);
bool transitionsAreOn();

/// The clock of a short change in a view, which it repaints meanwhile. It holds nothing up: the view already
/// has its new figure, and only paints what is left of the old one.
class Transition {
public:
    explicit Transition(QWidget& view);

    /// Whether transitions are on, and the view is on a screen.
    bool isWanted() const;
    void start();
    void stop() { clock_.stop(); }
    bool isRunning() const { return clock_.state() == QAbstractAnimation::Running; }
    /// From 0 to 1, and 1 at rest.
    double progress() const { return isRunning() ? clock_.currentValue().toDouble() : 1; }

private:
    QWidget& view_;
    QVariantAnimation clock_;
};

} // namespace sentei::ui
