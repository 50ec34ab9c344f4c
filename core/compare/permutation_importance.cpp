#include "core/compare/permutation_importance.h"

#include "core/compare/detail/fold_loss.h"
#include "core/data/cancelled.h"
#include "core/data/random.h"

#include <utility>

namespace sentei {

ShuffledScores scoreShuffledOnFold(ModelKind kind, const Sample& sample, const RowSplit& rows,
                                   const TuningOptions& options, int repeats, const std::stop_token& stop) {
    constexpr std::uint64_t firstShuffleStream = 7000;
    const detail::FoldLoss lossOf(sample.target);
    const auto model = fitTuned(kind, takeRows(sample, rows.train), options, stop);
    std::vector<int> repeated;
    std::vector<int> donors;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const std::vector<int> order = Random(options.seed, firstShuffleStream + repeat)
                                           .permutation(static_cast<int>(sample.rowCount()));
        for (const int row : rows.test) {
            repeated.push_back(row);
            donors.push_back(order[row]);
        }
    }
    Sample heldOut = takeRows(sample, repeated);
    const auto score = [&] {
        throwIfStopped(stop);
        return lossOf(rows.test.size(), heldOut.target, model->predict(heldOut.features, stop));
    };
    ShuffledScores scores{score()};
    for (std::size_t feature = 0; feature < sample.features.columns.size(); ++feature) {
        Column& column = heldOut.features.columns[feature];
        Column intact = std::exchange(column, takeRows(sample.features.columns[feature], donors));
        scores.shuffled.push_back(score());
        column = std::move(intact);
    }
    return scores;
}

std::vector<FoldMean> permutationImportance(std::span<const ShuffledScores> folds) {
    std::vector<FoldMean> rises;
    for (std::size_t feature = 0; !folds.empty() && feature < folds.front().shuffled.size(); ++feature) {
        std::vector<FoldScore> shuffled;
        std::vector<FoldScore> intact;
        for (const ShuffledScores& fold : folds) {
            shuffled.push_back(fold.shuffled[feature]);
            intact.push_back(fold.intact);
        }
        rises.push_back(pairedGap(shuffled, intact));
    }
    return rises;
}

} // namespace sentei
