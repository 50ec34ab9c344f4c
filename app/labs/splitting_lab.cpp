#include "app/data/tree_wording.h"
#include "app/labs/figures/arrangement.h"
#include "app/labs/figures/marks.h"
#include "app/labs/figures/partition_figures.h"
#include "app/labs/figures/split_figures.h"
#include "app/labs/kit/common_settings.h"
#include "app/labs/models/split_search.h"
#include "app/labs/splitting_growth.h"
#include "core/data/tree_examples.h"
#include "core/tree/stepwise_growth.h"
#include "widgets/model/number_text.h"

#include <QCoreApplication>

#include "app/data/joined_table.h"
#include <algorithm>
#include <numeric>

namespace sentei::labs {
namespace {

class SplittingLab {
    Q_DECLARE_TR_FUNCTIONS(SplittingLab)

public:
    static Lab declare() {
        const QStringList newData{"table", "data", "target", "features", "task"};
        const QStringList newColumns = newData + QStringList{"view"};
        const Condition takesData = isOneOf("view", {"split", "grow", "own"});
        const Condition isOneSplit = isOneOf("view", {"split", "tie"});
        const Condition drawsRows = [takesData](const Scene& scene) {
            return takesData(scene) ? isGenerated(scene) : scene.text("view") == u"xor";
        };
        const auto forDrawnRows = [&](Setting setting) {
            setting.conditions = {drawsRows};
            return setting;
        };
        return {
            .id = "splitting",
            .section = Lab::Section::Trees,
            .title = tr("Choosing a split"),
            .question = tr("How is a split chosen?"),
            .tips =
                tr("Drag the threshold, or click the peak of a gain curve. With your own splits, click to "
                   "split a region, drag a ring, click it to turn it, or right-click to remove it."),
            .tables = Lab::Tables::AnyTarget,
            .settings =
                {Setting::choice("view", tr("View"),
                                 {{"split", tr("One split")},
                                  {"tie", tr("400 and 400: a tie")},
                                  {"grow", tr("Step by step")},
                                  {"own", tr("Beat the greedy tree")},
                                  {"xor", tr("XOR: stop or prune?")}},
                                 "split")
                     .help(tr("The tie and XOR bring their own data.")),
                 treeDataSetting("servers").when(takesData),
                 targetSetting().when(takesData),
                 featuresSetting().when(takesData).underMore(),
                 taskSetting().when(takesData),
                 Setting::of(Parameter::Type::Column, "x_feature", tr("Feature across"))
                     .help(tr("The feature that the threshold cuts. At first, the one that gains most."))
                     .when(isOneOf("view", {"split", "tie", "grow", "own"}))
                     .resetBy(newColumns),
                 Setting::number("threshold", tr("Threshold"), 0)
                     .range(-1e308, std::numeric_limits<double>::infinity())
                     .help(tr("Rows at or below it go left. A category’s levels count from 0, in the order "
                              "shown."))
                     .when(isOneSplit)
                     .alsoSets("best", false),
                 Setting::toggle("best", tr("At the best threshold"), true)
                     .help(tr("Puts the threshold where this feature gains most."))
                     .when(isOneSplit)
                     .resetBy(newColumns + QStringList{"x_feature"}),
                 Setting::integer("step", tr("Splits made"), 2)
                     .range(0, mostGreedySplits)
                     .input(Parameter::Input::Player)
                     .help(tr("Each step makes the split that gains most, in whichever leaf."))
                     .when(isOneOf("view", {"grow"})),
                 Setting::choice("direction", tr("The next split is"),
                                 {{"vertical", tr("Vertical")}, {"horizontal", tr("Horizontal")}}, "vertical")
                     .help(tr("A click on a split’s ring turns it later."))
                     .when(isOneOf("view", {"own"})),
                 Setting::number("min_gain", tr("Least gain to go on"), 0.03)
                     .range(0, 0.05, 0.001)
                     .help(tr("Growth stops at a split that lowers the whole tree’s impurity by less."))
                     .when(isOneOf("view", {"xor"})),
                 impuritySetting(),
                 seedSetting(openingSeed).when(isOneOf("view", {"split", "grow", "own", "xor"})).underMore(),
                 forDrawnRows(treeNoiseSetting().underMore()),
                 forDrawnRows(treePointsSetting().underMore()),
                 Setting::choice("entropy_unit", tr("Entropy is in"),
                                 {{"bits", tr("Bits")}, {"nats", tr("Nats")}}, "bits")
                     .help(tr("Bits use log₂, and nats the natural logarithm. The best split is the same."))
                     .when(isOneSplit)
                     .underMore(),
                 minLeafSetting(5).when(isOneOf("view", {"grow", "xor"})).underMore(),
                 holdoutSetting().when(isOneOf("view", {"split", "grow", "own", "xor"})),
                 Setting::of(Parameter::Type::Column, "y_feature", tr("Feature up"))
                     .help(tr("At first, the feature that gains next most."))
                     .when(takesData)
                     .resetBy(newColumns)
                     .underMore(),
                 leftOutSetting().resetBy({"data", "points"}),
                 Setting::of(Parameter::Type::Points, "splits", tr("Your splits"))
                     .help(tr(
                         "Each is 0 for vertical or 1 for horizontal, then a point that it passes through."))
                     .when(isOneOf("view", {"own"}))
                     .resetBy(newData + QStringList{"x_feature", "y_feature"})},
            .compute = compute,
            .edit = edit,
            .generatedRows = [](const Scene& scene) {
                return scene.text("view") == u"tie" ? tiedSplitsSample()
                                                    : generatedTreeSample(onItsData(scene));
            }};
    }

private:
    /// Its first two splits show in one plane, and its XOR prunes to little more than the four quarters.
    static constexpr int openingSeed = 25;

