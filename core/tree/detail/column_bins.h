#pragma once

#include "core/tree/sorted_columns.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sentei::detail {

/// Each column's listed rows, cut into short stretches that never part equal values. A level of a category
/// is one bin, and so are a column's gaps. The floor is in none. Bins are numbered through all the columns.
class ColumnBins {
public:
    struct Bin {
        /// Its stretch of the column's listed rows.
        int begin = 0;
        int end = 0;
        bool hasOneValue = true;
    };
    /// The bins of one column, by rising value.
    struct Range {
        int first = 0;
        /// Past the bins of values. It is the bin of the gaps, which may be empty.
        int gaps = 0;
    };

    static constexpr int groupSize = 8;
    /// Some of a row's bins. Spare places come last, and hold bins that belong to no column.
    using Group = std::array<std::uint16_t, groupSize>;

    ColumnBins(const Table& features, const SortedColumns& sorted);

    /// False if there are too many bins to number in a `Group`. Then it is of no use.
    bool isUsable() const { return !rowStarts_.empty(); }

    int count() const { return static_cast<int>(bins_.size()); }
    const Bin& operator[](int bin) const { return bins_[bin]; }
    Range ofColumn(int column) const { return ranges_[column]; }
    /// By row.
    std::span<const Group> firstGroups() const { return firstGroups_; }
    std::size_t groupCount() const { return firstGroups_.size() + furtherGroups_.size(); }
    int mostBinsOfRow() const { return mostBinsOfRow_; }
    std::span<const Group> furtherGroups(int row) const {
        return {furtherGroups_.data() + rowStarts_[row], furtherGroups_.data() + rowStarts_[row + 1]};
    }
    /// Each row's bin in one column, or 0 at its floor.
    std::span<const std::uint16_t> byRow(int column) const { return binsByColumn_[column]; }

private:
    void addColumn(const NodeColumn& rows, bool isCategory);
    void listByRow(const SortedColumns& sorted, std::size_t rowCount);

    std::vector<Bin> bins_;
    std::vector<Range> ranges_;
    std::vector<std::vector<std::uint16_t>> binsByColumn_;
    std::vector<Group> firstGroups_;
    std::vector<Group> furtherGroups_;
    /// Into `furtherGroups_`.
    std::vector<std::size_t> rowStarts_;
    int mostBinsOfRow_ = 0;
};

} // namespace sentei::detail
