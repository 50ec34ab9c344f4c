#include "core/tree/detail/surrogate_search.h"

#include <algorithm>
#include <tuple>

namespace sentei::detail {
namespace {

constexpr int fewestSurrogateRowsASide = 2;

} // namespace

std::vector<Surrogate> SurrogateSearch::find(RowRange node, int chosenColumn, SideCounts sent, int limit) {
    mimics_.clear();
    for (int column = 0; column < std::ssize(features_->columns); ++column) {
        if (column == chosenColumn) {
            continue;
        }
        const NodeColumn rows = partition_->inColumn(column, node);
        const Mimic mimic = features_->columns[column].isCategory() ? byLevels(column, rows.listed, sent)
                                                                    : byThreshold(column, rows, sent);
        if (mimic.agreeing > std::max(sent.left, sent.right)) {
            mimics_.push_back(mimic);
        }
    }
    std::ranges::sort(mimics_, {},
                      [](const Mimic& mimic) { return std::tuple(-mimic.agreeing, mimic.column); });
    mimics_.resize(std::min<std::size_t>(mimics_.size(), limit));

    std::vector<Surrogate> surrogates;
    surrogates.reserve(mimics_.size());
    for (const Mimic& mimic : mimics_) {
        const Column& column = features_->columns[mimic.column];
        const NodeColumn rows = partition_->inColumn(mimic.column, node);
        Split split{.column = mimic.column, .reversed = mimic.reversed};
        if (column.isCategory()) {
            byLevels(mimic.column, rows.listed, sent);
            split.levels = levelSides_;
        } else {
            setThreshold(split, column, partition_->rows(node), rows, mimic.prefix);
        }
        surrogates.push_back(
            {.split = std::move(split), .agreement = static_cast<double>(mimic.agreeing) / sent.total()});
    }
    return surrogates;
}

SurrogateSearch::Mimic SurrogateSearch::byThreshold(int column, const NodeColumn& rows,
                                                    SideCounts sent) const {
    const RankedRows present = withoutGaps(rows.listed);
    SideCounts both = sent;
    for (const RankedRow ranked : rows.listed.subspan(present.size())) {
        both.add(sides_[ranked.place], -1);
    }

    Mimic best{.column = column, .agreeing = std::max(sent.left, sent.right)};
    // Of the rows from `prefix` up: how many the chosen split placed, and how many more left than right.
    int placed = 0;
    int lead = 0;
    int bar = best.agreeing + 1;
    const int lowest = rows.floorRows > 0 ? 0 : 1;
    for (auto prefix = static_cast<int>(present.size()) - 1; prefix >= lowest; --prefix) {
        const int side = static_cast<int>(sides_[present[prefix].place]);
        placed += side * side;
        lead += side;
        const int forward = both.left - lead;
        const int backward = both.right + lead;
        if (std::max(forward, backward) >= bar &&
            (prefix == 0 || present[prefix - 1].rank != present[prefix].rank) &&
            std::min(placed, both.total() - placed) >= fewestSurrogateRowsASide) {
            bar = std::max(forward, backward);
            best = {.column = column, .agreeing = bar, .prefix = prefix, .reversed = backward > forward};
        }
    }
    return best;
}

SurrogateSearch::Mimic SurrogateSearch::byLevels(int column, RankedRows rows, SideCounts sent) {
    splitIntoRuns(withoutGaps(rows), levels_);
    levelSides_.clear();
    Mimic best{.column = column};
    SideCounts placed;
    // The smallest level that is evenly divided: it can change sides at no cost.
    std::size_t evenLevel = 0;
    int evenRows = 0;
    for (const RankedRows level : levels_) {
        SideCounts votes;
        for (const RankedRow ranked : level) {
            votes.add(sides_[ranked.place]);
        }
        if (votes.total() == 0) {
            continue;
        }
        const bool isEven = votes.left == votes.right;
        if (isEven && (evenRows == 0 || votes.total() < evenRows)) {
            evenLevel = levelSides_.size();
            evenRows = votes.total();
        }
        const Side side = isEven ? sent.majority() : votes.majority();
        levelSides_.push_back({.level = level.front().rank, .side = side});
        placed.add(side, votes.total());
        best.agreeing += std::max(votes.left, votes.right);
    }

    // A split with one row on a side beats the majority by at most that row, so only a free move can save it.
    const auto isAllowed = [&] { return std::min(placed.left, placed.right) >= fewestSurrogateRowsASide; };
    if (!isAllowed() && evenRows > 0) {
        Side& side = levelSides_[evenLevel].side;
        placed.add(side, -evenRows);
        side = side == Side::Left ? Side::Right : Side::Left;
        placed.add(side, evenRows);
    }
    return isAllowed() ? best : Mimic{};
}

} // namespace sentei::detail
