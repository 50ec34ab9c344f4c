#include "core/linear/early_stopping.h"

#include "core/data/moments.h"
#include "core/linear/detail/quadratic.h"

#include <Eigen/SVD>

#include <algorithm>

namespace sentei {

EarlyStopping::EarlyStopping(const PolynomialPoints& points, int degree) : targetMean_(mean(points.y)) {
    const auto rowCount = std::ssize(points.x);
    Eigen::MatrixXd centred(rowCount, degree);
    std::vector<double> column(rowCount);
    for (int power = 1; power <= degree; ++power) {
        std::ranges::transform(points.x, column.begin(),
                               [power](double x) { return polynomialColumn(x, power); });
        columnMeans_.push_back(mean(column));
        for (int row = 0; row < rowCount; ++row) {
            centred(row, power - 1) = column[row] - columnMeans_.back();
        }
    }
    const Eigen::JacobiSVD<Eigen::MatrixXd, Eigen::HouseholderQRPreconditioner> svd(
        centred, Eigen::ComputeThinU | Eigen::ComputeThinV);
    if (svd.info() != Eigen::Success) {
        return;
    }
    const Eigen::VectorXd& sizes = svd.singularValues();
    for (int index = 0; index < sizes.size() && sizes[index] > detail::rankTolerance * sizes[0]; ++index) {
        double along = 0;
        for (int row = 0; row < rowCount; ++row) {
            along += svd.matrixU()(row, index) * (points.y[row] - targetMean_);
        }
        const auto vector = svd.matrixV().col(index);
        directions_.push_back(
            {sizes[index] * sizes[index], along / sizes[index], {vector.begin(), vector.end()}});
    }
}

double EarlyStopping::rate() const {
    return directions_.empty() ? gap : 1 / directions_.front().eigenvalue;
}

std::vector<double> EarlyStopping::sharesAfter(double steps) const {
    std::vector<double> shares;
    for (const Direction& direction : directions_) {
        // 1 − ηd² rounds to 1 in the weak directions, so its power is taken through log1p.
        const double perStep = direction.eigenvalue / directions_.front().eigenvalue;
        shares.push_back(steps > 0 ? -std::expm1(steps * std::log1p(-perStep)) : 0);
    }
    return shares;
}

std::vector<double> EarlyStopping::ridgeShares(double lambda) const {
    std::vector<double> shares(directions_.size());
    std::ranges::transform(directions_, shares.begin(), [lambda](const Direction& direction) {
        return direction.eigenvalue / (direction.eigenvalue + lambda);
    });
    return shares;
}

Polynomial EarlyStopping::fitWith(std::span<const double> shares) const {
    Polynomial fit{.weights = {targetMean_}};
    for (std::size_t column = 0; column < columnMeans_.size(); ++column) {
        double weight = 0;
        for (std::size_t index = 0; index < directions_.size(); ++index) {
            weight +=
                shares[index] * directions_[index].leastSquaresWeight * directions_[index].vector[column];
        }
        fit.weights.push_back(weight);
        fit.weights.front() -= weight * columnMeans_[column];
    }
    return fit;
}

double EarlyStopping::closestLambda(double steps) const {
    const std::vector<double> wanted = sharesAfter(steps);
    double closest = gap;
    double least = std::numeric_limits<double>::infinity();
    // The distance can have several dips, so all of the range around λ = 1/(ηt) is tried.
    for (int hundredths = 200; hundredths >= -600; --hundredths) {
        const double lambda = std::pow(10, hundredths / 100.0) / (rate() * steps);
        const std::vector<double> shares = ridgeShares(lambda);
        double distance = 0;
        for (std::size_t index = 0; index < shares.size(); ++index) {
            distance += std::pow((shares[index] - wanted[index]) * directions_[index].leastSquaresWeight, 2);
        }
        if (distance < least) {
            least = distance;
            closest = lambda;
        }
    }
    return closest;
}

} // namespace sentei
