#include "core/tree/partition.h"

#include "core/data/moments.h"
#include "core/tree/route.h"

#include <algorithm>

namespace sentei {
namespace {

/// The pieces into which a node's split cuts a range of its own column, each with its side.
std::vector<std::pair<ColumnRange, Side>> piecesOf(const TreeNode& node, const ColumnRange& range,
                                                   Table& slice) {
    Column& column = slice.columns[range.column];
    std::vector<std::pair<ColumnRange, Side>> pieces;
    if (!column.isCategory()) {
        const double cut = std::clamp(node.split.threshold, range.from, range.to);
        pieces = {{{range.column, range.from, cut}, Side::Left},
                  {{range.column, cut, range.to}, Side::Right}};
        std::erase_if(pieces, [](const auto& piece) { return piece.first.from == piece.first.to; });
        return pieces;
    }
    const double held = column.values[0];
    for (int level = static_cast<int>(std::ceil(range.from)); level < range.to; ++level) {
        column.values[0] = level;
        const Side side = turnAt(node, slice, 0).side;
        if (pieces.empty() || pieces.back().second != side) {
            pieces.push_back({{range.column, level - 0.5, 0}, side});
        }
        pieces.back().first.to = level + 0.5;
    }
    column.values[0] = held;
    return pieces;
}

double commonestLevel(const Column& column) {
    std::vector<int> counts(column.levels.size());
    for (const double level : column.values) {
        if (!isGap(level)) {
            ++counts[static_cast<std::size_t>(level)];
        }
    }
    return static_cast<double>(std::ranges::max_element(counts) - counts.begin());
}

} // namespace

std::vector<PartitionCell> partition(const Tree& tree, const Subtree& subtree,
                                     const std::array<ColumnRange, 2>& window, Table slice) {
    std::vector<PartitionCell> cells;
    std::vector<PartitionCell> open{{0, window}};
    while (!open.empty()) {
        PartitionCell cell = open.back();
        open.pop_back();
        const TreeNode& node = tree.nodes[cell.leaf];
        if (subtree.isLeaf(cell.leaf)) {
            cells.push_back(cell);
        } else if (const auto axis = std::ranges::find(cell.ranges, node.split.column, &ColumnRange::column) -
                                     cell.ranges.begin();
                   axis < 2) {
            for (const auto& [piece, side] : piecesOf(node, cell.ranges.at(axis), slice)) {
                open.push_back({node.child(side), cell.ranges});
                open.back().ranges.at(axis) = piece;
            }
        } else {
            open.push_back({node.child(turnAt(node, slice, 0).side), cell.ranges});
        }
    }
    return cells;
}

Table typicalRow(const Table& features) {
    Table row;
    for (const Column& column : features.columns) {
        row.columns.push_back({column.name,
                               {column.isCategory() ? commonestLevel(column) : median(column.values)},
                               column.levels});
    }
    return row;
}

} // namespace sentei
