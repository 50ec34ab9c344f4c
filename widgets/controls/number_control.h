#pragma once

#include "widgets/controls/control.h"

class QLineEdit;
class QSlider;
class QTimer;
class QToolButton;

namespace sentei::ui {

/// A slider with a typed value and a reset; or, for a seed, a typed value and a button.
class NumberControl : public Control {
    Q_OBJECT

public:
    explicit NumberControl(const Parameter& declared);

    void setPlaying(bool playing) override;

protected:
    void showValue(const Value& value, const ControlHint& hint) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Notation { Number, Day, Moment };

    void addSlider();
    void addPlayer();
    void commitTypedText();
    void showText();
    void fitField();
    int stopAtOrBelowValue() const;

    QLineEdit* text_;
    QSlider* slider_ = nullptr;
    QToolButton* play_ = nullptr;
    QTimer* playTimer_ = nullptr;
    std::vector<double> stops_;
    double value_ = 0;
    Notation notation_ = Notation::Number;
};

} // namespace sentei::ui
