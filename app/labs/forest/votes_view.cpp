#include "app/labs/common/arrangement.h"
#include "app/labs/forest/forests.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace sentei::labs::forest_lab {
namespace {

// After `=`, lupdate would file the next function's strings under "std".
constexpr std::size_t mostImportanceBars{7};

/// A dot for each tree, stacked on the class or the value that it predicts.
Plot votesPlot(const RowVotes& row, const Column& target) {
    constexpr int binsOfNumbers = 24;
    Plot plot{.x = columnAxis(target)};
    const int bins = target.isCategory() ? static_cast<int>(target.levels.size()) : binsOfNumbers;
    const auto trees = static_cast<int>(row.votes.size());
    // So many dots stand side by side in a stack, which keeps them about as far apart across as up.
    const int abreast =
        std::max(1, static_cast<int>(std::lround((target.isCategory() ? 1.5 : 0.6) *
                                                 std::sqrt(static_cast<double>(trees) / bins))));
    const Emphasis size = emphasisForCount(row.votes.size() * (target.isCategory() ? 1 : 2));
    Dots unseen{.style = {Role::CrossValidation, size}, .name = tr("out of bag")};
    Dots seen{.style = {Role::Train, size}, .name = tr("drew the row"), .form = Dots::Form::Hollow};
    std::vector<int> counts(bins);
    for (Dots* dots : {&unseen, &seen}) {
        for (int tree = 0; tree < trees; ++tree) {
            if (row.outOfBag[tree] != (dots == &unseen)) {
                continue;
            }
            const double along = (row.votes[tree] / 2 - plot.x.from / 2) / (plot.x.to / 2 - plot.x.from / 2);
            const auto bin = static_cast<int>(std::fmin(std::fmax(along * bins, 0), bins - 1));
            const auto [line, place] = std::div(counts[bin]++, abreast);
            const double within = 0.15 + 0.7 * (place + 0.5) / abreast;
            dots->points.push_back(
                {std::lerp(plot.x.from, plot.x.to, (bin + within) / bins), (line + 0.5) * abreast});
            dots->links.push_back({.term = "votes"});
        }
    }
    plot.dots = {unseen, seen};
    const int tallest = target.isCategory() ? trees : std::ranges::max(counts);
    plot.y = {tr("trees"), 0, 1.2 * (tallest + abreast), Axis::Scale::Whole};
    if (!target.isCategory()) {
        plot.guides = {presentValue(row.outcome, tr("mean")),
                       {.style = {Role::Truth}, .at = row.truth, .label = tr("the row’s value")}};
        return plot;
    }
    for (int bin = 0; bin < bins; ++bin) {
        if (counts[bin] > 0) {
            plot.labels.push_back(
                {{Role::Fit},
                 {static_cast<double>(bin), std::ceil(static_cast<double>(counts[bin]) / abreast) * abreast},
                 numberText(counts[bin])});
        }
    }
    return plot;
}

/// Bars for the forest's largest shares, with bagging's beside them.
Plot importancePlot(const Table& features, std::span<const double> forest, std::span<const double> bagging) {
    std::vector<int> order(forest.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int feature) { return forest[feature]; });
    order.resize(std::min(order.size(), mostImportanceBars));

    const double greatest = Extent().add(0.1).add(forest).add(bagging).high;
    Plot plot{.x = {tr("share of the fall in impurity"), 0, 1.1 * greatest},
              .y = {{}, static_cast<double>(order.size()) - 0.5, -0.5}};
    for (const int feature : order) {
        const auto at = static_cast<double>(plot.y.ticks.size());
        plot.y.ticks.push_back({at, featureName(features, feature)});
        const auto addBar = [&](Role role, const QString& name, double share, double edge) {
            plot.regions.push_back({.style = {role, Emphasis::Strong},
                                    .name = name,
                                    .outline = rectangle({0, at}, {isGap(share) ? 0 : share, at + edge}),
                                    .tip = percentText(share)});
        };
        addBar(Role::Fit, tr("forest"), forest[feature], -0.36);
        addBar(Role::Rival, tr("bagging"), bagging[feature], 0.36);
    }
    return plot;
}

QString voteSentence(const Forests& forests, const RowVotes& row) {
    const auto outcome = [&](double value) { return forests.outcomeText(value); };
    const QString unseen = QString::number(std::count(row.outOfBag.begin(), row.outOfBag.end(), true));
    if (forests.data->isClassification()) {
        return tr("The ringed row is of class “%1”, and the forest says “%2”. Only the trees that never drew it, %3 of %4, count towards the out-of-bag error.")
            .arg(outcome(row.truth), outcome(row.outcome), unseen, QString::number(row.votes.size()));
    }
    const auto [least, most] = std::ranges::minmax(row.votes);
    return tr("The ringed row’s target is %1. The trees say from %2 to %3, and their mean is %4. Only those that never drew it, %5 of %6, count towards the out-of-bag error.")
        .arg(outcome(row.truth), outcome(least), outcome(most), outcome(row.outcome), unseen,
             QString::number(row.votes.size()));
}

QString importanceTitle(std::size_t features) {
    return features > mostImportanceBars
               ? tr("Importance: the top %1 of %2").arg(mostImportanceBars).arg(features)
               : tr("Importance");
}

Frame computeVotes(const Scene& scene, Context& context) {
    const std::stop_token& stop = context.stop;
    Forests forests(scene, context);
    // A slice through the row, so that the map under it shows the forest's vote on it.
    forests.plane = mapPlane(scene, context, forests.data, forests.row);
    const auto mapVotes = context.lasting<MapVotes>(forests.random, forests.plane);
    const auto draw = [&](int reached) {
        const int trees = std::min(scene[treesKey], reached);
        const Forest& forest = forests.random->model();
        const Sample& train = forests.data->train;
        RowVotes row = forests.votesOnRow(trees);
        for (int tree = 0; tree < trees; ++tree) {
            row.outOfBag.push_back(!std::ranges::binary_search(forest.bootstrapRows(tree), forests.row));
        }
        Frame frame = frameOf(forests, row, stop);
        frame.sentence = voteSentence(forests, row);
        if (train.features.columns.size() > 2) {
            frame.sentence +=
                u' ' +
                tr("The map is a slice through this row: the colour under another row may not be the forest’s answer for it.");
        }
        frame.figures = {randomForestFigure(forests, voteMap(forests, *mapVotes, trees, stop)),
                         {"votes", tr("Votes on the ringed row"), votesPlot(row, train.target)},
                         {"importance", importanceTitle(train.features.columns.size()),
                          importancePlot(train.features, forest.importance(trees),
                                         forests.bagging->model().importance(trees))}};
        arrangeInColumns(frame.figures, {{0.54}, {0.46, {1, 1}}});
        return frame;
    };
    return context.finish(growthOf(std::vector{forests.random, forests.bagging}, forests.reach, stop, draw));
}

} // namespace

View votesView() {
    return viewOfRows("votes", tr("Votes"), computeVotes);
}

} // namespace sentei::labs::forest_lab
