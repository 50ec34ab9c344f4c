#include "core/linear/detail/reduction.h"

namespace sentei::detail {

template <typename Scalar>
Reduction::Reduction(const Design& design, const Matrix<Scalar>& triangle, int rows)
    : rowCount(rows), isInDoubles(std::is_same_v<Scalar, double>), fitsDoubles(design.fitsDoubles) {
    // Factoring the column of ones first centres the others: row 0 holds their means, and the rest is the
    // factor of the centred columns.
    const Coding& coding = *design.coding;
    const int target = coding.columnCount();
    const auto centred = [&](int column) { return triangle.col(column + 1).tail(triangle.rows() - 1); };
    for (int column = 0; column <= target; ++column) {
        const Extended offset = triangle(0, column + 1) / triangle(0, 0);
        const Extended spread = centred(column).norm() / std::sqrt(static_cast<Extended>(rows));
        const Extended dataRounding = coding.resolution(column) * std::abs(coding.origin(column) + offset);
        const Extended rounding = dataRounding + factorRounding<Scalar> * std::abs(offset);
        mean.push_back(offset);
        deviation.push_back(spread > rounding ? spread : 0);
    }
    loss.y = centred(target).template cast<Extended>();
    if (deviation.back() == 0) {
        loss.y.setZero();
    }
    deviation.pop_back();

    for (int column = 0; column < target; ++column) {
        if (deviation[column] > 0) {
            varying.push_back(column);
            unit.push_back(design.standardize ? deviation[column] : 1);
        }
    }
    loss.x.resize(loss.y.size(), std::ssize(varying));
    for (int index = 0; index < loss.columnCount(); ++index) {
        loss.x.col(index) = centred(varying[index]).template cast<Extended>() / unit[index];
    }
}

template Reduction::Reduction(const Design&, const Matrix<double>&, int);
template Reduction::Reduction(const Design&, const Matrix<Extended>&, int);

} // namespace sentei::detail
