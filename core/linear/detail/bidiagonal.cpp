#include "core/linear/detail/bidiagonal.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/products.h"

#include <ranges>

namespace sentei::detail {
namespace {

/// Turns `entries` into the v for which I − vvᵀ leaves only their first, and returns what that becomes.
double makeReflection(Vector& entries) {
    const double squares = entries.squaredNorm();
    if (squares < std::numeric_limits<double>::min()) {
        entries.setZero();
        return 0;
    }
    const double first = -std::copysign(std::sqrt(squares), entries[0]);
    entries[0] -= first;
    entries /= std::sqrt(-first * entries[0]);
    return first;
}

void applyReflection(const Vector& reflection, double* entries) {
    const Eigen::Index count = reflection.size();
    addMultiple(entries, -dotProduct(reflection.data(), entries, count), reflection.data(), count);
}

} // namespace

Bidiagonal::Bidiagonal(Quadratic loss, const std::stop_token& stop) : columnCount_(loss.x.cols()) {
    Matrix& x = loss.x;
    // A wide X leaves one more column than it has rows.
    const Eigen::Index size = std::min(x.cols(), x.rows() + 1);
    core_.rows.resize(size);
    for (Eigen::Index step = 0; step < std::min(size, x.rows()); ++step) {
        throwIfStopped(stop);
        const Eigen::Index height = x.rows() - step;
        const Eigen::Index width = x.cols() - step - 1;
        Vector left = x.col(step).tail(height);
        core_.rows[step].diagonal = makeReflection(left);
        applyReflection(left, &loss.y[step]);
        core_.rows[step].target = loss.y[step];
        for (Eigen::Index column = step + 1; column < x.cols(); ++column) {
            applyReflection(left, &x(step, column));
        }
        if (width == 0) {
            break;
        }
        Vector right = x.row(step).tail(width);
        core_.rows[step].upper = makeReflection(right);
        auto rest = x.bottomRightCorner(height - 1, width);
        const Vector products = product(rest, right);
        for (Eigen::Index column = 0; column < width; ++column) {
            addMultiple(rest.col(column).data(), -right[column], products.data(), height - 1);
        }
        reflections_.push_back(std::move(right));
    }
}

Vector Bidiagonal::ridgeWeights(double lambda) const {
    Vector weights = Vector::Zero(columnCount_);
    weights.head(std::ssize(core_.rows)) = core_.ridgeWeights(lambda);
    for (const Vector& reflection : std::views::reverse(reflections_)) {
        applyReflection(reflection, &weights[columnCount_ - reflection.size()]);
    }
    return weights;
}

} // namespace sentei::detail
