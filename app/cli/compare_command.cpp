#include "app/cli/fit_ensemble.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/tables/comparison_wording.h"
#include "core/data/parallel_for.h"

#include <QJsonArray>

#include <atomic>
#include <cmath>

namespace sentei::app {
namespace {

struct ComparisonReport {
    std::vector<ModelKind> models;
    std::vector<FoldScore> scores;
    Ranking ranking;

    std::vector<FoldScore> scoresOf(int model) const {
        return scoresOfModel(scores, static_cast<int>(models.size()), model);
    }
};

ComparisonReport compareModels(const Invocation& call, const Sample& sample, const Folds& folds,
                               const TuningOptions& options) {
    ComparisonReport report{modelsFor(sample.target)};
    const auto modelCount = static_cast<int>(report.models.size());
    const int steps = modelCount * folds.count;
    const QString label = App::tr("Comparing the models");
    call.progress(label, 0);
    report.scores.resize(steps);
    std::atomic<int> done = 0;
    parallelFor(steps, [&](int step) {
        report.scores[step] =
            scoreOnFold(report.models[step % modelCount], sample, folds.split(step / modelCount), options);
        call.progress(label, static_cast<double>(++done) / steps);
    });
    report.ranking = rankModels(report.scores, modelCount);
    return report;
}

QJsonObject comparisonJson(const ComparisonReport& report) {
    const Ranking& ranking = report.ranking;
    QJsonObject models;
    for (int model = 0; model < std::ssize(report.models); ++model) {
        QJsonArray folds;
        for (const FoldScore& score : report.scoresOf(model)) {
            folds << static_cast<double>(score.error);
        }
        models[modelId(report.models[model])] =
            QJsonObject{{"error", ranking.errors[model].mean},
                        {"se", ranking.errors[model].standardError},
                        {"gap", ranking.gapsFromBest[model].mean},
                        {"gap_se", ranking.gapsFromBest[model].standardError},
                        {"fold_errors", folds}};
    }
    QJsonArray contenders;
    for (const int model : ranking.contenders()) {
        contenders << modelId(report.models[model]);
    }
    return {{"models", models}, {"best", modelId(report.models[ranking.best])}, {"contenders", contenders}};
}

QString comparisonText(const ComparisonReport& report, const Column& target) {
    const auto text = [](double number) { return numberText(number, 4); };
    const Ranking& ranking = report.ranking;
    QList<QStringList> rows{{App::tr("Model"), App::tr("Tuned to"),
                             target.isCategory() ? App::tr("Error rate") : App::tr("MSE"), App::tr("SE"),
                             App::tr("Gap from the best"), App::tr("SE of the gap")}};
    for (int model = 0; model < std::ssize(report.models); ++model) {
        const ModelKind kind = report.models[model];
        rows.append({modelName(kind), tuningText(kind, report.scoresOf(model), text),
                     text(ranking.errors[model].mean), text(ranking.errors[model].standardError),
                     text(ranking.gapsFromBest[model].mean),
                     text(ranking.gapsFromBest[model].standardError)});
    }
    return App::tr("Models for %1, on the same %2 folds and tuned inside each.")
               .arg(printable(QString::fromStdString(target.name)),
                    QString::number(report.scoresOf(0).size())) +
           "\n\n" + textTable(rows, 2) + u'\n' + verdictSentence(report.models, ranking, text) + "\n\n" +
           App::tr("What follows is of “%1”, fitted to all the rows.")
               .arg(modelName(report.models[ranking.best]));
}

void runCompare(const Invocation& call) {
    TuningOptions options;
    options.trees = call.integer("trees", 1, mostEnsembleTrees).value_or(options.trees);
    FitJob job(call, taskOf(call), RowsWithGaps::Keep);
    options.seed = job.seed();
    const Sample& sample = job.sample();
    checkComparable(sample);
    call.notices(comparisonNotices(sample));

    const ComparisonReport report = compareModels(call, sample, job.folds(), options);
    call.notices(convergenceNotices(report.models, report.scores));
    const FoldMean& least = report.ranking.errors[report.ranking.best];
    if (std::isinf(report.ranking.errors.front().mean)) {
        call.notice(App::tr(
            "The squared errors are too large to print, though the ranking holds. Change the target’s units."));
    }
    job.setCrossValidation(least.mean, least.standardError);
    const auto best = fitTuned(report.models[report.ranking.best], sample, options);
    job.score([&](const Table& features) { return best->predict(features, {}); },
              [&](const Table& features) { return best->probabilities(features, {}); });
    job.finish([&] { return comparisonJson(report); }, [&] { return comparisonText(report, sample.target); });
}

} // namespace

Command compareCommand() {
    return fitCommand(
        App::tr("Compare every model on the same folds."),
        {taskOption(), {"trees", App::tr("The number of trees in the forest (default: 100)."), "B"}},
        runCompare);
}

} // namespace sentei::app
