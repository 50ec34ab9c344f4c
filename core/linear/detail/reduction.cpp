#include "core/linear/detail/reduction.h"

namespace sentei::detail {
namespace {

/// A price that leaves no weight worth the name, and is still finite.
constexpr double prohibitivePrice = 1e300;

} // namespace

// Factoring the column of ones first centres the others: row 0 holds their means, and the rest is the factor
// of the centred columns.

Reduction::Reduction(const Design& design, const Matrix& triangle, int rows) : rowCount(rows) {
    for (Eigen::Index column = 1; column < triangle.cols(); ++column) {
        mean.emplace_back(triangle(0, column) / triangle(0, 0));
    }
    takeLoss(design, triangle, factorRounding);
}

Reduction::Reduction(const Design& design, PreciseMatrix triangle, int rows) : rowCount(rows) {
    for (Eigen::Index column = 1; column < triangle.cols(); ++column) {
        mean.push_back(triangle(0, column) / triangle(0, 0));
    }
    takeLoss(design, triangle.rounded(), preciseRounding);
    precise = std::move(triangle);
}

void Reduction::takeLoss(const Design& design, const Matrix& triangle, double rounding) {
    const Coding& coding = *design.coding;
    const int target = coding.columnCount();
    const auto centred = [&](int column) { return triangle.col(column + 1).tail(triangle.rows() - 1); };
    const auto deviationOf = [&](int column) {
        const double spread = std::sqrt(centred(column).squaredNorm() / rowCount);
        const double dataRounding =
            coding.resolution(column) * std::abs((coding.origin(column) + mean[column]).high());
        return spread > dataRounding + rounding * std::abs(mean[column].high()) ? spread : 0;
    };
    for (int column = 0; column < target; ++column) {
        deviation.push_back(deviationOf(column));
        if (deviation.back() > 0) {
            varying.push_back(column);
            unit.push_back(deviation.back());
        }
    }
    if (!design.standardize && !varying.empty()) {
        restoreSizes(coding);
    }
    targetExponent = coding.exponent(target);
    loss.y = centred(target);
    if (deviationOf(target) == 0) {
        loss.y.setZero();
    }
    loss.x.resize(loss.y.size(), std::ssize(varying));
    for (int index = 0; index < loss.columnCount(); ++index) {
        loss.x.col(index) = centred(varying[index]) / unit[index];
    }
}

void Reduction::restoreSizes(const Coding& coding) {
    // Squares must stay in range, so columns past about 1e±114 shift together, as far as they can.
    constexpr int widest = 380;
    std::vector<int> sizes;
    sizes.reserve(varying.size());
    for (const int column : varying) {
        sizes.push_back(coding.exponent(column) + std::ilogb(deviation[column]));
    }
    const auto [least, most] = std::ranges::minmax(sizes);
    columnExponent = std::max(most - widest, std::min(least + widest, 0));
    for (std::size_t index = 0; index < varying.size(); ++index) {
        const int size = std::max(sizes[index] - columnExponent, -widest);
        unit[index] = std::ldexp(1.0, std::ilogb(deviation[varying[index]]) - size);
    }
}

double Reduction::l1OnLoss(double l1) const {
    return std::min(std::ldexp(l1, -columnExponent - targetExponent), prohibitivePrice);
}

double Reduction::l2OnLoss(double l2) const {
    return std::min(std::ldexp(l2, -2 * columnExponent), prohibitivePrice);
}

Matrix Reduction::crossProductsOfLoss() const {
    const int count = loss.columnCount();
    Matrix gram(count, count);
    for (int second = 0; second < count; ++second) {
        const auto products = crossProducts->col(varying[second] + 1);
        for (int first = 0; first <= second; ++first) {
            const double centred = products[varying[first] + 1] - products[0] * mean[varying[first]].high();
            gram(first, second) = gram(second, first) = centred / (unit[first] * unit[second]);
        }
    }
    return gram;
}

std::vector<DoubleDouble> Reduction::inDesignUnits(const Vector& weights) const {
    std::vector<DoubleDouble> result(mean.size());
    for (Eigen::Index index = 0; index < weights.size(); ++index) {
        // Leaving zeros alone keeps a −0 out of the results.
        if (weights[index] != 0) {
            result[varying[index] + 1] = weights[index] / unit[index];
        }
    }
    fitIntercept(result);
    return result;
}

void Reduction::fitIntercept(std::vector<DoubleDouble>& weights) const {
    DoubleDouble intercept = mean.back();
    for (const int column : varying) {
        if (weights[column + 1].high() != 0) {
            intercept -= weights[column + 1] * mean[column];
        }
    }
    weights.front() = intercept;
}

} // namespace sentei::detail
