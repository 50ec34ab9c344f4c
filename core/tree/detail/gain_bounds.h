#pragma once

#include "core/tree/detail/bin_tallies.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// Bounds the gains of a node's thresholds, bin by bin, from its tallies. It works in floats, several bins at
/// a time, and leaves room for their rounding.
class GainBounds {
public:
    /// The greatest gain of a column's thresholds lies between these, in squared steps.
    struct Best {
        double least = 0;
        double most = 0;
    };

    GainBounds(const ColumnBins& bins, int minLeaf) : minLeaf_(minLeaf), mostGains_(bins.count()) {}

    /// Turns to a node's tallies in one column of numbers, which `rows` of its rows have, with this mean.
    Best enter(ColumnBins::Range range, std::span<const BinTally> tallies, int rows, double mean);
    /// Then, by bin, no threshold inside it or just below it gains more than this, in squared strides.
    std::span<const float> mostGains() const { return mostGains_; }
    static float inSquaredStrides(double gain) { return static_cast<float>(gain / stride / stride); }

private:
    /// A stride is so many steps that any sum of targets is at most 2³⁰ of them, and so fits an int.
    static constexpr int strideShift = 32;
    static constexpr double stride = 0x1p32;

    void sumFromTop(std::span<const BinTally> column);

    int minLeaf_;
    std::vector<float> mostGains_;

    // Of the column in hand, for each bin and then its top. Sums are in strides.

    std::vector<int> rowsFrom_;
    std::vector<int> sumFrom_;
    std::vector<int> sumOfSizes_;
};

} // namespace sentei::detail
