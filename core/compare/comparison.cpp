#include "core/compare/comparison.h"

#include "core/compare/detail/fold_loss.h"
#include "core/data/cancelled.h"

#include <cmath>
#include <stdexcept>

namespace sentei {
namespace {

/// Errors this close, as a share of their size, differ only by rounding.
constexpr long double errorTieShare = 1e-12L;

long double pooledError(std::span<const FoldScore> scores) {
    long double sum = 0;
    int rows = 0;
    for (const FoldScore& score : scores) {
        sum += score.rows * score.error;
        rows += score.rows;
    }
    return rows > 0 ? sum / rows : gap;
}

} // namespace

FoldScore scoreOnFold(ModelKind kind, const Sample& sample, const RowSplit& rows,
                      const TuningOptions& options, const std::stop_token& stop) {
    throwIfStopped(stop);
    const detail::FoldLoss lossOf(sample.target);
    const auto model = fitTuned(kind, takeRows(sample, rows.train), options, stop);
    const Sample heldOut = takeRows(sample, rows.test);
    return {static_cast<int>(rows.test.size()),
            lossOf(heldOut.target, model->predict(heldOut.features, stop)), model->tuning(),
            model->converged()};
}

FoldMean meanOverFolds(std::span<const FoldScore> scores) {
    const long double error = pooledError(scores);
    if (scores.size() < 2) {
        return {static_cast<double>(error)};
    }
    long double squares = 0;
    int rows = 0;
    for (const FoldScore& score : scores) {
        squares += score.rows * (score.error - error) * (score.error - error);
        rows += score.rows;
    }
    const long double standardError = std::sqrt(squares / rows / (scores.size() - 1));
    // Counts of mistakes can fall exactly on two standard errors, where rounding must not decide.
    return {static_cast<double>(error), static_cast<double>(standardError),
            error > 2 * standardError * (1 + errorTieShare)};
}

FoldMean pairedGap(std::span<const FoldScore> model, std::span<const FoldScore> other) {
    if (model.size() != other.size()) {
        throw std::invalid_argument("a paired gap needs the same folds");
    }
    std::vector<FoldScore> differences;
    differences.reserve(model.size());
    for (std::size_t fold = 0; fold < model.size(); ++fold) {
        const long double difference = model[fold].error - other[fold].error;
        differences.push_back(
            {model[fold].rows, std::abs(difference) <= errorTieShare * other[fold].error ? 0 : difference});
    }
    return meanOverFolds(differences);
}

std::vector<int> Ranking::contenders() const {
    std::vector<int> models;
    for (int model = 0; model < std::ssize(gapsFromBest); ++model) {
        if (!gapsFromBest[model].isClear) {
            models.push_back(model);
        }
    }
    return models;
}

std::vector<FoldScore> scoresOfModel(std::span<const FoldScore> scores, int modelCount, int model) {
    std::vector<FoldScore> own(scores.size() / modelCount);
    for (std::size_t fold = 0; fold < own.size(); ++fold) {
        own[fold] = scores[fold * modelCount + model];
    }
    return own;
}

Ranking rankModels(std::span<const FoldScore> scores, int modelCount) {
    Ranking ranking;
    std::vector<std::vector<FoldScore>> byModel;
    for (int model = 0; model < modelCount && std::ssize(scores) >= modelCount; ++model) {
        byModel.push_back(scoresOfModel(scores, modelCount, model));
        if (pooledError(byModel[model]) * (1 + errorTieShare) < pooledError(byModel[ranking.best])) {
            ranking.best = model;
        }
    }
    for (const std::vector<FoldScore>& own : byModel) {
        ranking.errors.push_back(meanOverFolds(own));
        ranking.gapsFromBest.push_back(pairedGap(own, byModel[ranking.best]));
        ranking.gainsOverFirst.push_back(pairedGap(byModel.front(), own));
    }
    return ranking;
}

} // namespace sentei
