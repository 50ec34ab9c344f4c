#include "app/labs/forest/forests.h"

#include "app/labs/common/canvas.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/target_digits.h"
#include "core/tree/grow.h"
#include "core/tree/path_error.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sentei::labs::forest_lab {
namespace {

/// Rings a row of the data on a map, and sends a click on any row to the lab.
Plot withRingedRow(Plot map, int row) {
    Dots ring{.style = {Role::Fit}, .form = Dots::Form::Ring};
    for (Dots& dots : map.dots) {
        dots.handle = "row";
        if (const auto link = std::ranges::find(dots.links, row, &Link::row); link != dots.links.end()) {
            ring.points = {dots.points[link - dots.links.begin()]};
        }
    }
    map.dots.push_back(ring);
    return map;
}

std::shared_ptr<GrowingForest> forestOf(const Scene& scene, Context& context,
                                        const Staged<EnsembleData>& data, std::optional<int> m) {
    return context.lasting<GrowingForest>(
        data, ForestOptions{m, unlessUsual(scene[minLeafKey]), static_cast<std::uint64_t>(scene[seedKey])});
}

LoneTree loneTree(const EnsembleData& data, int minLeaf, const std::stop_token& stop) {
    LoneTree lone{growTree(data.train, {.minLeaf = minLeaf}, stop)};
    lone.testError = errorOf(lone.tree, Subtree(lone.tree), data.test);
    return lone;
}

/// The number in the data of the row nearest the middle of the map.
int centralRow(const MapPlane& plane) {
    const auto offCentre = [](const Axis& axis, double at) {
        return (at - axis.from) / (axis.to - axis.from) - 0.5;
    };
    std::pair nearest{std::numeric_limits<double>::infinity(), plane.view.rows.front()};
    for (const Dots& dots : plane.rows.dots) {
        for (std::size_t dot = 0; dot < dots.points.size(); ++dot) {
            const auto [x, y] = dots.points[dot];
            nearest = std::min(nearest, {std::hypot(offCentre(plane.rows.x, x), offCentre(plane.rows.y, y)),
                                         dots.links[dot].row});
        }
    }
    return nearest.second;
}

/// The index among `rows` of the clicked row, or else of the central one.
int followedRow(const std::vector<int>& rows, const std::vector<int>& clicked, const MapPlane& plane) {
    const auto found = std::ranges::find_first_of(rows, clicked);
    return static_cast<int>((found != rows.end() ? found : std::ranges::find(rows, centralRow(plane))) -
                            rows.begin());
}

Formula voteFormula(const Forests& forests, const RowVotes& row) {
    const QString outcome = forests.outcomeText(row.outcome);
    if (!forests.data->isClassification()) {
        return {"forest-mean", tr("= %1 for the ringed row").arg(outcome)};
    }
    return {"forest-vote", tr("= “%1” for the ringed row, with %2 of %3 votes")
                               .arg(outcome, QString::number(std::ranges::count(row.votes, row.outcome)),
                                    QString::number(row.votes.size()))};
}

Changes putToTheVote(const Scene& /*scene*/, const Gesture& gesture) {
    return gesture.kind == Gesture::Kind::Click
               ? Changes{followKey.to({gesture.link.row}), viewKey.to(votesView().id)}
               : Changes();
}

} // namespace

Forests::Forests(const Scene& scene, Context& context)
    : data(ensembleData(scene, context)), plane(mapPlane(scene, context, data)),
      random(forestOf(scene, context, data, unlessUsual(scene[mtryKey]))),
      bagging(forestOf(scene, context, data, std::numeric_limits<int>::max())),
      lone(context.stage<loneTree>(data, bagging->model().minLeaf())),
      row(followedRow(data->trainRows, scene[followKey], *plane)),
      reach(data->reach(scene[treesKey], mostTrees)) {}

RowVotes Forests::votesOnRow(int trees) const {
    const Table features = takeRows(data->train.features, std::array{row});
    RowVotes votes{.votes = random->model().votes(features, 0),
                   .outcome = random->model().predict(features, trees).front(),
                   .truth = data->train.target.values[row]};
    votes.votes.resize(trees);
    return votes;
}

QString Forests::outcomeText(double outcome) const {
    return data->isClassification()
               ? labs::outcomeText({data->root, Subtree(data->root), data->train}, outcome)
               : numberText(outcome, targetDigits(data->root, outcome));
}

std::vector<double> votesOfTree(const std::shared_ptr<GrowingForest>& forest, const Staged<MapPlane>& plane,
                                int tree, const std::stop_token& /*stop*/) {
    return forest->model().predictByTree(plane->cases, tree);
}

Plot ringedMap(const Forests& forests, std::span<const double> predictions) {
    Plot map = withRingedRow(predictionMap(*forests.plane, forests.data->root, predictions),
                             forests.data->trainRows[forests.row]);
    map.canvas = canvasOf(forests.data->train, forests.plane->view.columns);
    return map;
}

Plot voteMap(const Forests& forests, MapVotes& votes, int trees, const std::stop_token& stop) {
    votes.runTo(trees, stop);
    return ringedMap(forests, tallyVotes(votes.first(trees), forests.data->root.classCount));
}

Figure randomForestFigure(const Forests& forests, Plot map) {
    return {"forest", tr("Random forest, m = %1").arg(forests.random->model().columnsPerSplit()),
            std::move(map)};
}

Frame frameOf(const Forests& forests, const RowVotes& row, const std::stop_token& stop) {
    const Forest& forest = forests.random->model();
    const auto trees = static_cast<int>(row.votes.size());
    const bool rates = forests.data->isClassification();
    Frame frame{.formulas = {voteFormula(forests, row)}};
    frame.readouts = {
        testResult(
            errorReadout("tree_error", forests.lone->testError, tr("One tree, test"), Role::Neutral, rates)),
        testResult(errorReadout("bagging_error", forests.bagging->testErrors(trees, stop).back(),
                                tr("Bagging, test"), Role::Rival, rates)),
        errorReadout("test_error", forests.random->testErrors(trees, stop).back(), tr("Forest, test"),
                     Role::Test, rates),
        errorReadout("oob_error", forest.outOfBagErrors()[trees - 1], tr("Forest, out of bag"),
                     Role::CrossValidation, rates),
        {"mtry", static_cast<double>(forest.columnsPerSplit())},
        {"importance", forest.importance(trees)},
        {"votes", row.votes}};
    frame.controls[mtryKey.id] =
        columnsPerSplitHint(forest.columnsPerSplit(), forests.bagging->model().columnsPerSplit());
    frame.controls[minLeafKey.id].value = static_cast<double>(forest.minLeaf());
    forests.data->describeIn(frame);
    forests.plane->describeIn(frame);
    return frame;
}

View viewOfRows(const QString& id, const QString& label, Frame (*compute)(const Scene&, Context&)) {
    return {.id = id,
            .label = label,
            .tables = Tables::AnyTarget,
            .settings = {dataKey, targetKey, featuresKey, treesKey, mtryKey, noiseKey, seedKey, minLeafKey,
                         taskKey, pointsKey, holdoutKey, xFeatureKey, yFeatureKey, leftOutKey, followKey},
            .compute = compute,
            .edit = putToTheVote,
            .generatedRows = generatedTreeSample};
}

} // namespace sentei::labs::forest_lab
