#include "app/labs/common/ensemble_figures.h"

#include "app/labs/common/outcome_key.h"
#include "core/data/nearest_points.h"
#include "core/tree/partition.h"

#include <algorithm>
#include <numeric>

namespace sentei::labs {
namespace {

/// More would hide it, unless they are small.
constexpr std::size_t mostDotsBesideCurve = 160;

std::array<int, 2> mapColumns(const EnsembleData& data, const QString& acrossName, const QString& upName) {
    std::vector<int> ranked = data.featuresByImportance;
    if (ranked.size() == 1) {
        return {0, -1};
    }
    std::ranges::sort(std::span(ranked).first(2));
    const auto namedOrFirstBeside = [&](int named, int taken) {
        return named >= 0 && named != taken ? named : ranked[ranked.front() == taken ? 1 : 0];
    };
    const int up = featureNamed(data.train.features, upName);
    const int across = featureNamed(data.train.features, acrossName);
    const int first = across >= 0 ? across : namedOrFirstBeside(-1, up);
    return {first, namedOrFirstBeside(up, first)};
}

/// A category has one cell for each level, unless there are too many to tell apart.
std::vector<double> mapEdges(const Column& column, const Axis& axis, int cells) {
    const auto levels = static_cast<int>(column.levels.size());
    return evenlySpaced(axis.from, axis.to, (levels > 0 ? std::min(levels, cells) : cells) + 1);
}

/// For each cell of the map, the index of the row that lies nearest its centre, with the map as a unit
/// square.
std::vector<int> nearestRowsOfCells(const MapPlane& plane, const Table& features) {
    const auto shareAlong = [&](int axis, const std::vector<double>& edges, std::size_t row) {
        return (features.columns[plane.view.columns.at(axis)].values[row] - edges.front()) /
               (edges.back() - edges.front());
    };
    std::vector<std::array<double, 2>> rows(features.rowCount());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row] = {shareAlong(0, plane.xEdges, row), shareAlong(1, plane.yEdges, row)};
    }
    const auto across = static_cast<double>(plane.xEdges.size() - 1);
    const auto up = static_cast<double>(plane.yEdges.size() - 1);
    std::vector<std::array<double, 2>> centres;
    for (int line = 0; line < up; ++line) {
        for (int cell = 0; cell < across; ++cell) {
            centres.push_back({(cell + 0.5) / across, (line + 0.5) / up});
        }
    }
    return nearestPoints(rows, centres);
}

/// The cases take their other features from the nearest of `rows`, or with none from the slice.
void layMapCases(MapPlane& plane, const Table* rows) {
    const std::size_t across = plane.xEdges.size() - 1;
    const std::size_t count = across * (plane.yEdges.size() - 1);
    plane.cases = rows != nullptr ? takeRows(*rows, nearestRowsOfCells(plane, *rows))
                                  : takeRows(plane.view.slice, std::vector<int>(count, 0));
    const auto place = [&](int feature, std::size_t cell, const std::vector<double>& edges,
                           std::size_t step) {
        Column& column = plane.cases.columns[feature];
        const double centre = std::midpoint(edges[step], edges[step + 1]);
        column.values[cell] = column.isCategory() ? std::round(centre) : centre;
    };
    for (std::size_t cell = 0; cell < count; ++cell) {
        place(plane.view.columns[0], cell, plane.xEdges, cell % across);
        if (plane.view.columns[1] >= 0) {
            place(plane.view.columns[1], cell, plane.yEdges, cell / across);
        }
    }
}

/// In few shades, so that neighbouring cells join into one region.
Style mapTint(const Tree& root, double prediction) {
    constexpr double shades = 16;
    const auto shade = [](double level) { return std::round(level * shades) / shades; };
    if (root.classCount == 2) {
        return ui::shareStyle(shade(prediction));
    }
    Style tint = outcomeStyle(root, prediction);
    tint.emphasis = mapEmphasis(tint);
    tint.level = shade(tint.level);
    return tint;
}

/// A run of cells of one tint is one rectangle, which grows upwards while the next line has the same run.
std::vector<Region> mapRegions(const MapPlane& plane, const Tree& root, std::span<const double> predictions) {
    const std::size_t across = plane.xEdges.size() - 1;
    std::vector<Region> regions;
    // By its first cell, the index of the region of a run of the line before.
    std::vector<int> below(across, -1);
    for (std::size_t line = 0; line + 1 < plane.yEdges.size(); ++line) {
        const auto predicted = predictions.subspan(line * across, across);
        std::vector<int> here(across, -1);
        for (std::size_t first = 0, end = 0; first < across; first = end) {
            const Style tint = mapTint(root, predicted[first]);
            end = first + 1;
            while (end < across &&
                   (predicted[end] == predicted[end - 1] || mapTint(root, predicted[end]) == tint)) {
                ++end;
            }
            const Xy corner{plane.xEdges[end], plane.yEdges[line + 1]};
            here[first] = below[first];
            if (here[first] < 0 || regions[here[first]].style != tint ||
                regions[here[first]].outline[2].x != corner.x) {
                here[first] = static_cast<int>(regions.size());
                regions.push_back(
                    {.style = tint, .outline = rectangle({plane.xEdges[first], plane.yEdges[line]}, corner)});
            }
            std::vector<Xy>& outline = regions[here[first]].outline;
            outline[2].y = outline[3].y = corner.y;
        }
        below = std::move(here);
    }
    return regions;
}

