#include "core/tree/detail/gain_bounds.h"

#include "core/data/detail/wide_vectors.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace sentei::detail {
namespace {

/// In strides. An excess is made of a few numbers up to 2³⁰, and a float rounds each by up to 64.
constexpr float excessSlack = 512;
/// Far more than the rounding of a few products.
constexpr float gainMargin = 1.0001F;

/// The thresholds at one end of each of a column's bins.
struct BinEnds {
    std::span<const int> rowsAbove;
    std::span<const int> sumAbove;
    int rows = 0;
    float mean = 0;

    /// Σ_above (y − ȳ).
    float excess(std::size_t bin) const {
        return static_cast<float>(sumAbove[bin]) - static_cast<float>(rowsAbove[bin]) * mean;
    }
    int smallerSide(std::size_t bin) const { return std::min(rowsAbove[bin], rows - rowsAbove[bin]); }
    /// It is negative if the size of the excess is.
    float gain(float size, int side) const {
        return size * std::abs(size) * static_cast<float>(rows) /
               (static_cast<float>(side) * static_cast<float>(rows - side));
    }
};

} // namespace

void GainBounds::sumFromTop(std::span<const BinTally> column) {
    for (std::vector<int>* byBin : {&rowsFrom_, &sumFrom_, &sumOfSizes_}) {
        byBin->resize(std::max(byBin->size(), column.size() + 1));
        (*byBin)[column.size()] = 0;
    }
    int rows = 0;
    std::int64_t sum = 0;
    for (std::size_t bin = column.size(); bin-- > 0;) {
        const BinTally& tally = column[bin];
        rows += tally.rows();
        sum += tally.sum();
        sumOfSizes_[bin] = static_cast<int>(tally.mostSumOfSizes() >> strideShift);
        rowsFrom_[bin] = rows;
        sumFrom_[bin] = static_cast<int>(sum >> strideShift);
    }
}

GainBounds::Best GainBounds::enter(ColumnBins::Range range, std::span<const BinTally> tallies, int rows,
                                   double mean) {
    sumFromTop(tallies.first(range.gaps).subspan(range.first));
    const BinEnds lower{rowsFrom_, sumFrom_, rows, static_cast<float>(mean / stride)};
    const BinEnds upper{lower.rowsAbove.subspan(1), lower.sumAbove.subspan(1), rows, lower.mean};
    const std::span sumOfSizes = sumOfSizes_;
    const std::span mostGains = std::span(mostGains_).first(range.gaps).subspan(range.first);
    const int minLeaf = minLeaf_;
    return onWideVectors([=](auto /*lanes*/) {
        // Positive floats are in the order of their bits, and only a maximum of ints becomes vector code.
        int least = 0;
        int most = 0;
        for (std::size_t bin = 0; bin < mostGains.size(); ++bin) {
            // Inside, the excess walks from one end's to the other's, by no more than this in all.
            const auto rowsInside = static_cast<float>(lower.rowsAbove[bin] - upper.rowsAbove[bin]);
            const float walk = static_cast<float>(sumOfSizes[bin]) + rowsInside * std::abs(lower.mean);
            const float farthest = (std::abs(lower.excess(bin) + upper.excess(bin)) + walk) / 2 + excessSlack;
            const int side = lower.smallerSide(bin);
            const int leastSide = std::max(std::min(side, upper.smallerSide(bin)), minLeaf);
            mostGains[bin] = gainMargin * lower.gain(farthest, leastSide);
            most = std::max(most, std::bit_cast<int>(mostGains[bin]));

            const float reached =
                lower.gain(std::abs(lower.excess(bin)) - excessSlack, std::max(side, minLeaf));
            const int signIfTooSmall = (side - minLeaf) & std::numeric_limits<int>::min();
            least = std::max(least, std::bit_cast<int>(reached) | signIfTooSmall);
        }
        return Best{.least = std::bit_cast<float>(least) / gainMargin * stride * stride,
                    .most = std::bit_cast<float>(most) * stride * stride};
    });
}

} // namespace sentei::detail
