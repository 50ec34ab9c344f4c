#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/least_squares/figures.h"
#include "app/labs/least_squares/two_lines.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sentei::labs::least_squares_lab {
namespace {

constexpr Key<double> azimuthKey{"azimuth"};
constexpr Key<double> elevationKey{"elevation"};

Setting viewpointSetting(Key<double> key, const QString& label, double initial, double most) {
    return Setting::number(key, label, initial)
        .range(-most, most)
        .help(tr("Where the projection is seen from, in degrees. Dragging the picture sets it too."))
        .underMore();
}

/// The background of a projection, which is dragged to turn it. The plot is about two units wide.
inline const QString turnHandle = QStringLiteral("turn");

/// In degrees.
struct Viewpoint {
    double azimuth = 0;
    double elevation = 0;
};

Triple predictionsOf(const LinePoints& points, const StraightLine& line) {
    return {line.at(points.x()[0]), line.at(points.x()[1]), line.at(points.x()[2])};
}

double tripleLength(const Triple& vector) {
    return std::hypot(vector[0], vector[1], vector[2]);
}

Triple scaledTriple(const Triple& vector, double factor) {
    return {vector[0] * factor, vector[1] * factor, vector[2] * factor};
}

/// A parallel view of space from above the plane of the first two coordinates.
struct ProjectionCamera {
    Viewpoint viewpoint;
    /// What is at the middle of the picture.
    Triple centre{};

