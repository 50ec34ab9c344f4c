#include "core/compare/comparison.h"

#include "core/compare/detail/fold_loss.h"
#include "core/data/cancelled.h"
#include "core/data/compensated.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sentei {
namespace {

/// Errors this close, as a share of their size, differ only by rounding.
constexpr double errorTieShare = 1e-12;

bool needsRoot(const FoldScore& score) {
    return score.rootError > 0 && !std::isnormal(static_cast<double>(score.error));
}

/// A power of two near the root of the largest error.
double errorUnit(std::span<const FoldScore> scores, std::span<const FoldScore> others = {}) {
    std::vector<double> roots;
    for (const auto some : {scores, others}) {
        for (const FoldScore& score : some) {
            roots.push_back(needsRoot(score) ? score.rootError
                                             : std::sqrt(std::abs(static_cast<double>(score.error))));
        }
    }
    return detail::binaryUnit(roots);
}

/// Over `unit`².
struct ScaledFold {
    int rows = 0;
    double error = 0;
};

std::vector<ScaledFold> scaledFolds(std::span<const FoldScore> scores, double unit) {
    std::vector<ScaledFold> folds;
    for (const FoldScore& score : scores) {
        const double root = score.rootError / unit;
        folds.push_back(
            {score.rows, needsRoot(score) ? root * root : static_cast<double>(score.error) / unit / unit});
    }
    return folds;
}

double pooledError(std::span<const ScaledFold> folds) {
    detail::CompensatedSum sum;
    int rows = 0;
    for (const ScaledFold& fold : folds) {
        sum.addProduct(fold.rows, fold.error);
        rows += fold.rows;
    }
    return rows > 0 ? static_cast<double>(sum.precise() / rows) : gap;
}

FoldMean meanOfScaledFolds(std::span<const ScaledFold> folds, double unit) {
    const double error = pooledError(folds);
    if (folds.size() < 2) {
        return {error * unit * unit};
    }
    detail::CompensatedSum squares;
    int rows = 0;
    for (const ScaledFold& fold : folds) {
        squares += fold.rows * (fold.error - error) * (fold.error - error);
        rows += fold.rows;
    }
    const double standardError = std::sqrt(squares.value() / rows / static_cast<double>(folds.size() - 1));
    // Counts of mistakes can fall exactly on two standard errors, where rounding must not decide.
    return {error * unit * unit, standardError * unit * unit,
            error > 2 * standardError * (1 + errorTieShare)};
}

bool hasLessError(std::span<const FoldScore> model, std::span<const FoldScore> other) {
    const double unit = errorUnit(model, other);
    return pooledError(scaledFolds(model, unit)) * (1 + errorTieShare) <
           pooledError(scaledFolds(other, unit));
}

} // namespace

FoldScore scoreOnFold(ModelKind kind, const Sample& sample, const RowSplit& rows,
                      const TuningOptions& options, const std::stop_token& stop) {
    throwIfStopped(stop);
    const detail::FoldLoss lossOf(sample.target);
    const auto model = fitTuned(kind, takeRows(sample, rows.train), options, stop);
    const Sample heldOut = takeRows(sample, rows.test);
    FoldScore score = lossOf(rows.test.size(), heldOut.target, model->predict(heldOut.features, stop));
    score.tuning = model->tuning();
    score.converged = model->converged();
    return score;
}

FoldMean meanOverFolds(std::span<const FoldScore> scores) {
    const double unit = errorUnit(scores);
    return meanOfScaledFolds(scaledFolds(scores, unit), unit);
}

FoldMean pairedGap(std::span<const FoldScore> model, std::span<const FoldScore> other) {
    if (model.size() != other.size()) {
        throw std::invalid_argument("a paired gap needs the same folds");
    }
    const double unit = errorUnit(model, other);
    std::vector<ScaledFold> gaps = scaledFolds(model, unit);
    const std::vector<ScaledFold> others = scaledFolds(other, unit);
    for (std::size_t fold = 0; fold < gaps.size(); ++fold) {
        const double difference = gaps[fold].error - others[fold].error;
        gaps[fold].error = std::abs(difference) <= errorTieShare * others[fold].error ? 0 : difference;
    }
    return meanOfScaledFolds(gaps, unit);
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
        if (hasLessError(byModel[model], byModel[ranking.best])) {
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
