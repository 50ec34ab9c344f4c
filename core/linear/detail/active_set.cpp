#include "core/linear/detail/active_set.h"

#include "core/linear/detail/products.h"

#include <algorithm>
#include <numeric>

namespace sentei::detail {
namespace {

std::vector<int> firstColumns(int count) {
    std::vector<int> columns(count);
    std::iota(columns.begin(), columns.end(), 0);
    return columns;
}

} // namespace

ActiveSet::ActiveSet(const Quadratic& loss, std::span<const int> columns, double ridge)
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
        double squares = ridge;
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

ActiveSet::ActiveSet(const Quadratic& loss, double ridge)
    : ActiveSet(loss, firstColumns(loss.columnCount()), ridge) {}

bool ActiveSet::enter(int slot, double sign, double tolerance) {
    const Eigen::Index endRow = filledLength(cells_.col(slot), size_);
    Eigen::Index largestRow = size_;
    double largest = 0;
    double squares = 0;
    for (Eigen::Index row = size_; row < endRow; ++row) {
        const double square = cells_(row, slot) * cells_(row, slot);
        squares += square;
        largestRow = square > largest ? row : largestRow;
        largest = std::max(largest, square);
    }
    const double length = std::sqrt(squares);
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
void ActiveSet::reflect(Eigen::Index endRow, double length) {
    const int pivot = size_;
    const Eigen::Index count = slotCount() - pivot;
    const double diagonal = -std::copysign(length, cells_(pivot, pivot));
    cells_(pivot, pivot) -= diagonal;
    const double scale = 1 / (diagonal * cells_(pivot, pivot));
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

void ActiveSet::leave(int slot) {
    std::rotate(slots_.begin() + slot, slots_.begin() + slot + 1, slots_.begin() + size_);
    for (int row = 0; row < size_; ++row) {
        std::rotate(&cells_(row, slot), &cells_(row, slot + 1), &cells_(row, size_));
    }
    --size_;
    // Each column that moved down has one entry under the diagonal, which a Givens rotation removes.
    for (int row = slot; row < size_; ++row) {
        double* upper = &cells_(row, row);
        double* lower = &cells_(row + 1, row);
        const double length = std::sqrt(*upper * *upper + *lower * *lower);
        const double cosine = *upper / length;
        const double sine = *lower / length;
        for (int offset = 0; offset <= slotCount() - row; ++offset) {
            const double rotated = cosine * upper[offset] + sine * lower[offset];
            lower[offset] = cosine * lower[offset] - sine * upper[offset];
            upper[offset] = rotated;
        }
        *lower = 0;
    }
    areSignsSolved_ = false;
}

Vector ActiveSet::solve(Vector values) const {
    for (int row = size_ - 1; row >= 0; --row) {
        double rest = values[row];
        for (int slot = size_ - 1; slot > row; --slot) {
            rest -= cells_(row, slot) * values[slot];
        }
        values[row] = rest / cells_(row, row);
    }
    return values;
}

Vector ActiveSet::solveTransposed(Vector values) const {
    for (int row = 0; row < size_; ++row) {
        values[row] /= cells_(row, row);
        addMultiple(values.data() + row + 1, -values[row], &cells_(row, row + 1), slotCount() - row - 1);
    }
    return values;
}

const Vector& ActiveSet::solvedSigns() const {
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

Vector ActiveSet::weights(double lambda) const {
    Vector values = cells_.col(slotCount()).head(size_);
    if (lambda != 0) {
        addMultiple(values.data(), -lambda, solvedSigns().data(), size_);
    }
    return solve(std::move(values));
}

Vector ActiveSet::direction() const {
    return solve(solvedSigns().head(size_));
}

Vector ActiveSet::combinationFor(int slot) const {
    return solve(cells_.col(slot).head(size_));
}

Vector ActiveSet::unexplainedSquares() const {
    Vector squares = Vector::Zero(slotCount());
    for (Eigen::Index row = size_; row < cells_.rows(); ++row) {
        const double* cells = &cells_(row, 0);
        for (Eigen::Index slot = size_; slot < squares.size(); ++slot) {
            squares[slot] += cells[slot] * cells[slot];
        }
    }
    return squares;
}

std::vector<ActiveSet::Correlation> ActiveSet::correlations() const {
    const int target = slotCount();
    std::vector<Correlation> result(target);
    if (size_ == target) {
        return result;
    }
    // The residual is (λT⁻ᵀsign, r) here, so it is never formed as y − Xw, which cancels when w is large.
    Vector products = Vector::Zero(target + 1);
    for (Eigen::Index row = size_; row < cells_.rows(); ++row) {
        addMultiple(&products[size_], cells_(row, target), &cells_(row, size_), target + 1 - size_);
    }
    const Vector squares = unexplainedSquares();
    const double residualNorm = std::sqrt(products[target]);
    const double slopeNorm = solvedSigns().head(size_).norm();
    for (int slot = size_; slot < target; ++slot) {
        const double unexplained = std::sqrt(squares[slot]);
        // The margin over `enter`'s own test means that a column with a base can always enter.
        const bool isDependent = unexplained <= 2 * rankTolerance * norm(slot);
        result[slot] = {.base = isDependent ? 0 : products[slot],
                        .slope = -solvedSigns()[slot],
                        .baseNoise = roundingLevel * (norm(slot) * residualNorm + unexplained * targetNorm_),
                        .slopeNoise = roundingLevel * norm(slot) * slopeNorm};
    }
    return result;
}

Vector ActiveSet::byColumn(const Vector& values) const {
    Vector result = Vector::Zero(slotCount());
    for (int slot = 0; slot < size_; ++slot) {
        result[column(slot)] = values[slot];
    }
    return result;
}

} // namespace sentei::detail
