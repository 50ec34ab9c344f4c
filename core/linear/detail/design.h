#pragma once

#include "core/linear/detail/coding.h"

#include <algorithm>
#include <memory>

namespace sentei::detail {

enum class Aim {
    /// Twice the precision wherever doubles would lose digits.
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

    int rowCount() const { return static_cast<int>(sample.rowCount()); }
    int width() const { return coding->columnCount() + 2; }

    /// Calls `use` on `rows` of [1 X y], a piece that suits the cache at a time. A piece is a `Matrix` or a
    /// `PreciseMatrix`.
    template <typename Piece, typename Use>
    void forEachPiece(std::span<const int> rows, const Use& use) const {
        constexpr std::size_t pieceRows = 200;
        Piece piece;
        for (std::size_t first = 0; first < rows.size(); first += pieceRows) {
            coding->fill(sample, rows.subspan(first, std::min(pieceRows, rows.size() - first)), piece);
            use(piece);
        }
    }
};

} // namespace sentei::detail
