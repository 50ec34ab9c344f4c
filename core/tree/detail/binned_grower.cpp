#include "core/tree/detail/binned_grower.h"

#include "core/data/cancelled.h"
#include "core/tree/detail/grower.h"
#include "core/tree/detail/rows_passing.h"
#include "core/tree/detail/squared_error.h"
#include "core/tree/route.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace sentei::detail {
namespace {

/// Σy and Σy², side by side in four lanes, since one would wait on itself at every step.
template <class TargetAt>
std::pair<double, double> sumAndSquares(std::size_t count, TargetAt targetAt) {
    Eigen::Array4d sums = Eigen::Array4d::Zero();
    Eigen::Array4d squares = sums;
    std::size_t next = 0;
    for (; next + 4 <= count; next += 4) {
        const Eigen::Array4d four(targetAt(next), targetAt(next + 1), targetAt(next + 2), targetAt(next + 3));
        sums += four;
        squares += four * four;
    }
    for (; next < count; ++next) {
        sums[0] += targetAt(next);
        squares[0] += targetAt(next) * targetAt(next);
    }
    return {(sums[0] + sums[2]) + (sums[1] + sums[3]), (squares[0] + squares[2]) + (squares[1] + squares[3])};
}

std::pair<double, double> sumAndSquares(std::span<const double> targets, std::span<const int> rows) {
    // The root's lie side by side, which allows vector instructions.
    return rows.size() == targets.size()
               ? sumAndSquares(rows.size(), [=](std::size_t i) { return targets[i]; })
               : sumAndSquares(rows.size(), [=](std::size_t i) { return targets[rows[i]]; });
}

/// The most that Σy² may exceed an N·Q that is found from it by subtraction.
constexpr double mostCancellation = 16;

} // namespace

BinnedGrower::BinnedGrower(const Table& features, const SortedColumns& sorted, const ColumnBins& bins,
                           const Column& target, std::span<const int> rows, int minLeaf,
                           WholeTargets& wholeTargets)
    : features_(&features), sorted_(&sorted), bins_(&bins), target_(&target), allRows_(rows),
      wholeTargets_(&wholeTargets), tree_{.options = {.minLeaf = minLeaf}},
      screen_(features, sorted, bins, wholeTargets, std::max(minLeaf, 1)), labels_(rows.size()) {}

Tree BinnedGrower::grow(int leaves, const std::stop_token& stop) {
    tree_.nodes.emplace_back();
    leaves_.emplace_back();
    enter(0, allRows_);
    const double rootImpurity = nodeOf(0).scaledTotalImpurity;
    splitsLeft_ = leaves - 1;
    if (splitsLeft_ > 0 && std::isnormal(rootImpurity)) {
        wholeTargets_->update(target_->values, tree_, *bins_, allRows_);
        leaves_.front().tallies = wholeTargets_->tallies();
        search(0, 0);
    }
    while (!buds_.empty() && splitsLeft_ > 0) {
        throwIfStopped(stop);
        makeSplit(takeBestBud(buds_, rootImpurity));
    }
    for (const Bud& bud : buds_) {
        nodeOf(bud.label).split = {};
    }
    return std::move(tree_);
}

std::vector<int> BinnedGrower::rowsOf(int label) {
    const LabelledRows rows = labelled(label);
    return rowsPassing(labels_.size(), nodeOf(label).rows, [=](std::size_t row) { return rows.holds(row); });
}

bool BinnedGrower::enterWithCare(int label, std::span<const int> rows) {
    if (!splitter_) {
        tree_.unit = safeUnit(*target_);
        splitter_ = makeSplitter(*features_, *target_, tree_.options);
    }
    TreeNode& node = nodeOf(label);
    const bool varies = splitter_->enter(rows, node);
    const double mean = node.value / tree_.unit;
    leaves_[label].summedSquares = node.scaledTotalImpurity + node.rows * mean * mean;
    return varies;
}

void BinnedGrower::enter(int label, std::span<const int> rows) {
    const auto [sum, squares] = sumAndSquares(target_->values, rows);
    const auto count = static_cast<double>(rows.size());
    const double rest = squares - sum / count * sum;
    // At the root, squares in this range show that the unit is 1.
    const bool isInRange = tree_.unit == 1 && squares > 0x1p-700 && squares < 0x1p700;
    if (!isInRange || rest * mostCancellation <= squares) {
        enterWithCare(label, rows);
        return;
    }
    TreeNode& node = nodeOf(label);
    node.rows = static_cast<int>(rows.size());
    node.value = sum / count;
    node.scaledTotalImpurity = rest;
    node.impurity = rest / count;
    leaves_[label].summedSquares = squares;
}

