#include "core/linear/detail/held_out_error.h"

#include "core/data/cancelled.h"
#include "core/data/gap_filling.h"
#include "core/linear/detail/growing_fit.h"
#include "core/linear/detail/products.h"
#include "core/linear/detail/row_blocks.h"

#include <atomic>
#include <stdexcept>

namespace sentei::detail {
namespace {

/// Each fit's squared error, summed over `rows`, in the target's unit.
std::vector<double> squaredErrors(const Design& design, std::span<const int> rows,
                                  const std::vector<Fit>& fits, const std::stop_token& stop) {
    // [1 X y] times (b, w, −1) is the residual.
    Matrix weights = Matrix::Constant(design.width(), std::ssize(fits), -1);
    for (Eigen::Index fit = 0; fit < weights.cols(); ++fit) {
        std::ranges::transform(fits[fit].weights, weights.col(fit).data(), &DoubleDouble::high);
    }
    std::vector<double> sums(fits.size());
    design.forEachPiece<Matrix>(rows, [&](const Matrix& piece) {
        throwIfStopped(stop);
        for (Eigen::Index fit = 0; fit < weights.cols(); ++fit) {
            sums[fit] += product(piece, weights.col(fit)).squaredNorm();
        }
    });
    return sums;
}

double preciseSquaredError(const Design& design, std::span<const int> rows,
                           std::vector<DoubleDouble> weights) {
    weights.emplace_back(-1);
    double sum = 0;
    design.forEachPiece<PreciseMatrix>(
        rows, [&](const PreciseMatrix& piece) { sum += piece.times(weights).rounded().squaredNorm(); });
    return sum;
}

/// Fits and scores the candidates on each fold, however its training rows were reduced.
class FoldScoring {
public:
    FoldScoring(const Column& target, const Folds& folds, const FitCandidates& fitCandidates,
                std::stop_token stop)
        : folds_(folds), fitCandidates_(fitCandidates), stop_(std::move(stop)) {
        if (folds.ofRow.size() != target.values.size() || folds.count < 2) {
            throw std::invalid_argument("cross-validation needs two folds or more, and one for each row");
        }
    }

    // Any thread may call these.

    std::vector<double> losses(const Design& design, const Reduction& training,
                               std::span<const int> heldOut) {
        return losses(design,
                      fitCandidates_(training, static_cast<double>(training.rowCount) / design.rowCount()),
                      heldOut);
    }

    std::vector<double> losses(const Design& design, const std::vector<Fit>& fits,
                               std::span<const int> heldOut) {
        if (!std::ranges::all_of(fits, &Fit::converged)) {
            converged_ = false;
        }
        exponent_ = design.coding->exponent(design.coding->columnCount());
        std::vector<double> errors = squaredErrors(design, heldOut, fits, stop_);
        for (std::size_t fit = 0; fit < fits.size(); ++fit) {
            if (fits[fit].isPrecise) {
                errors[fit] = preciseSquaredError(design, heldOut, fits[fit].weights);
            }
        }
        return errors;
    }

    /// `lossesOfFold` ends in a call of `losses`.
    LinearCv run(const FoldLosses& lossesOfFold) {
        CvCurve curve = crossValidate(folds_, lossesOfFold, stop_);
        for (std::size_t candidate = 0; candidate < curve.error.size(); ++candidate) {
            curve.error[candidate] = std::ldexp(curve.error[candidate], 2 * exponent_);
            curve.standardError[candidate] = std::ldexp(curve.standardError[candidate], 2 * exponent_);
        }
        return {std::move(curve), converged_};
    }

private:
    const Folds& folds_;
    const FitCandidates& fitCandidates_;
    std::stop_token stop_;
    /// Of the target's unit, which is the same in every fold. Errors in it compare at any scale.
    std::atomic<int> exponent_ = 0;
    std::atomic<bool> converged_ = true;
};

} // namespace

LinearCv heldOutError(const Design& design, const Folds& folds, const FitCandidates& fitCandidates,
                      const std::stop_token& stop, const FitQuickly& fitQuickly) {
    FoldScoring scoring(design.sample.target, folds, fitCandidates, stop);
    // Many folds share blocks, so that leave-one-out does not keep N summaries.
    const int blockCount = std::min(folds.count, 16);
    std::vector<int> blockOfRow = folds.ofRow;
    for (int& block : blockOfRow) {
        block %= blockCount;
    }
    RowBlocks blocks(design, blockOfRow, blockCount, stop);

    return scoring.run([&](const RowSplit& rows) {
        const int fold = folds.ofRow[rows.test.front()];
        std::vector<int> keptRows = blocks.rowsOf(fold % blockCount);
        std::erase_if(keptRows, [&](int row) { return folds.ofRow[row] == fold; });
        if (const auto equations =
                fitQuickly ? blocks.equationsWithout(fold % blockCount, keptRows) : std::nullopt) {
            if (const auto fits =
                    fitQuickly(*equations, static_cast<double>(equations->rowCount) / design.rowCount())) {
                return scoring.losses(design, *fits, rows.test);
            }
        }
        Reduction training = blocks.reduceWithout(fold % blockCount, keptRows);
        if (fitQuickly) {
            training.equations.reset(); // They have been tried.
        }
        return scoring.losses(design, training, rows.test);
    });
}

LinearCv heldOutErrorFilling(const Sample& sample, const LinearOptions& options, const Folds& folds,
                             const FitCandidates& fitCandidates, const std::stop_token& stop) {
    const auto filledFrom = [&](const Table& training) {
        return Design(GapFilling(training).filled(sample), options.degree, options.standardize, Aim::Exact);
    };
    const auto lacksNumbers = [](const Column& feature) {
        return !feature.isCategory() && std::ranges::any_of(feature.values, isGap);
    };
    if (std::ranges::none_of(sample.features.columns, lacksNumbers)) {
        // Only a mean differs from fold to fold, so the folds can share their passes over the rows.
        return heldOutError(filledFrom(sample.features), folds, fitCandidates, stop);
    }
    FoldScoring scoring(sample.target, folds, fitCandidates, stop);
    return scoring.run([&](const RowSplit& rows) {
        const Design design = filledFrom(takeRows(sample.features, rows.train));
        RowBlocks whole(design, std::vector<int>(sample.rowCount()), 1, stop);
        return scoring.losses(design, whole.reduceWithout(0, rows.train), rows.test);
    });
}

CvCurve withExactFitsTied(CvCurve curve) {
    const double negligible = negligibleRss * curve.error.front();
    for (int size = static_cast<int>(curve.error.size()) - 1; size >= 0; --size) {
        if (curve.error[size] <= negligible && std::isfinite(negligible)) {
            curve.error[size] = curve.standardError[size] = 0;
            curve.minimum = curve.oneStandardError = size;
        }
    }
    return curve;
}

} // namespace sentei::detail
