#include "core/linear/detail/normal_equations.h"

#include <utility>

namespace sentei::detail {

std::optional<NormalEquations> NormalEquations::from(const Design& design, Matrix crossProducts, int rows) {
    constexpr int fewestColumns = 100;
    const Eigen::Index count = crossProducts.cols() - 1;
    const Eigen::ArrayXd means = crossProducts.row(0).tail(count).transpose() / rows;
    const Eigen::ArrayXd meanSquares = crossProducts.diagonal().tail(count) / rows;
    const Eigen::ArrayXd variances = meanSquares - means.square();
    if ((variances * harmlessInflation < meanSquares).any()) {
        return std::nullopt;
    }
    Centring centring(design, rows, {means.begin(), means.end()}, variances.sqrt(), factorRounding);
    if (centring.varying.size() < fewestColumns || !centring.targetVaries) {
        return std::nullopt;
    }
    return NormalEquations(std::move(centring), std::move(crossProducts),
                           std::sqrt(rows * variances[count - 1]));
}

NormalEquations::NormalEquations(Centring centring, Matrix crossProducts, double targetNorm)
    : Centring(std::move(centring)), cells_(std::move(crossProducts)), correlations_(columnCount()),
      targetNorm_(targetNorm) {
    const int count = columnCount();
    const Vector scales = Vector::Map(unit.data(), count).cwiseInverse();
    const auto writeCentred = [&](Eigen::Index source, double scale, double* out, int length) {
        const double* products = cells_.col(source).data();
        for (int index = 0; index < length; ++index) {
            const int column = varying[index];
            out[index] = (products[column + 1] - products[0] * mean[column].high()) * scales[index] * scale;
        }
    };
    writeCentred(cells_.cols() - 1, 1, correlations_.data(), count);
    // Each column moves left, onto one that has been read already.
    for (int index = 0; index < count; ++index) {
        writeCentred(varying[index] + 1, scales[index], cells_.col(index).data(), index + 1);
    }
    for (int index = 0; index < count; ++index) {
        cells_.col(index).segment(index + 1, count - index - 1) =
            cells_.row(index).segment(index + 1, count - index - 1);
    }
}

} // namespace sentei::detail
