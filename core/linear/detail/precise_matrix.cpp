#include "core/linear/detail/precise_matrix.h"

#include "core/data/detail/wide_vectors.h"

#include <algorithm>
#include <array>

namespace sentei::detail {
namespace {

/// (high, low) += a × b, with no branch that would keep a loop from vectorising.
void addPreciseProduct(double& high, double& low, Rounded a, Rounded b) {
    const Rounded product = exactProduct(a.value, b.value);
    const Rounded sum = exactSum(high, product.value);
    high = sum.value;
    low += (sum.error + product.error) + (a.value * b.error + a.error * b.value);
}

} // namespace

PreciseMatrix::PreciseMatrix(Eigen::Index rowCount, Eigen::Index columnCount)
    : PreciseMatrix(Matrix::Zero(rowCount, columnCount)) {}

PreciseMatrix::PreciseMatrix(Matrix cells) : high(std::move(cells)), low(Matrix::Zero(rows(), cols())) {}

void PreciseMatrix::add(Eigen::Index row, Eigen::Index column, DoubleDouble factor, Run source,
                        Eigen::Index count) {
    double* highs = high.col(column).data() + row;
    double* lows = low.col(column).data() + row;
    onWideVectors([=](auto) {
        const Rounded parts{factor.high(), factor.low()};
        const Run from = source;
        for (Eigen::Index index = 0; index < count; ++index) {
            addPreciseProduct(highs[index], lows[index], parts, {from.high[index], from.low[index]});
        }
    });
}

PreciseMatrix PreciseMatrix::times(std::span<const DoubleDouble> weights) const {
    PreciseMatrix result(rows(), 1);
    for (Eigen::Index column = 0; column < std::ssize(weights); ++column) {
        result.add(0, 0, weights[column], runFrom(0, column), rows());
    }
    return result;
}

DoubleDouble preciseDot(PreciseMatrix::Run a, PreciseMatrix::Run b, Eigen::Index count) {
    return onWideVectors([=](auto) -> DoubleDouble {
        constexpr Eigen::Index sumCount = 2 * laneCount;
        std::array<double, sumCount> highs{};
        std::array<double, sumCount> lows{};
        for (Eigen::Index first = 0; first < count; first += sumCount) {
            const Eigen::Index end = std::min(count - first, sumCount);
            for (Eigen::Index sum = 0; sum < end; ++sum) {
                const Eigen::Index index = first + sum;
                addPreciseProduct(highs[sum], lows[sum], {a.high[index], a.low[index]},
                                  {b.high[index], b.low[index]});
            }
        }
        Rounded total;
        for (Eigen::Index sum = 0; sum < std::min(count, sumCount); ++sum) {
            const Rounded next = exactSum(total.value, highs[sum]);
            total = {next.value, total.error + (next.error + lows[sum])};
        }
        return exactSum(total.value, total.error);
    });
}

} // namespace sentei::detail
