#include "widgets/model/parameter.h"

#include <algorithm>
#include <cmath>

namespace sentei::ui {
namespace {

/// So that a notch is the very number that the user would type: 0.3, not 0.30000000000000004.
double asTyped(double number, int digits) {
    return QString::number(number, 'g', digits).toDouble();
}

double notch(const Parameter& parameter, double number) {
    if (std::isinf(parameter.maximum) && parameter.type == Parameter::Type::Number) {
        return asTyped(number, 3); // The data sets its scale, so no step would suit.
    }
    if (parameter.input == Parameter::Input::LogSlider) {
        const double power = std::pow(10, std::round(std::log10(number) / parameter.step) * parameter.step);
        return parameter.type == Parameter::Type::Integer ? std::round(asTyped(power, 2)) : asTyped(power, 3);
    }
    return asTyped(std::round(number / parameter.step) * parameter.step, 12) + 0.0; // −0 + 0 is 0.
}

} // namespace

double nearestAllowed(const Parameter& parameter, double number) {
    if (parameter.takesZero && number <= 0) {
        return 0;
    }
    const auto inRange = [&](double value) {
        return std::clamp(value, parameter.minimum, parameter.maximum);
    };
    return inRange(notch(parameter, inRange(std::isnan(number) ? parameter.minimum : number)));
}

std::vector<double> sliderStops(const Parameter& parameter) {
    std::vector<double> stops;
    if (parameter.takesZero) {
        stops.push_back(0);
    }
    stops.push_back(parameter.minimum);
    if (std::isinf(parameter.maximum)) {
        return stops;
    }
    const bool logarithmic = parameter.input == Parameter::Input::LogSlider;
    const double span = logarithmic ? std::log10(parameter.maximum / parameter.minimum)
                                    : parameter.maximum - parameter.minimum;
    for (int notches = 1; notches * parameter.step < span; ++notches) {
        const double distance = notches * parameter.step;
        stops.push_back(nearestAllowed(parameter, logarithmic ? parameter.minimum * std::pow(10, distance)
                                                              : parameter.minimum + distance));
    }
    stops.push_back(parameter.maximum);
    stops.erase(std::ranges::unique(stops).begin(), stops.end());
    return stops;
}

} // namespace sentei::ui
