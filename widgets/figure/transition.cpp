#include "widgets/figure/transition.h"

#include <QWidget>

namespace sentei::ui {
namespace {

bool transitionsPlay = false;

} // namespace

void setTransitions(bool on) {
    transitionsPlay = on;
}

bool transitionsAreOn() {
    return transitionsPlay;
}

Transition::Transition(QWidget& view) : view_(view) {
    constexpr int milliseconds = 200;
    clock_.setDuration(milliseconds);
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    clock_.setEasingCurve(QEasingCurve::InOutSine);
    QObject::connect(&clock_, &QVariantAnimation::valueChanged, &view, [&view] { view.update(); });
}

bool Transition::isWanted() const {
    return transitionsPlay && view_.isVisible() && !view_.window()->testAttribute(Qt::WA_DontShowOnScreen);
}

void Transition::start() {
    clock_.stop();
    clock_.start();
}

} // namespace sentei::ui