void BinnedGrower::enterAsRemainder(int label, const TreeNode& parent, const TreeNode& sibling) {
    TreeNode& node = nodeOf(label);
    node.rows = parent.rows - sibling.rows;
    const double unit = tree_.unit;
    const double lead = sibling.value / unit - parent.value / unit;
    const double odds = static_cast<double>(sibling.rows) / node.rows;
    const double rest =
        parent.scaledTotalImpurity - sibling.scaledTotalImpurity - lead * lead * odds * parent.rows;
    if (rest * mostCancellation <= leaves_[label].summedSquares) {
        enter(label, rowsOf(label));
        return;
    }
    node.value = (parent.value / unit - lead * odds) * unit;
    node.scaledTotalImpurity = rest;
    node.impurity = rest / node.rows * unit * unit;
}

void BinnedGrower::search(int label, double leastGain) {
    TreeNode& node = nodeOf(label);
    if (node.scaledTotalImpurity < leastGain) {
        return;
    }
    const BinScreen::Verdict verdict =
        screen_.screen(node, labelled(label), leaves_[label].tallies, leastGain);
    // Only the rows can tell a pure node from one whose N·Q is too small for a double.
    if (verdict.winner && node.scaledTotalImpurity > 0) {
        node.split = splitAt(*verdict.winner, labelled(label));
        buds_.push_back(
            {.label = label, .scaledGain = verdict.winner->scaledGain, .threshold = verdict.winner});
    } else {
        searchInFull(label, verdict.winner ? std::vector{verdict.winner->column} : verdict.contenders);
    }
}

double BinnedGrower::leastUsefulGain() const {
    if (std::ssize(buds_) < splitsLeft_) {
        return 0;
    }
    std::vector<double> gains(buds_.size());
    std::ranges::transform(buds_, gains.begin(), &Bud::scaledGain);
    const auto last = gains.end() - splitsLeft_;
    std::ranges::nth_element(gains, last);
    return std::max(*last - 2 * treeTieShare * tree_.nodes.front().scaledTotalImpurity, 0.0);
}

void BinnedGrower::searchInFull(int label, std::span<const int> columns) {
    if (columns.empty()) {
        return;
    }
    TreeNode& node = nodeOf(label);
    const std::vector<int> rows = rowsOf(label);
    if (!enterWithCare(label, rows)) {
        return;
    }
    RowPartition partition(*features_, rows);
    partition.filterOnDemand(*sorted_);
    BestSplit best;
    for (const int column : columns) {
        splitter_->improve(best, column, partition.inColumn(column, {.size = node.rows}));
    }
    if (best.exists()) {
        node.split = std::move(best.split);
        buds_.push_back(
            {.label = label, .scaledGain = splitter_->asShare(best.gain) * node.scaledTotalImpurity});
    }
}

Split BinnedGrower::splitAt(const BinScreen::Threshold& threshold, LabelledRows rows) const {
    const NodeColumn whole = (*sorted_)[threshold.column];
    const auto isHeld = [=](RankedRow ranked) { return rows.holds(ranked.place); };
    const RankedRows lower = whole.listed.first(threshold.firstAbove);
    const auto below = std::ranges::find_if(lower.rbegin(), lower.rend(), isHeld);
    const auto above = std::ranges::find_if(whole.listed.subspan(threshold.firstAbove), isHeld);
    const std::vector<double>& values = features_->columns[threshold.column].values;
    Split split{.column = threshold.column};
    setThreshold(split, below == lower.rend() ? whole.floor : values[below->place], values[above->place]);
    return split;
}

void BinnedGrower::makeSplit(const Bud& bud) {
    const int larger = bud.label;
    const int parent = leaves_[larger].node;
    const bool placesEveryRow = !mayLeaveRowsUnplaced(*features_, *sorted_, nodeOf(larger).split.column);
    const Part part =
        bud.threshold && placesEveryRow ? smallerSideOfNumbers(bud) : smallerSideByRouting(larger);

    const auto left = static_cast<int>(tree_.nodes.size());
    tree_.nodes.resize(left + 2, {.parent = parent, .depth = tree_.nodes[parent].depth + 1});
    tree_.nodes[parent].left = left;
    tree_.nodes[parent].right = left + 1;
    const auto smaller = static_cast<int>(leaves_.size());
    const bool leftIsSmaller = part.side == Side::Left;
    leaves_.push_back({.node = leftIsSmaller ? left : left + 1});
    leaves_[larger].node = leftIsSmaller ? left + 1 : left;
    for (const std::span labels = labels_; const int row : part.rows) {
        labels[row] = static_cast<std::uint8_t>(smaller);
    }
    enter(smaller, part.rows);
    enterAsRemainder(larger, tree_.nodes[parent], nodeOf(smaller));
    if (--splitsLeft_ == 0) {
        return;
    }
    leaves_[smaller].tallies = BinTallies(*bins_, wholeTargets_->byRow(), part.rows);
    leaves_[larger].tallies -= leaves_[smaller].tallies;
    const double leastGain = leastUsefulGain();
    // Ties go to the older bud, and so to the left.
    search(leftIsSmaller ? smaller : larger, leastGain);
    search(leftIsSmaller ? larger : smaller, leastGain);
}

