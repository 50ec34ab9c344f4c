#include "core/linear/detail/row_blocks.h"

#include "core/data/cancelled.h"
#include "core/data/parallel_for.h"
#include "core/linear/detail/cholesky.h"
#include "core/linear/detail/refined_target.h"
#include "core/linear/detail/triangular_factor.h"

#include <numeric>

namespace sentei::detail {
namespace {

/// Whether reflections in twice the precision would take more than a few milliseconds.
bool isLargeDesign(const Design& design) {
    return static_cast<double>(design.rowCount()) * design.width() * design.width() > 2e6;
}

} // namespace

RowBlocks::RowBlocks(const Design& design, std::span<const int> blockOfRow, int count, std::stop_token stop)
    : design_(design), blocks_(count), stop_(std::move(stop)) {
    for (int row = 0; row < std::ssize(blockOfRow); ++row) {
        blocks_[blockOfRow[row]].rows.push_back(row);
    }
}

Reduction RowBlocks::reduceAll() {
    std::vector<int> blocks(blocks_.size());
    std::iota(blocks.begin(), blocks.end(), 0);
    return reduce({.blocks = blocks, .inParallel = blocks.size() > 1});
}

Reduction RowBlocks::reduceWithout(int block, std::span<const int> keptRows) {
    return reduce(allBut(block, keptRows));
}

std::optional<NormalEquations> RowBlocks::equationsWithout(int block, std::span<const int> keptRows) {
    const Selection selection = allBut(block, keptRows);
    return NormalEquations::from(design_, sumOfCrossProducts(selection), rowCountOf(selection));
}

RowBlocks::Selection RowBlocks::allBut(int block, std::span<const int> keptRows) const {
    // Each fold starts at its own neighbour, so that threads seldom wait for the same summary.
    std::vector<int> blocks;
    for (std::size_t step = 1; step < blocks_.size(); ++step) {
        blocks.push_back(static_cast<int>((block + step) % blocks_.size()));
    }
    return {blocks, keptRows};
}

int RowBlocks::rowCountOf(const Selection& selection) const {
    auto rowCount = static_cast<int>(selection.moreRows.size());
    for (const int block : selection.blocks) {
        rowCount += static_cast<int>(rowsOf(block).size());
    }
    return rowCount;
}

Reduction RowBlocks::reduce(const Selection& selection) {
    const int rowCount = rowCountOf(selection);
    if (design_.aim == Aim::Quick) {
        return {design_, byReflections<Matrix>(selection), rowCount};
    }
    // Three ways, each several times slower than the last and good for worse conditioned columns.
    if (isLargeDesign(design_)) {
        if (std::optional<Reduction> reduction = byCrossProducts(selection, rowCount)) {
            return std::move(*reduction);
        }
        if (const auto factor = byReflections<Matrix>(selection); hasNoNearDependence(factor)) {
            return {design_, factor, rowCount};
        }
    }
    return {design_, byReflections<PreciseMatrix>(selection), rowCount};
}

std::optional<Reduction> RowBlocks::byCrossProducts(const Selection& selection, int rowCount) {
    if (rowCount < design_.width()) {
        return std::nullopt;
    }
    const Eigen::Index target = design_.width() - 1;
    Matrix sum = sumOfCrossProducts(selection);
    Matrix factor = sum;
    if (!factorCrossProducts(factor.topLeftCorner(target, target), stop_)) {
        return std::nullopt;
    }
    factor.row(target).setZero();
    solveUpperTransposed(factor, factor.topRightCorner(target, 1));
    const double unexplained = sum(target, target) - factor.col(target).squaredNorm();
    std::optional<Reduction> reduction;
    if (unexplained * harmlessInflation >= sum(target, target)) {
        factor(target, target) = std::sqrt(unexplained);
        reduction.emplace(design_, factor, rowCount);
    } else {
        std::vector<int> rows(selection.moreRows.begin(), selection.moreRows.end());
        for (const int block : selection.blocks) {
            rows.insert(rows.end(), rowsOf(block).begin(), rowsOf(block).end());
        }
        reduction.emplace(design_, withRefinedTarget(std::move(factor), design_, rows, stop_), rowCount);
    }
    reduction->equations = NormalEquations::from(design_, std::move(sum), rowCount);
    return reduction;
}

template <typename Cells>
Cells RowBlocks::byReflections(const Selection& selection) {
    // The triangle of a few rows is hardly smaller than they are, and rows are quicker to absorb all
    // together.
    constexpr int leastRowsSaved = 24;
    std::vector<int> rows(selection.moreRows.begin(), selection.moreRows.end());
    std::vector<int> tallBlocks;
    for (const int block : selection.blocks) {
        if (selection.inParallel || std::ssize(rowsOf(block)) > design_.width() + leastRowsSaved) {
            tallBlocks.push_back(block);
        } else {
            rows.insert(rows.end(), rowsOf(block).begin(), rowsOf(block).end());
        }
    }
    if (selection.inParallel) {
        parallelFor(std::ssize(tallBlocks), [&](int index) { triangle<Cells>(tallBlocks[index]); });
    }
    auto sum = triangleOf<Cells>(rows);
    for (const int block : tallBlocks) {
        absorbRows(sum, triangle<Cells>(block), stop_);
    }
    return sum;
}

Matrix RowBlocks::sumOfCrossProducts(const Selection& selection) {
    if (selection.inParallel) {
        parallelFor(std::ssize(selection.blocks), [&](int index) { crossProducts(selection.blocks[index]); });
    }
    std::vector<const Matrix*> parts;
    parts.reserve(selection.blocks.size());
    for (const int block : selection.blocks) {
        parts.push_back(&crossProducts(block));
    }
    Matrix sum = crossProductsOf(selection.moreRows);
    for (Eigen::Index column = 0; column < sum.cols(); ++column) {
        for (const Matrix* part : parts) {
            sum.col(column).head(column + 1) += part->col(column).head(column + 1);
        }
    }
    return sum;
}

Matrix RowBlocks::crossProductsOf(std::span<const int> rows) const {
    // Cleared at once, it would come from calloc, whose pages fault twice if they are read before written.
    Matrix sum(design_.width(), design_.width());
    for (auto column : sum.colwise()) {
        column.setZero();
    }
    design_.forEachPiece<Matrix>(rows, [&](const Matrix& piece) {
        throwIfStopped(stop_);
        addCrossProducts(sum, piece);
    });
    return sum;
}

template <typename Cells>
Cells RowBlocks::triangleOf(std::span<const int> rows) const {
    Cells sum(0, design_.width());
    design_.forEachPiece<Cells>(rows, [&](const Cells& piece) { absorbRows(sum, piece, stop_); });
    return sum;
}

const Matrix& RowBlocks::crossProducts(int block) {
    Summary<Matrix>& summary = blocks_[block].crossProducts;
    const std::scoped_lock lock(summary.mutex);
    if (!summary.matrix) {
        summary.matrix = crossProductsOf(rowsOf(block));
    }
    return *summary.matrix;
}

template <typename Cells>
const Cells& RowBlocks::triangle(int block) {
    auto& summary = std::get<Summary<Cells>>(blocks_[block].triangles);
    const std::scoped_lock lock(summary.mutex);
    if (!summary.matrix) {
        summary.matrix = triangleOf<Cells>(rowsOf(block));
    }
    return *summary.matrix;
}

Reduction reduceAllRows(const Design& design, const std::stop_token& stop) {
    // The blocks depend on the data alone, so the rounding is the same on any number of threads.
    const int tallness = design.rowCount() / design.width();
    const int count = isLargeDesign(design) && tallness > 0 ? std::clamp(tallness / 4, 2, 8) : 1;
    std::vector<int> blockOfRow(design.rowCount());
    for (std::size_t row = 0; row < blockOfRow.size(); ++row) {
        blockOfRow[row] = static_cast<int>(row * count / blockOfRow.size());
    }
    return RowBlocks(design, blockOfRow, count, stop).reduceAll();
}

} // namespace sentei::detail
