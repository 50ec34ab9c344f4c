#include "core/linear/detail/reduction.h"

#include <utility>

namespace sentei::detail {
namespace {

// Factoring the column of ones first centres the others: row 0 holds their means, and the rest is the factor
// of the centred columns.

template <typename Cells>
std::vector<DoubleDouble> meansInFactor(const Cells& triangle) {
    std::vector<DoubleDouble> means(triangle.cols() - 1);
    for (Eigen::Index column = 1; column < triangle.cols(); ++column) {
        means[column - 1] = triangle(0, column) / triangle(0, 0);
    }
    return means;
}

auto centredPartOf(const Matrix& triangle) {
    return triangle.bottomRightCorner(triangle.rows() - 1, triangle.cols() - 1);
}

} // namespace

Reduction::Reduction(const Design& design, const Matrix& triangle, int rows)
    : Reduction(design, triangle, rows, meansInFactor(triangle), factorRounding) {}

Reduction::Reduction(const Design& design, PreciseMatrix triangle, int rows)
    : Reduction(design, triangle.rounded(), rows, meansInFactor(triangle), preciseRounding) {
    precise = std::move(triangle);
}

Reduction::Reduction(const Design& design, const Matrix& triangle, int rows, std::vector<DoubleDouble> means,
                     double rounding)
    : Centring(design, rows, std::move(means),
               (centredPartOf(triangle).colwise().squaredNorm() / rows).cwiseSqrt(), rounding) {
    const auto centred = centredPartOf(triangle);
    loss.y = centred.rightCols<1>();
    if (!targetVaries) {
        loss.y.setZero();
    }
    loss.x.resize(loss.y.size(), std::ssize(varying));
    for (int index = 0; index < loss.columnCount(); ++index) {
        loss.x.col(index) = centred.col(varying[index]) / unit[index];
    }
}

} // namespace sentei::detail
