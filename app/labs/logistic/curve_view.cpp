#include "app/labs/common/arrangement.h"
#include "app/labs/common/canvas.h"
#include "app/labs/common/dated_axis.h"
#include "app/labs/common/graph.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/logistic/figures.h"
#include "app/labs/logistic/two_classes.h"
#include "core/data/class_examples.h"
#include "core/data/moments.h"
#include "core/linear/logistic_problem.h"
#include "core/tree/class_shares.h"
#include "core/tree/grow.h"
#include "core/tree/partition.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sentei::labs::logistic_lab {
namespace {

constexpr int curveRowCount = 60;

struct CurveFits {
    LogisticModel logistic;
    LinearModel leastSquares;
    /// Training rows for which least squares predicts below 0 or above 1.
    double outside = 0;

    double slope() const { return logistic.coefficients().front(); }
};

CurveFits fitCurves(const SplitSample& rows, const std::stop_token& stop) {
    const LogisticProblem problem(rows.train, {}, stop);
    CurveFits fits{problem.fit({}, 0, stop), problem.leastSquares().fit({}, 0, stop)};
    fits.outside = static_cast<double>(std::ranges::count_if(
        fits.leastSquares.predict(rows.train.features), [](double p) { return p < -1e-9 || p > 1 + 1e-9; }));
    return fits;
}

Tree growStaircase(const SplitSample& rows, int depth, const std::stop_token& stop) {
    return growTree(rows.train, {.maxDepth = depth}, stop);
}

Curve staircaseCurve(const Tree& tree, const Axis& axis) {
    const Subtree whole(tree);
    std::vector<PartitionCell> cells =
        partition(tree, whole, {{{0, axis.from, axis.to}, {}}}, placesTable({0}));
    std::ranges::sort(cells, {}, [](const PartitionCell& cell) { return cell.ranges[0].from; });
    Curve curve{.style = {Role::Rival}, .name = tr("tree")};
    for (const PartitionCell& cell : cells) {
        const ColumnRange& range = cell.ranges[0];
        const double share = leafShares(tree, whole, placesTable({range.to}))[1][0];
        curve.points.insert(curve.points.end(), {{range.from, share}, {range.to, share}});
    }
    return curve;
}

/// Where the probability is one half.
double halfwayPlace(const CurveFits& fits) {
    const double place = -fits.logistic.intercept() / fits.slope();
    return std::isfinite(place) ? place : gap;
}

Plot curvesPlot(const SplitSample& rows, const CurveFits& fits, const Tree& tree, const Axis& axis) {
    const std::vector<double> ends{axis.from, axis.to};
    return {.x = axis,
            .y = probabilityAxis(rows.train.target, 0.3),
            .guides = {{.at = 0, .vertical = false}, {.at = 1, .vertical = false}},
            .curves = {{.style = {Role::Neutral},
                        .name = tr("least squares"),
                        .points = zipped(ends, fits.leastSquares.predict(placesTable(ends)))},
                       staircaseCurve(tree, axis),
                       probabilityCurve(axis, fits.logistic, {Role::Fit, Emphasis::Strong}, tr("logistic"))},
            .dots = classDots(rows, rows.train.features.columns[0].values, rows.train.target.values, true)};
}

/// The share of positive rows at each value of the feature.
Dots sharesByValue(const Sample& sample) {
    std::map<double, std::vector<double>> classesAt;
    for (std::size_t row = 0; row < sample.rowCount(); ++row) {
        classesAt[sample.features.columns[0].values[row]].push_back(sample.target.values[row]);
    }
    Dots shares{.style = {Role::Train}, .name = tr("share"), .form = Dots::Form::Hollow};
    for (const auto& [value, classes] : classesAt) {
        shares.points.push_back({value, mean(classes)});
    }
    return shares;
}

Plot logOddsPlot(const CurveFits& fits, const Axis& axis) {
    const std::vector<double> ends{axis.from, axis.to};
    Plot plot{.x = axis,
              .y = {tr("log-odds"), -8, 8},
              .guides = {{.at = 0, .vertical = false}},
              .curves = {{.style = {Role::Fit, Emphasis::Strong},
                          .points = zipped(ends, fits.logistic.logOdds(placesTable(ends)))}}};
    if (const double place = halfwayPlace(fits); place > axis.from && place < axis.to) {
        markPoint(plot, {Role::Fit}, {place, 0}, "p = ½");
    }
    return plot;
}

QString slopeSentence(const SplitSample& rows, const CurveFits& fits) {
    const QString feature = QString::fromStdString(rows.train.features.columns[0].name);
    const QString positive = className(rows.train.target, 1);
    if (fits.logistic.separation() != Separation::None) {
        return tr("One value of %1 parts the classes, so the S-curve steepens into a step and its slope has no limit.")
            .arg(feature);
    }
    if (std::abs(fits.slope()) > 10 || std::abs(fits.slope()) < 1e-6) {
        return tr("Each unit of %1 adds %2 to the log-odds of %3.")
            .arg(feature, numberText(fits.slope()), positive);
    }
    const double ratio = std::exp(fits.slope());
    return tr("Each unit of %1 adds %2 to the log-odds of %3, and so multiplies the odds by %4.")
        .arg(feature, numberText(fits.slope()), positive, numberText(ratio, digitsThatTellApart(ratio, 1)));
}

QString curveSentence(const SplitSample& rows, const CurveFits& fits) {
    if (!holdsBothClasses(rows.train.target)) {
        return oneClassSentence();
    }
    return slopeSentence(rows, fits) + u' ' +
           (fits.outside > 0
                ? tr("Least squares gives a “probability” outside 0 to 1 for %1 of the %2 rows; the S-curve never does.")
                      .arg(numberText(fits.outside), numberText(static_cast<double>(rows.trainRows.size())))
                : tr("On these rows, least squares stays between 0 and 1 too."));
}

std::vector<Readout> curveReadouts(const CurveFits& fits) {
    const bool exists = fits.logistic.separation() == Separation::None;
    const QString unbounded = tr("The classes are separated, so the weights have no finite value.");
    const auto ifExists = [&](const QString& id, double value, const QString& label, const QString& note) {
        return Readout{id, exists ? value : gap, label, Role::Fit, exists ? note : unbounded};
    };
    return {ifExists("intercept", fits.logistic.intercept(), {}, {}),
            ifExists("slope", fits.slope(), tr("Slope w₁"),
                     tr("What one unit of the feature adds to the log-odds.")),
            ifExists("odds_ratio", std::exp(fits.slope()), tr("Odds ratio"),
                     tr("What one unit of the feature multiplies the odds by.")),
            {"boundary", halfwayPlace(fits), tr("Boundary"), Role::Fit,
             tr("Where the probability is ½. A flat curve has no such place.")},
            {"outside", fits.outside, tr("Outside 0 to 1"), Role::Neutral,
             tr("The training rows for which least squares predicts below 0 or above 1.")},
            {"deviance", fits.logistic.deviance()}};
}

Sample generatedClassesOnLine(const Scene& scene) {
    return inPresentLanguage(
        normalClassesSample(std::vector{scene[distanceKey]}, curveRowCount, scene[seedKey]));
}

/// Whether 0 and 1 stand for the table's own two classes, and not for groups that the lab has made.
bool showsOwnClasses(const Scene& scene, const SplitSample& rows) {
    return !scene.table || scene.table->table.columns[scene.table->column(rows.choice.target)].levels ==
                               rows.train.target.levels;
}

Frame computeCurve(const Scene& scene, Context& context) {
    const auto given = scene.table ? context.stage<twoClassesOfTable>(TableChoice::ofOneFeature(scene),
                                                                      scene[positiveKey], RowsWithGaps::Drop)
                                   : normalClassRows(scene, context, {1.0}, scene[distanceKey], curveRowCount,
                                                     RowChoice::of(scene));
    const auto rows = context.stage<withPlacedClasses>(given, scene[placedKey]);
    const auto fits = context.stage<fitCurves>(rows);
    const Column& x = given->train.features.columns[0];
    const QString name = QString::fromStdString(x.name);
    const Axis axis =
        scene.table ? datedLike(x, Extent().add(x.values).axis(name, 0.1)) : Axis{name, -5.5, 5.5};

    Plot curves = curvesPlot(rows, fits, context.stage<growStaircase>(rows, scene[depthKey]), axis);
    if (hasFewValues(x)) {
        curves.dots.push_back(sharesByValue(rows->train));
    }
    if (showsOwnClasses(scene, given)) {
        curves.canvas = canvasOf(given->train, {0, -1});
    }
    Plot logOdds = logOddsPlot(fits, axis);
    if (!scene.table) {
        const auto trueLogOdds = [&](double place) { return scene[distanceKey] * place; };
        logOdds.curves.insert(logOdds.curves.begin(), {.style = {Role::Truth},
                                                       .name = tr("truth"),
                                                       .points = graphOf({axis.from, axis.to}, trueLogOdds)});
    }
    Frame frame{.sentence = curveSentence(rows, fits),
                .figures = {{"curves", tr("Three fits to 0 and 1"), curves},
                            {"log_odds", tr("The S-curve’s log-odds"), logOdds}},
                .readouts = curveReadouts(fits),
                .formulas = {{"logistic-curve"},
                             {"logistic-log-odds",
                              QStringLiteral("= %1 %2 %3 x")
                                  .arg(numberText(fits->logistic.intercept()), fits->slope() < 0 ? "−" : "+",
                                       numberText(std::abs(fits->slope())))}}};
    arrangeInColumns(frame.figures, {{0.66}, {0.34}});
    rows->describeIn(frame);
    noteDrawnSample(frame, rows->train.rowCount());
    return frame;
}

} // namespace

View curveView() {
    return {.id = "curve",
            .label = tr("The S-curve"),
            .tables = Tables::AnyTarget,
            .settings = {targetKey, featureKey, positiveKey, distanceKey, depthKey, seedKey,
                         Setting(holdoutKey).when(hasTable), leftOutKey, placedKey},
            .compute = computeCurve,
            .edit = dragPoint,
            .generatedRows = generatedClassesOnLine};
}

} // namespace sentei::labs::logistic_lab
