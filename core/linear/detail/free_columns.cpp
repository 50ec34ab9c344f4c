#include "core/linear/detail/free_columns.h"

#include "core/linear/detail/growing_fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sentei::detail {

FreeColumns::FreeColumns(const Quadratic& loss)
    : columns_(loss.columnCount()), cells_(std::max(loss.x.rows(), loss.x.cols() + 1), loss.x.cols() + 1),
      rssWith_(cells_.cols()), costs_(cells_.cols()), spareRow_(cells_.cols()), order_(cells_.cols()) {}

void FreeColumns::start(const Quadratic& loss, std::span<const int> columns) {
    count_ = static_cast<int>(columns.size());
    isRanked_ = false;
    std::ranges::copy(columns, columns_.begin());
    cells_.setZero();
    for (int place = 0; place <= count_; ++place) {
        for (Eigen::Index row = 0; row < loss.x.rows(); ++row) {
            cells_(row, place) = place < count_ ? loss.x(row, columns[place]) : loss.y[row];
        }
    }
    const int rowCount = static_cast<int>(cells_.rows());
    triangularise(rowCount, rowCount);
}

void FreeColumns::branchFrom(const FreeColumns& parent, int place) {
    count_ = parent.count_ - place - 1;
    isRanked_ = false;
    for (int column = 0; column < count_; ++column) {
        columns_[column] = parent.columns_[place + 1 + column];
    }
    // Without that column, the rest of the parent's triangle has one diagonal too many.
    for (int row = 0; row <= count_ + 1; ++row) {
        const double* from = &parent.cells_(place + row, place + 1);
        double* to = &cells_(row, 0);
        for (int column = std::max(row - 1, 0); column <= count_; ++column) {
            to[column] = from[column];
        }
    }
    triangularise(1, count_ + 2);
}

void FreeColumns::triangularise(int diagonals, int rowCount) {
    for (int pivot = 0; pivot <= count_; ++pivot) {
        for (int row = std::min(pivot + diagonals, rowCount - 1); row > pivot; --row) {
            double* upper = &cells_(row - 1, 0);
            double* lower = &cells_(row, 0);
            // Squares that underflow would give a rotation that is not one.
            if (std::abs(lower[pivot]) < 1e-100) {
                continue;
            }
            const double length = std::sqrt(upper[pivot] * upper[pivot] + lower[pivot] * lower[pivot]);
            const double cosine = upper[pivot] / length;
            const double sine = lower[pivot] / length;
            upper[pivot] = length;
            for (int column = pivot + 1; column <= count_; ++column) {
                const double above = upper[column];
                upper[column] = cosine * above + sine * lower[column];
                lower[column] = cosine * lower[column] - sine * above;
            }
        }
    }
    double squares = 0;
    for (int row = count_; row >= 0; --row) {
        squares += cells_(row, count_) * cells_(row, count_);
        rssWith_[row] = squares;
    }
}

// The square of y along row `place` of R⁻¹. A pivot of 0 is raised a little, which lends the columns a
// direction that they lack, and so keeps the bound a bound.
double FreeColumns::costOfDropping(int place) {
    constexpr double leastPivot = 1e-15;
    double* sums = spareRow_.data();
    std::fill(sums + place, sums + count_ + 1, 0);
    sums[place] = 1;
    double squares = 0;
    for (int row = place; row < count_; ++row) {
        const double* cells = &cells_(row, 0);
        const double entry = sums[row] / (std::abs(cells[row]) < leastPivot ? leastPivot : cells[row]);
        squares += entry * entry;
        for (int column = row + 1; column <= count_; ++column) {
            sums[column] -= entry * cells[column];
        }
    }
    const double cost = sums[count_] * sums[count_] / squares;
    return std::isfinite(cost) ? cost : 0;
}

void FreeColumns::rank() {
    for (int place = 0; place < count_; ++place) {
        costs_[place] = costOfDropping(place);
    }
    isRanked_ = true;
    const std::span order = std::span(order_).first(count_);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [this](int place) { return std::pair(-costs_[place], place); });

    const auto reorder = [&]<typename Entry>(Entry* entries) {
        std::ranges::transform(order, spareRow_.begin(), [&](int place) { return entries[place]; });
        std::transform(spareRow_.begin(), spareRow_.begin() + count_, entries,
                       [](double entry) { return static_cast<Entry>(entry); });
    };
    reorder(columns_.data());
    reorder(costs_.data());
    for (int row = 0; row <= count_; ++row) {
        std::fill_n(&cells_(row, 0), row, 0);
        reorder(&cells_(row, 0));
    }
    triangularise(count_, count_ + 1);
}

int FreeColumns::independentCount() const {
    int count = 0;
    while (count < count_ && std::abs(cells_(count, count)) > spanTolerance) {
        ++count;
    }
    return count;
}

} // namespace sentei::detail
