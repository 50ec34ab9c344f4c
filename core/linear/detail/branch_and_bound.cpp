#include "core/linear/detail/branch_and_bound.h"

#include "core/linear/detail/free_columns.h"

#include <algorithm>

namespace sentei::detail {
namespace {

/// Whether a column is a multiple of one of `others`.
bool hasTwinAmong(const Quadratic& loss, int column, const std::vector<int>& others) {
    return std::ranges::any_of(others, [&](int other) {
        const double product = loss.x.col(other).dot(loss.x.col(column));
        return (loss.x.col(column) - product * loss.x.col(other)).norm() <= spanTolerance;
    });
}

/// A node of the search has some columns kept and the rest free, in an order. Its triangle gives the RSS of
/// the kept ones with the first free one, with the first two, and so on. Its branch j keeps the free columns
/// before j and drops that one, so that every subset is met once. Dropping a column never lowers the RSS, so
/// a branch is skipped if all its columns together do no better than the best subsets so far.
class BranchAndBound {
public:
    /// Forward selection gives the first subsets to beat, and the first order.
    BranchAndBound(const Quadratic& loss, const SearchWatch& watch)
        : loss_(loss), watch_(watch), best_(forwardSteps(loss, loss.columnCount(), {watch.stop})),
          least_(loss.columnCount() + 1), nodes_(loss.columnCount() + 1, FreeColumns(loss)) {
        GrowingFit fit(loss);
        for (std::size_t size = 0; size < best_.bySize.size(); ++size) {
            fit.moveTo(best_.bySize[size]);
            least_[size] = fit.rss();
        }
    }

    ColumnSets run() {
        std::vector<int> columns = best_.bySize.back();
        for (int column = 0; column < loss_.columnCount(); ++column) {
            if (!hasTwinAmong(loss_, column, columns)) {
                columns.push_back(column);
            }
        }

        nodes_.front().start(loss_, columns);
        visit(0, 0, 0.99);
        return best_;
    }

private:
    /// The node stands for the shares of the work from `from` to `from + width`.
    void visit(int depth, double from, double width) {
        FreeColumns& node = nodes_[depth];
        const int keptCount = static_cast<int>(kept_.size());
        // Ranking makes the largest branches those with the highest bounds. It does not pay in a small node,
        // nor in one with columns to spare for a perfect fit.
        constexpr int fewestToRank = 6;
        if (node.count() >= fewestToRank && keptCount + node.count() <= loss_.x.rows()) {
            node.rank();
            best_.examined += node.count();
        }
        if (constexpr int nodesPerLook = 4096; nodeCount_++ % nodesPerLook == 0) {
            watch_.reach(from);
        }
        const int independent = node.independentCount();
        offerLeading(node, independent);

        double toBeat = 0;
        width /= std::max(node.count() - 1, 1);
        for (int place = node.count() - 2; place >= 0; --place) {
            toBeat = std::max(toBeat, least_[keptCount + place + 1]);
            // Dependent columns do no better than independent ones of the same number.
            if (place <= independent && isClearlyBelow(node.boundWithout(place), toBeat)) {
                nodes_[depth + 1].branchFrom(node, place);
                kept_.insert(kept_.end(), node.leading(place).begin(), node.leading(place).end());
                visit(depth + 1, from, width);
                kept_.resize(keptCount);
            }
            from += width;
        }
    }

    void offerLeading(const FreeColumns& node, int independent) {
        best_.examined += independent;
        for (int count = 1; count <= independent; ++count) {
            const std::size_t size = kept_.size() + count;
            if (isClearlyBelow(node.rssWith(count), least_[size])) {
                least_[size] = node.rssWith(count);
                best_.bySize[size] = kept_;
                std::ranges::copy(node.leading(count), std::back_inserter(best_.bySize[size]));
            }
        }
    }

    const Quadratic& loss_;
    const SearchWatch& watch_;
    ColumnSets best_;
    /// The RSS of each of `best_`, and past the rank 0, which nothing beats.
    std::vector<double> least_;
    /// One for each depth.
    std::vector<FreeColumns> nodes_;
    std::vector<int> kept_;
    std::int64_t nodeCount_ = 0;
};

} // namespace

ColumnSets bestSubsets(const Quadratic& loss, const SearchWatch& watch) {
    return BranchAndBound(loss, watch).run();
}

} // namespace sentei::detail
