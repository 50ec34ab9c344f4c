#pragma once

#include "core/linear/detail/reduction.h"

#include <mutex>
#include <optional>
#include <stop_token>
#include <tuple>
#include <vector>

namespace sentei::detail {

/// A design's rows in blocks, each summarised once, when first needed. Folds then share their passes over the
/// data: a training set is the sum of the blocks that it holds. Any thread may use it.
class RowBlocks {
public:
    /// `blockOfRow` is N values from 0 to `count` − 1. The design must outlive this.
    RowBlocks(const Design& design, std::span<const int> blockOfRow, int count, std::stop_token stop);

    /// All the rows.
    Reduction reduceAll();
    /// Every block but one, and `keptRows` of that one.
    Reduction reduceWithout(int block, std::span<const int> keptRows);
    /// The same rows, with no check that their columns are well conditioned.
    std::optional<NormalEquations> equationsWithout(int block, std::span<const int> keptRows);

    const std::vector<int>& rowsOf(int block) const { return blocks_[block].rows; }

private:
    template <typename Cells>
    struct Summary {
        std::mutex mutex;
        std::optional<Cells> matrix;
    };
    struct Block {
        std::vector<int> rows;
        Summary<Matrix> crossProducts;
        std::tuple<Summary<Matrix>, Summary<PreciseMatrix>> triangles;
    };
    /// Whole blocks, and more rows besides.
    struct Selection {
        std::vector<int> blocks;
        std::span<const int> moreRows;
        bool inParallel = false;
    };

    Selection allBut(int block, std::span<const int> keptRows) const;
    int rowCountOf(const Selection& selection) const;
    Reduction reduce(const Selection& selection);
    std::optional<Reduction> byCrossProducts(const Selection& selection, int rowCount);
    template <typename Cells>
    Cells byReflections(const Selection& selection);

    Matrix sumOfCrossProducts(const Selection& selection);
    Matrix crossProductsOf(std::span<const int> rows) const;
    template <typename Cells>
    Cells triangleOf(std::span<const int> rows) const;
    const Matrix& crossProducts(int block);
    template <typename Cells>
    const Cells& triangle(int block);

    const Design& design_;
    std::vector<Block> blocks_;
    std::stop_token stop_;
};

Reduction reduceAllRows(const Design& design, const std::stop_token& stop);

} // namespace sentei::detail
