#include "core/tree/detail/row_partition.h"

#include "core/tree/detail/read_ahead.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace sentei::detail {

RowPartition::RowPartition(const Table& features, std::span<const int> rows)
    : features_(&features), rows_(rows.begin(), rows.end()), destinations_(rows.size()),
      rightRows_(rows.size()) {}

void RowPartition::keepSorted(const SortedColumns& sorted) {
    if (sorted.count() == 0) {
        return;
    }
    sorted_ = &sorted;
    rightRankedRows_.resize(rows_.size());
    if (std::ranges::equal(rows_, std::views::iota(0, static_cast<int>(features_->rowCount())))) {
        listEveryRow();
    } else {
        listChosenRows();
    }
}

void RowPartition::filterOnDemand(const SortedColumns& sorted) {
    sorted_ = &sorted;
    placeOfRow_.assign(features_->rowCount(), -1);
    for (int place = 0; place < std::ssize(rows_); ++place) {
        placeOfRow_[rows_[place]] = place;
    }
}

RankedRows RowPartition::filter(int column) {
    const RankedRows all = (*sorted_)[column].listed;
    if (rows_.size() == placeOfRow_.size()) {
        return all;
    }
    listed_.resize(rows_.size() + 1);
    const std::span<const int> placeOfRow = placeOfRow_;
    auto next = listed_.begin();
    forEachReadingAhead(
        all.size(), [&](std::size_t i) { return RankedRow{placeOfRow[all[i].place], all[i].rank}; },
        [&](RankedRow ranked) {
            *next = ranked;
            next += static_cast<int>(ranked.place >= 0);
        });
    return {listed_.begin(), next};
}

void RowPartition::listEveryRow() {
    std::size_t total = 0;
    for (int column = 0; column < sorted_->count(); ++column) {
        total += (*sorted_)[column].listed.size();
    }
    listed_.reserve(total);
    for (int column = 0; column < sorted_->count(); ++column) {
        const RankedRows rows = (*sorted_)[column].listed;
        stretches_.emplace_back(listed_.insert(listed_.end(), rows.begin(), rows.end()), rows.size());
    }
}

void RowPartition::listChosenRows() {
    // The copies of row i have the places from firstPlace[i] up to firstPlace[i + 1].
    std::vector<int> firstPlace(features_->rowCount() + 1);
    for (const int row : rows_) {
        ++firstPlace[row + 1];
    }
    std::partial_sum(firstPlace.begin(), firstPlace.end(), firstPlace.begin());
    std::size_t total = 0;
    for (int column = 0; column < sorted_->count(); ++column) {
        for (const RankedRow ranked : (*sorted_)[column].listed) {
            total += firstPlace[ranked.place + 1] - firstPlace[ranked.place];
        }
    }

    // A bootstrap's counts are random, so a few copies are always written, and the spare ones overwritten.
    constexpr int eagerCopies = 3;
    listed_.resize(total + eagerCopies);
    auto next = listed_.begin();
    for (int column = 0; column < sorted_->count(); ++column) {
        const auto begin = next;
        for (const auto [row, rank] : (*sorted_)[column].listed) {
            const int place = firstPlace[row];
            const int copies = firstPlace[row + 1] - place;
            for (int copy = 0; copy < eagerCopies; ++copy) {
                next[copy] = {.place = place + copy, .rank = rank};
            }
            for (int copy = eagerCopies; copy < copies; ++copy) {
                next[copy] = {.place = place + copy, .rank = rank};
            }
            next += copies;
        }
        stretches_.emplace_back(begin, next);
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

int RowPartition::divideColumns(RowRange node) {
    if (sorted_ == nullptr) {
        return 0;
    }
    const std::span<const unsigned> destinations = destinations_;
    const std::span rightRows = rightRankedRows_;
    const std::size_t columnCount = sorted_->count();
    stretches_.resize(stretches_.size() + columnCount);
    const std::span leftStretches = std::span(stretches_).subspan(firstStretch(node), columnCount);
    const std::span rightStretches = std::span(stretches_).last(columnCount);
    for (std::size_t column = 0; column < columnCount; ++column) {
        const Stretch rows = leftStretches[column];
        std::size_t left = 0;
        std::size_t right = 0;
        forEachReadingAhead(
            rows.size(), [&](std::size_t i) { return std::pair(destinations[rows[i].place], rows[i].rank); },
            [&](std::pair<unsigned, int> seen) {
                const auto [destination, rank] = seen;
                const RankedRow moved{.place = static_cast<int>(destination / 2), .rank = rank};
                rows[left] = moved;
                rightRows[right] = moved;
                left += 1 - destination % 2;
                right += destination % 2;
            });
        std::ranges::copy(rightRows.first(right), rows.subspan(left).begin());
        leftStretches[column] = rows.first(left);
        rightStretches[column] = rows.subspan(left);
    }
    return slotCount_++;
}

} // namespace sentei::detail
