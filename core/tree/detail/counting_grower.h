#pragma once

#include "core/tree/detail/column_draws.h"
#include "core/tree/detail/value_codes.h"
#include "core/tree/tree.h"

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

namespace sentei::detail {

/// Grows the tree of `Grower::growAtRandom` for Gini with two classes, but sorts nothing: it counts each
/// class at each value of a column. A row that was drawn many times is read once.
class CountingGrower {
public:
    /// `drawn` are rows of the table, with repeats. `codes` must outlive the grower.
    CountingGrower(const ValueCodes& codes, const Column& target, std::span<const int> drawn, int minLeaf);

    /// Call it once.
    Tree grow(ColumnDraws draws, const std::stop_token& stop);

private:
    /// Rows, and those of them in the second class, in one word so that one addition counts both.
    struct Counts {
        std::uint64_t both = 0;

        int rows() const { return static_cast<int>(both & 0xFFFF'FFFFU); }
        int ones() const { return static_cast<int>(both >> 32U); }
    };
    /// A threshold: the rows with this code or a higher one go right.
    struct Cut {
        double gain = 0;
        int column = -1;
        int leastAbove = 0;
        Counts above;
    };
    /// A leaf, with the best split found for it so far.
    struct Bud {
        int node = 0;
        std::span<int> rows;
        Counts counts;
        Cut cut;
    };

    /// Adds a leaf, and lists it in `buds_` if it has a split.
    int addLeaf(int parent, std::span<int> rows, Counts counts, ColumnDraws& draws);
    /// Replaces the bud's cut if the column beats it by more than `margin`.
    void improve(Bud& bud, int column, double margin);
    /// Fills `ofCode_` and `seenCodes_` with the rows above the floor, and gives the blocks of `seenCodes_`
    /// that it used, each of 2^`blockShift` words.
    std::uint64_t countByCode(std::span<const int> rows, std::span<const ValueCodes::Code> codes,
                              int blockShift);
    void makeSplit(const Bud& bud, ColumnDraws& draws);

    const ValueCodes* codes_;
    std::vector<Counts> ofRow_;
    /// Those drawn, once each, arranged so that each leaf's lie together.
    std::vector<int> rows_;
    std::vector<int> spareRows_;
    /// Both are all 0 between searches. The second has a bit for each code.
    std::vector<Counts> ofCode_;
    std::vector<std::uint64_t> seenCodes_;
    std::vector<Bud> buds_;
    Tree tree_;
};

} // namespace sentei::detail
