#pragma once

#include "widgets/model/value.h"

#include <optional>

namespace sentei::ui {

struct Choice {
    QString id;
    QString label;

    bool operator==(const Choice&) const = default;
};

/// One declaration, from which come the control, `--set`, the validation and the JSON.
struct Parameter {
    enum class Type {
        Number,
        Integer,
        Choice,
        Toggle,
        /// A column's name; empty lets the lab choose.
        Column,
        /// Columns' names; empty lets the lab choose.
        Columns,
        /// Tree nodes by path.
        Nodes,
        /// Row numbers, from 0.
        Rows,
        Points,
        /// One new row, as a list of `column=value`. A column that it lacks takes a typical value.
        Case,
    };
    enum class Input {
        Slider,
        LogSlider,
        /// A slider with buttons to play it and to step it.
        Player,
        /// A button that moves on to the next value, as for a seed.
        Redraw,
    };

    QString id;
    Type type = Type::Number;
    QString label;
    QString help;
    Value initial;

    double minimum = 0;
    /// Infinite where the data sets it.
    double maximum = 1;
    /// Also takes 0, below a logarithmic range.
    bool takesZero = false;
    Input input = Input::Slider;
    /// One notch of the slider; in decades on a logarithmic one.
    double step = 1;

    std::vector<Choice> choices;
};

/// One column of a `Case`, with the value in effect.
struct CaseField {
    QString name;
    QString value;
    /// Empty for a number.
    QStringList levels;

    bool operator==(const CaseField&) const = default;
};

/// What a control can only know from the data.
struct ControlHint {
    /// The value in effect, where the lab chose it.
    std::optional<Value> value;
    /// The slider's notches, rising.
    std::vector<double> stops;
    /// The columns on offer.
    QStringList columns;
    std::vector<CaseField> fields;
    /// A line under the control.
    QString note;
    /// False where the data makes the parameter pointless.
    bool applies = true;
    /// The number is days since 1970-01-01, to be shown and typed as a date.
    bool isDate = false;

    bool operator==(const ControlHint&) const = default;
};

/// The values that the parameter's slider stops at, rising.
std::vector<double> sliderStops(const Parameter& parameter);

/// The value in the parameter's range, and on a notch of its slider, that is nearest to `number`.
double nearestAllowed(const Parameter& parameter, double number);

} // namespace sentei::ui
