#include "core/tree/detail/counting_grower.h"

#include "core/data/cancelled.h"
#include "core/tree/detail/tolerance.h"
#include "core/tree/detail/two_class_gini.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace sentei::detail {
namespace {

constexpr unsigned wordBits = 64;

/// Bits are used from the highest down, since the lowest set bit is the quickest to find.
std::uint64_t bitOf(unsigned place) {
    return std::uint64_t{1} << (~place % wordBits);
}

/// Calls `visit` with each place whose `bitOf` is set, from the highest down.
template <class Visit>
void forEachPlace(std::uint64_t bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(wordBits - 1 - static_cast<unsigned>(std::countr_zero(bits)));
    }
}

} // namespace

CountingGrower::CountingGrower(const ValueCodes& codes, const Column& target, std::span<const int> drawn,
                               int minLeaf)
    : codes_(&codes), ofRow_(target.values.size()), rows_(ofRow_.size()),
      tree_{.options = {.minLeaf = minLeaf}, .classCount = 2} {
    for (const int row : drawn) {
        ofRow_[row].both += 1 + (static_cast<std::uint64_t>(target.values[row] > 0) << 32U);
    }
    std::size_t distinct = 0;
    for (int row = 0; row < std::ssize(ofRow_); ++row) {
        rows_[distinct] = row;
        distinct += static_cast<std::size_t>(ofRow_[row].both > 0);
    }
    rows_.resize(distinct);
    spareRows_.resize(distinct);

    std::size_t mostValues = 0;
    for (int column = 0; column < codes.columnCount(); ++column) {
        mostValues = std::max(mostValues, codes.values(column).size());
    }
    ofCode_.resize(mostValues);
    seenCodes_.resize(std::bit_ceil(mostValues / wordBits + 1));
}

Tree CountingGrower::grow(ColumnDraws draws, const std::stop_token& stop) {
    Counts counts;
    for (const Counts ofRow : ofRow_) {
        counts.both += ofRow.both;
    }
    addLeaf(-1, rows_, counts, draws);
    while (!buds_.empty()) {
        throwIfStopped(stop);
        const Bud bud = buds_.back();
        buds_.pop_back();
        makeSplit(bud, draws);
    }
    return std::move(tree_);
}

int CountingGrower::addLeaf(int parent, std::span<int> rows, Counts counts, ColumnDraws& draws) {
    const auto index = static_cast<int>(tree_.nodes.size());
    const int depth = parent < 0 ? 0 : tree_.nodes[parent].depth + 1;
    TreeNode& node = tree_.nodes.emplace_back();
    node.parent = parent;
    node.depth = depth;
    const double impurity = TwoClassGini::describe(node, counts.rows(), counts.ones());
    if (impurity == 0 || node.rows / 2 < tree_.options.minLeaf || depth >= tree_.options.maxDepth) {
        return index;
    }
    Bud bud{index, rows, counts, {.gain = -std::numeric_limits<double>::infinity()}};
    draws.searchNode([&](int column) {
        improve(bud, column, treeTieShare * impurity);
        return bud.cut.column >= 0;
    });
    if (bud.cut.column >= 0) {
        buds_.push_back(bud);
    }
    return index;
}

std::uint64_t CountingGrower::countByCode(std::span<const int> rows, std::span<const ValueCodes::Code> codes,
                                          int blockShift) {
    const std::span listed = spareRows_;
    std::size_t count = 0;
    for (const int row : rows) {
        listed[count] = row;
        count += static_cast<std::size_t>(codes[row] > 0);
    }
    const std::span ofRow = ofRow_;
    const std::span ofCode = ofCode_;
    const std::span seen = seenCodes_;
    std::uint64_t blocks = 0;
    for (const int row : listed.first(count)) {
        const unsigned code = codes[row];
        ofCode[code].both += ofRow[row].both;
        seen[code / wordBits] |= bitOf(code);
        blocks |= bitOf(code / wordBits >> blockShift);
    }
    return blocks;
}

void CountingGrower::improve(Bud& bud, int column, double margin) {
    const std::size_t lastCode = codes_->values(column).size() - 1;
    const auto blockShift = static_cast<int>(std::bit_width(lastCode / wordBits / wordBits));
    const std::uint64_t blocks = countByCode(bud.rows, codes_->codes(column), blockShift);

    const std::int64_t rows = bud.counts.rows();
    const std::int64_t ones = bud.counts.ones();
    const int minLeaf = std::max(tree_.options.minLeaf, 1);
    const std::span ofCode = ofCode_;
    double bar = bud.cut.gain + margin;
    // A little low, so that rounding cannot hide a cut from the division that decides.
    const auto roughly = [&](double gain) { return gain * (1 - 1e-9) / static_cast<double>(rows); };
    double roughBar = roughly(bar);
    Counts above;
    const auto tryCut = [&](unsigned code) {
        above.both += std::exchange(ofCode[code].both, 0);
        // As in `TwoClassGini`, where a row's residual is N(y − ȳ).
        const auto excess = static_cast<double>(above.ones() * rows - above.rows() * ones);
        const std::int64_t below = rows - above.rows();
        const auto product = static_cast<double>(above.rows() * below);
        if (excess * excess <= roughBar * product) [[likely]] {
            return;
        }
        if (above.rows() < minLeaf || below < minLeaf) {
            return;
        }
        if (const double gain = excess * excess * static_cast<double>(rows) / product; gain > bar) {
            bud.cut = {.gain = gain, .column = column, .leastAbove = static_cast<int>(code), .above = above};
            bar = std::max(bar, gain - margin);
            roughBar = roughly(bar);
        }
    };
    forEachPlace(blocks, [&](unsigned block) {
        for (unsigned word = (block + 1) << blockShift; word-- > block << blockShift;) {
            forEachPlace(std::exchange(seenCodes_[word], 0),
                         [&](unsigned place) { tryCut(word * wordBits + place); });
        }
    });
}

void CountingGrower::makeSplit(const Bud& bud, ColumnDraws& draws) {
    const Cut& cut = bud.cut;
    const std::span codes = codes_->codes(cut.column);
    const std::span rows = bud.rows;
    const std::span rightRows = spareRows_;
    const int leastAbove = cut.leastAbove;
    std::size_t left = 0;
    std::size_t right = 0;
    int mostBelow = 0;
    // Each row is written to both sides, so that nothing branches.
    for (const int row : rows) {
        const int code = codes[row];
        const auto goesLeft = static_cast<int>(code < leastAbove);
        rows[left] = row;
        rightRows[right] = row;
        left += goesLeft;
        right += 1 - goesLeft;
        mostBelow = std::max(mostBelow, code * goesLeft);
    }
    std::ranges::copy(rightRows.first(right), rows.subspan(left).begin());

    const Counts below{bud.counts.both - cut.above.both};
    const int leftNode = addLeaf(bud.node, rows.first(left), below, draws);
    const int rightNode = addLeaf(bud.node, rows.subspan(left), cut.above, draws);
    TreeNode& node = tree_.nodes[bud.node];
    node.left = leftNode;
    node.right = rightNode;
    node.majority = below.rows() >= cut.above.rows() ? Side::Left : Side::Right;
    node.split.column = cut.column;
    const std::span values = codes_->values(cut.column);
    setThreshold(node.split, values[mostBelow], values[leastAbove]);
}

} // namespace sentei::detail
