#pragma once

#include "core/data/random.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace sentei::detail {

/// Chooses the columns that each node of a tree searches.
class ColumnDraws {
public:
    /// All of them.
    explicit ColumnDraws(int columnCount) : perSplit_(columnCount), order_(columnCount) {
        std::iota(order_.begin(), order_.end(), 0);
    }
    /// So many at random, if that is not all. `random` must outlive it.
    ColumnDraws(int columnCount, int perSplit, Random& random) : ColumnDraws(columnCount) {
        if (perSplit < columnCount) {
            random_ = &random;
            perSplit_ = std::max(perSplit, 1);
        }
    }

    /// Calls `search` on each of a node's columns, and then on one more until there is a split. It gives
    /// whether there is one so far.
    template <class Search>
    void searchNode(Search search) {
        const std::span drawn = std::span(order_).first(perSplit_);
        if (random_ != nullptr) {
            for (int index = 0; index < perSplit_; ++index) {
                draw(index);
            }
            // Ties go to the first column.
            std::ranges::sort(drawn);
        }
        bool hasSplit = false;
        for (const int column : drawn) {
            hasSplit = search(column);
        }
        for (int index = perSplit_; index < std::ssize(order_) && !hasSplit; ++index) {
            hasSplit = search(draw(index));
        }
    }

private:
    /// Brings a random one of the columns from `index` on to that place.
    int draw(int index) {
        std::swap(order_[index], order_[index + random_->below(static_cast<int>(order_.size()) - index)]);
        return order_[index];
    }

    Random* random_ = nullptr;
    int perSplit_;
    std::vector<int> order_;
};

} // namespace sentei::detail