    /// The scene with the data that its view brings, if it brings any.
    static Scene onItsData(Scene scene) {
        if (scene.text("view") == u"xor") {
            scene.table = nullptr;
            scene.values["data"] = QString("xor");
            scene.values["left_out"] = std::vector<int>();
        } else if (scene.text("view") == u"tie") {
            static const DatasetPtr tie = makeDataset("400 + 400", joinedTable(tiedSplitsSample()));
            scene.table = tie;
            scene.values["target"] = QString();
            scene.values["features"] = QStringList();
            scene.values["holdout"] = 0.0;
            scene.values["left_out"] = std::vector<int>();
        }
        return scene;
    }

    static Frame compute(const Scene& given, Context& context) {
        const Scene scene = onItsData(given);
        using View = Frame (*)(const Scene&, Context&);
        Frame frame = scene.meaning<View>("view", {{"split", oneSplitFrame},
                                                   {"tie", oneSplitFrame},
                                                   {"grow", greedyGrowthFrame},
                                                   {"own", ownSplitsFrame},
                                                   {"xor", earlyStopFrame}})(scene, context);
        const auto search = splitSearch(scene, context);
        describeShownFeatures(frame, scene, *search);
        frame.controls["impurity"].applies = search->data->train.target.isCategory();
        search->data->describeIn(frame);
        noteDrawnSample(frame, search->data->train.rowCount());
        return frame;
    }

    /// The split under the user's hand.
    struct Trial {
        std::shared_ptr<const SplitSearch> search;
        std::shared_ptr<const SplitSample> plane;
        int feature = 0;
        EntropyUnit unit = EntropyUnit::Bits;
        Tree stump;
        SplitImpurities q;

        const std::vector<ThresholdGain>& cuts() const { return search->curves[feature].cuts; }
        const Split& split() const { return stump.nodes[0].split; }
        /// Rows that lack the feature gain nothing, which matters when features are compared.
        double gainOverAllRows() const {
            return q.gain * stump.nodes[0].rows / static_cast<double>(search->data->train.rowCount());
        }
        double bestGainOf(int column) const { return q.scale * search->bestOf(column).gain; }
    };

    static Trial trialOf(const Scene& scene, Context& context) {
        Trial trial{splitSearch(scene, context), splitPlane(scene, context)};
        trial.feature = shownFeatures(scene, *trial.search)[0];
        trial.unit = scene.text("entropy_unit") == u"nats" ? EntropyUnit::Nats : EntropyUnit::Bits;
        const double threshold = scene.isOn("best")
                                     ? trial.search->bestOf(trial.feature).threshold
                                     : std::clamp(scene.number("threshold"), trial.cuts().front().threshold,
                                                  trial.cuts().back().threshold);
        const Sample& sample = trial.plane->train;
        trial.stump = singleLeaf(sample, treeOptionsOf(scene));
        splitLeaf(trial.stump, sample, 0, thresholdSplit(sample.features, 0, threshold));
        trial.q = impuritiesOf(trial.stump, trial.unit);
        return trial;
    }

