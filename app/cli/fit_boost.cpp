#include "app/cli/fit_ensemble.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "core/tree/boosting.h"

#include <utility>

namespace sentei::app {
namespace {

BoostingOptions boostingOptionsOf(const Invocation& call) {
    constexpr int mostLeaves = 10'000;
    BoostingOptions options;
    options.leaves = call.integer("leaves", 2, mostLeaves).value_or(options.leaves);
    options.rate = call.number("rate", 0, 1).value_or(options.rate);
    options.minLeaf = call.integer("min-leaf", 1).value_or(options.minLeaf);
    return options;
}

QString boostingHeading(const Column& target, int rounds, const BoostingOptions& options) {
    return App::tr("Boosted trees for %1. Rounds: %2. Leaves in a tree: at most %3. Rate: %4.")
        .arg(printable(QString::fromStdString(target.name)), QString::number(rounds),
             QString::number(options.leaves), numberText(options.rate));
}

void runFitBoost(const Invocation& call) {
    const int rounds = call.integer("trees", 1, mostEnsembleTrees).value_or(100);
    const BoostingOptions options = boostingOptionsOf(call);
    FitJob job(call, taskOf(call), RowsWithGaps::Keep);
    const Sample& sample = job.sample();
    checkClassCount(sample);

    crossValidateOnRequest(job, [&](Sample train, const Table& test) {
        Boosting model(std::move(train), options);
        model.growTo(rounds);
        return model.predict(test, rounds);
    });
    Boosting model(sample, options);
    growWithProgress(call, rounds, [&](int count) { model.growTo(count); });
    job.score([&](const Table& features) { return model.predict(features, rounds); },
              [&](const Table& features) { return model.probabilities(features, rounds); });
    const std::vector<double> importance = model.importance(rounds);
    job.finish(
        [&] {
            return QJsonObject{{"trees", rounds},
                               {"importance", importanceJson(sample.features, importance)}};
        },
        [&] {
            return boostingHeading(sample.target, rounds, options) + "\n\n" +
                   importanceText(sample.features, importance);
        });
}

} // namespace

Command fitBoostCommand() {
    const QList<QCommandLineOption> options{
        taskOption(),
        {"trees",
         App::tr("The rounds; with over two classes, each adds a tree for every class (default: 100)."), "M"},
        {"leaves", App::tr("The most leaves in a tree (default: 6)."), "J"},
        {"rate", App::tr("The share of each tree that is added, from 0 to 1 (default: 0.1)."), "X"},
        {"min-leaf", App::tr("The fewest rows in a leaf (default: 5)."), "N"}};
    return fitCommand(App::tr("Fit gradient-boosted trees."), options, runFitBoost);
}

} // namespace sentei::app
