#pragma once

#include "core/tree/detail/column_bins.h"

#ifndef __GNUC__
#include <Eigen/Core>
#endif

#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

namespace sentei::detail {

/// Targets as whole numbers of steps from the root's mean, so that their sums are exact in any order, and a
/// child's sums are its parent's less its sibling's.
class WholeTargets {
public:
    /// `tree` has its root, whose targets vary.
    WholeTargets(std::span<const double> targets, const Tree& tree);

    std::span<const std::int64_t> byRow() const { return byRow_; }
    /// Between an N·Q over `Tree::unit`² and the same in squared steps.
    double inSteps(double scaled) const { return scaled * stepsPerUnit_ * stepsPerUnit_; }
    double inUnits(double squaredSteps) const { return squaredSteps / stepsPerUnit_ / stepsPerUnit_; }

private:
    double stepsPerUnit_;
    std::vector<std::int64_t> byRow_;
};

/// The count of some rows, the sum of their whole targets, and a bound on the sum of their sizes. It is two
/// words, which one vector instruction adds.
class BinTally {
public:
    BinTally() = default;
    explicit BinTally(std::int64_t target) : words_{target, oneRow + (std::abs(target) >> sizeShift) + 1} {}

    int rows() const { return static_cast<int>(words_[1] >> rowShift); }
    std::int64_t sum() const { return words_[0]; }
    std::int64_t mostSumOfSizes() const { return (words_[1] & (oneRow - 1)) << sizeShift; }

    BinTally& operator+=(const BinTally& other) {
        words_ += other.words_;
        return *this;
    }
    BinTally& operator-=(const BinTally& other) {
        words_ -= other.words_;
        return *this;
    }

private:
    static constexpr int rowShift = 32;
    static constexpr int sizeShift = 31;
    static constexpr std::int64_t oneRow = std::int64_t{1} << rowShift;

#ifdef __GNUC__
    using Words [[gnu::vector_size(16)]] = std::int64_t;
#else
    using Words = Eigen::Array<std::int64_t, 2, 1>;
#endif
    Words words_{0, 0};
};

/// A node's rows in each bin, and in all.
struct BinTallies {
    BinTallies() = default;
    BinTallies(const ColumnBins& bins, const WholeTargets& targets, std::span<const int> rows);

    BinTallies& operator-=(const BinTallies& other);

    std::vector<BinTally> ofBin;
    BinTally total;
};

} // namespace sentei::detail