BinnedGrower::Part BinnedGrower::smallerSideOfNumbers(const Bud& bud) {
    TreeNode& node = nodeOf(bud.label);
    const BinScreen::Threshold& cut = *bud.threshold;
    const SideCounts sent{.left = node.rows - cut.rowsAbove, .right = cut.rowsAbove};
    node.majority = sent.majority();
    const bool isRight = node.majority == Side::Left;
    const Side side = isRight ? Side::Right : Side::Left;
    const int count = std::min(sent.left, sent.right);

    // A row's bin tells its side, unless it is the bin that the threshold falls in.
    const LabelledRows rows = labelled(bud.label);
    const RankedRows listed = (*sorted_)[cut.column].listed;
    const std::span<const std::uint16_t> binOfRow = bins_->byRow(cut.column);
    const std::uint16_t cutBin = binOfRow[listed[cut.firstAbove].place];
    const auto heldWhere = [&](auto isBeyond) {
        return rowsPassing(labels_.size(), count, [=](std::size_t row) {
            return static_cast<int>(rows.holds(row)) & static_cast<int>(isBeyond(binOfRow[row], cutBin));
        });
    };
    Part part{side, isRight ? heldWhere(std::greater()) : heldWhere(std::less())};
    const int step = isRight ? 1 : -1;
    for (int index = isRight ? cut.firstAbove : cut.firstAbove - 1; std::ssize(part.rows) < count;
         index += step) {
        if (rows.holds(listed[index].place)) {
            part.rows.push_back(listed[index].place);
        }
    }
    return part;
}

BinnedGrower::Part BinnedGrower::smallerSideByRouting(int label) {
    TreeNode& node = nodeOf(label);
    const std::vector<int> rows = rowsOf(label);
    const std::span<const double> values = features_->columns[node.split.column].values;
    std::vector<Side> sides(rows.size());
    std::ranges::transform(rows, sides.begin(), [&](int row) { return node.split.sideOf(values[row]); });
    const auto rowsOn = [&](Side side) { return static_cast<int>(std::ranges::count(sides, side)); };
    const SideCounts sent{.left = rowsOn(Side::Left), .right = rowsOn(Side::Right)};
    node.majority = sent.majority();
    if (mayLeaveRowsUnplaced(*features_, *sorted_, node.split.column)) {
        RowPartition partition(*features_, rows);
        partition.filterOnDemand(*sorted_);
        node.surrogates = SurrogateSearch(*features_, partition, sides)
                              .find({.size = node.rows}, node.split.column, sent, tree_.options.surrogates);
    }
    for (std::size_t place = 0; place < rows.size(); ++place) {
        if (sides[place] == Side::Unknown) {
            sides[place] = turnAt(node, *features_, rows[place]).side;
        }
    }
    const Side side = node.majority == Side::Left ? Side::Right : Side::Left;
    std::vector<int> found =
        rowsPassing(rows.size(), rowsOn(side), [&](std::size_t place) { return sides[place] == side; });
    std::ranges::transform(found, found.begin(), [&](int place) { return rows[place]; });
    return {side, std::move(found)};
}

std::unique_ptr<const ColumnBins> binsIfQuicker(const SortedSample& training, int leaves) {
    // Each leaf costs a pass over the bins, and some cost one over the table.
    constexpr int mostLeaves = 32;
    constexpr std::size_t leastRowsPerLeaf = 40;
    if (leaves > mostLeaves || training.sorted.count() == 0 ||
        training.sample.rowCount() < leastRowsPerLeaf * std::max(leaves, 1)) {
        return nullptr;
    }
    auto bins = std::make_unique<const ColumnBins>(training.sample.features, training.sorted);
    return bins->isUsable() ? std::move(bins) : nullptr;
}

} // namespace sentei::detail
