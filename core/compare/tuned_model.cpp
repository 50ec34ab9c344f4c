#include "core/compare/tuned_model.h"

#include "core/compare/detail/tuned_fits.h"
#include "core/data/moments.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace sentei {
namespace {

bool holdsOneValue(const Column& target) {
    return std::ranges::adjacent_find(target.values, std::not_equal_to()) == target.values.end();
}

/// The mean, or the commonest class (the first on a tie).
class BestConstant : public TunedModel {
public:
    explicit BestConstant(const Column& target) : shares_(target.levels.size()) {
        if (!target.isCategory()) {
            value_ = holdsOneValue(target) ? target.values.front() : mean(target.values);
            return;
        }
        for (const double level : target.values) {
            ++shares_[static_cast<std::size_t>(level)];
        }
        value_ = static_cast<double>(std::ranges::max_element(shares_) - shares_.begin());
        for (double& share : shares_) {
            share /= static_cast<double>(target.values.size());
        }
    }

    std::vector<double> predict(const Table& features, const std::stop_token& /*stop*/) const override {
        return std::vector(features.rowCount(), value_);
    }
    ByClass probabilities(const Table& features, const std::stop_token& /*stop*/) const override {
        ByClass byClass;
        for (const double share : shares_) {
            byClass.emplace_back(features.rowCount(), share);
        }
        return byClass;
    }

private:
    double value_ = 0;
    std::vector<double> shares_;
};

Penalty penaltyOfModel(ModelKind kind) {
    if (kind == ModelKind::Ridge) {
        return {PenaltyKind::Ridge};
    }
    return {kind == ModelKind::Lasso ? PenaltyKind::Lasso : PenaltyKind::None};
}

} // namespace

std::vector<ModelKind> modelsFor(const Column& target) {
    using enum ModelKind;
    if (target.levels.size() == 1 || target.levels.size() > 2) {
        return {Constant, Tree, Forest, Boosting};
    }
    return {Constant, target.isCategory() ? Logistic : LeastSquares, Ridge, Lasso, Tree, Forest, Boosting};
}

std::shared_ptr<const TunedModel> fitTuned(ModelKind kind, const Sample& sample, const TuningOptions& options,
                                           const std::stop_token& stop) {
    constexpr int innerFolds = 5;
    const Column& target = sample.target;
    if (target.values.empty() || std::ranges::any_of(target.values, isGap) ||
        std::ranges::count(modelsFor(target), kind) == 0) {
        throw std::invalid_argument("a model needs rows, and a whole target that suits it");
    }
    const Folds inner = randomFolds(target, innerFolds, options.seed);
    if (kind == ModelKind::Tree) {
        return detail::tunedTree(sample, inner, stop);
    }
    // One row, or one class in a fold, leaves nothing to tune.
    if (kind == ModelKind::Constant || holdsOneValue(target)) {
        return std::make_shared<BestConstant>(target);
    }
    if (kind == ModelKind::Forest) {
        return detail::tunedForest(sample, options, stop);
    }
    if (kind == ModelKind::Boosting) {
        return detail::tunedBoosting(sample, options.rate, inner, stop);
    }
    return (target.isCategory() ? detail::tunedLogistic : detail::tunedLinear)(sample, penaltyOfModel(kind),
                                                                               inner, stop);
}

} // namespace sentei
