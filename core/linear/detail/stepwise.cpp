#include "core/linear/detail/stepwise.h"

#include "core/data/cancelled.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sentei::detail {
namespace {

/// Vectors and a target, from all of which one vector after another is projected out.
class Projections {
public:
    Projections(Matrix vectors, Vector target)
        : vectors_(std::move(vectors)), target_(std::move(target)), left_(vectors_.cols()),
          squares_(vectors_.cols()) {
        std::iota(left_.begin(), left_.end(), 0);
        for (const int index : left_) {
            squares_[index] = vectors_.col(index).squaredNorm();
        }
    }

    /// Those not yet taken, rising.
    const std::vector<int>& left() const { return left_; }

    /// How much of the target's square lies along what is left of a vector.
    double squareAlong(int index) const {
        const double product = vectors_.col(index).dot(target_);
        return product * product / squares_[index];
    }

    void take(int index) {
        std::erase(left_, index);
        const Vector direction = vectors_.col(index).normalized();
        target_ -= direction.dot(target_) * direction;
        for (const int other : left_) {
            vectors_.col(other) -= direction.dot(vectors_.col(other)) * direction;
            squares_[other] = vectors_.col(other).squaredNorm();
        }
    }

    void discardSpanned() {
        std::erase_if(left_, [this](int index) { return std::sqrt(squares_[index]) <= spanTolerance; });
    }

private:
    Matrix vectors_;
    Vector target_;
    std::vector<int> left_;
    /// The squared length of what is left of each vector.
    std::vector<double> squares_;
};

/// The rows of R⁻¹, as columns.
Matrix dualBasisOf(const Matrix& triangle, const SearchWatch& watch) {
    const Eigen::Index size = triangle.cols();
    Matrix duals = Matrix::Identity(size, size);
    for (Eigen::Index index = 0; index < size; ++index) {
        watch.reach(0);
        auto dual = duals.col(index);
        for (Eigen::Index entry = index; entry < size; ++entry) {
            const Eigen::Index known = entry - index;
            dual[entry] -= triangle.col(entry).segment(index, known).dot(dual.segment(index, known));
            dual[entry] /= triangle(entry, entry);
        }
    }
    return duals;
}

/// A step costs in proportion to the columns left.
double shareOfSteps(std::size_t left, int all) {
    const double shareLeft = static_cast<double>(left) / all;
    return 1 - shareLeft * shareLeft;
}

} // namespace

void SearchWatch::reach(double share) const {
    throwIfStopped(stop);
    if (progress) {
        progress(share);
    }
}

ColumnSets forwardSteps(const Quadratic& loss, int largestSize, const SearchWatch& watch) {
    Projections columns(loss.x, loss.y);
    ColumnSets sets{.bySize = {{}}, .examined = 1};
    std::vector<int> chosen;
    while (!columns.left().empty() &&
           std::ssize(chosen) < std::min<Eigen::Index>(largestSize, loss.x.rows())) {
        watch.reach(shareOfSteps(columns.left().size(), loss.columnCount()));
        int best = columns.left().front();
        double bestGain = 0;
        for (const int column : columns.left()) {
            if (const double gain = columns.squareAlong(column); isClearlyBelow(bestGain, gain)) {
                best = column;
                bestGain = gain;
            }
        }
        sets.examined += std::ssize(columns.left());
        chosen.push_back(best);
        sets.bySize.push_back(chosen);
        columns.take(best);
        columns.discardSpanned();
    }
    return sets;
}

// Row j of R⁻¹ is the direction that column j alone adds to the others, so dropping that column costs the
// square of y along it. Projecting it out of the other rows gives those of the smaller model, which makes
// this forward selection with the least in place of the greatest.
ColumnSets backwardSteps(const Quadratic& loss, const SearchWatch& watch) {
    GrowingFit full(loss);
    for (int column = 0; column < loss.columnCount(); ++column) {
        watch.reach(0);
        full.add(column);
    }
    std::vector<int> kept = full.columns();
    Projections duals(dualBasisOf(full.triangle(), watch), full.coordinates());
    ColumnSets sets{.bySize = {kept}, .examined = 1};
    while (!kept.empty()) {
        watch.reach(shareOfSteps(kept.size(), loss.columnCount()));
        int cheapest = duals.left().front();
        double leastCost = std::numeric_limits<double>::infinity();
        for (const int place : duals.left()) {
            if (const double cost = duals.squareAlong(place); !isClearlyBelow(leastCost, cost)) {
                cheapest = place;
                leastCost = cost;
            }
        }
        sets.examined += std::ssize(kept);
        std::erase(kept, full.columns()[cheapest]);
        sets.bySize.push_back(kept);
        duals.take(cheapest);
    }
    std::ranges::reverse(sets.bySize);
    return sets;
}

} // namespace sentei::detail
