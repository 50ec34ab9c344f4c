#pragma once

#include "core/linear/detail/coding.h"
#include "core/linear/detail/quadratic.h"

#include <algorithm>
#include <memory>

namespace sentei::detail {

enum class Aim {
    /// Extended precision wherever doubles would lose digits.
    Exact,
    /// Doubles, for columns known to be well enough conditioned.
    Quick
};

/// The matrix [1 X y] of a sample, N × (D + 2). It is never held whole.
struct Design {
    /// Throws `std::invalid_argument` for no rows, or a cell that is not finite.
    Design(Sample rows, int degree, bool standardizing, Aim aiming);

    Sample sample;
    std::shared_ptr<const Coding> coding;
    bool standardize;
    Aim aim;
    /// Whether products of a few cells stay well inside a double's range.
    bool fitsDoubles;

    int rowCount() const { return static_cast<int>(sample.rowCount()); }
    int width() const { return coding->columnCount() + 2; }

    /// Calls `use` on `rows` of [1 X y], a piece that suits the cache at a time.
    template <typename Scalar, typename Use>
    void forEachPiece(std::span<const int> rows, const Use& use) const {
        constexpr std::size_t pieceRows = 200;
        Matrix<Scalar> piece;
        for (std::size_t first = 0; first < rows.size(); first += pieceRows) {
            const std::span<const int> some = rows.subspan(first, std::min(pieceRows, rows.size() - first));
            piece.resize(std::ssize(some), width());
            coding->fill(sample, some, piece.data());
            use(piece);
        }
    }
};

} // namespace sentei::detail
