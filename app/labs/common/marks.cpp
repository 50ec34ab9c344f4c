#include "app/labs/common/marks.h"

#include "app/labs/common/error_scale.h"
#include "core/data/sample_parts.h"

#include <algorithm>

namespace sentei::labs {
namespace {

constexpr std::size_t mostDrawnWhole = 20'000;
constexpr std::size_t drawnSampleSize = 10'000;

/// At most about 30 candidates, spread evenly along the axis, so that their bars stay apart.
std::vector<std::size_t> candidatesWithBars(const Axis& axis, std::span<const double> x) {
    const auto place = [&](double value) { return axis.scale == Axis::Scale::Log ? std::log(value) : value; };
    const double leastGap = std::abs(place(axis.to) - place(axis.from)) / 32;
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < x.size(); ++index) {
        if (chosen.empty() || std::abs(place(x[index]) - place(x[chosen.back()])) >= leastGap) {
            chosen.push_back(index);
        }
    }
    return chosen;
}

} // namespace

Extent& Extent::add(double value) {
    if (std::isfinite(value)) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    return *this;
}

Extent& Extent::add(std::span<const double> values) {
    for (const double value : values) {
        add(value);
    }
    return *this;
}

Axis Extent::axis(const QString& title, double margin) const {
    if (low > high) {
        return {title};
    }
    double spare = margin * high - margin * low;
    if (low == high) {
        spare = low == 0 ? 1 : std::abs(low) / 2;
    }
    constexpr double largest = std::numeric_limits<double>::max();
    return {title, std::max(low - spare, -largest), std::min(high + spare, largest)};
}

std::vector<Xy> zipped(std::span<const double> x, std::span<const double> y) {
    std::vector<Xy> points(std::min(x.size(), y.size()));
    for (std::size_t index = 0; index < points.size(); ++index) {
        points[index] = {x[index], y[index]};
    }
    return points;
}

Xy toPoint(std::array<double, 2> pair) {
    return {pair[0], pair[1]};
}

std::vector<Xy> toPoints(const std::vector<std::array<double, 2>>& pairs) {
    std::vector<Xy> points(pairs.size());
    std::ranges::transform(pairs, points.begin(), toPoint);
    return points;
}

QString pointText(Xy point) {
    return QStringLiteral("(%1, %2)").arg(numberText(point.x), numberText(point.y));
}

std::vector<double> evenlySpaced(double from, double to, int count) {
    std::vector<double> values(count);
    for (int index = 0; index < count; ++index) {
        values[index] = std::lerp(from, to, index / std::max(count - 1.0, 1.0));
    }
    return values;
}

Emphasis emphasisForCount(std::size_t count) {
    if (count > 600) {
        return Emphasis::Faint;
    }
    if (count > 100) {
        return Emphasis::Light;
    }
    return count > 25 ? Emphasis::Normal : Emphasis::Strong;
}

Link linkOfColumn(int column) {
    return {.term = "column " + QString::number(column)};
}

std::vector<int> drawnRows(std::size_t count) {
    return evenlySpacedRows(count, count > mostDrawnWhole ? drawnSampleSize : count);
}

void noteDrawnSample(Frame& frame, std::size_t count) {
    if (count > mostDrawnWhole) {
        frame.notices.prepend(tr("The figures draw %1 of the %2 training rows. The fit uses them all.")
                                  .arg(numberText(drawnSampleSize), numberText(static_cast<double>(count))));
    }
}

Dots rowDots(Role role, const QString& name, std::span<const double> x, std::span<const double> y,
             const std::vector<int>& rows) {
    Dots dots{.style = {role, emphasisForCount(x.size())}, .name = name};
    for (const int index : drawnRows(x.size())) {
        dots.points.push_back({x[index], y[index]});
        if (!rows.empty()) {
            dots.links.push_back({.row = rows[index]});
        }
    }
    return dots;
}

Guide presentValue(double at, const QString& label) {
    return {.style = {Role::Fit, Emphasis::Light}, .at = at, .label = label};
}

Guide levelGuide(Role role, double at, const QString& label) {
    return {{.role = role, .emphasis = Emphasis::Light, .dashed = true}, at, false, label};
}

Dots hollowDot(Role role, Xy at, const QString& handle) {
    return {.style = {role, Emphasis::Strong}, .points = {at}, .form = Dots::Form::Hollow, .handle = handle};
}

void markPoint(Plot& plot, Style style, Xy at, const QString& text, Dots::Form form) {
    style = answerPart(style);
    plot.dots.push_back({.style = style, .points = {at}, .form = form});
    style.emphasis = Emphasis::Normal;
    plot.labels.push_back({style, at, text});
}

void addCrossValidation(Plot& plot, std::span<const double> x, const CvCurve& cv) {
    if (cv.error.empty()) {
        return;
    }
    plot.y = showingMinimum(plot.y, cv.error[cv.minimum]);
    constexpr Style style{Role::CrossValidation};
    plot.curves.push_back({.style = style,
                           .name = crossValidationName(),
                           .points = zipped(x, cv.error),
                           .marked = x.size() <= 30});

    Segments bars{.style = {Role::CrossValidation, Emphasis::Light}, .ends = Segments::Ends::Capped};
    std::vector<std::size_t> barred = candidatesWithBars(plot.x, x);
    barred.push_back(cv.minimum);
    for (const std::size_t index : barred) {
        bars.lines.push_back({{x[index], cv.error[index] - cv.standardError[index]},
                              {x[index], cv.error[index] + cv.standardError[index]}});
    }
    plot.segments.push_back(bars);
    plot.guides.push_back(
        levelGuide(Role::CrossValidation, cv.error[cv.minimum] + cv.standardError[cv.minimum]));
    plot.guides.back().style.isAnswer = true;

    const Xy least{x[cv.minimum], cv.error[cv.minimum]};
    const Xy simplest{x[cv.oneStandardError], cv.error[cv.oneStandardError]};
    plot.dots.push_back({.style = style, .points = {least, simplest}, .form = Dots::Form::Ring});
    if (cv.minimum == cv.oneStandardError) {
        plot.labels.push_back({style, least, tr("minimum and 1 SE")});
    } else {
        plot.labels.push_back({style, least, tr("minimum")});
        plot.labels.push_back({style, simplest, tr("1 SE")});
    }
}

QString trainName() {
    return tr("train");
}

QString testName() {
    return tr("test");
}

QString crossValidationName() {
    return tr("CV", "cross-validation");
}

} // namespace sentei::labs
