#include "widgets/plot/axis_scale.h"

#include "widgets/model/date_ticks.h"
#include "widgets/model/number_text.h"

#include <algorithm>
#include <cmath>

namespace sentei::ui {
namespace {

using Scale = Axis::Scale;

/// The least of 1, 2 and 5 times a power of ten that is at least `rough`.
double roundStep(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * power >= rough * (1 - 1e-9)) {
            return multiple * power;
        }
    }
    return 10 * power;
}

std::vector<Tick> evenTicks(double low, double high, int most, double leastStep) {
    const double step = std::max(roundStep(high / most - low / most), leastStep);
    const double reach = std::max(std::abs(low), std::abs(high));
    const int digits = std::clamp(static_cast<int>(std::ceil(std::log10(reach / step))) + 1, 1, 16);
    const double first = std::ceil(low / step - 1e-9);
    std::vector<Tick> ticks;
    for (int index = 0; index <= most + 1; ++index) {
        const double at = (first + index) * step;
        ticks.push_back({at, numberText(at, digits)});
    }
    return ticks;
}

std::vector<Tick> decadeTicks(double low, double high, int most) {
    const double decades = std::log10(high) - std::log10(low);
    const int stride = std::max(1, static_cast<int>(std::ceil(decades / most)));
    const bool asPowers = low < 0.9e-3 || high > 2e5;
    const bool subdivided = 3 * decades <= most + 1;
    std::vector<Tick> ticks;
    const int first = static_cast<int>(std::floor(std::log10(low) / stride)) * stride;
    for (int exponent = first; exponent <= std::log10(high) + 1e-9; exponent += stride) {
        const double power = std::pow(10, exponent);
        ticks.push_back({power, asPowers && !subdivided && exponent != 0 ? "10" + superscript(exponent)
                                                                         : numberText(power)});
        if (subdivided) {
            ticks.push_back({2 * power, numberText(2 * power)});
            ticks.push_back({5 * power, numberText(5 * power)});
        }
    }
    return ticks;
}

std::vector<Tick> signedDecadeTicks(double reach, double linearWithin, int mostEachSide) {
    const int first = static_cast<int>(std::ceil(std::log10(5 * linearWithin)));
    const double decades = std::log10(reach) - first + 1;
    const int stride = std::max(1, static_cast<int>(std::ceil(decades / mostEachSide)));
    std::vector<Tick> ticks{{0, numberText(0)}};
    for (int exponent = first + stride - 1; exponent <= std::log10(reach) + 1e-9; exponent += stride) {
        const double power = std::pow(10, exponent);
        const QString text = exponent > 3 ? "10" + superscript(exponent) : numberText(power);
        ticks.push_back({power, text});
        ticks.push_back({-power, u'−' + text});
    }
    return ticks;
}

} // namespace

AxisScale::AxisScale(Axis axis) : axis_(std::move(axis)), start_(warp(axis_.from)), end_(warp(axis_.to)) {
    if (!std::isfinite(start_) || !std::isfinite(end_)) {
        start_ = 0;
        end_ = 1;
    }
    if (std::abs(end_ - start_) <= 1e-14 * std::abs(start_)) {
        const double padding = start_ == 0 || axis_.scale != Scale::Linear ? 1 : 0.1 * std::abs(start_);
        start_ -= padding;
        end_ += padding;
    }
}

double AxisScale::warp(double value) const {
    if (axis_.scale == Scale::Log) {
        return std::log10(value);
    }
    return axis_.scale == Scale::SignedLog ? std::asinh(value / axis_.linearWithin) : value;
}

double AxisScale::unwarp(double warped) const {
    if (axis_.scale == Scale::Log) {
        return std::pow(10, warped);
    }
    return axis_.scale == Scale::SignedLog ? std::sinh(warped) * axis_.linearWithin : warped;
}

double AxisScale::toUnit(double value) const {
    // Halved, so that a range across all doubles does not overflow.
    return std::clamp((warp(value) / 2 - start_ / 2) / (end_ / 2 - start_ / 2), -1e9, 1e9);
}

double AxisScale::fromUnit(double unit) const {
    return unwarp(std::lerp(start_, end_, unit));
}

double AxisScale::span() const {
    return std::abs(end_ - start_);
}

AxisScale AxisScale::widened(double factor) const {
    Axis wider = axis_;
    wider.from = fromUnit(0.5 - factor / 2);
    wider.to = fromUnit(0.5 + factor / 2);
    return AxisScale(wider);
}

std::vector<Tick> AxisScale::roundTicks(int most) const {
    const double low = std::max(std::min(fromUnit(0), fromUnit(1)), -1e308);
    const double high = std::min(std::max(fromUnit(0), fromUnit(1)), 1e308);
    if (axis_.scale == Scale::Log && high > 4 * low) {
        return decadeTicks(std::max(low, 1e-308), high, most);
    }
    if (axis_.scale == Scale::SignedLog) {
        return signedDecadeTicks(std::max(-low, high), axis_.linearWithin,
                                 low < -axis_.linearWithin ? std::max(1, most / 2) : most);
    }
    if (axis_.scale == Scale::Date) {
        return dateTicks(low, high, most);
    }
    return evenTicks(low, high, most, axis_.scale == Scale::Whole ? 1 : 1e-307);
}

std::vector<Tick> AxisScale::ticks(int most) const {
    std::vector<Tick> ticks = axis_.ticks.empty() ? roundTicks(std::max(most, 2)) : axis_.ticks;
    std::erase_if(ticks,
                  [this](const Tick& tick) { return !(std::abs(toUnit(tick.at) - 0.5) <= 0.5 + 1e-9); });
    std::ranges::stable_sort(ticks, {}, [this](const Tick& tick) { return toUnit(tick.at); });
    return ticks;
}

QList<QPointF> PlotMapping::toPixels(const std::vector<Xy>& points) const {
    QList<QPointF> pixels;
    pixels.reserve(std::ssize(points));
    for (const Xy point : points) {
        pixels << toPixel(point);
    }
    return pixels;
}

} // namespace sentei::ui
