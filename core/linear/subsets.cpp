#include "core/linear/subsets.h"

#include "core/data/cancelled.h"
#include "core/linear/detail/branch_and_bound.h"
#include "core/linear/detail/growing_fit.h"
#include "core/linear/detail/held_out_error.h"
#include "core/linear/detail/row_blocks.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <stdexcept>
#include <utility>

namespace sentei {
namespace detail {

/// A reduction's varying columns and its target, each scaled to length 1. No search then depends on their
/// units.
class UnitReduction {
public:
    explicit UnitReduction(const Reduction& reduction)
        : reduction_(reduction), lengths_(reduction.loss.x.colwise().norm().transpose()),
          targetLength_(reduction.loss.y.norm()) {
        loss_.x = reduction.loss.x * lengths_.cwiseInverse().asDiagonal();
        loss_.y = reduction.loss.y / (targetLength_ > 0 ? targetLength_ : 1);
    }

    const Quadratic& loss() const { return loss_; }

    /// The places in `loss` of those coded columns that vary.
    std::vector<int> placesOf(std::span<const int> columns) const {
        std::vector<int> places;
        for (const int column : columns) {
            const auto found = std::ranges::lower_bound(reduction_.varying, column);
            if (found != reduction_.varying.end() && *found == column) {
                places.push_back(static_cast<int>(found - reduction_.varying.begin()));
            }
        }
        return places;
    }

    /// From its share of the target's square.
    double rssOf(double share) const {
        return share <= negligibleRss
                   ? 0
                   : std::ldexp(share * targetLength_ * targetLength_, 2 * reduction_.targetExponent);
    }

    std::vector<DoubleDouble> weightsOf(const GrowingFit& fit) const {
        const Vector weights = fit.weights().cwiseQuotient(lengths_) * targetLength_;
        return reduction_.inDesignUnits(weights);
    }

private:
    const Reduction& reduction_;
    Vector lengths_;
    double targetLength_;
    Quadratic loss_;
};

} // namespace detail

namespace {

using detail::UnitReduction;

detail::ColumnSets searchColumns(const detail::Quadratic& loss, SubsetMethod method,
                                 const detail::SearchWatch& watch) {
    if (method == SubsetMethod::Best) {
        return detail::bestSubsets(loss, watch);
    }
    return method == SubsetMethod::Forward ? detail::forwardSteps(loss, loss.columnCount(), watch)
                                           : detail::backwardSteps(loss, watch);
}

void checkSubsetLimit(SubsetMethod method, const std::vector<int>& columns, std::size_t rows) {
    if (method == SubsetMethod::Best && std::ssize(columns) > bestSubsetLimit(rows)) {
        throw std::length_error("too many columns for best-subset selection");
    }
}

} // namespace

int bestSubsetLimit(std::size_t rows) {
    return rows < 60 ? 30 : 40;
}

struct SubsetProblem::State {
    State(Sample sample, const std::stop_token& stop)
        : design(std::move(sample), 1, true, detail::Aim::Exact),
          reduction(detail::reduceAllRows(design, stop)), unit(reduction) {}

    detail::Design design;
    detail::Reduction reduction;
    UnitReduction unit;
};

SubsetProblem::SubsetProblem(Sample sample, const std::stop_token& stop) {
    if (sample.target.isCategory()) {
        throw std::invalid_argument("a linear model needs a target of numbers");
    }
    state_ = std::make_shared<const State>(std::move(sample), stop);
}

const std::vector<std::string>& SubsetProblem::columnNames() const {
    return state_->design.coding->names();
}

const std::vector<int>& SubsetProblem::varyingColumns() const {
    return state_->reduction.varying;
}

SubsetSearch SubsetProblem::search(SubsetMethod method, const std::stop_token& stop,
                                   const SearchProgress& progress) const {
    checkSubsetLimit(method, varyingColumns(), state_->reduction.rowCount);
    const detail::ColumnSets found = searchColumns(state_->unit.loss(), method, {stop, progress});
    SubsetSearch result{.examined = found.examined};
    detail::GrowingFit growing(state_->unit.loss());
    for (std::vector<int> columns : found.bySize) {
        throwIfStopped(stop);
        growing.moveTo(columns);
        std::ranges::transform(columns, columns.begin(), [&](int place) { return varyingColumns()[place]; });
        std::ranges::sort(columns);
        result.bySize.push_back({std::move(columns), state_->unit.rssOf(growing.rss())});
    }
    return result;
}

double SubsetProblem::rss(std::span<const int> columns) const {
    detail::GrowingFit growing(state_->unit.loss());
    growing.moveTo(state_->unit.placesOf(columns));
    return state_->unit.rssOf(growing.rss());
}

LinearModel SubsetProblem::fit(std::span<const int> columns) const {
    detail::GrowingFit growing(state_->unit.loss());
    growing.moveTo(state_->unit.placesOf(columns));
    return {state_->design.coding, state_->unit.weightsOf(growing), true};
}

std::vector<double> SubsetProblem::everyRss() const {
    if (varyingColumns().size() > 20) {
        throw std::length_error("too many columns to list every subset");
    }
    std::vector<double> list = detail::rssOfEverySubset(state_->unit.loss());
    std::ranges::transform(list, list.begin(), [&](double share) { return state_->unit.rssOf(share); });
    return list;
}

CvCurve crossValidateSubsets(const Sample& sample, SubsetMethod method, int largestSize, const Folds& folds,
                             const std::stop_token& stop, const SearchProgress& progress) {
    std::mutex mutex;
    double done = 0;
    const auto fitFold = [&](const detail::Reduction& training, double /*share*/) {
        checkSubsetLimit(method, training.varying, sample.rowCount());
        double doneHere = 0;
        const auto report = [&](double share) {
            const std::scoped_lock lock(mutex);
            done += share - std::exchange(doneHere, share);
            if (progress) {
                progress(done / folds.count);
            }
        };
        const UnitReduction unit(training);
        const detail::ColumnSets found = searchColumns(unit.loss(), method, {stop, report});
        detail::GrowingFit growing(unit.loss());
        std::vector<detail::Fit> fits;
        for (int size = 0; size <= largestSize; ++size) {
            throwIfStopped(stop);
            if (size < std::ssize(found.bySize)) {
                growing.moveTo(found.bySize[size]);
            }
            fits.push_back({.weights = unit.weightsOf(growing)});
        }
        return fits;
    };
    const auto hasGap = [](const Column& feature) { return std::ranges::any_of(feature.values, isGap); };
    if (std::ranges::any_of(sample.features.columns, hasGap)) {
        return detail::withExactFitsTied(detail::heldOutErrorFilling(sample, {}, folds, fitFold, stop).curve);
    }
    return detail::withExactFitsTied(
        detail::heldOutError({sample, 1, true, detail::Aim::Exact}, folds, fitFold, stop).curve);
}

} // namespace sentei
