#pragma once

#include "core/linear/detail/quadratic.h"

#include <span>
#include <vector>

namespace sentei::detail {

// For a loss whose columns and target have length 1.

/// A column nearer than this to the span of others counts as within it.
inline constexpr double spanTolerance = 1e-10;
/// An RSS, or a change in one, that is only rounding.
inline constexpr double negligibleRss = 1e-24;

/// Least squares on columns that come and go as on a stack, by modified Gram–Schmidt. The loss must outlive
/// it.
class GrowingFit {
public:
    explicit GrowingFit(const Quadratic& loss);

    /// False, and no change, for a column that the present ones span.
    bool add(int column);
    /// Fits just these columns. It is quick when they include the present ones.
    void moveTo(std::span<const int> columns);

    const std::vector<int>& columns() const { return columns_; }
    double rss() const { return residuals_.col(size()).squaredNorm(); }
    /// One for every column of the loss.
    Vector weights() const;

    // The present columns are QR.

    Matrix triangle() const { return triangle_.topLeftCorner(size(), size()); }
    /// Qᵀy.
    Vector coordinates() const { return coordinates_.head(size()); }

private:
    int size() const { return static_cast<int>(columns_.size()); }

    const Quadratic& loss_;
    std::vector<int> columns_;
    Matrix basis_;
    Matrix triangle_;
    Vector coordinates_;
    /// After none of the columns, after the first, and so on.
    Matrix residuals_;
};

/// Bit j of an index says whether column j is in the subset.
std::vector<double> rssOfEverySubset(const Quadratic& loss);

} // namespace sentei::detail
