#include "widgets/theme/amount_colour.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sentei::ui {
namespace {

/// Ottosson's Oklab (2020), in which equal distances look equal, by lightness, chroma and hue.
QColor fromOklab(double lightness, double chroma, double degrees) {
    const double a = chroma * std::cos(degrees * std::numbers::pi / 180);
    const double b = chroma * std::sin(degrees * std::numbers::pi / 180);
    const double l = std::pow(lightness + 0.39634 * a + 0.21580 * b, 3);
    const double m = std::pow(lightness - 0.10556 * a - 0.06385 * b, 3);
    const double s = std::pow(lightness - 0.08948 * a - 1.29149 * b, 3);
    const auto encoded = [](double light) {
        light = std::clamp(light, 0.0, 1.0);
        return qRound(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055));
    };
    return {encoded(4.07674 * l - 3.30771 * m + 0.23097 * s),
            encoded(-1.26844 * l + 2.60976 * m - 0.34132 * s),
            encoded(-0.00420 * l - 0.70342 * m + 1.70761 * s)};
}

} // namespace

// A helix: lightness and hue move at constant speeds, and chroma stays.
QColor amountColour(double level, bool onDarkPaper) {
    level = std::isnan(level) ? 0.5 : std::clamp(level, 0.0, 1.0);
    return onDarkPaper ? fromOklab(std::lerp(0.28, 0.63, level), 0.09, std::lerp(310, 110, level))
                       : fromOklab(std::lerp(0.55, 0.94, level), 0.125, std::lerp(295, 100, level));
}

} // namespace sentei::ui
