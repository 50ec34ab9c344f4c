#include "app/labs/common/arrangement.h"
#include "app/labs/common/impurity_formula.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/texts_apart.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/common/tree_diagrams.h"
#include "app/labs/kit/trials.h"
#include "app/labs/weaknesses/lab.h"
#include "app/tables/tree_wording.h"
#include "core/tree/grow.h"
#include "core/tree/instability.h"
#include "core/tree/ranked_splits.h"

#include <algorithm>
#include <array>
#include <functional>

namespace sentei::labs::weaknesses_lab {
namespace {

constexpr Key<int> changedKey{"changed"};
constexpr Key<int> trialKey{"trial"};
constexpr Key<int> depthKey{"depth"};

constexpr int trialCount = 100;
constexpr std::size_t mostTrialRows = 2000;

Sample trialRows(SplitSample data, int seed) {
    data.thin(mostTrialRows, seed);
    return data.train;
}

/// For each impurity in turn.
using RootSplits = std::vector<Split>;

/// How many trials each impurity began with this split, or with a split on this feature.
struct Wins {
    QString name;
    std::array<int, 3> counts{};

    int total() const { return counts[0] + counts[1] + counts[2]; }
};

/// In the enum's order. Regression has only squared error, whichever is asked for.
std::vector<Impurity> impuritiesFor(const Sample& sample) {
    std::vector all{Impurity::Gini, Impurity::Entropy, Impurity::Misclassification};
    all.resize(sample.target.isCategory() ? all.size() : 1);
    return all;
}

QString criterionName(const Sample& sample, Impurity impurity) {
    return sample.target.isCategory() ? impurityKey.labelOf(impurity) : tr("Squared error");
}

Sample changedSample(const Sample& sample, int changed, int seed, int trial) {
    return withRowsReplaced(sample, changed, Random(seed, 7000 + trial));
}

RootSplits rootTrial(const Sample& sample, int changed, int seed, int minLeaf, int trial,
                     const std::stop_token& stop) {
    return rootSplits(changedSample(sample, changed, seed, trial), impuritiesFor(sample), minLeaf, stop);
}

/// Commonest first.
std::vector<Wins> tally(std::span<const RootSplits> trials,
                        const std::function<QString(const Split&)>& nameOf) {
    std::vector<Wins> all;
    for (const RootSplits& splits : trials) {
        for (std::size_t kind = 0; kind < splits.size(); ++kind) {
            const QString name = splits[kind].column < 0 ? tr("no split") : nameOf(splits[kind]);
            const auto found = std::ranges::find(all, name, &Wins::name);
            ++(found == all.end() ? all.emplace_back(Wins{name}) : *found).counts.at(kind);
        }
    }
    std::ranges::stable_sort(all, std::greater(), &Wins::total);
    return all;
}

std::vector<Wins> withRestMerged(std::vector<Wins> all, std::size_t most) {
    for (; all.size() > most; all.pop_back()) {
        Wins& rest = all[most - 1];
        rest.name = tr("others");
        std::ranges::transform(rest.counts, all.back().counts, rest.counts.begin(), std::plus());
    }
    return all;
}

Plot winsPlot(const Sample& sample, const std::vector<Wins>& byFeature, double trials) {
    const std::vector<Impurity> impurities = impuritiesFor(sample);
    const double width = 0.75 / static_cast<double>(impurities.size());
    Plot plot{.x = {{}, -0.5, static_cast<double>(byFeature.size()) - 0.5}, .y = {tr("% of trials"), 0, 105}};
    for (const Wins& wins : byFeature) {
        const auto centre = static_cast<double>(plot.x.ticks.size());
        plot.x.ticks.push_back({centre, wins.name});
        for (int kind = 0; kind < std::ssize(impurities); ++kind) {
            const double left = centre - 0.375 + kind * width;
            plot.regions.push_back(
                {.style = {Role::Category, Emphasis::Strong, 2 + kind},
                 .name = criterionName(sample, impurities[kind]),
                 .outline = rectangle({left, 0}, {left + 0.92 * width, 100 * wins.counts.at(kind) / trials}),
                 .tip = percentText(wins.counts.at(kind) / trials)});
        }
    }
    return plot;
}

Grid winsGrid(const Sample& sample, const std::vector<Wins>& byRule) {
    Grid grid{{{{{tr("root split")}}, GridRow::Kind::Header}}};
    for (const Wins& wins : byRule) {
        grid.rows.push_back({{{wins.name}}});
    }
    for (const Impurity impurity : impuritiesFor(sample)) {
        const auto kind = static_cast<int>(impurity);
        grid.rows[0].cells.push_back(
            {criterionName(sample, impurity), {Role::Category, Emphasis::Strong, 2 + kind}});
        for (std::size_t index = 0; index < byRule.size(); ++index) {
            grid.rows[index + 1].cells.push_back({numberText(byRule[index].counts.at(kind))});
        }
    }
    return answerPart(grid);
}

/// How close the two best features are, which is what decides how easily the root moves.
QString contestAtRoot(const Tree& tree, const Sample& sample) {
    constexpr double nearTie = 0.9;
    const std::vector<RankedSplit> rivals = rankedSplits(tree, sample, 0);
    if (rivals.size() < 2 || tree.nodes[0].isLeaf()) {
        return {};
    }
    const auto nameOf = [&](const RankedSplit& rival) {
        return featureName(sample.features, rival.split.column);
    };
    const double rows = tree.nodes[0].rows;
    const auto [first, second] =
        textsApart(rivals[0].gain / rows, rivals[rivals[0].isTied ? 0 : 1].gain / rows);
    if (rivals[0].isTied) {
        return tr("At the root, %1 and %2 tie with a gain of %3.")
            .arg(nameOf(rivals[0]), nameOf(rivals[1]), first);
    }
    return (rivals[1].gain >= nearTie * rivals[0].gain ? tr("A near tie: %1 gains %2 and %3 gains %4.")
                                                       : tr("At the root, %1 gains %2 and %3 gains %4."))
        .arg(nameOf(rivals[0]), first, nameOf(rivals[1]), second);
}

QString instabilitySentence(int changed, const Sample& sample, double otherFeature, double otherSplit) {
    if (changed == 0) {
        return tr(
            "The same rows always give the same tree. Change a few of them to see how much of it survives.");
    }
    QString sentence = tr("Changing %1 of %2 rows moves the root to another feature in %3 of the trials.");
    if (otherFeature == 0) {
        sentence =
            sample.features.columns.size() > 1
                ? tr("Changing %1 of %2 rows never moves the root to another feature, and changes its split in %3 of the trials.")
                : tr("Changing %1 of %2 rows changes the root’s split in %3 of the trials.");
    }
    return sentence.arg(numberText(changed), numberText(static_cast<double>(sample.rowCount())),
                        percentText(otherFeature > 0 ? otherFeature : otherSplit));
}

/// Adds the count of the trials to a frame that holds the trees.
Frame withWins(Frame frame, const Scene& scene, const Sample& sample, const Split& original,
               std::span<const RootSplits> trials) {
    const auto featureOf = [&](const Split& split) { return featureName(sample.features, split.column); };
    const auto ruleOf = [&](const Split& split) { return app::ruleText(split, Side::Left, sample.features); };
    const std::vector<Wins> byFeature = tally(trials, featureOf);
    const auto count = static_cast<double>(trials.size());
    const std::size_t inUse = sample.target.isCategory() ? static_cast<std::size_t>(scene[impurityKey]) : 0;
    const auto shareWhere = [&](auto differs) {
        return static_cast<double>(std::ranges::count_if(
                   trials, [&](const RootSplits& splits) { return differs(splits[inUse]); })) /
               count;
    };
    const double otherFeature =
        shareWhere([&](const Split& split) { return split.column >= 0 && split.column != original.column; });
    const double otherSplit = shareWhere([&](const Split& split) {
        return split.column != original.column || split.levels != original.levels ||
               (split.levels.empty() && split.column >= 0 && split.threshold != original.threshold);
    });
    std::vector<double> leadingShares;
    leadingShares.reserve(trials.front().size());
    for (std::size_t kind = 0; kind < trials.front().size(); ++kind) {
        leadingShares.push_back(
            std::ranges::max(byFeature, {}, [&](const Wins& wins) { return wins.counts.at(kind); })
                .counts.at(kind) /
            count);
    }

    const int changed = std::min(scene[changedKey], static_cast<int>(sample.rowCount()) - 1);
    frame.sentence = original.column < 0
                         ? tr("The rows are all alike, or too few to split into leaves of this size.")
                         : instabilitySentence(changed, sample, otherFeature, otherSplit);
    frame.figures.push_back(
        {"wins", tr("The root’s feature"), winsPlot(sample, withRestMerged(byFeature, 4), count)});
    frame.figures.push_back({"splits", tr("Wins in %1 trials").arg(trials.size()),
                             winsGrid(sample, withRestMerged(tally(trials, ruleOf), 6))});
    arrangeInRows(frame.figures, {{0.52, {1, 1, 1}}, {0.48, {0.6, 0.4}}});
    for (Figure& tree : std::span(frame.figures).first(3)) {
        tree.area.adjust(0, 0, -0.025, 0); // Or their leaves would read as one row.
    }
    frame.readouts = {{"other_feature", otherFeature, tr("Another feature"), Role::Price,
                       tr("The share of trials whose root splits another feature."), true},
                      {"other_split", otherSplit, tr("Another split"), Role::Fit,
                       tr("The share of trials whose root has another feature or another cut."), true},
                      {"leading_shares", leadingShares},
                      {"trials", count, tr("Trials"), Role::Neutral}};
    return frame;
}

Figure questionsFigure(const QString& id, const QString& title, const Tree& tree, const Sample& sample) {
    TreeDiagram diagram = treeDiagram({tree, Subtree(tree), sample});
    // The questions are what differs.
    for (TreeCard& card : diagram.cards) {
        card.facts.clear();
        card.picture = {};
    }
    return {id, title, diagram};
}

Frame changeRows(const Scene& scene, Context& context) {
    const auto data = treeRows(scene, context, RowChoice::of(scene), scene[taskKey]);
    const auto sample = context.stage<trialRows>(data, scene[seedKey]);
    const TreeOptions options{
        .impurity = scene[impurityKey], .minLeaf = scene[minLeafKey], .maxDepth = scene[depthKey]};
    const Tree original = growTree(sample, options, context.stop);
    const auto trialFigure = [&](const QString& id, int number) {
        const Sample rows = changedSample(sample, scene[changedKey], scene[seedKey], number - 1);
        return questionsFigure(id, tr("Trial %1").arg(number), growTree(rows, options, context.stop), rows);
    };

    Frame trees;
    trees.figures = {questionsFigure("tree", tr("The rows as they are"), original, sample),
                     trialFigure("first", scene[trialKey]), trialFigure("second", scene[trialKey] + 1)};
    trees.formulas = {{impurityFormulaId(original, EntropyUnit::Bits),
                       tr("= %1 at the root").arg(numberText(original.nodes[0].impurity))}};
    trees.controls[impurityKey.id].applies = sample->target.isCategory();
    data->describeIn(trees);
    if (data->train.rowCount() > mostTrialRows) {
        trees.notices << tr("The trials use a sample of %1 rows.").arg(numberText(mostTrialRows));
    }
    const QString contest = contestAtRoot(original, sample);

    const auto trials =
        context.lasting<Trials<rootTrial>>(sample, scene[changedKey], scene[seedKey], options.minLeaf);
    const auto draw = [&](int count) {
        Frame frame = withWins(trees, scene, sample, original.nodes[0].split, trials->first(count));
        frame.sentence = (contest + u' ' + frame.sentence).trimmed();
        return frame;
    };
    return context.finish(trials->work(trialCount, context.stop, draw));
}

} // namespace

View instabilityView() {
    return {.id = "instability",
            .label = tr("Instability"),
            .tables = Tables::AnyTarget,
            .settings = {treeDataSetting(TreeData::Servers), targetKey, featuresKey, taskSetting(),
                         Setting::integer(changedKey, tr("Rows changed"), 10)
                             .range(0, 100)
                             .help(tr("Each trial replaces so many training rows by copies of others.")),
                         Setting::integer(trialKey, tr("Trial on show"), 2)
                             .range(1, trialCount - 1)
                             .input(Parameter::Input::Player)
                             .help(tr("Its tree is shown, and that of the next.")),
                         impuritySetting(), seedKey,
                         Setting::integer(depthKey, tr("Depth on show"), 2)
                             .range(1, 5)
                             .help(tr("How many levels of each tree are grown."))
                             .underMore(),
                         noiseKey, pointsKey, minLeafKey, leftOutKey},
            .compute = changeRows,
            .generatedRows = generatedTreeSample};
}

} // namespace sentei::labs::weaknesses_lab
