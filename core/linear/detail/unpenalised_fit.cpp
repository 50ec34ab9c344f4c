#include "core/linear/detail/unpenalised_fit.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/triangular_factor.h"

namespace sentei::detail {

UnpenalisedFit::UnpenalisedFit(const Reduction& reduction, const std::stop_token& stop)
    : reduction_(reduction), rough_(reduction.loss, stop), stop_(stop) {
    const Quadratic& loss = reduction.loss;
    if (reduction.precise && rank() == loss.columnCount()) {
        solvePrecisely();
        return;
    }
    const Vector solution = rough_.weights();
    weights_ = reduction.inDesignUnits(solution);
    residualSquares_ = (loss.y - loss.x * solution).squaredNorm();
    totalSquares_ = loss.y.squaredNorm();
}

void UnpenalisedFit::solvePrecisely() {
    const PreciseMatrix& whole = *reduction_.precise;
    const int count = rank();
    PreciseMatrix centred(whole.rows() - 1, count + 1);
    const auto take = [&](int place, Eigen::Index column) {
        centred.high.col(place) = whole.high.col(column).tail(centred.rows());
        centred.low.col(place) = whole.low.col(column).tail(centred.rows());
    };
    for (int index = 0; index < count; ++index) {
        take(index, reduction_.varying[index] + 1);
    }
    if (reduction_.targetVaries) {
        take(count, whole.cols() - 1);
    }
    // Each constant column that was left out has put a step in the triangle.
    PreciseMatrix& triangle = triangle_.emplace(0, count + 1);
    absorbRows(triangle, centred, stop_);

    const PreciseMatrix::Run target = triangle.runFrom(0, count);
    totalSquares_ = preciseDot(target, target, triangle.rows());
    residualSquares_ = triangle.rows() > count ? triangle(count, count) * triangle(count, count) : 0;
    weights_.resize(reduction_.mean.size());
    weights_.front() = reduction_.mean.back();
    for (int index = count - 1; index >= 0; --index) {
        // What is left of the target may be only the last of 31 digits, where the weight is 0.
        const DoubleDouble rest = triangle(index, count);
        if (std::abs(rest.high()) > roundingLevel * roundingLevel * std::sqrt(totalSquares_.high())) {
            const DoubleDouble weight = rest / triangle(index, index);
            weights_[reduction_.varying[index] + 1] = weight;
            weights_.front() -= weight * reduction_.mean[reduction_.varying[index]];
            triangle.add(0, count, -weight, triangle.runFrom(0, index), index);
        }
    }
}

bool UnpenalisedFit::isSensitive() const {
    return triangle_ && rough_.totalInflation() > harmlessInflation * rank();
}

LeastSquares::Spread UnpenalisedFit::spreadOf(std::span<const DoubleDouble> combination) const {
    const auto count = std::ssize(combination);
    if (!isSensitive()) {
        Vector rounded(count);
        for (Eigen::Index index = 0; index < count; ++index) {
            rounded[index] = combination[index].high() / reduction_.unit[index];
        }
        return rough_.spreadOf(rounded);
    }
    throwIfStopped(stop_);
    PreciseMatrix solved(count, 1);
    for (Eigen::Index index = 0; index < count; ++index) {
        const DoubleDouble known = preciseDot(triangle_->runFrom(0, index), solved.runFrom(0, 0), index);
        solved.set(index, 0, (combination[index] - known) / (*triangle_)(index, index));
    }
    return {.variance = solved.high.squaredNorm()};
}

Vector UnpenalisedFit::weightVariances() const {
    const int count = reduction_.loss.columnCount();
    Vector variances(count);
    for (int index = 0; index < count; ++index) {
        if (rank() == count && !isSensitive()) {
            const double deviation = reduction_.deviation[reduction_.varying[index]];
            variances[index] = rough_.inflation(index) / (reduction_.rowCount * deviation * deviation);
        } else {
            std::vector<DoubleDouble> alone(count);
            alone[index] = 1;
            variances[index] = spreadOf(alone).settledVariance();
        }
    }
    return variances;
}

/// Rounding grows with the condition number, or with its square where doubles may have gone through XᵀX.
double UnpenalisedFit::leverageRounding() const {
    const double inflation = 1 + rough_.totalInflation();
    if (isSensitive()) {
        return roundingLevel;
    }
    return factorRounding * (reduction_.precise ? std::sqrt(inflation) : 16 * inflation);
}

} // namespace sentei::detail
