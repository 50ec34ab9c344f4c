#include "core/linear/polynomial.h"

#include "core/linear/detail/held_out_error.h"
#include "core/linear/detail/row_blocks.h"

#include <algorithm>
#include <functional>

namespace sentei {
namespace {

detail::Design polynomialDesign(const PolynomialPoints& points, int degree, detail::Aim aim) {
    Sample sample{.features = {{Column{}}}, .target = {.values = {points.y.begin(), points.y.end()}}};
    for (const double x : points.x) {
        sample.features.columns.front().values.push_back(polynomialColumn(x, 1));
    }
    return {std::move(sample), degree, false, aim};
}

Polynomial toPolynomial(const detail::Design& design, const detail::Fit& fit) {
    Polynomial polynomial{.weights = design.coding->coefficients(fit.weights), .converged = fit.converged};
    polynomial.weights.insert(polynomial.weights.begin(), design.coding->intercept(fit.weights));
    return polynomial;
}

PolynomialSweep sweepPolynomials(const PolynomialPoints& points, int degree, const Folds& folds,
                                 const detail::FitCandidates& fitCandidates, const std::stop_token& stop) {
    const detail::Design design = polynomialDesign(points, degree, detail::Aim::Quick);
    PolynomialSweep sweep;
    for (const detail::Fit& fit : fitCandidates(detail::reduceAllRows(design, stop), 1)) {
        sweep.fits.push_back(toPolynomial(design, fit));
    }
    sweep.converged = std::ranges::all_of(sweep.fits, &Polynomial::converged);
    if (folds.count >= 2) {
        LinearCv cv = detail::heldOutError(design, folds, fitCandidates, stop);
        sweep.cv = std::move(cv.curve);
        sweep.converged = sweep.converged && cv.converged;
    }
    return sweep;
}

} // namespace

double polynomialColumn(double x, int power) {
    double value = 1;
    for (int factor = 0; factor < power; ++factor) {
        value *= 2 * x - 1;
    }
    return value;
}

double Polynomial::at(double x) const {
    return at(std::span(&x, 1)).front();
}

std::vector<double> Polynomial::at(std::span<const double> x) const {
    // Horner's rule, a power at a time across all the points, which vectorises.
    std::vector<double> values(x.size());
    for (auto power = std::ssize(weights) - 1; power >= 0; --power) {
        const double weight = weights[power];
        for (std::size_t point = 0; point < x.size(); ++point) {
            values[point] = values[point] * (2 * x[point] - 1) + weight;
        }
    }
    return values;
}

double Polynomial::rmse(const PolynomialPoints& points) const {
    if (points.x.empty()) {
        return gap;
    }
    std::vector<double> residuals = at(points.x);
    std::ranges::transform(points.y, residuals, residuals.begin(), std::minus());
    const double unit = detail::binaryUnit(residuals);
    detail::CompensatedSum squares;
    for (const double residual : residuals) {
        squares += (residual / unit) * (residual / unit);
    }
    return unit * std::sqrt(squares.value() / static_cast<double>(residuals.size()));
}

Polynomial fitPolynomial(const PolynomialPoints& points, int degree, const Penalty& penalty, double lambda) {
    const detail::Design design = polynomialDesign(points, degree, detail::Aim::Exact);
    const detail::Reduction reduction = detail::reduceAllRows(design, {});
    return toPolynomial(design, detail::fitEachLambda(reduction, penalty, {&lambda, 1}, 1, {}).front());
}

PolynomialSweep sweepDegrees(const PolynomialPoints& points, int maxDegree, const Penalty& penalty,
                             double lambda, const Folds& folds, const std::stop_token& stop) {
    const auto fitCandidates = [&](const detail::Reduction& training, double share) {
        return detail::fitLeadingColumns(training, penalty, lambda * share, stop);
    };
    PolynomialSweep sweep = sweepPolynomials(points, maxDegree, folds, fitCandidates, stop);
    for (int degree = 0; degree <= maxDegree; ++degree) {
        sweep.fits[degree].weights.resize(degree + 1);
    }
    if (folds.count >= 2) {
        sweep.cv = detail::withExactFitsTied(std::move(sweep.cv));
    }
    return sweep;
}

PolynomialSweep sweepLambdas(const PolynomialPoints& points, int degree, const Penalty& penalty,
                             std::span<const double> lambdas, const Folds& folds,
                             const std::stop_token& stop) {
    const auto fitCandidates = [&](const detail::Reduction& training, double share) {
        return detail::fitEachLambda(training, penalty, lambdas, share, stop);
    };
    return sweepPolynomials(points, degree, folds, fitCandidates, stop);
}

} // namespace sentei
