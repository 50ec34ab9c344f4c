#include "core/linear/detail/logistic_fits.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/least_squares.h"
#include "core/linear/detail/logistic_solver.h"
#include "core/linear/detail/penalised_fits.h"
#include "core/linear/detail/separation.h"

#include <algorithm>
#include <iterator>
#include <optional>

namespace sentei::detail {
namespace {

/// Varying columns that span them all, and are far enough from dependent for a Newton step in doubles.
std::vector<int> independentColumns(const Reduction& reduction) {
    ActiveSet basis(reduction.loss);
    std::vector<int> columns;
    // Entering only ever moves a slot that has been passed, so slot and column are the same here.
    for (int slot = 0; slot < basis.slotCount(); ++slot) {
        if (basis.enter(slot, 1, 1e-10)) {
            columns.push_back(slot);
        }
    }
    return columns;
}

/// The weights of least norm that give the same log-odds.
Vector withLeastNorm(const Reduction& reduction, const Vector& weights, const std::stop_token& stop) {
    return LeastSquares({reduction.loss.x, reduction.loss.x * weights}, stop).weights();
}

bool hasOneClassOnly(const LogisticRows& rows) {
    const Vector signs = rows.signs();
    return signs.minCoeff() == signs.maxCoeff();
}

/// Solves, and calls `keep` at each point that the run wants.
bool solveKeeping(LogisticSolver& solver, const LogisticSolver::Goal& goal, const LogisticRun& run,
                  const LogisticSolver::AfterStep& keep) {
    if (run.keepsSteps) {
        keep();
        return solver.solve(goal, keep);
    }
    const bool converged = solver.solve(goal);
    keep();
    return converged;
}

std::vector<LogisticFit> maximiseLikelihood(const LogisticRows& rows, const LogisticRun& run) {
    const std::vector<int> basis =
        hasOneClassOnly(rows) ? std::vector<int>() : independentColumns(rows.reduction);
    const Vector scales = rows.penaltyScales();
    const auto cells = [&] {
        Matrix x = rows.standardised();
        for (Eigen::Index place = 0; place < std::ssize(basis); ++place) {
            x.col(place + 1) = x.col(basis[place] + 1);
        }
        x.conservativeResize(Eigen::NoChange, std::ssize(basis) + 1);
        return x;
    };
    LogisticSolver solver(cells(), rows.signs(), run.stop);
    std::vector<LogisticFit> fits;
    const auto keep = [&] {
        const Vector solved = solver.weights();
        Vector weights = Vector::Zero(scales.size());
        for (Eigen::Index place = 0; place < std::ssize(basis); ++place) {
            weights[basis[place]] = solved[place + 1] / scales[basis[place]];
        }
        if (!basis.empty() && std::ssize(basis) < scales.size()) {
            weights = withLeastNorm(rows.reduction, weights, run.stop);
        }
        fits.push_back({.weights = rows.inDesignUnits(solved[0], weights), .deviance = 2 * solver.loss()});
    };
    const bool settled = solveKeeping(solver, {.tolerance = 1e-11, .isPlainNewton = true}, run, keep);

    // Separated rows would have been pushed beyond this before the steps ceased to pay.
    constexpr double nearCertainty = 10;
    LogisticFit& last = fits.back();
    if (solver.margins().minCoeff() > 1) {
        last.separation = Separation::Complete;
    } else if ((!settled || solver.margins().maxCoeff() > nearCertainty) &&
               hasSeparatingDirection(cells(), rows.signs(), run.stop)) {
        last.separation = Separation::QuasiComplete;
    }
    last.converged = settled && last.separation == Separation::None;
    return fits;
}

/// Orthonormal columns that span the rows of `x`, by Gram–Schmidt done twice.
Matrix basisOfRows(const Matrix& x, const std::stop_token& stop) {
    Matrix basis(x.cols(), x.rows());
    Eigen::Index size = 0;
    for (Eigen::Index row = 0; row < x.rows(); ++row) {
        throwIfStopped(stop);
        Vector rest = x.row(row);
        for (int pass = 0; pass < 2; ++pass) {
            rest -= basis.leftCols(size) * (basis.leftCols(size).transpose() * rest);
        }
        if (rest.norm() > rankTolerance * x.row(row).norm()) {
            basis.col(size++) = rest.normalized();
        }
    }
    return basis.leftCols(size);
}

/// Fits at one λ > 0 after another, each from the last.
class PenalisedLikelihood {
public:
    PenalisedLikelihood(const LogisticRows& rows, const Penalty& penalty, const LogisticRun& run)
        : rows_(rows), penalty_(penalty), run_(run), solver_(cells(), rows.signs(), run.stop) {}