    Xy operator()(const Triple& point) const {
        const double turn = viewpoint.azimuth * std::numbers::pi / 180;
        const double tilt = viewpoint.elevation * std::numbers::pi / 180;
        const double first = point[0] - centre[0];
        const double second = point[1] - centre[1];
        const double depth = first * std::sin(turn) + second * std::cos(turn);
        return {first * std::cos(turn) - second * std::sin(turn),
                depth * std::sin(tilt) + (point[2] - centre[2]) * std::cos(tilt)};
    }
};

void addColumnPlane(Plot& plot, const ProjectionCamera& see) {
    constexpr double half = 0.72;
    const auto onFloor = [&](double first, double second) {
        return see({see.centre[0] + first, see.centre[1] + second, 0});
    };
    plot.regions.push_back({.style = {Role::Neutral, Emphasis::Faint},
                            .name = tr("every Xw"),
                            .outline = {onFloor(-half, -half), onFloor(half, -half), onFloor(half, half),
                                        onFloor(-half, half)}});
    Segments mesh{.style = {Role::Neutral, Emphasis::Faint}};
    for (const double at : evenlySpaced(-half, half, 9)) {
        mesh.lines.emplace_back(onFloor(at, -half), onFloor(at, half));
        mesh.lines.emplace_back(onFloor(-half, at), onFloor(half, at));
    }
    plot.segments.push_back(mesh);
}

void addRightAngle(Plot& plot, const ProjectionCamera& see, const Triple& foot, double height) {
    const double side = std::min({0.07, height / 2, tripleLength(foot) / 2});
    if (side > 0) {
        const Triple back = scaledTriple(foot, 1 - side / tripleLength(foot));
        plot.curves.push_back(
            {.style = {Role::Price, Emphasis::Light},
             .points = {see(back), see({back[0], back[1], side}), see({foot[0], foot[1], side})}});
    }
}

/// y, the plane of X's columns, ŷ and the right angle, with the predictions of `own`.
Plot projectionPlot(const LinePoints& points, const StraightLine& own, const Viewpoint& viewpoint) {
    const Triple x{points.x()[0], points.x()[1], points.x()[2]};
    const Triple y{points.y()[0], points.y()[1], points.y()[2]};
    const ColumnSpace space(x, y);
    const double unit = tripleLength(y) > 0 ? tripleLength(y) : 1;
    const auto inPicture = [&](const Triple& vector) {
        return scaledTriple(space.coordinatesOf(vector), 1 / unit);
    };
    const Triple target = inPicture(y);
    const Triple foot = inPicture(predictionsOf(points, points.fit.best));
    const Triple guess = inPicture(predictionsOf(points, own));
    const ProjectionCamera see{viewpoint, {0.4 * foot[0], 0.4 * foot[1], 0.3 * target[2]}};

    Plot plot{.x = {{}, -0.97, 0.97},
              .y = {{}, -0.7, 0.7},
              .equalAspect = true,
              .axesHidden = true,
              .backgroundHandle = turnHandle,
              .backgroundMovable = true};
    addColumnPlane(plot, see);
    const auto addArrow = [&](const Triple& tip, const Style& style, const QString& text) {
        plot.segments.push_back(
            {.style = style, .lines = {{see({}), see(tip)}}, .ends = Segments::Ends::Arrow});
        plot.labels.push_back({style, see(tip), text});
    };
    addArrow(target, {Role::Train, Emphasis::Strong}, "y");
    addArrow(foot, {Role::Fit, Emphasis::Strong}, "ŷ = Xŵ");
    // Only the columns' directions matter, and their units are not y's.
    for (const auto& [column, name] :
         {std::pair{Triple{1, 1, 1}, tr("column of ones")}, std::pair{x, tr("column x")}}) {
        if (tripleLength(column) > 0) {
            addArrow(scaledTriple(space.coordinatesOf(column), 0.6 / tripleLength(column)), {Role::Neutral},
                     name);
        }
    }
    plot.segments.push_back(
        {.style = {.role = Role::Rival, .dashed = true}, .lines = {{see(guess), see(target)}}});
    plot.segments.push_back({.style = {Role::Price, Emphasis::Strong},
                             .lines = {{see(foot), see(target)}},
                             .link = {.term = "residual"}});
    addRightAngle(plot, see, foot, target[2]);
    plot.dots.push_back({.style = {Role::Rival, Emphasis::Strong}, .points = {see(guess)}});
    plot.labels.push_back(
        {{Role::Price}, see({foot[0], foot[1], target[2] / 2}), "y − ŷ", {.term = "residual"}});
    plot.labels.push_back({{Role::Rival}, see(guess), tr("your Xw")});
    return plot;
}

/// Each column's product with the residual, and Pythagoras.
Grid rightAngleGrid(const LinePoints& points) {
    Grid grid = designGrid(points);
    const auto [withOnes, withX] = points.fit.residualProducts;
    const double fitted = std::pow(tripleLength(predictionsOf(points, points.fit.best)), 2);
    const QStringList sum = sumTexts({fitted, points.fit.leastSquares}, 4);
    grid.rows.insert(
        grid.rows.end(),
        {workedLine(
             QStringLiteral("1ᵀ(y − ŷ) = %1,   xᵀ(y − ŷ) = %2").arg(numberText(withOnes), numberText(withX)),
             Role::Price),
         workedLine(QStringLiteral("‖y‖² = ‖ŷ‖² + ‖y − ŷ‖²")),
         workedLine(QStringLiteral("%1 = %2 + %3").arg(sum[2], sum[0], sum[1]))});
    grid.rows[grid.rows.size() - 3].cells[0].style.isAnswer = true;
    grid.rows.back().cells[0].style.isAnswer = true;
    return grid;
}

Frame projectionFrame(const TwoLines& lines) {
    Plot plot = editablePointsPlot(lines.points);
    plot.backgroundHandle.clear();
    addResiduals(plot, lines.points, lines.fit.best, Role::Price);
    plot.segments.back().style.isAnswer = true;
    addBestLine(plot, lines.fit);
    addOwnLine(plot, lines.own);
    const Viewpoint viewpoint{lines.scene[azimuthKey], lines.scene[elevationKey]};

    Frame frame = frameOf(lines);
    frame.figures = {{"projection", tr("Three targets as one vector: drag to turn"),
                      projectionPlot(lines.points, lines.own, viewpoint)},
                     {"fit", tr("Three points"), plot},
                     {"right-angle", tr("The right angle"), rightAngleGrid(lines.points)}};
    arrangeInColumns(frame.figures, {{0.6}, {0.4, {0.57, 0.43}}});
    labelReadouts(frame, {{"your_rss", "‖y − Xw‖²"},
                          {"rss", "‖y − ŷ‖²"},
                          {"weights", tr("Best ŵ")},
                          {"xt_residual", "Xᵀ(y − ŷ)"}});
    frame.formulas = {
        {"line-projection", "ŷ = Xŵ, ‖y − ŷ‖ = " + numberText(std::sqrt(lines.fit.leastSquares))}};
    if (!lines.fit.isUnique()) {
        frame.sentence = tr(
            "The three points share one x, so X’s columns lie along one line and no longer span a plane. ŷ is still the nearest point to y, but many w give it.");
    } else if (lines.fit.leastSquares == 0) {
        frame.sentence = tr(
            "The three points are in line, so y itself lies in the plane of X’s columns. Drag a point to lift it out.");
    } else {
        frame.sentence = tr(
            "Every line’s three predictions make a point Xw in the plane of X’s columns. The nearest to y is its shadow ŷ, where the residual meets the plane at a right angle.");
    }
    return frame;
}

/// Of the first, middle and last points.
Frame computeProjection(const Scene& scene, Context& context) {
    const auto all = pointsOf(scene, context);
    if (const int count = static_cast<int>(all->x().size()); count >= 3) {
        return projectionFrame({scene, someLinePoints(all, {0, count / 2, count - 1})});
    }
    Frame frame = squaresFrame({scene, all});
    frame.sentence =
        tr("The projection needs three points, one for each direction of space. Click to add more.");
    return frame;
}

Changes editProjection(const Scene& scene, const Gesture& gesture) {
    if (gesture.handle != turnHandle) {
        return editPointsOrLine(scene, gesture);
    }
    constexpr double degreesPerUnit = 110;
    return {azimuthKey.to(std::remainder(scene[azimuthKey] + degreesPerUnit * gesture.moved.x, 360)),
            elevationKey.to(std::clamp(scene[elevationKey] - degreesPerUnit * gesture.moved.y, -90.0, 90.0))};
}

} // namespace

View projectionView() {
    return {.id = "projection",
            .label = tr("Projection"),
            .tables = Tables::NumericTarget,
            .settings = {targetKey, featureKey, interceptKey, slopeKey, pointsKey, noiseKey,
                         viewpointSetting(azimuthKey, tr("Turn"), -68, 180),
                         viewpointSetting(elevationKey, tr("Tilt"), 28, 90), seedKey, placedKey, leftOutKey},
            .compute = computeProjection,
            .edit = editProjection,
            .generatedRows = generatedRows};
}

} // namespace sentei::labs::least_squares_lab
