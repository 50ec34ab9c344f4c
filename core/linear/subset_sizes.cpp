#include "core/linear/subset_sizes.h"

#include "core/linear/information_criteria.h"

#include <algorithm>
#include <limits>
#include <set>

namespace sentei {

SizeCriteria sizeCriteria(std::span<const Subset> bySize, std::size_t rows) {
    SizeCriteria criteria;
    const auto record = [](SizeCriterion& criterion, double value, double sign) {
        criterion.values.push_back(value);
        if (sign * value < sign * criterion.values[criterion.choice]) {
            criterion.choice = static_cast<int>(criterion.values.size()) - 1;
        }
    };
    for (std::size_t size = 0; size < bySize.size(); ++size) {
        const double rss = size + 1 < rows ? bySize[size].rss : gap;
        const auto [aic, bic] = informationCriteria(rows, size + 1, rss);
        const double freedomRatio = static_cast<double>(rows - 1) / static_cast<double>(rows - size - 1);
        record(criteria.aic, aic, 1);
        record(criteria.bic, bic, 1);
        record(criteria.adjustedRSquared, 1 - rss / bySize.front().rss * freedomRatio, -1);
    }
    return criteria;
}

PriceRange pricesOfSize(std::span<const Subset> bySize, int size) {
    PriceRange range{.high = std::numeric_limits<double>::infinity()};
    for (int other = 0; other < std::ssize(bySize); ++other) {
        const double saved = (bySize[size].rss - bySize[other].rss) / 2;
        if (other < size) {
            range.high = std::min(range.high, saved / (other - size));
        } else if (other > size) {
            range.low = std::max(range.low, saved / (other - size));
        }
    }
    return range;
}

double subsetCount(int columns, int size) {
    double count = 1;
    for (int taken = 1; taken <= size; ++taken) {
        count = count * (columns - size + taken) / taken;
    }
    return count;
}

double stepwiseCount(int columns) {
    return 1 + columns * (columns + 1.0) / 2;
}

std::vector<std::vector<int>> lassoSubsets(std::span<const LassoKnot> knots) {
    std::vector<std::vector<int>> bySize(1);
    std::set<int> held;
    for (const LassoKnot& knot : knots) {
        if (knot.enters) {
            held.insert(knot.column);
        } else {
            held.erase(knot.column);
        }
        if (held.size() == bySize.size()) {
            bySize.emplace_back(held.begin(), held.end());
        }
    }
    return bySize;
}

} // namespace sentei
