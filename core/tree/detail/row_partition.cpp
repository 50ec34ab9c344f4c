#include "core/tree/detail/row_partition.h"

#include <algorithm>
#include <numeric>

namespace sentei::detail {

RowPartition::RowPartition(const SortedColumns& sorted, std::span<const int> rows)
    : rows_(rows.begin(), rows.end()), columns_(sorted.count()), destinations_(rows.size()),
      rightRows_(rows.size()), rightRankedRows_(rows.size()) {
    if (columns_.empty()) {
        return;
    }
    // The copies of row i have the places from firstPlace[i] up to firstPlace[i + 1].
    std::vector<int> firstPlace(sorted[0].size() + 1);
    for (const int row : rows) {
        ++firstPlace[row + 1];
    }
    std::partial_sum(firstPlace.begin(), firstPlace.end(), firstPlace.begin());
    for (int column = 0; column < sorted.count(); ++column) {
        columns_[column].resize(rows.size());
        auto next = columns_[column].begin();
        for (const auto [row, rank] : sorted[column]) {
            for (int place = firstPlace[row], end = firstPlace[row + 1]; place < end; ++place) {
                *next++ = {.place = place, .rank = rank};
            }
        }
    }
}

// Sides are as good as random, so both partitions write each row to both sides, and nothing branches.

int RowPartition::divideRows(RowRange node, std::span<const Side> sides) {
    const std::span rows = std::span(rows_).subspan(node.begin, node.size);
    unsigned left = 0;
    unsigned right = 0;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const auto goesRight = static_cast<unsigned>(sides[place] == Side::Right);
        destinations_[place] = 2 * (left + goesRight * (right - left)) + goesRight;
        rightRows_[right] = rows[place];
        rows[left] = rows[place];
        left += 1 - goesRight;
        right += goesRight;
    }
    std::ranges::copy(std::span(rightRows_).first(right), rows.subspan(left).begin());
    return static_cast<int>(left);
}

void RowPartition::divideColumns(RowRange node) {
    const std::span<const unsigned> destinations = destinations_;
    const std::span rightRows = rightRankedRows_;
    for (auto& column : columns_) {
        const std::span rows = std::span(column).subspan(node.begin, node.size);
        std::size_t left = 0;
        std::size_t right = 0;
        for (const RankedRow ranked : rows) {
            const unsigned destination = destinations[ranked.place];
            const RankedRow moved{.place = static_cast<int>(destination / 2), .rank = ranked.rank};
            rows[left] = moved;
            rightRows[right] = moved;
            left += 1 - destination % 2;
            right += destination % 2;
        }
        std::ranges::copy(rightRows.first(right), rows.subspan(left).begin());
    }
}

} // namespace sentei::detail