MapPlane mapPlaneOf(const EnsembleData& data, const QString& acrossName, const QString& upName,
                    std::optional<int> through) {
    const std::vector<Column>& features = data.train.features.columns;
    MapPlane plane{
        {mapColumns(data, acrossName, upName),
         through ? takeRows(data.train.features, std::array{*through}) : typicalRow(data.train.features),
         data.trainRows}};
    const Plot drawn = partitionPlot({data.root, Subtree(data.root), data.train}, plane.view);
    plane.rows = {.x = drawn.x, .y = drawn.y, .dots = drawn.dots, .heatKey = drawn.heatKey};
    if (data.root.classCount == 2) {
        plane.rows.heatKey = {
            QStringLiteral("P(%1)").arg(QString::fromStdString(data.train.target.levels[1]))};
    }
    const auto [across, up] = plane.view.columns;
    plane.isCurve = up < 0 && !data.isClassification();
    if (plane.isCurve && data.train.rowCount() > mostDotsBesideCurve) {
        plane.rows.dots.front().style.emphasis = Emphasis::Faint;
    }
    plane.xEdges = mapEdges(features[across], drawn.x, up < 0 ? 300 : 64);
    plane.yEdges = up < 0 ? std::vector{drawn.y.from, drawn.y.to} : mapEdges(features[up], drawn.y, 48);
    layMapCases(plane, features.size() > 2 && !through ? &data.train.features : nullptr);
    if (features.size() > 2) {
        plane.rows.x.title =
            (through ? tr("%1 (the rest as in the ringed row)") : tr("%1 (the rest as in the nearest row)"))
                .arg(drawn.x.title);
    }
    return plane;
}

} // namespace

void MapPlane::describeIn(Frame& frame) const {
    const QStringList names = featureNames(cases);
    for (const auto& [id, column] :
         {std::pair{xFeatureKey.id, view.columns[0]}, {yFeatureKey.id, view.columns[1]}}) {
        frame.controls[id] = {.value = names.value(column), .columns = names, .applies = names.size() > 1};
    }
}

Staged<MapPlane> mapPlane(const Scene& scene, Context& context, const Staged<EnsembleData>& data,
                          std::optional<int> through) {
    return context.stage<mapPlaneOf>(data, scene[xFeatureKey], scene[yFeatureKey], through);
}

Plot predictionMap(const MapPlane& plane, const Tree& root, std::span<const double> predictions) {
    Plot plot = plane.rows;
    const std::size_t across = plane.xEdges.size() - 1;
    if (plane.isCurve) {
        Curve curve{.style = {Role::Fit, Emphasis::Strong}, .link = {.term = "fit"}};
        for (std::size_t cell = 0; cell < across; ++cell) {
            curve.points.insert(curve.points.end(), {{plane.xEdges[cell], predictions[cell]},
                                                     {plane.xEdges[cell + 1], predictions[cell]}});
        }
        plot.curves.push_back(curve);
        return plot;
    }
    plot.regions = mapRegions(plane, root, predictions);
    return plot;
}

Axis ensembleErrorAxis(bool isClassification, const Extent& errors) {
    constexpr double widestLinearRatio = 4;
    const double top = 1.2 * errors.high;
    if (errors.low > 0 && errors.high > widestLinearRatio * errors.low && std::isfinite(top)) {
        return {tr("%1 (log)", "an axis").arg(errorAxisTitle(isClassification)), errors.low / 1.2, top,
                Axis::Scale::Log};
    }
    Axis axis = errors.axis(errorAxisTitle(isClassification), 0.12);
    axis.from = std::max(axis.from, 0.0);
    return axis;
}

std::vector<double> stopsUpTo(int last) {
    std::vector<double> stops(std::max(last, 1));
    std::iota(stops.begin(), stops.end(), 1);
    return stops;
}

std::vector<Xy> countedFrom(int first, std::span<const double> values) {
    std::vector<Xy> points;
    points.reserve(values.size());
    for (const double value : values) {
        points.push_back({static_cast<double>(first++), value});
    }
    return points;
}

} // namespace sentei::labs
