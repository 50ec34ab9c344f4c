#include "core/linear/line_fit.h"

#include "core/data/compensated.h"
#include "core/data/moments.h"
#include "core/data/table.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace sentei {
namespace {

constexpr double lineRounding = 8 * std::numeric_limits<double>::epsilon();

double zeroIfRounding(double value, double size) {
    return std::abs(value) > lineRounding * std::abs(size) ? value : 0;
}

double tripleDot(const Triple& first, const Triple& second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

Triple unitTriple(const Triple& vector) {
    const double length = std::hypot(vector[0], vector[1], vector[2]);
    return {vector[0] / length, vector[1] / length, vector[2] / length};
}

/// Three times the vector less its mean, from differences, so that equal entries give exactly 0.
Triple centredTriple(const Triple& vector) {
    const auto [a, b, c] = vector;
    return {(a - b) + (a - c), (b - a) + (b - c), (c - a) + (c - b)};
}

} // namespace

LineFit::LineFit(std::span<const double> x, std::span<const double> y)
    : count(static_cast<double>(x.size())), meanX(mean(x)), meanY(mean(y)),
      deviationX(zeroIfRounding(deviation(x), meanX)), deviationY(zeroIfRounding(deviation(y), meanY)),
      correlation(deviationX > 0 && deviationY > 0 ? zeroIfRounding(sentei::correlation(x, y), 1) : gap) {
    const double r = isGap(correlation) ? 0 : correlation;
    covariance = r * deviationX * deviationY;
    const double slope = isUnique() ? r * deviationY / deviationX : 0;
    // With a constant x every row of X is (1, x̄), and the shortest solution lies along that row.
    const double along = meanY / (1 + meanX * meanX);
    best = isUnique() ? StraightLine{meanY - slope * meanX, slope} : StraightLine{along, along * meanX};

    const double unitX = detail::binaryUnit(x);
    const double unitY = detail::binaryUnit(y);
    detail::CompensatedSum squares;
    detail::CompensatedSum sum;
    detail::CompensatedSum product;
    for (std::size_t row = 0; row < x.size(); ++row) {
        const auto [rise, riseError] = detail::exactProduct(slope, x[row] - meanX);
        const double residual = ((y[row] - meanY) - rise - riseError) / unitY;
        squares += residual * residual;
        sum += residual;
        product.addProduct(residual, x[row] / unitX);
    }
    const double size = std::abs(meanY) + deviationY + std::abs(slope * meanX);
    const bool isExact = zeroIfRounding(std::sqrt(squares.value() / count) * unitY, size) == 0;
    leastSquares = isExact ? 0 : squares.value() * unitY * unitY;
    residualProducts = {
        zeroIfRounding(sum.value() * unitY, count * size),
        zeroIfRounding(product.value() * unitY * unitX, count * size * (std::abs(meanX) + deviationX))};
}

double LineFit::rSquared() const {
    if (deviationY == 0) {
        return gap;
    }
    return covariance == 0 ? 0 : std::max(0.0, 1 - leastSquares / totalSquares());
}

Symmetric2 LineFit::gram() const {
    return {count, count * meanX, count * (deviationX * deviationX + meanX * meanX)};
}

std::array<double, 2> LineFit::targetProducts() const {
    return {count * meanY, count * (covariance + meanX * meanY)};
}

double LineFit::squaresOf(const StraightLine& line) const {
    // By Pythagoras, since the best line's residuals are orthogonal to both columns.
    const double lift = zeroIfRounding(line.at(meanX) - meanY, std::abs(meanY) + std::abs(line.intercept));
    const double tilt = zeroIfRounding(line.slope - best.slope, best.slope) * deviationX;
    return leastSquares + count * (lift * lift + tilt * tilt);
}

double LineFit::logLikelihood(const StraightLine& line, double sigma) const {
    return -count * std::log(sigma * std::sqrt(2 * std::numbers::pi)) - squaresOf(line) / (2 * sigma * sigma);
}

double LineFit::bestSlopeThrough(double x, double y) const {
    const double spread = deviationX * deviationX + (meanX - x) * (meanX - x);
    return spread > 0 ? (covariance + (meanX - x) * (meanY - y)) / spread : gap;
}

Contour LineFit::contour(double excess) const {
    // A circle in the line's height at x̄ and its rise over one deviation. XᵀX itself cancels far from x = 0.
    Contour points = isUnique() ? quadraticContour({0, 0}, {count, 0, count}, excess / 2) : Contour();
    for (auto& point : points) {
        const double tilt = point[1] / deviationX;
        point = {best.intercept + point[0] - tilt * meanX, best.slope + tilt};
    }
    return points;
}

double meanRectangleArea(std::span<const double> x, std::span<const double> y) {
    const double meanX = mean(x);
    const double meanY = mean(y);
    double area = 0;
    for (std::size_t row = 0; row < x.size(); ++row) {
        area += std::abs((x[row] - meanX) * (y[row] - meanY));
    }
    return area / static_cast<double>(x.size());
}

double correlationWithin(std::span<const double> x, std::span<const double> y, std::span<const int> groups) {
    const auto centred = [&](std::span<const double> values) {
        std::vector<std::vector<double>> byGroup(groups.empty() ? 0 : std::ranges::max(groups) + 1);
        for (std::size_t row = 0; row < groups.size(); ++row) {
            byGroup[groups[row]].push_back(values[row]);
        }
        std::vector<double> all;
        for (const std::vector<double>& group : byGroup) {
            const double centre = mean(group);
            std::ranges::transform(group, std::back_inserter(all),
                                   [centre](double value) { return value - centre; });
        }
        return all;
    };
    return correlation(centred(x), centred(y));
}

ColumnSpace::ColumnSpace(const Triple& x, const Triple& y) {
    // With a constant x any plane through the ones will do; this one is at right angles to the residual.
    const auto across = [](const Triple& v) { return Triple{v[2] - v[1], v[0] - v[2], v[1] - v[0]}; };
    Triple second = centredTriple(x) == Triple{} ? across(y) : centredTriple(x);
    if (second == Triple{}) {
        second = {-1, 0, 1};
    }
    axes_ = {unitTriple({1, 1, 1}), unitTriple(second), unitTriple(across(second))};
    if (tripleDot(axes_[2], centredTriple(y)) < 0) {
        std::ranges::transform(axes_[2], axes_[2].begin(), std::negate());
    }
}

Triple ColumnSpace::coordinatesOf(const Triple& vector) const {
    return {tripleDot(axes_[0], vector), tripleDot(axes_[1], vector), tripleDot(axes_[2], vector)};
}

} // namespace sentei
