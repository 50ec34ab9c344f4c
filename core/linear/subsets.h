#pragma once

#include "core/data/cross_validation.h"
#include "core/linear/linear_model.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

namespace sentei {

// Best-subset selection (ESL 3.3.1), and forward and backward stepwise selection (3.3.2).

enum class SubsetMethod {
    /// The least RSS of each size, exactly, by branch and bound.
    Best,
    /// Each step adds the column that lowers the RSS most.
    Forward,
    /// Each step drops the column that raises it least. A column that earlier ones span goes first.
    Backward,
};

struct Subset {
    /// Among the coded columns, rising. The intercept is always fitted, and never counted.
    std::vector<int> columns;
    double rss = 0;
};

struct SubsetSearch {
    /// From size 0 up to the rank of X. No subset holds a constant column, or one that its others span.
    std::vector<Subset> bySize;
    /// How many subsets had their RSS worked out.
    std::int64_t examined = 0;
};

/// The most columns, constant ones aside, that `SubsetMethod::Best` takes: 40, or 30 with fewer than 60 rows,
/// where large subsets fit so closely that they rule little out.
int bestSubsetLimit(std::size_t rows);

/// Is told a rough share of the work done, which never falls and stays below 1, by one thread at a time.
using SearchProgress = std::function<void(double)>;

/// Least squares on subsets of one sample's coded columns.
///
/// The N rows are reduced once, so a search costs nothing in N. Copies share that state, and any thread may
/// use it. Whatever takes a stop token throws `Cancelled` once it is requested.
class SubsetProblem {
public:
    /// Takes what `LinearProblem` takes, codes it alike, and throws what it throws.
    explicit SubsetProblem(Sample sample, const std::stop_token& stop = {});

    const std::vector<std::string>& columnNames() const;
    /// The columns that are not constant.
    const std::vector<int>& varyingColumns() const;

    /// Throws `std::length_error` for `Best` past `bestSubsetLimit`.
    SubsetSearch search(SubsetMethod method, const std::stop_token& stop = {},
                        const SearchProgress& progress = {}) const;

    /// These take any columns. One that is constant, or that those before it span, gets the weight 0.
    double rss(std::span<const int> columns) const;
    LinearModel fit(std::span<const int> columns) const;

    /// The RSS of every subset of `varyingColumns`, where bit j of the index stands for the jth of them.
    /// Throws `std::length_error` for more than 20.
    std::vector<double> everyRss() const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

/// The mean squared error of sizes 0 … `largestSize`. Each fold fills any gaps in the features and searches
/// afresh, from its own training rows (ESL 7.10.2). Its largest subset stands for any size beyond their rank.
CvCurve crossValidateSubsets(const Sample& sample, SubsetMethod method, int largestSize, const Folds& folds,
                             const std::stop_token& stop = {}, const SearchProgress& progress = {});

} // namespace sentei
