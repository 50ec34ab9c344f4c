#include "core/tree/detail/column_order.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>

namespace sentei::detail {
namespace {

using ValueAndRow = std::pair<double, int>;

/// A whole number that is in the same order as the value. Both zeros have the same.
std::uint64_t orderKey(double value) {
    constexpr std::uint64_t sign = std::uint64_t{1} << 63;
    const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
    return (bits & sign) != 0 ? ~bits : bits | sign;
}

/// A radix sort, so equal values keep their order.
void sortByValue(std::vector<ValueAndRow>& entries) {
    const auto byteOf = [](const ValueAndRow& entry, std::size_t byte) {
        return static_cast<std::uint8_t>(orderKey(entry.first) >> 8 * byte);
    };
    std::array<std::array<int, 256>, sizeof(double)> counts{};
    for (const ValueAndRow& entry : entries) {
        for (std::size_t byte = 0; byte < counts.size(); ++byte) {
            ++counts[byte][byteOf(entry, byte)];
        }
    }
    std::vector<ValueAndRow> dealt(entries.size());
    for (std::size_t byte = 0; byte < counts.size(); ++byte) {
        std::array<int, 256>& next = counts[byte];
        if (entries.empty() || next[byteOf(entries.front(), byte)] == std::ssize(entries)) {
            continue;
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
        for (const ValueAndRow& entry : entries) {
            dealt[next[byteOf(entry, byte)]++] = entry;
        }
        entries.swap(dealt);
    }
}

} // namespace

ColumnOrder::ColumnOrder(const Column& column) : floor_(std::numeric_limits<double>::infinity()) {
    std::vector<ValueAndRow> present;
    present.reserve(column.values.size());
    for (int row = 0; row < std::ssize(column.values); ++row) {
        if (const double value = column.values[row]; !isGap(value)) {
            present.emplace_back(value, row);
            floor_ = std::min(floor_, value);
        }
    }
    const auto isFloor = [&](const auto& entry) { return entry.first == floor_; };
    floorRows_ = column.isCategory() ? 0 : static_cast<int>(std::erase_if(present, isFloor));
    sortByValue(present);

    const std::size_t listedCount = column.values.size() - floorRows_;
    listed_.reserve(listedCount);
    int rank = 0;
    for (std::size_t i = 0; i < present.size(); ++i) {
        const auto [value, row] = present[i];
        rank += i > 0 && value != present[i - 1].first ? 1 : 0;
        listed_.push_back({.place = row, .rank = column.isCategory() ? static_cast<int>(value) : rank});
    }
    for (int row = 0; listed_.size() < listedCount; ++row) {
        if (isGap(column.values[row])) {
            listed_.push_back({.place = row, .rank = gapRank});
        }
    }
}

} // namespace sentei::detail
