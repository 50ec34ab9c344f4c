#include "core/linear/detail/active_set.h"

#include <algorithm>
#include <numeric>

namespace sentei::detail {
namespace {

/// A plain loop: on rows of a dozen cells, Eigen's set-up costs more than the arithmetic.
template <typename Scalar>
void addMultiple(Scalar* target, Scalar factor, const Scalar* source, Eigen::Index count) {
    if (factor == 0) {
        return;
    }
    for (Eigen::Index index = 0; index < count; ++index) {
        target[index] += factor * source[index];
    }
}

std::vector<int> firstColumns(int count) {
    std::vector<int> columns(count);
    std::iota(columns.begin(), columns.end(), 0);
    return columns;
}

} // namespace

template <typename Scalar>
ActiveSet<Scalar>::ActiveSet(const Quadratic<Scalar>& loss, std::span<const int> columns, Scalar ridge)
    : targetNorm_(loss.y.norm()), scratch_(columns.size() + 1) {
    const auto count = std::ssize(columns);
    cells_.setZero(loss.y.size() + (ridge > 0 ? count : 0), count + 1);
    slots_.reserve(count);
    // Each row of √ridge·I goes just under its column's last entry. A triangle then becomes a staircase,
    // whose columns are a fifth of the work to enter in order.
    std::vector<Eigen::Index> placeOfRow;
    placeOfRow.reserve(loss.y.size());
    Eigen::Index nextPlace = 0;
    const auto placeRows = [&](Eigen::Index endRow) {
        while (std::ssize(placeOfRow) < endRow) {
            cells_(nextPlace, count) = loss.y[std::ssize(placeOfRow)];
            placeOfRow.push_back(nextPlace++);
        }
    };
    for (Eigen::Index slot = 0; slot < count; ++slot) {
        const auto source = loss.x.col(columns[slot]);
        const Eigen::Index length = filledLength(source);
        placeRows(length);
        Scalar squares = ridge;
        for (Eigen::Index row = 0; row < length; ++row) {
            cells_(placeOfRow[row], slot) = source[row];
            squares += source[row] * source[row];
        }
        if (ridge > 0) {
            cells_(nextPlace++, slot) = std::sqrt(ridge);
        }
        slots_.push_back({.column = columns[slot], .norm = std::sqrt(squares)});
    }
    placeRows(loss.y.size());
}

template <typename Scalar>
ActiveSet<Scalar>::ActiveSet(const Quadratic<Scalar>& loss, Scalar ridge)
    : ActiveSet(loss, firstColumns(loss.columnCount()), ridge) {}

template <typename Scalar>
bool ActiveSet<Scalar>::enter(int slot, Scalar sign, Scalar tolerance) {
    const Eigen::Index endRow = filledLength(cells_.col(slot), size_);
    Eigen::Index largestRow = size_;
    Scalar largest = 0;
    Scalar squares = 0;
    for (Eigen::Index row = size_; row < endRow; ++row) {
        const Scalar square = cells_(row, slot) * cells_(row, slot);
        squares += square;
        largestRow = square > largest ? row : largestRow;
        largest = std::max(largest, square);
    }
    const Scalar length = std::sqrt(squares);
    if (length <= tolerance * norm(slot)) {
        return false;
    }
    if (slot != size_) {
        cells_.col(slot).swap(cells_.col(size_));
        std::swap(slots_[slot], slots_[size_]);
    }
    // Pivoting on the largest entry keeps the small rows' digits when √ridge dwarfs X, or X dwarfs it.
    if (largestRow != size_) {
        std::swap_ranges(&cells_(size_, size_), &cells_(size_, slotCount()) + 1, &cells_(largestRow, size_));
    }
    if (endRow > size_ + 1) {
        reflect(endRow, length);
    }
    slots_[size_++].sign = sign;
    areSignsSolved_ = false;
    return true;
}

/// The Householder reflection that zeroes column k, of the given `length`, under the diagonal.
template <typename Scalar>
void ActiveSet<Scalar>::reflect(Eigen::Index endRow, Scalar length) {
    const int pivot = size_;
    const Eigen::Index count = slotCount() - pivot;
    const Scalar diagonal = -std::copysign(length, cells_(pivot, pivot));
    cells_(pivot, pivot) -= diagonal;
    const Scalar scale = 1 / (diagonal * cells_(pivot, pivot));
    std::fill_n(scratch_.data(), count, 0);
    for (Eigen::Index row = pivot; row < endRow; ++row) {
        addMultiple(scratch_.data(), cells_(row, pivot), &cells_(row, pivot + 1), count);
    }
    for (Eigen::Index row = pivot; row < endRow; ++row) {
        addMultiple(&cells_(row, pivot + 1), cells_(row, pivot) * scale, scratch_.data(), count);
        cells_(row, pivot) = 0;
    }
    cells_(pivot, pivot) = diagonal;
}

template <typename Scalar>
void ActiveSet<Scalar>::leave(int slot) {
    std::rotate(slots_.begin() + slot, slots_.begin() + slot + 1, slots_.begin() + size_);
    for (int row = 0; row < size_; ++row) {
        std::rotate(&cells_(row, slot), &cells_(row, slot + 1), &cells_(row, size_));
    }
    --size_;
    // Each column that moved down has one entry under the diagonal, which a Givens rotation removes.
    for (int row = slot; row < size_; ++row) {
        Scalar* upper = &cells_(row, row);
        Scalar* lower = &cells_(row + 1, row);
        const Scalar length = std::sqrt(*upper * *upper + *lower * *lower);
        const Scalar cosine = *upper / length;
        const Scalar sine = *lower / length;
        for (int offset = 0; offset <= slotCount() - row; ++offset) {
            const Scalar rotated = cosine * upper[offset] + sine * lower[offset];
            lower[offset] = cosine * lower[offset] - sine * upper[offset];
            upper[offset] = rotated;
        }
        *lower = 0;
    }
    areSignsSolved_ = false;
}

template <typename Scalar>
Vector<Scalar> ActiveSet<Scalar>::solve(Vector<Scalar> values) const {
    for (int row = size_ - 1; row >= 0; --row) {
        Scalar rest = values[row];
        for (int slot = size_ - 1; slot > row; --slot) {
            rest -= cells_(row, slot) * values[slot];
        }
        values[row] = rest / cells_(row, row);
    }
    return values;
}

template <typename Scalar>
Vector<Scalar> ActiveSet<Scalar>::solveTransposed(Vector<Scalar> values) const {
    for (int row = 0; row < size_; ++row) {
        values[row] /= cells_(row, row);
        addMultiple(values.data() + row + 1, -values[row], &cells_(row, row + 1), slotCount() - row - 1);
    }
    return values;
}

template <typename Scalar>
const Vector<Scalar>& ActiveSet<Scalar>::solvedSigns() const {
    if (!areSignsSolved_) {
        solvedSigns_.resize(slotCount());
        for (int slot = 0; slot < slotCount(); ++slot) {
            solvedSigns_[slot] = slot < size_ ? sign(slot) : 0;
        }
        solvedSigns_ = solveTransposed(std::move(solvedSigns_));
        areSignsSolved_ = true;
    }
    return solvedSigns_;
}

template <typename Scalar>
Vector<Scalar> ActiveSet<Scalar>::weights(Scalar lambda) const {
    Vector<Scalar> values = cells_.col(slotCount()).head(size_);
    if (lambda != 0) {
        addMultiple(values.data(), -lambda, solvedSigns().data(), size_);
    }
    return solve(std::move(values));
}

template <typename Scalar>
Vector<Scalar> ActiveSet<Scalar>::direction() const {
    return solve(solvedSigns().head(size_));
}

template <typename Scalar>
Vector<Scalar> ActiveSet<Scalar>::combinationFor(int slot) const {
    return solve(cells_.col(slot).head(size_));
}

template <typename Scalar>
Vector<Scalar> ActiveSet<Scalar>::unexplainedSquares() const {
    Vector<Scalar> squares = Vector<Scalar>::Zero(slotCount());
    for (Eigen::Index row = size_; row < cells_.rows(); ++row) {
        const Scalar* cells = &cells_(row, 0);
        for (Eigen::Index slot = size_; slot < squares.size(); ++slot) {
            squares[slot] += cells[slot] * cells[slot];
        }
    }
    return squares;
}

template <typename Scalar>
std::vector<typename ActiveSet<Scalar>::Correlation> ActiveSet<Scalar>::correlations() const {
    const int target = slotCount();
    std::vector<Correlation> result(target);
    if (size_ == target) {
        return result;
    }
    // The residual is (λT⁻ᵀsign, r) here, so it is never formed as y − Xw, which cancels when w is large.
    Vector<Scalar> products = Vector<Scalar>::Zero(target + 1);
    for (Eigen::Index row = size_; row < cells_.rows(); ++row) {
        addMultiple(&products[size_], cells_(row, target), &cells_(row, size_), target + 1 - size_);
    }
    const Vector<Scalar> squares = unexplainedSquares();
    const Scalar residualNorm = std::sqrt(products[target]);
    const Scalar slopeNorm = solvedSigns().head(size_).norm();
    for (int slot = size_; slot < target; ++slot) {
        const Scalar unexplained = std::sqrt(squares[slot]);
        // The margin over `enter`'s own test means that a column with a base can always enter.
        const bool isDependent = unexplained <= 2 * rankTolerance * norm(slot);
        result[slot] = {.base = isDependent ? 0 : products[slot],
                        .slope = -solvedSigns()[slot],
                        .baseNoise = roundingLevel * (norm(slot) * residualNorm + unexplained * targetNorm_),
                        .slopeNoise = roundingLevel * norm(slot) * slopeNorm};
    }
    return result;
}

template <typename Scalar>
Vector<Scalar> ActiveSet<Scalar>::byColumn(const Vector<Scalar>& values) const {
    Vector<Scalar> result = Vector<Scalar>::Zero(slotCount());
    for (int slot = 0; slot < size_; ++slot) {
        result[column(slot)] = values[slot];
    }
    return result;
}

template class ActiveSet<double>;
template class ActiveSet<Extended>;

} // namespace sentei::detail
