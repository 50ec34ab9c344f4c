#include "core/additive/gam.h"

#include "core/data/cancelled.h"
#include "core/data/moments.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <array>

namespace sentei {
namespace {

/// A spline at one point: the weights of the values, then the curvatures, at the knots on either side.
struct SplineStencil {
    int interval = 0;
    std::array<double, 4> weights{};

    /// Where weight `index` belongs in a list of all the values followed by all the curvatures.
    Eigen::Index slot(int index, Eigen::Index knots) const {
        return interval + index % 2 + index / 2 * knots;
    }
};

SplineStencil stencilAt(const NaturalSpline& spline, double x) {
    const std::vector<double>& knots = spline.knots;
    const double u = (x - spline.origin) / spline.width;
    const auto interval =
        static_cast<int>(std::upper_bound(knots.begin() + 1, knots.end() - 1, u) - knots.begin()) - 1;
    const double h = knots[interval + 1] - knots[interval];
    const double b = (u - knots[interval]) / h;
    const double a = 1 - b;
    // Beyond the ends the curvature is 0, and the inner knot's cubic continues as its tangent.
    const auto bend = [h](double t) { return (t < 0 ? -t : t * t * t - t) * h * h / 6; };
    return {interval, {a, b, a > 1 ? 0 : bend(a), b > 1 ? 0 : bend(b)}};
}

NaturalSpline splineOnKnotsOf(std::vector<double> x, int mostKnots) {
    // Closer knots would make the penalty too ill-conditioned, and add nothing that can be seen.
    constexpr double leastSpacing = 1e-4;
    std::ranges::sort(x);
    x.erase(std::ranges::unique(x).begin(), x.end());
    if (x.size() < 2) {
        return {};
    }
    NaturalSpline spline{.origin = x.front(), .width = x.back() - x.front(), .knots = {0}};
    const std::size_t intervals = std::min<std::size_t>(x.size(), std::max(mostKnots, 2)) - 1;
    for (std::size_t index = 1; index < intervals; ++index) {
        const double u = (x[index * (x.size() - 1) / intervals] - spline.origin) / spline.width;
        if (u - spline.knots.back() >= leastSpacing && 1 - u >= leastSpacing) {
            spline.knots.push_back(u);
        }
    }
    spline.knots.push_back(1);
    return spline;
}

/// 1 / (1 + λd) for each roughness d, at the λ where they add up to `trace`. The first two d are 0.
Eigen::VectorXd shrinkageWithTrace(Eigen::VectorXd roughness, double trace) {
    roughness.head(2).setZero();
    const auto shrinkage = [&](double logLambda) -> Eigen::VectorXd {
        return (1 + std::exp(logLambda) * roughness.array().abs()).inverse();
    };
    double low = -80;
    double high = 80;
    for (int halving = 0; halving < 60; ++halving) {
        const double middle = (low + high) / 2;
        (shrinkage(middle).sum() > trace ? low : high) = middle;
    }
    return shrinkage(low);
}

/// The smoothing spline on one column, as a linear map from residuals to a spline.
class SplineSmoother {
public:
    SplineSmoother(const NaturalSpline& spline, std::span<const double> x, double degreesOfFreedom)
        : knots_(std::ssize(spline.knots)) {
        // Green and Silverman: the inner curvatures γ of the values g solve Rγ = Qg, and ∫f″² = gᵀQᵀR⁻¹Qg.
        Eigen::MatrixXd q = Eigen::MatrixXd::Zero(knots_, knots_);
        Eigen::MatrixXd r = Eigen::MatrixXd::Identity(knots_, knots_);
        for (Eigen::Index knot = 1; knot + 1 < knots_; ++knot) {
            const double before = spline.knots[knot] - spline.knots[knot - 1];
            const double after = spline.knots[knot + 1] - spline.knots[knot];
            q(knot, knot - 1) = 1 / before;
            q(knot, knot) = -1 / before - 1 / after;
            q(knot, knot + 1) = 1 / after;
            r(knot, knot) = (before + after) / 3;
            if (knot > 1) {
                r(knot, knot - 1) = r(knot - 1, knot) = before / 6;
            }
        }
        const Eigen::MatrixXd curvatures = r.llt().solve(q);
        Eigen::MatrixXd expansion = Eigen::MatrixXd::Identity(2 * knots_, knots_);
        expansion.bottomRows(knots_) = curvatures;

        Eigen::MatrixXd products = Eigen::MatrixXd::Zero(2 * knots_, 2 * knots_);
        for (const double value : x) {
            const SplineStencil& row = rows_.emplace_back(stencilAt(spline, value));
            for (int pair = 0; pair < 16; ++pair) {
                products(row.slot(pair / 4, knots_), row.slot(pair % 4, knots_)) +=
                    row.weights.at(pair / 4) * row.weights.at(pair % 4);
            }
        }
        // In Demmler and Reinsch's basis, smoothing only shrinks each coordinate.
        const Eigen::MatrixXd penalty = q.transpose() * curvatures;
        const Eigen::MatrixXd gram = expansion.transpose() * products * expansion;
        const Eigen::GeneralizedSelfAdjointEigenSolver<Eigen::MatrixXd> solver(penalty, gram);
        basis_ = expansion * solver.eigenvectors();
        shrinkage_ = shrinkageWithTrace(solver.eigenvalues(), degreesOfFreedom + 1);
    }

