#pragma once

#include "core/linear/intervals.h"
#include "core/tree/tree.h"

#include <cstdint>
#include <memory>
#include <stop_token>
#include <vector>

namespace sentei {

// Models that choose their own complexity from their training rows, so that one outer cross-validation can
// judge them fairly (ESL 7.10.2).

/// Simplest first. For two classes, ridge and the lasso are penalised logistic regressions.
enum class ModelKind { Constant, LeastSquares, Logistic, Ridge, Lasso, Tree, Forest, Boosting };

/// Those that can predict the target, simplest first. Three classes or more have no linear model.
std::vector<ModelKind> modelsFor(const Column& target);

struct TuningOptions {
    /// B, the size of the forest.
    int trees = 100;
    /// Of the inner folds and the forest.
    std::uint64_t seed = 1;
    /// ν of boosting, above 0. A greater one needs fewer rounds.
    double rate = 0.1;

    bool operator==(const TuningOptions&) const = default;
};

/// Tables to predict have the training columns in their order, with the same levels, and may have gaps. Any
/// thread may use it. Whatever takes `stop` throws `Cancelled` once it is requested.
class TunedModel {
public:
    /// By class, then by row.
    using ByClass = std::vector<std::vector<double>>;

    virtual ~TunedModel() = default;

    /// For each row a number, or a level of the target.
    virtual std::vector<double> predict(const Table& features, const std::stop_token& stop) const = 0;
    /// Empty for a target of numbers. A forest's are the shares of its votes.
    virtual ByClass probabilities(const Table& features, const std::stop_token& stop) const = 0;

    /// What the inner folds chose: λ, the tree's leaves, or the rounds of boosting. Otherwise `gap`.
    virtual double tuning() const { return gap; }
    /// False when a solver gave up, as logistic regression does on separable classes.
    virtual bool converged() const { return true; }
    /// The pruned tree of `ModelKind::Tree`, and otherwise null.
    virtual const Tree* tree() const { return nullptr; }
    /// The intervals of `ModelKind::LeastSquares`, and otherwise none.
    virtual std::vector<Forecast> forecast(const Table& /*features*/, double /*level*/,
                                           const std::stop_token& /*stop*/) const {
        return {};
    }
};

/// λ and α are those of least error on five inner folds. Boosting holds out the first of them, takes the
/// round of least loss there, and is grown again on all the rows. The linear models fill gaps as `GapFilling`
/// does, and take a level that they never saw for the reference level.
///
/// The sample needs a row, no gap in its target, and `kind` among `modelsFor` it.
std::shared_ptr<const TunedModel> fitTuned(ModelKind kind, const Sample& sample,
                                           const TuningOptions& options = {},
                                           const std::stop_token& stop = {});

} // namespace sentei
