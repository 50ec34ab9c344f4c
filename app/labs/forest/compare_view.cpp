#include "app/labs/common/arrangement.h"
#include "app/labs/forest/forests.h"
#include "core/tree/route.h"

#include <algorithm>
#include <set>

namespace sentei::labs::forest_lab {
namespace {

/// Entry i of each list is for i + 1 trees.
struct ForestErrors {
    std::vector<double> test;
    std::vector<double> outOfBag;
};

/// The errors of a forest and of bagging by B, under that of one tree. A click sets B.
Plot errorByTreesPlot(const ForestErrors& forest, const ForestErrors& bagging, double loneTree,
                      bool isClassification, int trees) {
    const Extent errors =
        Extent().add(loneTree).add(forest.test).add(forest.outOfBag).add(bagging.test).add(bagging.outOfBag);
    Plot plot =
        plotByTreeCount(tr("B, trees (log scale)"), ensembleErrorAxis(isClassification, errors), trees);
    const auto add = [&](const Style& style, const QString& name, std::span<const double> values) {
        if (!std::ranges::all_of(values, isGap)) {
            plot.curves.push_back({.style = style, .name = name, .points = countedFrom(1, values)});
        }
    };
    add({.role = Role::Neutral, .dashed = true, .fromTest = true}, tr("one tree, test"),
        std::vector(mostTrees, loneTree));
    add({.role = Role::Rival, .fromTest = true}, tr("bagging, test"), bagging.test);
    add({Role::Test, Emphasis::Strong}, tr("forest, test"), forest.test);
    add({Role::CrossValidation}, tr("forest, out of bag"), forest.outOfBag);
    return plot;
}

/// `errors` are the forest's on the test rows, by B.
QString comparisonSentence(const Forests& forests, int trees, const std::vector<double>& errors,
                           double bagging) {
    const auto text = [&](double value) { return errorText(value, forests.data->isClassification()); };
    const double error = errors[trees - 1];
    const double lone = forests.lone->testError;
    const int m = forests.random->model().columnsPerSplit();
    const int p = forests.bagging->model().columnsPerSplit();
    if (m == p) {
        return tr("With every feature open to every split, the forest is bagging. The test error is %1 for one tree, and %2 for %3 trees.")
            .arg(text(lone), text(error), numberText(trees));
    }
    // A gap that more trees close is not the doing of m.
    if (forests.data->isClearlyWorse(error, bagging) &&
        forests.data->isClearlyWorse(errors.back(), bagging)) {
        return tr("Trying only m = %1 of %2 features at each split does harm here: the forest’s test error is %3, against %4 for bagging on the same samples and %5 for one tree.")
            .arg(numberText(m), numberText(p), text(error), text(bagging), text(lone));
    }
    // Trees that cannot split differ from one only in how a near tie of the classes falls.
    if (!forests.lone->tree.nodes.front().isLeaf() &&
        forests.data->isClearlyWorse(lone, std::max(error, bagging))) {
        return tr("The trees err in different ways, so averaging %1 of them cancels part of the error: on the test rows it goes from %2 for one tree to %3 by bagging and %4 by the forest.")
            .arg(numberText(trees), text(lone), text(bagging), text(error));
    }
    const QString plain =
        tr("With B = %1, the test error is %2 by bagging and %3 by the forest, against %4 for one tree.")
            .arg(numberText(trees), text(bagging), text(error), text(lone));
    return forests.data->isClearlyWorse(error, errors.back())
               ? plain + u' ' +
                     tr("More trees help: with %1, the forest’s is %2.")
                         .arg(QString::number(errors.size()), text(errors.back()))
               : plain;
}

QString errorSentence(const Forests& forests, int trees, const ForestErrors& errors,
                      const ForestErrors& bagged) {
    if (trees == 1) {
        const std::vector<int> drawn = forests.random->model().bootstrapRows(0);
        return tr("With B = 1 nothing is averaged: this is one tree, whose bootstrap sample holds %1 of the training rows. Raise B to average more.")
            .arg(percentText(static_cast<double>(std::set(drawn.begin(), drawn.end()).size()) /
                             static_cast<double>(drawn.size())));
    }
    if (forests.data->hasTestRows()) {
        return comparisonSentence(forests, trees, errors.test, bagged.test[trees - 1]);
    }
    const double outOfBag = errors.outOfBag[trees - 1];
    return isGap(outOfBag)
               ? tr("No rows are held out, and every tree drew every row, so there is nothing to test on.")
               : tr("No rows are held out, but a row can be tested by the trees that never drew it: the out-of-bag error is %1.")
                     .arg(errorText(outOfBag, forests.data->isClassification()));
}

ForestErrors errorsOf(GrowingForest& forest, int trees, const std::stop_token& stop) {
    const std::vector<double>& outOfBag = forest.model().outOfBagErrors();
    return {forest.testErrors(trees, stop), {outOfBag.begin(), outOfBag.begin() + trees}};
}

Frame computeComparison(const Scene& scene, Context& context) {
    const std::stop_token& stop = context.stop;
    const Forests forests(scene, context);
    const auto randomVotes = context.lasting<MapVotes>(forests.random, forests.plane);
    const auto baggingVotes = context.lasting<MapVotes>(forests.bagging, forests.plane);
    const auto draw = [&](int reached) {
        const int trees = std::min(scene[treesKey], reached);
        const ForestErrors errors = errorsOf(*forests.random, reached, stop);
        const ForestErrors bagged = errorsOf(*forests.bagging, reached, stop);
        const Tree& lone = forests.lone->tree;
        Frame frame = frameOf(forests, forests.votesOnRow(trees), stop);
        frame.sentence = errorSentence(forests, trees, errors, bagged);
        frame.figures = {
            {"tree", tr("One tree"), ringedMap(forests, predict(lone, Subtree(lone), forests.plane->cases))},
            {"bagging", tr("Bagging, m = %1").arg(forests.bagging->model().columnsPerSplit()),
             voteMap(forests, *baggingVotes, trees, stop)},
            randomForestFigure(forests, voteMap(forests, *randomVotes, trees, stop)),
            {"errors", tr("Error by the number of trees"),
             errorByTreesPlot(errors, bagged, forests.lone->testError, forests.data->isClassification(),
                              trees)}};
        if (forests.data->isClassification()) {
            // One key serves the three maps, and only the first title leaves it room.
            std::get<Plot>(frame.figures[1].content).heatKey.reset();
            std::get<Plot>(frame.figures[2].content).heatKey.reset();
        }
        arrangeInRows(frame.figures, {{0.56, {1, 1, 1}}, {0.44}});
        return frame;
    };
    SlowWork work = growthOf(std::vector{forests.random, forests.bagging}, forests.reach, stop, draw);
    // Every tree votes as it is grown, so that a drag of B has only to tally them.
    work.advanceTo = [&, grow = work.advanceTo](int trees) {
        grow(trees);
        randomVotes->runTo(trees, stop);
        baggingVotes->runTo(trees, stop);
    };
    return context.finish(work);
}

} // namespace

View compareView() {
    return viewOfRows("compare", tr("Compare"), computeComparison);
}

} // namespace sentei::labs::forest_lab