    /// Fits `spline` to `y`, and gives its values at the rows.
    Eigen::VectorXd smooth(const Eigen::VectorXd& y, NaturalSpline& spline) const {
        Eigen::VectorXd sums = Eigen::VectorXd::Zero(2 * knots_);
        for (Eigen::Index row = 0; row < y.size(); ++row) {
            for (int index = 0; index < 4; ++index) {
                sums[rows_[row].slot(index, knots_)] += rows_[row].weights.at(index) * y[row];
            }
        }
        const Eigen::VectorXd coordinates = basis_.transpose() * sums;
        const Eigen::VectorXd both = basis_ * shrinkage_.cwiseProduct(coordinates);
        spline.values.assign(both.begin(), both.begin() + knots_);
        spline.curvatures.assign(both.begin() + knots_, both.end());
        Eigen::VectorXd fitted = Eigen::VectorXd::Zero(y.size());
        for (Eigen::Index row = 0; row < y.size(); ++row) {
            for (int index = 0; index < 4; ++index) {
                fitted[row] += rows_[row].weights.at(index) * both[rows_[row].slot(index, knots_)];
            }
        }
        return fitted;
    }

private:
    Eigen::Index knots_;
    std::vector<SplineStencil> rows_;
    Eigen::MatrixXd basis_;
    Eigen::VectorXd shrinkage_;
};

} // namespace

double NaturalSpline::at(double x) const {
    if (values.empty()) {
        return 0;
    }
    const auto [interval, weights] = stencilAt(*this, x);
    return weights[0] * values[interval] + weights[1] * values[interval + 1] +
           weights[2] * curvatures[interval] + weights[3] * curvatures[interval + 1];
}

std::vector<double> Gam::predict(const Table& features) const {
    std::vector<double> predictions(features.rowCount(), intercept);
    for (std::size_t column = 0; column < terms.size(); ++column) {
        for (std::size_t row = 0; row < predictions.size(); ++row) {
            predictions[row] += terms[column].at(features.columns[column].values[row]);
        }
    }
    return predictions;
}

Gam fitGam(const Sample& sample, const GamOptions& options, const std::stop_token& stop) {
    struct Term {
        std::size_t column;
        SplineSmoother smoother;
        Eigen::VectorXd fitted;
    };
    const std::vector<double>& y = sample.target.values;
    Gam gam{.intercept = mean(y)};
    std::vector<Term> terms;
    for (const Column& column : sample.features.columns) {
        throwIfStopped(stop);
        const NaturalSpline& spline =
            gam.terms.emplace_back(splineOnKnotsOf(column.values, options.mostKnots));
        if (!spline.knots.empty()) {
            terms.push_back({gam.terms.size() - 1,
                             SplineSmoother(spline, column.values, options.degreesOfFreedom),
                             Eigen::VectorXd::Zero(std::ssize(y))});
        }
    }

    // A smoother keeps the mean, so centred residuals give centred terms.
    Eigen::VectorXd residuals =
        Eigen::Map<const Eigen::VectorXd>(y.data(), std::ssize(y)).array() - gam.intercept;
    const double negligible = options.tolerance * deviation(y);
    for (; !gam.converged && gam.sweeps < options.mostSweeps; ++gam.sweeps) {
        throwIfStopped(stop);
        gam.converged = true;
        for (Term& term : terms) {
            residuals += term.fitted;
            Eigen::VectorXd fitted = term.smoother.smooth(residuals, gam.terms[term.column]);
            residuals -= fitted;
            gam.converged = gam.converged && (fitted - term.fitted).cwiseAbs().maxCoeff() <= negligible;
            term.fitted = std::move(fitted);
        }
    }
    return gam;
}

} // namespace sentei
