#include "core/linear/detail/logistic_rows.h"

namespace sentei::detail {

Vector LogisticRows::signs() const {
    Vector result(std::ssize(rows));
    for (Eigen::Index row = 0; row < result.size(); ++row) {
        result[row] = 2 * design.sample.target.values[rows[row]] - 1;
    }
    return result;
}

Matrix LogisticRows::standardised() const {
    Matrix x(std::ssize(rows), std::ssize(reduction.varying) + 1);
    x.col(0).setOnes();
    Eigen::Index first = 0;
    design.forEachPiece<Matrix>(rows, [&](const Matrix& piece) {
        for (Eigen::Index index = 1; index < x.cols(); ++index) {
            const int column = reduction.varying[index - 1];
            const double scale = 1 / reduction.deviation[column];
            x.col(index).segment(first, piece.rows()) =
                (piece.col(column + 1).array() - reduction.mean[column].high()) * scale;
        }
        first += piece.rows();
    });
    return x;
}

Vector LogisticRows::penaltyScales() const {
    Vector scales(std::ssize(reduction.varying));
    for (Eigen::Index index = 0; index < scales.size(); ++index) {
        scales[index] = reduction.deviation[reduction.varying[index]] / reduction.unit[index];
    }
    return scales;
}

std::vector<DoubleDouble> LogisticRows::inDesignUnits(double intercept, const Vector& weights) const {
    // Least squares has the target's mean where this has `intercept`.
    std::vector<DoubleDouble> result = reduction.inDesignUnits(weights);
    result.front() += intercept - reduction.mean.back();
    return result;
}

} // namespace sentei::detail
