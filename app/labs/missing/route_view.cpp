#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/common/tree_diagrams.h"
#include "app/labs/missing/figures.h"
#include "app/labs/missing/lab.h"
#include "app/tables/tree_wording.h"
#include "core/tree/gap_remedies.h"
#include "core/tree/route.h"
#include "core/tree/stepwise_growth.h"

#include <algorithm>
#include <array>

namespace sentei::labs::missing_lab {
namespace {

constexpr Key<int> blanksKey{"blanks"};
constexpr Key<QStringList> blankKey{"blank"};
constexpr Key<std::vector<int>> followKey{"follow"};

SplitSample drawRows(double rho, const GeneratorOptions& options, const RowChoice& rows) {
    return splitGenerated(normalsSample(rho, options), rows);
}

struct FittedTree {
    Staged<SplitSample> data;
    Tree tree;
};

FittedTree fitTree(const Staged<SplitSample>& data, const TreeOptions& options, int seed,
                   const std::stop_token& stop) {
    return {data, growAndPrune(data->train, options, seed, stop)};
}

/// One training row, less the values that were blanked.
struct Case {
    int index = 0;
    Table values;
    QStringList blanked;
    std::vector<int> route;
    /// The first node on the route whose split cannot place it, or else the root.
    int node = 0;
    Turn turn;
};

QStringList blankedFeatures(const Scene& scene, const FittedTree& fit) {
    QStringList names = scene[blankKey];
    const TreeNode& root = fit.tree.nodes[0];
    if (names.isEmpty() && !root.isLeaf()) {
        for (int rank = 0; rank < scene[blanksKey] && rank <= std::ssize(root.surrogates); ++rank) {
            const Split& split = rank == 0 ? root.split : root.surrogates[rank - 1].split;
            names << featureName(fit.data->train.features, split.column);
        }
    }
    return names;
}

Case caseOf(const Scene& scene, const FittedTree& fit) {
    Case followed{.blanked = blankedFeatures(scene, fit)};
    const std::vector<int>& rows = fit.data->trainRows;
    for (const int row : scene[followKey]) {
        if (const auto found = std::ranges::find(rows, row); found != rows.end()) {
            followed.index = static_cast<int>(found - rows.begin());
        }
    }
    followed.values = takeRows(fit.data->train.features, std::array{followed.index});
    for (const QString& name : followed.blanked) {
        if (const int column = featureNamed(followed.values, name); column >= 0) {
            followed.values.columns[column].values[0] = gap;
        }
    }
    followed.route = routeOf(fit.tree, Subtree(fit.tree), followed.values, 0);
    for (const int node : std::span(followed.route).first(followed.route.size() - 1)) {
        if (const Turn turn = turnAt(fit.tree.nodes[node], followed.values, 0); turn.by != SentBy::Split) {
            followed.node = node;
            followed.turn = turn;
            break;
        }
    }
    return followed;
}

TreeDiagram routeDiagram(const ShownTree& shown, const Case& followed) {
    TreeDiagram diagram = treeDiagram(shown, {.route = followed.route});
    for (TreeCard& card : diagram.cards) {
        const TreeNode& node = shown.tree.nodes[nodeAt(shown.tree, card.path)];
        if (!card.onRoute || node.isLeaf()) {
            continue;
        }
        if (const Turn turn = turnAt(node, followed.values, 0); turn.by != SentBy::Split) {
            card.badge =
                turn.by == SentBy::Majority ? tr("majority") : tr("surrogate %1").arg(turn.surrogate + 1);
        }
    }
    return diagram;
}

/// A node's split, its surrogates and the majority, in the order that they are asked, with their agreement
/// and the answers of `row`, a table of one row. `sample` holds the rows at the node.
Grid surrogateLadder(const Tree& tree, int node, const Sample& sample, const Table& row) {
    const TreeNode& at = tree.nodes[node];
    Grid grid{{{{{tr("question")}, {tr("agrees")}, {tr("this case")}}, GridRow::Kind::Header}}};
    bool isDecided = false;
    const auto addRung = [&](const QString& question, const QString& agreement, Side side) {
        const bool decides = !isDecided && side != Side::Unknown;
        const Style style = decides ? Style{Role::Fit, Emphasis::Strong} : Style{Role::Neutral};
        const auto fill = decides ? std::optional(Style{Role::Test, Emphasis::Light}) : std::nullopt;
        grid.rows.push_back({{{question, style, fill},
                              {agreement, style, fill},
                              {isDecided ? tr("not asked") : answerText(side),
                               side == Side::Unknown && !isDecided ? Style{Role::Price} : style, fill}}});
        isDecided = isDecided || decides;
    };
    const auto sideBy = [&](const Split& split) { return split.sideOf(row.columns[split.column].values[0]); };
    addRung(app::ruleText(at.split, Side::Left, sample.features), tr("the split"), sideBy(at.split));
    int rank = 0;
    for (const auto& [split, agreement] : at.surrogates) {
        addRung(QStringLiteral("%1. %2").arg(QString::number(++rank),
                                             app::ruleText(split, Side::Left, sample.features)),
                percentText(agreement), sideBy(split));
    }
    addRung(tr("Go with the majority"), percentText(majorityAgreement(at, sample.features)), at.majority);
    return answerPart(grid);
}

/// Adds the ladder of questions at the case's node, and the picture of the surrogate that matters most.
void addSurrogateFigures(Frame& frame, const FittedTree& fit, const Case& followed) {
    const Sample& sample = fit.data->train;
    Subtree above(fit.tree);
    above.cut(fit.tree, followed.node);
    const std::vector<int> leaves = leavesOf(fit.tree, above, sample.features);
    std::vector<int> inNode;
    std::vector<int> rows;
    for (int index = 0; index < std::ssize(leaves); ++index) {
        if (leaves[index] == followed.node) {
            inNode.push_back(index);
            rows.push_back(fit.data->trainRows[index]);
        }
    }
    const Sample atNode = takeRows(sample, inNode);
    const TreeNode& node = fit.tree.nodes[followed.node];
    frame.figures.push_back({"ladder",
                             tr("Asked in turn, at the node with n = %1").arg(numberText(node.rows)),
                             surrogateLadder(fit.tree, followed.node, atNode, followed.values)});
    if (node.surrogates.empty()) {
        arrangeInColumns(frame.figures, {{0.55}, {0.45}});
        return;
    }
    const int rank = std::max(followed.turn.surrogate, 0);
    frame.figures.push_back({"surrogate", tr("Surrogate %1 against the split").arg(rank + 1),
                             surrogatePlot(atNode, rows, node.split, node.surrogates[rank].split,
                                           fit.data->trainRows[followed.index])});
    arrangeInColumns(frame.figures, {{0.52}, {0.48, {0.42, 0.58}}});
}

Frame followCase(const Scene& scene, Context& context) {
    const RowChoice rows = RowChoice::of(scene);
    const auto data = hasTable(scene)
                          ? treeRows(scene, context, rows, scene[taskKey])
                          : context.stage<drawRows>(scene[rhoKey], generatorOptionsOf(scene), rows);
    const auto fit = context.stage<fitTree>(data, TreeOptions{.minLeaf = scene[minLeafKey]}, scene[seedKey]);
    const Sample& sample = data->train;
    const Subtree whole(fit->tree);
    const ShownTree shown{fit->tree, whole, sample};
    const Case followed = caseOf(scene, fit);
    const TreeNode& node = fit->tree.nodes[followed.node];
    const int usualLeaf = routeOf(fit->tree, whole, sample.features, followed.index).back();
    const QString prediction = outcomeText(shown, fit->tree.nodes[followed.route.back()].value);
    const QString usual = outcomeText(shown, fit->tree.nodes[usualLeaf].value);
    const int rank = followed.turn.surrogate;
    const double agreement = node.surrogates.empty() ? gap : node.surrogates[std::max(rank, 0)].agreement;

    Frame frame{
        .figures = {{"tree", tr("The way of one case: %1").arg(shownDataName(scene)),
                     routeDiagram(shown, followed)}},
        .readouts =
            {{"prediction", prediction, tr("Predicted")},
             {"usual_prediction", usual, tr("With nothing blanked"), Role::Neutral},
             {"shown_data", shownDataName(scene)},
             {"truth", outcomeText(shown, sample.target.values[followed.index]), tr("Truth"), Role::Truth},
             {"agreement", followed.turn.by == SentBy::Majority ? gap : agreement, tr("Surrogate agrees"),
              Role::Train,
              tr("The share of the node’s rows that the surrogate, if there is one, sends as the split does."),
              true},
             {"surrogate_rank", rank + 1.0},
             {"surrogates", static_cast<double>(node.surrogates.size())},
             {"same_leaf", followed.route.back() == usualLeaf ? 1.0 : 0.0}},
        .formulas = {
            {"surrogate-agreement",
             isGap(agreement)
                 ? QString()
                 : tr("= %1 for surrogate %2").arg(numberText(agreement)).arg(std::max(rank, 0) + 1)}}};
    if (node.isLeaf()) {
        frame.sentence =
            tr("No split survives pruning, so every case gets the same answer, whatever it lacks.");
    } else {
        addSurrogateFigures(frame, fit, followed);
        const QString outcome = prediction == usual
                                    ? tr("The prediction is still %1.").arg(prediction)
                                    : tr("The prediction changes from %1 to %2.").arg(usual, prediction);
        frame.sentence =
            followed.turn.by == SentBy::Split
                ? tr("The case has every value that its way asks for, so no surrogate is needed. Blank one to see what stands in.")
                : app::turnText(node, followed.turn, sample.features) + u' ' + outcome;
    }
    frame.controls[blankKey.id] = {.value = followed.blanked, .columns = featureNames(sample.features)};
    data->describeIn(frame);
    noteDrawnSample(frame, sample.rowCount());
    return frame;
}

Changes chooseCase(const Scene& /*scene*/, const Gesture& gesture) {
    return gesture.kind == Gesture::Kind::Click ? Changes{followKey.to({gesture.link.row})} : Changes();
}

} // namespace

View routeView() {
    return {
        .id = "route",
        .label = tr("Follow one case"),
        .tables = Tables::AnyTarget,
        .settings =
            {generatedKey, targetKey, featuresKey, taskKey,
             Setting::integer(blanksKey, tr("Blanks in turn"), 1)
                 .range(0, TreeOptions().surrogates + 1)
                 .input(Parameter::Input::Player)
                 .help(tr("Blanks the case’s value for the first split, then for each of its surrogates.")),
             Setting::columns(blankKey, tr("Blanked"))
                 .help(tr("The features whose values the case lacks."))
                 .resetBy({tableKey, targetKey, featuresKey, taskKey, blanksKey})
                 .alsoSets(blanksKey.to(0)),
             rhoKey, seedKey, minLeafKey, pointsKey, noiseKey, leftOutKey,
             Setting::rows(followKey, tr("Following a row"))
                 .help(tr("The case whose values are blanked. At first, the first row."))
                 .resetBy({tableKey, targetKey, featuresKey, taskKey})},
        .compute = followCase,
        .edit = chooseCase,
        .generatedRows = correlatedRows};
}

} // namespace sentei::labs::missing_lab
