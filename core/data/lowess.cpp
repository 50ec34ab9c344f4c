#include "core/data/lowess.h"

#include "core/data/moments.h"

#include <algorithm>
#include <cmath>

namespace sentei {
namespace {

using ScatterPoints = std::vector<std::array<double, 2>>;

/// (1 − uᵖ)ᵖ for u = distance/reach up to 1: the bisquare for p = 2, and the tricube for p = 3.
template <int Power>
double taperedWeight(double distance, double reach) {
    if (distance <= 0.001 * reach) {
        return 1;
    }
    if (distance > 0.999 * reach) {
        return 0;
    }
    const auto raised = [](double base) { return Power == 2 ? base * base : base * base * base; };
    return raised(1 - raised(distance / reach));
}

/// The points at which a line is fitted: each is the last within 1% of the range from the one before.
std::vector<std::size_t> lowessAnchors(const ScatterPoints& points) {
    const double stride = 0.01 * (points.back()[0] - points.front()[0]);
    const auto firstBeyond = [&](double x) {
        return static_cast<std::size_t>(
            std::ranges::upper_bound(points, x, {}, [](const auto& point) { return point[0]; }) -
            points.begin());
    };
    std::vector<std::size_t> anchors{0};
    while (points[anchors.back()][0] < points.back()[0]) {
        const double x = points[anchors.back()][0];
        anchors.push_back(std::max(firstBeyond(x), firstBeyond(x + stride) - 1));
    }
    return anchors;
}

/// The height at `anchor` of the line that is fitted to the points within `reach` of it.
double localLineAt(const ScatterPoints& points, const std::vector<double>& trust, std::size_t anchor,
                   double reach) {
    const double range = points.back()[0] - points.front()[0];
    double total = 0;
    double sumU = 0;
    double sumY = 0;
    double sumUU = 0;
    double sumUY = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const double offset = points[index][0] - points[anchor][0];
        const double weight = trust[index] * taperedWeight<3>(std::abs(offset), reach);
        const double u = range > 0 ? offset / range : 0;
        total += weight;
        sumU += weight * u;
        sumY += weight * points[index][1];
        sumUU += weight * u * u;
        sumUY += weight * u * points[index][1];
    }
    if (total <= 0) {
        return points[anchor][1];
    }
    const double meanU = sumU / total;
    const double meanY = sumY / total;
    const double variance = sumUU / total - meanU * meanU;
    // Neighbours that nearly share one x give a level, and no slope.
    return variance > 1e-6 ? meanY - meanU * (sumUY / total - meanU * meanY) / variance : meanY;
}

ScatterPoints lowessPass(const ScatterPoints& points, const std::vector<double>& trust) {
    const std::size_t count = points.size();
    const std::size_t window = std::min(count, std::max<std::size_t>(2, 2 * count / 3));
    ScatterPoints curve;
    std::size_t first = 0;
    for (const std::size_t anchor : lowessAnchors(points)) {
        const double x = points[anchor][0];
        while (first + window < count && x - points[first][0] > points[first + window][0] - x) {
            ++first;
        }
        const double reach = std::max(x - points[first][0], points[first + window - 1][0] - x);
        curve.push_back({x, localLineAt(points, trust, anchor, reach)});
    }
    return curve;
}

std::vector<double> distancesFromCurve(const ScatterPoints& points, const ScatterPoints& curve) {
    std::vector<double> distances;
    distances.reserve(points.size());
    std::size_t right = 0;
    for (const auto& [x, y] : points) {
        while (curve[right][0] < x) {
            ++right;
        }
        double height = curve[right][1];
        if (curve[right][0] > x) {
            const auto& [leftX, leftY] = curve[right - 1];
            height = std::lerp(leftY, height, (x - leftX) / (curve[right][0] - leftX));
        }
        distances.push_back(std::abs(y - height));
    }
    return distances;
}

} // namespace

std::vector<std::array<double, 2>> lowess(std::span<const double> x, std::span<const double> y) {
    ScatterPoints points;
    for (std::size_t index = 0; index < std::min(x.size(), y.size()); ++index) {
        if (std::isfinite(x[index]) && std::isfinite(y[index])) {
            points.push_back({x[index], y[index]});
        }
    }
    if (points.empty()) {
        return {};
    }
    std::ranges::stable_sort(points, {}, [](const auto& point) { return point[0]; });

    std::vector<double> trust(points.size(), 1);
    ScatterPoints curve = lowessPass(points, trust);
    for (int pass = 0; pass < 3; ++pass) {
        const std::vector<double> distances = distancesFromCurve(points, curve);
        const double reach = 6 * median(distances);
        if (!(reach > 1e-7 * mean(distances))) {
            break; // Most points are on the curve already.
        }
        std::ranges::transform(distances, trust.begin(),
                               [reach](double distance) { return taperedWeight<2>(distance, reach); });
        curve = lowessPass(points, trust);
    }
    return curve;
}

} // namespace sentei
