#include "core/linear/detail/held_out_error.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/row_blocks.h"

#include <atomic>
#include <stdexcept>

namespace sentei::detail {
namespace {

/// Each fit's squared error, summed over `rows` and divided by `unit` squared.
template <typename Scalar>
std::vector<double> squaredErrors(const Design& design, std::span<const int> rows,
                                  const std::vector<Fit>& fits, double unit, const std::stop_token& stop) {
    // [1 X y] times (b, w, −1) is the residual.
    Matrix<Scalar> weights = Matrix<Scalar>::Constant(design.width(), std::ssize(fits), -1);
    for (Eigen::Index fit = 0; fit < weights.cols(); ++fit) {
        std::ranges::copy(fits[fit].weights, weights.col(fit).data());
    }
    weights /= unit;
    std::vector<double> sums(fits.size());
    Matrix<Scalar> residuals;
    design.forEachPiece<Scalar>(rows, [&](const Matrix<Scalar>& piece) {
        throwIfStopped(stop);
        residuals.noalias() = piece * weights;
        for (Eigen::Index fit = 0; fit < weights.cols(); ++fit) {
            sums[fit] += static_cast<double>(residuals.col(fit).squaredNorm());
        }
    });
    return sums;
}

/// A power of two near the largest target. Errors in that unit can be squared and compared at any scale.
double errorUnit(const Design& design) {
    const auto [least, most] = std::ranges::minmax(design.sample.target.values);
    const double largest = std::max(-least, most);
    return std::isnormal(largest) ? std::ldexp(1.0, std::ilogb(largest)) : 1;
}

} // namespace

LinearCv heldOutError(const Design& design, const Folds& folds, const FitCandidates& fitCandidates,
                      const std::stop_token& stop) {
    if (std::ssize(folds.ofRow) != design.rowCount() || folds.count < 2) {
        throw std::invalid_argument("cross-validation needs two folds or more, and one for each row");
    }
    // Many folds share blocks, so that leave-one-out does not keep N summaries.
    const int blockCount = std::min(folds.count, 16);
    std::vector<int> blockOfRow = folds.ofRow;
    for (int& block : blockOfRow) {
        block %= blockCount;
    }
    RowBlocks blocks(design, blockOfRow, blockCount, stop);

    const double unit = errorUnit(design);
    std::atomic<bool> converged = true;
    const auto losses = [&](const RowSplit& rows) {
        const int fold = folds.ofRow[rows.test.front()];
        std::vector<int> keptRows = blocks.rowsOf(fold % blockCount);
        std::erase_if(keptRows, [&](int row) { return folds.ofRow[row] == fold; });
        const Reduction training = blocks.reduceWithout(fold % blockCount, keptRows);
        const std::vector<Fit> fits =
            fitCandidates(training, static_cast<double>(training.rowCount) / design.rowCount());
        if (!std::ranges::all_of(fits, &Fit::converged)) {
            converged = false;
        }
        return std::ranges::all_of(fits, &Fit::isInDoubles)
                   ? squaredErrors<double>(design, rows.test, fits, unit, stop)
                   : squaredErrors<Extended>(design, rows.test, fits, unit, stop);
    };
    CvCurve curve = crossValidate(folds, losses, stop);
    for (std::size_t candidate = 0; candidate < curve.error.size(); ++candidate) {
        curve.error[candidate] = curve.error[candidate] * unit * unit;
        curve.standardError[candidate] = curve.standardError[candidate] * unit * unit;
    }
    return {std::move(curve), converged};
}

} // namespace sentei::detail
