#include "core/tree/detail/column_bins.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace sentei::detail {
namespace {

/// They come first. Rows take turns with them, since sums into one bin wait for each other.
constexpr std::size_t spareBins = std::size_t{4} * ColumnBins::groupSize;

std::vector<ColumnBins::Group> spareGroups(std::size_t count) {
    std::vector<ColumnBins::Group> groups(count);
    for (std::size_t group = 0; group < count; ++group) {
        std::iota(groups[group].begin(), groups[group].end(),
                  static_cast<std::uint16_t>(group * ColumnBins::groupSize % spareBins));
    }
    return groups;
}

/// A sum of noise over n rows is about √n, so a bin of about √n rows, n from the nearer end of the column,
/// blurs the gains alike everywhere.
double mostRowsOfBin(int rowsBelow, int rowsAbove) {
    return 1.25 * std::sqrt(std::min(rowsBelow, rowsAbove) + 1);
}

} // namespace

ColumnBins::ColumnBins(const Table& features, const SortedColumns& sorted)
    : bins_(spareBins), binsByColumn_(sorted.count()) {
    for (int column = 0; column < sorted.count(); ++column) {
        addColumn(sorted[column], features.columns[column].isCategory());
    }
    if (count() <= std::numeric_limits<Group::value_type>::max()) {
        listByRow(sorted, features.rowCount());
    }
}

void ColumnBins::addColumn(const NodeColumn& rows, bool isCategory) {
    const RankedRows present = withoutGaps(rows.listed);
    const auto presentCount = static_cast<int>(present.size());
    const int first = count();
    for (int begin = 0, end = 0; begin < presentCount; begin = end) {
        while (end < presentCount && present[end].rank == present[begin].rank) {
            ++end;
        }
        const int joined = count() > first ? bins_.back().begin : -1;
        if (!isCategory && joined >= 0 &&
            end - joined <= mostRowsOfBin(rows.floorRows + joined, presentCount - end)) {
            bins_.back() = {.begin = joined, .end = end, .hasOneValue = false};
        } else {
            bins_.push_back({.begin = begin, .end = end});
        }
    }
    ranges_.push_back({.first = first, .gaps = count()});
    bins_.push_back({.begin = presentCount, .end = static_cast<int>(rows.listed.size())});
}

void ColumnBins::listByRow(const SortedColumns& sorted, std::size_t rowCount) {
    std::vector<std::size_t> listedIn(rowCount);
    for (int column = 0; column < sorted.count(); ++column) {
        for (const RankedRow ranked : sorted[column].listed) {
            ++listedIn[ranked.place];
        }
    }
    rowStarts_.resize(rowCount + 1);
    for (std::size_t row = 0; row < rowCount; ++row) {
        rowStarts_[row + 1] = rowStarts_[row] + (std::max<std::size_t>(listedIn[row], 1) - 1) / groupSize;
        mostBinsOfRow_ = std::max(mostBinsOfRow_, static_cast<int>(listedIn[row]));
    }
    firstGroups_ = spareGroups(rowCount);
    furtherGroups_ = spareGroups(rowStarts_.back());

    for (int column = 0; column < sorted.count(); ++column) {
        const NodeColumn rows = sorted[column];
        std::vector<std::uint16_t>& binOfRow = binsByColumn_[column];
        binOfRow.resize(rowCount);
        for (int bin = ranges_[column].first; bin <= ranges_[column].gaps; ++bin) {
            for (int index = bins_[bin].begin; index < bins_[bin].end; ++index) {
                binOfRow[rows.listed[index].place] = static_cast<std::uint16_t>(bin);
            }
        }
        for (std::size_t row = 0; row < rowCount; ++row) {
            if (binOfRow[row] > 0) {
                const std::size_t place = --listedIn[row];
                Group& group = place < groupSize ? firstGroups_[row]
                                                 : furtherGroups_[rowStarts_[row] + place / groupSize - 1];
                group[place % groupSize] = binOfRow[row];
            }
        }
    }
}

} // namespace sentei::detail
