#pragma once

#include "core/tree/detail/column_bins.h"
#include "core/tree/detail/read_ahead.h"

#ifndef __GNUC__
#include <Eigen/Core>
#endif

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <span>
#include <vector>

namespace sentei::detail {

/// The count of some rows, the sum of their whole targets, and a bound on the sum of their sizes. It is two
/// words, which one vector instruction adds.
class BinTally {
public:
    /// It has room for twice this.
    static constexpr double safeSumOfSizes = 0x1p61;

    BinTally() = default;
    explicit BinTally(std::int64_t target) : words_{target, oneRow + (std::abs(target) >> sizeShift) + 1} {}
    /// Of a row whose whole target is this, with the fraction cut off.
    explicit BinTally(double steps) : BinTally(static_cast<std::int64_t>(steps)) {}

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
class BinTallies {
public:
    BinTallies() = default;
    BinTallies(const ColumnBins& bins, std::span<const double> targets, std::span<const int> rows);

    /// Adds `tallyOf(row)` to the bins of each row. It is called once for each, on any thread.
    template <class TallyOf>
    void add(const ColumnBins& bins, std::span<const int> rows, TallyOf tallyOf) {
        shareOut(bins, rows, [&](BinTallies& into, std::span<const int> block) {
            into.addInTurn<ColumnBins::groupSize>(bins, block, tallyOf);
        });
    }
    BinTallies& operator-=(const BinTallies& other);

    std::span<const BinTally> byBin() const { return byBin_; }
    BinTally total() const { return total_; }

private:
    using AddBlock = std::function<void(BinTallies& into, std::span<const int> block)>;

    void shareOut(const ColumnBins& bins, std::span<const int> rows, const AddBlock& addBlock);
    /// It narrows `Width` to that of the first groups, so that their loop is unrolled and skips the spares.
    template <int Width, class TallyOf>
    void addInTurn(const ColumnBins& bins, std::span<const int> rows, TallyOf tallyOf);

    std::vector<BinTally> byBin_;
    BinTally total_;
};

template <int Width, class TallyOf>
void BinTallies::addInTurn(const ColumnBins& bins, std::span<const int> rows, TallyOf tallyOf) {
    if constexpr (Width > 1) {
        if (bins.mostBinsOfRow() < Width) {
            addInTurn<Width - 1>(bins, rows, tallyOf);
            return;
        }
    }
    const std::span byBin = byBin_;
    const std::span firstGroups = bins.firstGroups();
    const bool hasFurtherGroups = bins.mostBinsOfRow() > Width;
    const auto addTo = [=](const ColumnBins::Group& group, BinTally one) {
        for (int place = 0; place < Width; ++place) {
            byBin[group[place]] += one;
        }
    };
    BinTally sum;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        // A leaf's rows are scattered, and the sums below leave the processor no room to look ahead.
        constexpr std::size_t lead = 16;
        prefetch(&firstGroups[rows[std::min(index + lead, rows.size() - 1)]]);
        const int row = rows[index];
        const BinTally one = tallyOf(row);
        sum += one;
        addTo(firstGroups[row], one);
        if (Width == ColumnBins::groupSize && hasFurtherGroups) {
            for (const ColumnBins::Group& group : bins.furtherGroups(row)) {
                addTo(group, one);
            }
        }
    }
    total_ += sum;
}

} // namespace sentei::detail
