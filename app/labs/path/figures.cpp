#include "app/labs/path/figures.h"

#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/term_style.h"

#include <algorithm>

namespace sentei::labs::path_lab {
namespace {

constexpr int mostEffectsDrawn = 10;

/// Falling, so that the model grows from left to right on either axis, and ends beside its names.
Axis fallingLambdaAxis(const CoefficientPaths& paths) {
    return {tr("λ, falling (log scale)"), 1.25 * paths.grid.front(), paths.grid.back(), Axis::Scale::Log};
}

double normOf(const std::vector<double>& effects) {
    return Penalty{PenaltyKind::Lasso}.of(effects);
}

Style pathStyle(int column, int rank, const PathView& view, std::size_t count) {
    if (view.singledOut < 0) {
        return termStyle(column, rank, count);
    }
    return column == view.singledOut ? Style{Role::Fit, Emphasis::Strong}
                                     : Style{Role::Neutral, count > 20 ? Emphasis::Faint : Emphasis::Light};
}

std::vector<Tick> nonzeroCounts(const CoefficientPaths& paths, const std::vector<double>& x) {
    // Each count stands in the middle of the stretch that it holds for.
    const auto countAt = [&](std::size_t index) {
        return std::ranges::count_if(paths.effects[index], [](double effect) { return effect != 0; });
    };
    std::vector<Tick> ticks;
    for (std::size_t first = 0, last = 0; first < x.size(); first = ++last) {
        while (last + 1 < x.size() && countAt(last + 1) == countAt(first)) {
            ++last;
        }
        ticks.push_back({x[(first + last + 1) / 2], QString::number(countAt(first))});
    }
    return ticks;
}

void addKnots(Plot& plot, const CoefficientPaths& paths, const std::vector<double>& x) {
    Dots knots{.style = {Role::Price, Emphasis::Light}, .name = tr("knot"), .form = Dots::Form::Hollow};
    for (const LassoKnot& knot : paths.exact->knots) {
        const auto at = std::ranges::lower_bound(paths.lambdas, knot.lambda * (1 + 1e-12), std::greater());
        if (at != paths.lambdas.end()) {
            knots.points.push_back({x[at - paths.lambdas.begin()], 0});
            knots.links.push_back(linkOfColumn(knot.column));
        }
    }
    plot.dots.push_back(knots);
}

/// The columns of largest effect in either fit. They keep the path's order, so that bars do not swap places
/// as λ moves.
std::vector<int> columnsOfLargestEffect(const CoefficientPaths& paths, const std::vector<double>& first,
                                        const std::vector<double>& second) {
    std::vector<int> largest = paths.ranking;
    std::ranges::stable_sort(largest, std::greater(), [&](int column) {
        return std::max(std::abs(first[column]), std::abs(second[column]));
    });
    largest.resize(std::min<std::size_t>(largest.size(), mostEffectsDrawn));
    std::vector<int> columns = paths.ranking;
    std::erase_if(columns, [&](int column) { return std::ranges::find(largest, column) == largest.end(); });
    return columns;
}

} // namespace

Plot coefficientPathPlot(const CoefficientPaths& paths, double lambda, const std::vector<double>& present,
                         const PathView& view) {
    std::vector<double> x = paths.lambdas;
    Extent effects = Extent().add(0);
    for (std::size_t index = 0; index < x.size(); ++index) {
        x[index] = view.againstNorm ? normOf(paths.effects[index]) : x[index];
        effects.add(paths.effects[index]);
    }
    Plot plot{.x = view.againstNorm ? Axis{tr("L1 norm of the effects"), 0, Extent().add(x).high}
                                    : fallingLambdaAxis(paths),
              .y = effects.axis(tr("effect: w × SD")),
              .topTicks = nonzeroCounts(paths, x),
              .picker = {lambdaKey.id, zipped(x, paths.lambdas)}};
    const double presentX =
        view.againstNorm ? std::min(normOf(present), plot.x.to) : std::clamp(lambda, plot.x.to, plot.x.from);
    plot.guides = {{.at = 0, .vertical = false}, presentValue(presentX)};

    for (int rank = 0; rank < std::ssize(paths.ranking); ++rank) {
        const int column = paths.ranking[rank];
        const QString& name = paths.data->names[column];
        Curve curve{.style = pathStyle(column, rank, view, paths.ranking.size()),
                    .link = linkOfColumn(column),
                    .tip = name};
        for (std::size_t index = 0; index < x.size(); ++index) {
            curve.points.push_back({x[index], paths.effects[index][column]});
        }
        const Label label{curve.style, curve.points.back(), name, curve.link};
        plot.marginLabels.insert(
            column == view.singledOut ? plot.marginLabels.begin() : plot.marginLabels.end(), label);
        plot.curves.push_back(std::move(curve));
    }
    std::ranges::reverse(plot.curves); // The weightiest on top.
    if (paths.exact && view.singledOut < 0) {
        addKnots(plot, paths, x);
    }
    return plot;
}

Plot pathCvPlot(const CoefficientPaths& paths, const CvCurve& cv, double lambda) {
    // Up to the simplest model's error: past that, an overfitted end would flatten the minimum.
    Extent errors;
    if (!cv.error.empty()) {
        errors.add(cv.error[cv.minimum] - cv.standardError[cv.minimum])
            .add(cv.error.front() + cv.standardError.front());
    }
    Plot plot{.x = fallingLambdaAxis(paths),
              .y = errors.axis(tr("MSE"), 0.12),
              .picker = {lambdaKey.id, zipped(paths.grid, paths.grid)}};
    plot.guides = {presentValue(std::clamp(lambda, plot.x.to, plot.x.from))};
    addCrossValidation(plot, paths.grid, cv);
    return plot;
}

Figure effectsFigure(const CoefficientPaths& paths, const ComparedEffects& bars,
                     const ComparedEffects& dots) {
    const std::vector<int> columns =
        columnsOfLargestEffect(paths, bars.effects, dots.isBackground ? bars.effects : dots.effects);
    const auto count = static_cast<int>(columns.size());
    Plot plot{.y = {{}, count - 0.4, -0.6}, .guides = {{.at = 0}}};
    Dots others{.style = {Role::Rival}, .name = dots.name};
    Dots zeros{.style = {Role::Price, Emphasis::Light}, .name = tr("exactly 0"), .form = Dots::Form::Hollow};
    Extent reach = Extent().add(0);
    for (int rank = 0; rank < count; ++rank) {
        const int column = columns[rank];
        const auto y = static_cast<double>(rank);
        const double effect = bars.effects[column];
        plot.y.ticks.push_back({y, paths.data->names[column]});
        plot.regions.push_back({.style = {Role::Fit, Emphasis::Strong},
                                .name = bars.name,
                                .outline = rectangle({0, y - 0.3}, {effect, y + 0.3}),
                                .link = linkOfColumn(column),
                                .tip = numberText(effect, 4)});
        others.points.push_back({dots.effects[column], y});
        others.links.push_back(linkOfColumn(column));
        if (effect == 0) {
            zeros.points.push_back({0, y});
        }
        reach.add(effect).add(dots.effects[column]);
    }
    reach.add(paths.leastSquares); // Of every column, so that the axis holds still as the list changes.
    plot.x = reach.axis(tr("effect: w × SD"), 0.07);
    plot.dots = {others, zeros};
    const QString title =
        bars.effects.size() > mostEffectsDrawn
            ? tr("%1: largest %2 of %3").arg(tr("Effects")).arg(mostEffectsDrawn).arg(bars.effects.size())
            : tr("Effects");
    return {"effects", title, plot};
}

Figure residualFigure(const SplitSample& sample, const std::vector<double>& fitted) {
    const std::vector<double>& y = sample.train.target.values;
    std::vector<double> residuals(y.size());
    std::ranges::transform(y, fitted, residuals.begin(), std::minus());
    const Extent range = Extent().add(y);
    const Extent present = Extent().add(residuals);
    const double reach = std::max(present.high, -present.low);
    Dots dots = rowDots(Role::Train, {}, fitted, residuals, sample.trainRows);
    dots.style.emphasis = std::min(dots.style.emphasis, y.size() > 200 ? Emphasis::Faint : Emphasis::Normal);
    const Plot plot{.x = Extent(range).add(fitted).axis(tr("fitted value")),
                    .y = Extent().add(-reach).add(reach).axis(tr("residual"), 0.08),
                    .guides = {{.at = 0, .vertical = false}},
                    .dots = {dots}};
    return {"residuals", tr("Residuals at this λ"), plot};
}

} // namespace sentei::labs::path_lab
