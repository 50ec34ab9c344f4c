#include "core/data/nearest_points.h"

#include "core/data/parallel_for.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

namespace sentei {
namespace {

struct NumberedPoint {
    double x = 0;
    double y = 0;
    int index = 0;
};

/// Each spot once, under its first index.
std::vector<NumberedPoint> distinctByRisingX(std::span<const std::array<double, 2>> points) {
    std::vector<NumberedPoint> sorted;
    for (int index = 0; index < std::ssize(points); ++index) {
        if (const auto [x, y] = points[index]; std::isfinite(x) && std::isfinite(y)) {
            sorted.push_back({x, y, index});
        }
    }
    const auto spot = [](const NumberedPoint& point) { return std::pair(point.x, point.y); };
    std::ranges::stable_sort(sorted, {}, spot);
    sorted.erase(std::ranges::unique(sorted, {}, spot).begin(), sorted.end());
    return sorted;
}

/// Looks outwards from x on each side, until the distance in x alone is more than the least so far.
int nearestOfSorted(const std::vector<NumberedPoint>& sorted, double x, double y) {
    double least = std::numeric_limits<double>::infinity();
    int nearest = 0;
    // Gives whether a point further out could still be as near.
    const auto consider = [&](const NumberedPoint& point) {
        const double across = (point.x - x) * (point.x - x);
        const double squared = across + (point.y - y) * (point.y - y);
        if (squared < least || (squared == least && point.index < nearest)) {
            least = squared;
            nearest = point.index;
        }
        return across <= least;
    };
    auto right = std::ranges::lower_bound(sorted, x, {}, &NumberedPoint::x);
    auto left = std::make_reverse_iterator(right);
    while (left != sorted.rend() || right != sorted.end()) {
        if (left != sorted.rend()) {
            left = consider(*left) ? std::next(left) : sorted.rend();
        }
        if (right != sorted.end()) {
            right = consider(*right) ? std::next(right) : sorted.end();
        }
    }
    return nearest;
}

} // namespace

std::vector<int> nearestPoints(std::span<const std::array<double, 2>> points,
                               std::span<const std::array<double, 2>> places) {
    const std::vector<NumberedPoint> sorted = distinctByRisingX(points);
    std::vector<int> nearest(places.size());
    parallelFor(static_cast<int>(places.size()), [&](int index) {
        nearest[index] = nearestOfSorted(sorted, places[index][0], places[index][1]);
    });
    return nearest;
}

} // namespace sentei
