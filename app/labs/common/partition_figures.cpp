#include "app/labs/common/partition_figures.h"

#include "app/labs/common/dated_axis.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/outcome_key.h"
#include "core/data/moments.h"
#include "core/tree/partition.h"
#include "core/tree/route.h"

#include <algorithm>
#include <map>
#include <numbers>
#include <ranges>

namespace sentei::labs {
namespace {

/// Rows of one level are spread across its band, or they would hide one another.
double placeAlong(const Column& column, int row, double stride) {
    return column.values[row] + (column.isCategory() ? 0.7 * (std::fmod(row * stride, 1) - 0.5) : 0);
}

Xy placeOf(const Column& x, const Column& y, int row) {
    return {placeAlong(x, row, std::numbers::phi), placeAlong(y, row, std::numbers::sqrt2)};
}

/// The regions of a plot, each with what it is painted for.
struct Painting {
    struct Patch {
        PartitionCell cell;
        double value = 0;
        QString tip;
    };
    std::vector<Patch> patches;
    /// For each row of the sample: whether its region does not speak for it.
    std::vector<bool> isException;
};

Painting paintingOfSlice(const ShownTree& shown, const std::array<ColumnRange, 2>& window,
                         const Table& slice) {
    Painting painting{.isException = std::vector<bool>(shown.sample.rowCount())};
    std::vector<bool> isCell(shown.tree.nodes.size());
    for (const PartitionCell& cell : partition(shown.tree, shown.subtree, window, slice)) {
        const double value = shown.tree.nodes[cell.leaf].value;
        painting.patches.push_back({cell, value, outcomeText(shown, value)});
        isCell[cell.leaf] = true;
    }
    for (const int row : drawnRows(shown.sample.rowCount())) {
        painting.isException[row] =
            !isCell[routeOf(shown.tree, shown.subtree, shown.sample.features, row).back()];
    }
    return painting;
}

template <typename Key>
std::pair<Key, int> commonestAmong(const std::vector<Key>& keys) {
    std::map<Key, int> counts;
    for (const Key& key : keys) {
        ++counts[key];
    }
    return *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
}

Painting::Patch patchOf(const ShownTree& shown, const OccupiedCell& cell) {
    const auto valueOf = [&](int leaf) { return shown.tree.nodes[leaf].value; };
    std::vector<double> values;
    std::ranges::transform(cell.leaves, std::back_inserter(values), valueOf);
    if (shown.tree.classCount == 0) {
        const double average = mean(values);
        return {{commonestAmong(cell.leaves).first, cell.ranges},
                average,
                tr("%1 on average").arg(outcomeText(shown, average))};
    }
    const std::pair<double, int> commonest = commonestAmong(values);
    std::vector<int> agreeing = cell.leaves;
    std::erase_if(agreeing, [&](int leaf) { return valueOf(leaf) != commonest.first; });
    return {{commonestAmong(agreeing).first, cell.ranges},
            commonest.first,
            tr("%1, for %2 of %3")
                .arg(outcomeText(shown, commonest.first), numberText(commonest.second),
                     numberText(static_cast<double>(values.size())))};
}

Painting paintingOfRows(const ShownTree& shown, const std::array<ColumnRange, 2>& window) {
    constexpr std::size_t finestShare = 200;
    const std::vector<int> drawn = drawnRows(shown.sample.rowCount());
    Painting painting{.isException = std::vector<bool>(shown.sample.rowCount())};
    for (const OccupiedCell& cell :
         partitionOfRows(shown.tree, shown.subtree, window, takeRows(shown.sample.features, drawn),
                         static_cast<int>(drawn.size() / finestShare))) {
        const Painting::Patch& patch = painting.patches.emplace_back(patchOf(shown, cell));
        for (std::size_t index = 0; index < cell.rows.size(); ++index) {
            painting.isException[drawn[cell.rows[index]]] =
                shown.tree.classCount > 0 && shown.tree.nodes[cell.leaves[index]].value != patch.value;
        }
    }
    return painting;
}

/// One group of dots for each class, or for each shade of a numeric target. Exceptions are faint.
std::vector<Dots> dotsByOutcome(const ShownTree& shown, const PartitionView& view, const Column& x,
                                const Column& y, const std::vector<bool>& isException) {
    constexpr int lastShade = 16;
    const Column& target = shown.sample.target;
    const bool isShaded = !target.isCategory() && &y != &target;
    const std::vector<int> drawn = drawnRows(shown.sample.rowCount());
    const std::vector<int> leaves =
        leavesOf(shown.tree, Subtree(shown.tree), takeRows(shown.sample.features, drawn));
    std::vector<QString> paths(shown.tree.nodes.size());
    std::map<std::pair<bool, int>, Dots> groups;
    for (std::size_t place = 0; place < drawn.size(); ++place) {
        const int row = drawn[place];
        Style style = target.isCategory() || isShaded ? outcomeStyle(shown.tree, target.values[row])
                                                      : Style{Role::Train};
        const int shade = static_cast<int>(std::lround(lastShade * style.level));
        const bool isElsewhere = isException[row];
        const auto [entry, isNew] = groups.try_emplace({isElsewhere, style.index + shade});
        Dots& dots = entry->second;
        if (isNew) {
            style.level = static_cast<double>(shade) / lastShade;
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
        const int leaf = leaves[place];
        if (paths[leaf].isEmpty()) {
            paths[leaf] = nodePath(shown.tree, leaf);
        }
        dots.points.push_back(placeOf(x, y, row));
        dots.links.push_back({.row = view.rows.empty() ? -1 : view.rows[row], .node = paths[leaf]});
    }
    std::vector<Dots> all;
    std::ranges::move(std::views::values(groups), std::back_inserter(all));
    return all;
}

void addCells(Plot& plot, const ShownTree& shown, const std::vector<Painting::Patch>& cells, bool withSteps) {
    Segments borders{
        .style = {Role::Fit, withSteps || cells.size() > 60 ? Emphasis::Faint : Emphasis::Light}};
    for (const auto& [cell, value, tip] : cells) {
        const auto& [x, y] = cell.ranges;
        Style tint = outcomeStyle(shown.tree, value);
        tint.emphasis = withSteps ? Emphasis::Faint : mapEmphasis(tint);
        plot.regions.push_back({.style = tint,
                                .outline = rectangle({x.from, y.from}, {x.to, y.to}),
                                .link = {.node = nodePath(shown.tree, cell.leaf)},
                                .tip = tip});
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
        return datedLike(column, Extent().add(column.values).axis(name, 0.04));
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
                .name = tr("tree")};
    for (const PartitionCell& cell : cells) {
        const double value = shown.tree.nodes[cell.leaf].value;
        curve.points.insert(curve.points.end(), {{cell.ranges[0].from, value}, {cell.ranges[0].to, value}});
    }
    return curve;
}

std::vector<int> hiddenSplitColumns(const ShownTree& shown, const PartitionView& view) {
    std::vector<int> columns;
    for (int node = 0; node < std::ssize(shown.tree.nodes); ++node) {
        if (const int column = shown.tree.nodes[node].split.column;
            shown.subtree.isSplit(node) && column != view.columns[0] && column != view.columns[1] &&
            std::ranges::find(columns, column) == columns.end()) {
            columns.push_back(column);
        }
    }
    return columns;
}

void noteHiddenSplits(Frame& frame, const ShownTree& shown, const PartitionView& view) {
    if (view.ringed >= 0 || hiddenSplitColumns(shown, view).empty()) {
        return;
    }
    frame.notices
        << (shown.tree.classCount > 0
                ? tr("The tree splits other features too. A region shows what it predicts for most rows there; for the small points it predicts otherwise.")
                : tr("The tree splits other features too. A region shows its mean prediction for the rows there."));
}

Plot partitionPlot(const ShownTree& shown, const PartitionView& view) {
    const Column& x = shown.sample.features.columns[view.columns[0]];
    const Column& y =
        view.columns[1] < 0 ? shown.sample.target : shown.sample.features.columns[view.columns[1]];
    const bool withSteps = view.columns[1] < 0 && !y.isCategory();
    Plot plot{.x = columnAxis(x), .y = columnAxis(y)};
    const std::array<ColumnRange, 2> window{
        {{view.columns[0], plot.x.from, plot.x.to}, {view.columns[1], plot.y.from, plot.y.to}}};
    const Painting painting = view.ringed >= 0 || hiddenSplitColumns(shown, view).empty()
                                  ? paintingOfSlice(shown, window, view.slice)
                                  : paintingOfRows(shown, window);
    plot.dots = dotsByOutcome(shown, view, x, y, painting.isException);
    addCells(plot, shown, painting.patches, withSteps);
    if (withSteps) {
        plot.curves.push_back(stepCurve(shown, view.columns[0], plot.x.from, plot.x.to, view.slice));
    }
    if (!withSteps && shown.tree.classCount == 0) {
        plot.heatKey = outcomeKey(shown.tree, QString::fromStdString(shown.sample.target.name));
    }
    if (view.ringed >= 0) {
        plot.dots.push_back(
            {.style = {Role::Fit}, .points = {placeOf(x, y, view.ringed)}, .form = Dots::Form::Ring});
    }
    return plot;
}

} // namespace sentei::labs