    static Frame oneSplitFrame(const Scene& scene, Context& context) {
        const Trial trial = trialOf(scene, context);
        const Sample& sample = trial.plane->train;
        const bool isTie = scene.text("view") == u"tie";
        Frame frame{
            .sentence = isTie ? tieSentence(trial) : splitSentence(trial),
            .figures = {{"partition", ruleText(trial.split(), Side::Left, sample.features),
                         thresholdPlot(trial)},
                        isTie ? comparisonFigure(trial) : gainsFigure(trial)},
            .readouts = readouts(trial),
            .formulas = {{impurityFormulaId(trial.stump, trial.unit), "= " + numberText(trial.q.parent)},
                         {"split-gain", QStringLiteral("= %1 − %2 = %3")
                                            .arg(numberText(trial.q.parent), numberText(trial.q.weighted()),
                                                 numberText(trial.q.gain))}}};
        if (trial.stump.classCount > 0) {
            const bool isPair = trial.stump.classCount == 2;
            const int level = isPair ? 1 : mostPartedClass(trial.stump);
            frame.figures.push_back({"chord", isPair ? tr("The chord") : tr("One class against the rest"),
                                     chordPlot(trial.stump, sample.target, level, trial.unit)});
        }
        frame.figures.push_back(
            {"working", tr("Worked out"), splitWorking(trial.stump, sample.target, trial.unit)});
        if (trial.stump.classCount > 0) {
            arrangeInColumns(frame.figures, {{0.52, {0.56, 0.44}}, {0.48, {0.56, 0.44}}});
        } else {
            arrangeInRows(frame.figures, {{0.56}, {0.44, {1, 1}}});
        }

        ControlHint& slider = frame.controls["threshold"] = {.value = trial.split().threshold};
        std::ranges::transform(trial.cuts(), std::back_inserter(slider.stops), &ThresholdGain::threshold);
        frame.controls["entropy_unit"].applies = trial.stump.classCount > 0;
        if (const std::size_t lacking = trial.search->data->train.rowCount() - sample.rowCount();
            lacking > 0) {
            frame.notices << tr("Rows that lack %1 (%2) are left out of the working. In its gain curve they "
                                "count, with no gain.")
                                 .arg(trial.search->nameOf(trial.feature),
                                      numberText(static_cast<double>(lacking)));
        }
        return frame;
    }

    /// The class whose share differs most between the children.
    static int mostPartedClass(const Tree& stump) {
        const std::vector<double> left = classCountsOf(stump, 1);
        const std::vector<double> right = classCountsOf(stump, 2);
        return std::ranges::max(stump.nodes[0].classCounts, {},
                                [&](const ClassCount& count) {
                                    return std::abs(left[count.level] / stump.nodes[1].rows -
                                                    right[count.level] / stump.nodes[2].rows);
                                })
            .level;
    }

    static Plot thresholdPlot(const Trial& trial) {
        const Sample& sample = trial.plane->train;
        const int up = sample.features.columns.size() > 1 ? 1 : -1;
        Plot plot =
            partitionPlot({trial.stump, Subtree(trial.stump), sample},
                          {{0, up}, takeRows(sample.features, std::array{0}), trial.plane->trainRows});
        for (Dots& dots : plot.dots) {
            // The tie's 800 rows are few enough to tell their classes apart.
            dots.style.emphasis = sample.rowCount() <= 800 ? std::max(dots.style.emphasis, Emphasis::Light)
                                                           : dots.style.emphasis;
        }
        const double at = trial.split().threshold;
        plot.curves.push_back(
            {.style = {Role::Fit, Emphasis::Strong}, .points = {{at, plot.y.from}, {at, plot.y.to}}});
        plot.dots.push_back({.style = {Role::Fit, Emphasis::Strong},
                             .points = {{at, std::midpoint(plot.y.from, plot.y.to)}},
                             .form = Dots::Form::Ring});
        plot.picker = {"threshold"};
        for (const ThresholdGain& cut : trial.cuts()) {
            plot.picker.stops.push_back({cut.threshold, cut.threshold});
        }
        return plot;
    }

