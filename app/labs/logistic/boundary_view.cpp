#include "app/labs/common/arrangement.h"
#include "app/labs/common/canvas.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/partition_figures.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/logistic/figures.h"
#include "app/labs/logistic/two_classes.h"
#include "app/tables/painting.h"
#include "core/data/class_examples.h"
#include "core/data/level_lines.h"
#include "core/data/moments.h"
#include "core/data/prediction_scores.h"
#include "core/data/sample_parts.h"
#include "core/linear/logistic_problem.h"
#include "core/tree/grow.h"
#include "core/tree/route.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace sentei::labs::logistic_lab {
namespace {

enum class Shape { Clouds, Moons, Xor };

Options<Shape> shapeOptions() {
    return {{Shape::Clouds, "clouds", tr("Two clouds")},
            {Shape::Moons, "moons", tr("Moons")},
            {Shape::Xor, "xor", tr("XOR")}};
}

constexpr Key<Shape> shapeKey{"data", shapeOptions};
constexpr int planeRows = 300;
constexpr Xy cloudsApart{0.8, 0.6};

/// The two features of numbers that are named or else most correlated with the class, and no others.
SplitSample onTwoFeatures(const SplitSample& rows, const QString& across, const QString& up, int seed) {
    const Table& features = rows.train.features;
    std::vector<std::pair<double, int>> ranked;
    QStringList names;
    for (int index = 0; index < std::ssize(features.columns); ++index) {
        if (const Column& column = features.columns[index]; !column.isCategory()) {
            const double r = std::fmax(std::abs(correlation(column.values, rows.train.target.values)), 0);
            // On a feature of few values, the points would hide one another.
            ranked.emplace_back((hasFewValues(column) ? 1 : 0) - r, index);
            names << featureName(features, index);
        }
    }
    if (ranked.size() < 2) {
        throw UserError(tr("This view needs two features of numbers."));
    }
    std::ranges::sort(ranked);
    const auto choose = [&](const QString& name, int taken) {
        const int named = featureNamed(features, name);
        const int strongest = ranked[ranked[0].second == taken ? 1 : 0].second;
        return named >= 0 && named != taken && !features.columns[named].isCategory() ? named : strongest;
    };
    const int first = choose(across, -1);
    const std::array columns{first, choose(up, first)};
    SplitSample plane = rows;
    plane.train = takeFeatures(rows.train, columns);
    plane.test = takeFeatures(rows.test, columns);
    plane.hints[xFeatureKey.id] = {.value = featureName(features, columns[0]), .columns = names};
    plane.hints[yFeatureKey.id] = {.value = featureName(features, columns[1]), .columns = names};
    return rowsForLogistic(plane, 5000, seed);
}

TreeData curvedData(const Scene& scene) {
    return scene[shapeKey] == Shape::Moons ? TreeData::Moons : TreeData::Xor;
}

GeneratorOptions curvedDataOptions(const Scene& scene) {
    return {.rows = planeRows, .noise = 0.15, .seed = static_cast<std::uint64_t>(scene[seedKey])};
}

Sample generatedPlane(const Scene& scene) {
    if (scene[shapeKey] != Shape::Clouds) {
        return generatedSample(curvedData(scene), curvedDataOptions(scene));
    }
    const std::array shift{cloudsApart.x * scene[distanceKey], cloudsApart.y * scene[distanceKey]};
    return inPresentLanguage(normalClassesSample(shift, planeRows, scene[seedKey]));
}

Staged<SplitSample> rowsOfPlane(const Scene& scene, Context& context) {
    if (scene.table || scene[shapeKey] == Shape::Clouds) {
        const auto rows = classRows(scene, context, {cloudsApart.x, cloudsApart.y}, planeRows);
        return scene.table ? context.stage<onTwoFeatures>(rows, scene[xFeatureKey], scene[yFeatureKey],
                                                          scene[seedKey])
                           : rows;
    }
    return context.stage<generatedTreeRows>(curvedData(scene), curvedDataOptions(scene),
                                            RowChoice::split(scene));
}

struct PlaneFits {
    SplitSample rows;
    LogisticModel logistic;
    LinearModel leastSquares;
    Tree tree;
};

PlaneFits fitPlane(SplitSample rows, const std::vector<PlacedPoint>& placed, int depth,
                   const std::stop_token& stop) {
    for (const PlacedPoint& point : placed) {
        if (const auto found = std::ranges::find(rows.trainRows, point.row); found != rows.trainRows.end()) {
            rows.train.features.columns[0].values[found - rows.trainRows.begin()] = point.at.x;
            rows.train.features.columns[1].values[found - rows.trainRows.begin()] = point.at.y;
        }
    }
    const LogisticProblem problem(rows.train, {}, stop);
    return {rows, problem.fit({}, 0, stop), problem.leastSquares().fit({}, 0, stop),
            growTree(rows.train, {.maxDepth = depth}, stop)};
}

using Heights = std::function<std::vector<double>(const Table&)>;

/// Where a plane crosses `level` within the plot.
Curve levelCurve(const Plot& plot, const Heights& heights, double level, Style style, const QString& name) {
    Curve curve{.style = style, .name = name};
    for (const auto& [from, to] :
         levelLines(heights, level, std::array{plot.x.from, plot.x.to}, std::array{plot.y.from, plot.y.to})) {
        curve.points.insert(curve.points.end(), {toPoint(from), toPoint(to), {gap, gap}});
    }
    return curve;
}

/// The part of the plot that is given to one class.
Region sideOfClass(const Plot& plot, const LogisticModel& model, int level) {
    const std::vector<Xy> corners = rectangle({plot.x.from, plot.y.from}, {plot.x.to, plot.y.to});
    Table places{{{"x"}, {"y"}}};
    for (const Xy& corner : corners) {
        places.columns[0].values.push_back(corner.x);
        places.columns[1].values.push_back(corner.y);
    }
    const std::vector<double> z = model.logOdds(places);
    Region side{.style = classStyle(level, Emphasis::Light)};
    for (std::size_t from = 0; from < corners.size(); ++from) {
        const std::size_t to = (from + 1) % corners.size();
        if ((z[from] > 0) == (level == 1)) {
            side.outline.push_back(corners[from]);
        }
        if ((z[from] > 0) != (z[to] > 0)) {
            const double along = z[from] / (z[from] - z[to]);
            side.outline.push_back({std::lerp(corners[from].x, corners[to].x, along),
                                    std::lerp(corners[from].y, corners[to].y, along)});
        }
    }
    return side;
}

/// `spare` is how many times its own length the boundary runs on past each end of an axis.
Plot straightBoundaryPlot(const PlaneFits& fits, const Table& unmoved, double spare) {
    const std::vector<Column>& columns = fits.rows.train.features.columns;
    Plot plot{.x = columnAxis(unmoved.columns[0]),
              .y = columnAxis(unmoved.columns[1]),
              .dots = classDots(fits.rows, columns[0].values, columns[1].values, true)};
    plot.canvas = canvasOf(fits.rows.train, {0, 1});
    const auto widened = [spare](const Axis& axis) {
        return Axis{{}, std::lerp(axis.from, axis.to, -spare), std::lerp(axis.from, axis.to, 1 + spare)};
    };
    const Plot reach{widened(plot.x), widened(plot.y)};
    plot.regions = {sideOfClass(reach, fits.logistic, 0), sideOfClass(reach, fits.logistic, 1)};
    std::erase_if(plot.regions, [](const Region& side) { return side.outline.empty(); });
    const Heights probability = [&](const Table& places) { return fits.leastSquares.predict(places); };
    const Heights logOdds = [&](const Table& places) { return fits.logistic.logOdds(places); };
    constexpr Style faint{.role = Role::Fit, .emphasis = Emphasis::Light, .dashed = true};
    plot.curves = {levelCurve(reach, logOdds, 0, {Role::Fit, Emphasis::Strong}, "p = ½"),
                   levelCurve(reach, logOdds, -std::log(9), faint, "0.1, 0.9"),
                   levelCurve(reach, logOdds, std::log(9), faint, {}),
                   levelCurve(reach, probability, 0.5, {Role::Neutral}, tr("least squares"))};
    return plot;
}

Plot boxesPlot(const PlaneFits& fits, const Plot& beside) {
    const Subtree whole(fits.tree);
    Plot plot =
        partitionPlot({fits.tree, whole, fits.rows.train},
                      {{0, 1}, takeRows(fits.rows.train.features, std::array{0}), fits.rows.trainRows});
    plot.x = beside.x;
    plot.y = beside.y;
    plot.dots = beside.dots;
    plot.canvas = beside.canvas;
    return plot;
}

/// Error rates on the held-out rows, or on the training rows if there are none.
struct PlaneErrors {
    bool isTest = false;
    double logistic = 0;
    double leastSquares = 0;
    double tree = 0;
    /// Whether the rows that only one of logistic regression and the tree gets wrong lean to one side by over
    /// 2.5 standard errors, as in McNemar's test with its correction for continuity.
    bool differClearly = false;
};

PlaneErrors errorsOnPlane(const PlaneFits& fits) {
    const bool isTest = fits.rows.test.rowCount() > 0;
    const Sample& scored = isTest ? fits.rows.test : fits.rows.train;
    const std::vector<double> byLine = fits.logistic.predict(scored.features);
    const std::vector<double> byTree = predict(fits.tree, Subtree(fits.tree), scored.features);
    std::vector<double> bySquares = fits.leastSquares.predict(scored.features);
    std::ranges::transform(bySquares, bySquares.begin(), [](double p) { return p > 0.5; });
    PlaneErrors errors{isTest, scorePredictions(scored.target, byLine).errorRate,
                       scorePredictions(scored.target, bySquares).errorRate,
                       scorePredictions(scored.target, byTree).errorRate};
    double disagreements = 0;
    for (std::size_t row = 0; row < byLine.size(); ++row) {
        disagreements += byLine[row] == byTree[row] ? 0 : 1;
    }
    errors.differClearly =
        isTest && std::abs(errors.logistic - errors.tree) * static_cast<double>(byLine.size()) - 1 >
                      2.5 * std::sqrt(disagreements);
    return errors;
}

QString boundarySentence(const PlaneErrors& errors) {
    const QString shapes = tr(
        "Logistic regression parts the plane by one straight line, as least squares does, and the tree by boxes.");
    if (!errors.isTest) {
        return shapes + u' ' + tr("Hold out some rows to compare them fairly.");
    }
    QString verdict = tr("It misclassifies %1 of the held-out rows and the tree %2, too close to call.");
    if (errors.differClearly) {
        verdict =
            errors.tree < errors.logistic
                ? tr("Here the boxes do clearly better: %2 of the held-out rows are misclassified, against %1 by the line.")
                : tr("Here the line does clearly better: %1 of the held-out rows are misclassified, against %2 by the boxes.");
    }
    return shapes + u' ' + verdict.arg(percentText(errors.logistic), percentText(errors.tree));
}

Frame computeBoundary(const Scene& scene, Context& context) {
    const auto given = rowsOfPlane(scene, context);
    const auto fits = context.stage<fitPlane>(given, scene[placedKey], scene[depthKey]);
    const auto errors = context.stage<errorsOnPlane>(fits);
    // The sheet of a painting may be far larger than its points.
    const Plot straight =
        straightBoundaryPlot(fits, given->train.features, app::isPainting(scene.table) ? 30 : 0);
    const auto errorReadout = [&](const QString& id, double error, const QString& label) {
        return Readout{id,
                       error,
                       label,
                       errors->isTest ? Role::Test : Role::Train,
                       errors->isTest ? tr("The share of the held-out rows misclassified.")
                                      : tr("The share of the training rows misclassified."),
                       true};
    };
    const std::vector<double> w = fits->logistic.coefficients();
    const auto term = [](double weight) { return (weight < 0 ? "− " : "+ ") + numberText(std::abs(weight)); };
    Frame frame{
        .sentence = boundarySentence(errors),
        .figures = {{"line", tr("Logistic regression"), straight},
                    {"boxes", tr("A tree"), boxesPlot(fits, straight)}},
        .readouts = {errorReadout("logistic_error", errors->logistic, tr("Error, logistic")),
                     errorReadout("least_squares_error", errors->leastSquares, tr("Error, least squares")),
                     errorReadout("tree_error", errors->tree, tr("Error, tree")),
                     {"weights", std::vector{fits->logistic.intercept(), w[0], w[1]}}},
        .formulas = {
            {"logistic-boundary", QStringLiteral("%1 %2 x₁ %3 x₂ = 0")
                                      .arg(numberText(fits->logistic.intercept()), term(w[0]), term(w[1]))}}};
    arrangeInColumns(frame.figures, {{0.56}, {0.44}});
    if (fits->logistic.separation() != Separation::None) {
        frame.notices << tr("The classes are separated, so the weights have no finite value.");
    }
    given->describeIn(frame);
    frame.controls[xFeatureKey.id].value = featureName(given->train.features, 0);
    frame.controls[yFeatureKey.id].value = featureName(given->train.features, 1);
    return frame;
}

} // namespace

View boundaryView() {
    const auto axisSetting = [](Key<QString> key, const QString& label) {
        return Setting::column(key, label)
            .help(tr(
                "A feature of numbers. At first, the two most correlated with the class, of those with many values."))
            .when(hasTable)
            .resetBy({tableKey, targetKey, featuresKey});
    };
    return {.id = "boundary",
            .label = tr("The boundary"),
            .tables = Tables::AnyTarget,
            .settings = {Setting::choice(shapeKey, tr("Data"), Shape::Clouds)
                             .help(tr("The generated data."))
                             .inDataList(),
                         targetKey, positiveKey, axisSetting(xFeatureKey, tr("Across")),
                         axisSetting(yFeatureKey, tr("Up")),
                         Setting(distanceKey).when(isOneOf(shapeKey, Shape::Clouds)), depthKey, seedKey,
                         holdoutKey, leftOutKey, placedKey},
            .compute = computeBoundary,
            .edit = dragPoint,
            .generatedRows = generatedPlane};
}

} // namespace sentei::labs::logistic_lab
