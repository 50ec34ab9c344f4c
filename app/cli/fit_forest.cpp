#include "app/cli/fit_ensemble.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "core/data/prediction_scores.h"
#include "core/tree/class_shares.h"
#include "core/tree/forest.h"

#include <algorithm>
#include <utility>

namespace sentei::app {
namespace {

/// The error rate, or the RMSE.
double outOfBagScore(const Forest& forest, const Column& target) {
    const PredictionScores scores = scorePredictions(target, forest.outOfBagPredictions());
    return target.isCategory() ? scores.errorRate : scores.rmse;
}

QJsonObject forestJson(const Forest& forest, const Sample& sample) {
    const QString score = sample.target.isCategory() ? "error" : "rmse";
    return {{"trees", forest.size()},
            {"mtry", forest.columnsPerSplit()},
            {"oob", QJsonObject{{score, outOfBagScore(forest, sample.target)}}},
            {"importance", importanceJson(sample.features, forest.importance(forest.size()))}};
}

QString forestText(const Forest& forest, const Sample& sample) {
    const QString heading =
        App::tr("Random forest for %1. Trees: %2. Features drawn for each split: %3 of %4.")
            .arg(printable(QString::fromStdString(sample.target.name)), QString::number(forest.size()),
                 QString::number(forest.columnsPerSplit()), QString::number(sample.features.columns.size()));
    const QString score =
        sample.target.isCategory() ? App::tr("Out-of-bag error rate") : App::tr("Out-of-bag RMSE");
    return heading + "\n\n" + importanceText(sample.features, forest.importance(forest.size())) + u'\n' +
           textTable({{score, numberText(outOfBagScore(forest, sample.target))}});
}

void runFitForest(const Invocation& call) {
    const int trees = call.integer("trees", 1, mostEnsembleTrees).value_or(500);
    ForestOptions options{.columnsPerSplit = call.integer("mtry", 1), .minLeaf = call.integer("min-leaf", 1)};
    FitJob job(call, taskOf(call), RowsWithGaps::Keep);
    options.seed = job.seed();
    const Sample& sample = job.sample();
    checkClassCount(sample);
    if (const auto count = std::ssize(sample.features.columns); options.columnsPerSplit > count) {
        throw UserError(App::tr("--mtry must be at most the number of features, which is %1.").arg(count));
    }

    crossValidateOnRequest(job, [&](Sample train, const Table& test) {
        Forest forest(std::move(train), options);
        forest.growTo(trees);
        return forest.predict(test, trees);
    });
    Forest forest(sample, options);
    growWithProgress(call, trees, [&](int count) { forest.growTo(count); });
    if (const auto unseen = std::ranges::count_if(forest.outOfBagPredictions(), isGap); unseen > 0) {
        call.notice(
            App::tr("Rows that every tree drew, and that the out-of-bag error leaves out: %1.").arg(unseen));
    }
    job.score(
        [&](const Table& features) { return forest.predict(features, trees); },
        [&](const Table& features) { return voteShares(forest, sample.target.levels.size(), features); });
    job.finish([&] { return forestJson(forest, sample); }, [&] { return forestText(forest, sample); });
}

} // namespace

Command fitForestCommand() {
    const QList<QCommandLineOption> options{
        taskOption(),
        {"trees", App::tr("The number of trees (default: 500)."), "B"},
        {"mtry",
         App::tr(
             "The features drawn for each split, of the p (default: √p for classes, p/3 for regression)."),
         "M"},
        {"min-leaf", App::tr("The fewest rows in a leaf (default: 1 for classes, 5 for regression)."), "N"}};
    return fitCommand(App::tr("Grow a random forest."), options, runFitForest);
}

} // namespace sentei::app