    static Figure gainsFigure(const Trial& trial) {
        const SplitSearch& search = *trial.search;
        Plot plot = gainCurvesPlot(search.curves, search.data->train.features, search.byGain, trial.q.scale);
        const Xy present{100.0 * trial.stump.nodes[1].rows / trial.stump.nodes[0].rows,
                         trial.gainOverAllRows()};
        plot.guides = {presentValue(present.x)};
        plot.dots.push_back({.style = {Role::Fit}, .points = {present}, .form = Dots::Form::Ring});
        plot.picker = {"threshold"};
        for (const ThresholdGain& cut : trial.cuts()) {
            plot.picker.stops.push_back({100 * cut.leftShare, cut.threshold});
        }
        return {"gains", tr("Every threshold of every feature"), plot};
    }

    static Figure comparisonFigure(const Trial& trial) {
        const Sample& sample = trial.search->data->train;
        std::vector<Split> splits;
        for (const int feature : {0, 1}) {
            splits.push_back(
                thresholdSplit(sample.features, feature, trial.search->bestOf(feature).threshold));
        }
        return {"comparison", tr("Each feature’s best split, as (A, B)"),
                splitComparison(sample, splits, trial.unit)};
    }

    static std::vector<Readout> readouts(const Trial& trial) {
        const int winner = trial.search->byGain.front();
        return {{"impurity", trial.q.parent, tr("Q before")},
                {"weighted_impurity", trial.q.weighted(), tr("Q after"), Role::Train,
                 tr("The children’s impurities, weighted by their rows.")},
                {"gain", trial.q.gain, tr("Gain"), Role::Price},
                {"best_gain", trial.bestGainOf(winner), tr("Best gain"), Role::Fit,
                 tr("Over every threshold of every feature.")},
                {"best_feature", trial.search->nameOf(winner)},
                {"best_threshold", trial.search->bestOf(winner).threshold},
                {"threshold", trial.split().threshold},
                {"left_rows", static_cast<double>(trial.stump.nodes[1].rows)},
                {"right_rows", static_cast<double>(trial.stump.nodes[2].rows)},
                {"child_values", std::vector{trial.stump.nodes[1].value, trial.stump.nodes[2].value}},
                {"left_counts", classCountsOf(trial.stump, 1)},
                {"right_counts", classCountsOf(trial.stump, 2)}};
    }

    static bool reaches(const Trial& trial, int feature) {
        return trial.gainOverAllRows() >= (1 - 1e-9) * trial.bestGainOf(feature);
    }

    static QString splitSentence(const Trial& trial) {
        const int winner = trial.search->byGain.front();
        const QString rule = ruleText(trial.split(), Side::Left, trial.plane->train.features);
        const QString gain = numberText(trial.gainOverAllRows());
        if (trial.bestGainOf(winner) == 0) {
            return tr(
                "No threshold on any feature lowers this impurity, so it cannot say which split is best.");
        }
        if (reaches(trial, winner)) {
            return tr("%1 gains %2, and no threshold on any feature gains more, so a greedy tree starts "
                      "here. "
                      "Drag the threshold to see the gain fall.")
                .arg(rule, gain);
        }
        if (reaches(trial, trial.feature)) {
            return tr("%1 gains %2, the most for this feature, but a split on %3 gains %4.")
                .arg(rule, gain, trial.search->nameOf(winner), numberText(trial.bestGainOf(winner)));
        }
        return tr("%1 gains %2, where this feature’s best threshold gains %3. The more the children differ, "
                  "the greater the gain.")
            .arg(rule, gain, numberText(trial.bestGainOf(trial.feature)));
    }

    static QString tieSentence(const Trial& trial) {
        if (!reaches(trial, trial.feature)) {
            return splitSentence(trial);
        }
        return trial.stump.options.impurity == Impurity::Misclassification
                   ? tr("Both splits misclassify 200 of the 800 rows, so misclassification cannot tell them "
                        "apart, "
                        "though the split on x2 makes a pure node.")
                   : tr("Both splits misclassify 200 of the 800 rows, a tie. Gini and entropy are curved, so "
                        "they "
                        "prefer the split on x2, which makes a pure node: %1 against %2.")
                         .arg(numberText(trial.bestGainOf(1)), numberText(trial.bestGainOf(0)));
    }

    static Changes edit(const Scene& scene, const Gesture& gesture) {
        if (gesture.handle == u"best") {
            return {{"x_feature", gesture.link.term}, {"best", true}};
        }
        if (gesture.handle == u"bar") {
            return {{"min_gain", nearestAllowed(declare().setting("min_gain").parameter, gesture.at.y)}};
        }
        return editOwnSplits(scene, gesture);
    }
};

} // namespace

Lab splittingLab() {
    return SplittingLab::declare();
}

} // namespace sentei::labs