    std::vector<LogisticFit> fitsAt(double lambda) {
        std::vector<LogisticFit> fits;
        const LogisticSolver::Goal goal{.l1 = rows_.reduction.l1OnLoss(lambda * penalty_.l1Share()),
                                        .l2 = rows_.reduction.l2OnLoss(lambda * penalty_.l2Share()),
                                        .tolerance = run_.isRough ? 1e-9 : 1e-21,
                                        .isPlainNewton = run_.keepsSteps};
        const bool converged = solveKeeping(solver_, goal, run_, [&] { fits.push_back(present()); });
        fits.back().converged = converged;
        return fits;
    }

private:
    /// Ridge's weights lie in the span of the rows, so with D > N it is solved there (ESL 18.3.5).
    Matrix cells() {
        Matrix x = rows_.standardised();
        const Eigen::Index count = x.cols() - 1;
        x.rightCols(count) = x.rightCols(count) * rows_.penaltyScales().asDiagonal();
        if (penalty_.l1Share() > 0 || count <= x.rows()) {
            return x;
        }
        rowBasis_ = basisOfRows(x.rightCols(count), run_.stop);
        Matrix narrow(x.rows(), rowBasis_->cols() + 1);
        narrow << x.col(0), x.rightCols(count) * *rowBasis_;
        return narrow;
    }

    LogisticFit present() const {
        const Vector solved = solver_.weights();
        Vector weights = solved.tail(solved.size() - 1);
        if (rowBasis_) {
            weights = *rowBasis_ * weights;
        }
        return {.weights = rows_.inDesignUnits(solved[0], weights), .deviance = 2 * solver_.loss()};
    }

    const LogisticRows& rows_;
    const Penalty& penalty_;
    const LogisticRun& run_;
    std::optional<Matrix> rowBasis_;
    LogisticSolver solver_;
};

} // namespace

std::vector<LogisticFit> logisticPath(const LogisticRows& rows, const Penalty& penalty,
                                      std::span<const double> lambdas, const LogisticRun& run) {
    requireValidPrices(penalty, lambdas);
    // No penalty holds the intercept, which one class alone sends off.
    const bool hasOneClass = hasOneClassOnly(rows);
    std::optional<std::vector<LogisticFit>> unpenalised;
    std::optional<PenalisedLikelihood> penalised;
    std::vector<LogisticFit> fits;
    for (const double lambda : lambdas) {
        const double price = rows.reduction.l1OnLoss(lambda * penalty.l1Share()) +
                             rows.reduction.l2OnLoss(lambda * penalty.l2Share());
        if (hasOneClass || price == 0) {
            if (!unpenalised) {
                unpenalised = maximiseLikelihood(rows, run);
            }
            std::ranges::copy(*unpenalised, std::back_inserter(fits));
        } else {
            if (!penalised) {
                penalised.emplace(rows, penalty, run);
            }
            std::ranges::move(penalised->fitsAt(lambda), std::back_inserter(fits));
        }
        if (run.tick) {
            run.tick();
        }
    }
    return fits;
}

} // namespace sentei::detail
