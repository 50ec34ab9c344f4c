#include "app/labs/figures/partition_figures.h"

#include "app/labs/figures/marks.h"
#include "core/tree/partition.h"
#include "core/tree/route.h"
#include "widgets/model/number_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <numbers>
#include <ranges>

namespace sentei::labs {
namespace {

struct PartitionFigures {
    Q_DECLARE_TR_FUNCTIONS(PartitionFigures)
};

/// Rows of one level are spread across its band, or they would hide one another.
double placeAlong(const Column& column, int row, double stride) {
    return column.values[row] + (column.isCategory() ? 0.7 * (std::fmod(row * stride, 1) - 0.5) : 0);
}

Xy placeOf(const Column& x, const Column& y, int row) {
    return {placeAlong(x, row, std::numbers::phi), placeAlong(y, row, std::numbers::sqrt2)};
}

/// One group of dots for each class, or for each of seven shades of a numeric target. A row whose leaf is not
/// among the cells differs in a column that is held fixed, and is drawn faint.
std::vector<Dots> dotsByOutcome(const ShownTree& shown, const PartitionView& view, const Column& x,
                                const Column& y, const std::vector<PartitionCell>& cells) {
    constexpr int darkestShade = 6;
    std::vector<bool> isCell(shown.tree.nodes.size());
    for (const PartitionCell& cell : cells) {
        isCell[cell.leaf] = true;
    }
    const Column& target = shown.sample.target;
    const bool isShaded = !target.isCategory() && &y != &target;
    const std::vector<int> drawn = drawnRows(shown.sample.rowCount());
    const Subtree whole(shown.tree);
    std::vector<QString> paths(shown.tree.nodes.size());
    std::map<std::pair<bool, int>, Dots> groups;
    for (const int row : drawn) {
        Style style = target.isCategory() || isShaded ? outcomeStyle(shown.tree, target.values[row])
                                                      : Style{Role::Train};
        const int shade = static_cast<int>(std::lround(darkestShade * style.level));
        const std::vector<int> route = routeOf(shown.tree, whole, shown.sample.features, row);
        const bool isElsewhere = std::ranges::none_of(route, [&](int node) { return isCell[node]; });
        const auto [entry, isNew] = groups.try_emplace({isElsewhere, style.index + shade});
        Dots& dots = entry->second;
        if (isNew) {
            style.level = static_cast<double>(shade) / darkestShade;
            style.emphasis =
                isElsewhere ? Emphasis::Faint
                            : std::min(emphasisForCount(
                                           drawn.size() > 200 && drawn.size() < 2000 ? 200 : drawn.size()),
                                       Emphasis::Normal);
            dots = {.style = style,
                    .name = target.isCategory() ? outcomeText(shown, target.values[row]) : QString(),
                    .handle = view.handle,
                    .movable = false};
        }
        // Linked to its leaf in the whole tree, which every node above that leaf lights.
        const int leaf = route.back();
        if (paths[leaf].isEmpty()) {
            paths[leaf] = nodePath(shown.tree, leaf);
        }
        dots.points.push_back(placeOf(x, y, row));
        dots.links.push_back({.row = view.rows.empty() ? -1 : view.rows[row], .node = paths[leaf]});
    }
    std::vector<Dots> all;
    std::ranges::move(std::views::values(groups), std::back_inserter(all));
    if (isShaded && all.size() > 1) {
        const auto [low, high] =
            std::ranges::minmax_element(all, {}, [](const Dots& dots) { return dots.style.level; });
        low->name = PartitionFigures::tr("low", "values of the target");
        high->name = PartitionFigures::tr("high", "values of the target");
    }
    return all;
}

void addCells(Plot& plot, const ShownTree& shown, const std::vector<PartitionCell>& cells, bool withSteps) {
    Segments borders{
        .style = {Role::Fit, withSteps || cells.size() > 60 ? Emphasis::Faint : Emphasis::Light}};
    for (const PartitionCell& cell : cells) {
        const auto& [x, y] = cell.ranges;
        const double value = shown.tree.nodes[cell.leaf].value;
        Style tint = outcomeStyle(shown.tree, value);
        tint.emphasis = withSteps ? Emphasis::Faint : Emphasis::Light;
        plot.regions.push_back({.style = tint,
                                .outline = rectangle({x.from, y.from}, {x.to, y.to}),
                                .link = {.node = nodePath(shown.tree, cell.leaf)},
                                .tip = outcomeText(shown, value)});
        if (x.from > plot.x.from && !withSteps) {
            borders.lines.push_back({{x.from, y.from}, {x.from, y.to}});
        }
        if (y.from > plot.y.from) {
            borders.lines.push_back({{x.from, y.from}, {x.to, y.from}});
        }
    }
    plot.segments.push_back(borders);
}

} // namespace

Axis columnAxis(const Column& column) {
    const QString name = QString::fromStdString(column.name);
    if (!column.isCategory()) {
        return Extent().add(column.values).axis(name, 0.04);
    }
    Axis axis{name, -0.5, static_cast<double>(column.levels.size()) - 0.5};
    for (const std::string& level : column.levels) {
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), QString::fromStdString(level)});
    }
    return axis;
}

Curve stepCurve(const ShownTree& shown, int column, double from, double to, const Table& slice) {
    std::vector<PartitionCell> cells =
        partition(shown.tree, shown.subtree, {{{column, from, to}, {}}}, slice);
    std::ranges::sort(cells, {}, [](const PartitionCell& cell) { return cell.ranges[0].from; });
    Curve curve{.style = {Role::Fit, cells.size() > 60 ? Emphasis::Light : Emphasis::Strong},
                .name = PartitionFigures::tr("tree")};
    for (const PartitionCell& cell : cells) {
        const double value = shown.tree.nodes[cell.leaf].value;
        curve.points.insert(curve.points.end(), {{cell.ranges[0].from, value}, {cell.ranges[0].to, value}});
    }
    return curve;
}

Plot partitionPlot(const ShownTree& shown, const PartitionView& view) {
    const Column& x = shown.sample.features.columns[view.columns[0]];
    const Column& y =
        view.columns[1] < 0 ? shown.sample.target : shown.sample.features.columns[view.columns[1]];
    const bool withSteps = view.columns[1] < 0 && !y.isCategory();
    Plot plot{.x = columnAxis(x), .y = columnAxis(y)};
    const std::vector<PartitionCell> cells = partition(
        shown.tree, shown.subtree,
        {{{view.columns[0], plot.x.from, plot.x.to}, {view.columns[1], plot.y.from, plot.y.to}}}, view.slice);
    plot.dots = dotsByOutcome(shown, view, x, y, cells);
    addCells(plot, shown, cells, withSteps);
    if (withSteps) {
        plot.curves.push_back(stepCurve(shown, view.columns[0], plot.x.from, plot.x.to, view.slice));
    }
    if (view.ringed >= 0) {
        plot.dots.push_back(
            {.style = {Role::Fit}, .points = {placeOf(x, y, view.ringed)}, .form = Dots::Form::Ring});
    }
    return plot;
}

} // namespace sentei::labs
