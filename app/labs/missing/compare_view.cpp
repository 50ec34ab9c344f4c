#include "app/labs/common/arrangement.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/kit/trials.h"
#include "app/labs/missing/figures.h"
#include "app/labs/missing/lab.h"
#include "core/data/sample_parts.h"
#include "core/tree/gain_curve.h"
#include "core/tree/gap_remedies.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace sentei::labs::missing_lab {
namespace {

Options<GapCause> causeOptions() {
    return {{GapCause::Chance, "random", tr("At random")}, {GapCause::Target, "target", tr("By the target")}};
}

constexpr Key<GapCause> causeKey{"cause", causeOptions};

constexpr std::array triedGapShares{0.0, 0.1, 0.2, 0.3, 0.4, 0.5};
constexpr int mostTrialRows = 600;
constexpr int mostTrialFeatures = 8;

Options<GapRemedy> comparedRemedies() {
    return {{GapRemedy::Surrogate, "surrogate", tr("Surrogates")},
            {GapRemedy::Category, "category", tr("Own category")},
            {GapRemedy::Majority, "majority", tr("Majority")},
            {GapRemedy::DropRows, "drop_rows", tr("Drop rows")},
            {GapRemedy::FillMean, "fill_mean", tr("Fill by mean")},
            {GapRemedy::FillByTree, "fill_tree", tr("Fill by tree")}};
}

/// A table's rows, in the features that gain most.
Sample poolOf(const SplitSample& data, const std::stop_token& stop) {
    std::vector<int> features = featuresByRootGain(data.train, Impurity::Gini, stop);
    if (features.empty()) {
        throw UserError(tr("There is nothing to split: no feature has two values among the training rows."));
    }
    features.resize(std::min<std::size_t>(features.size(), mostTrialFeatures));
    std::ranges::sort(features);
    return takeFeatures(data.train, features);
}

/// Where each trial gets its rows and its gaps.
struct GapExperiment {
    /// Null where the rows are generated.
    Staged<Sample> pool;
    double rho = 0;
    GeneratorOptions generator;
    GapCause cause = GapCause::Chance;

    bool operator==(const GapExperiment&) const = default;

    Random draws(int trial, int purpose) const { return Random(generator.seed, 5000 + 3 * trial + purpose); }
};

/// Training and test rows without added gaps: fresh ones, or a fresh division of some of the table's.
std::array<Sample, 2> trialRows(const GapExperiment& experiment, int trial) {
    if (!experiment.pool) {
        const auto fresh = [&](int replicate) {
            GeneratorOptions options = experiment.generator;
            options.replicate = replicate;
            return normalsSample(experiment.rho, options);
        };
        return {fresh(2 * trial), fresh(2 * trial + 1)};
    }
    const Sample& pool = *experiment.pool;
    std::vector<int> rows = experiment.draws(trial, 0).permutation(static_cast<int>(pool.rowCount()));
    rows.resize(std::min<std::size_t>(rows.size(), mostTrialRows));
    const std::size_t trained = 2 * rows.size() / 3;
    return {takeRows(pool, std::span(rows).first(trained)), takeRows(pool, std::span(rows).subspan(trained))};
}

std::array<Sample, 2> blanked(const std::array<Sample, 2>& rows, const GapExperiment& experiment, int trial,
                              double share) {
    return {withGaps(rows[0], share, experiment.cause, experiment.draws(trial, 1)),
            withGaps(rows[1], share, experiment.cause, experiment.draws(trial, 2))};
}

/// By remedy, then by share of gaps.
using RemedyErrors = std::vector<std::array<double, triedGapShares.size()>>;

RemedyErrors remedyTrial(const GapExperiment& experiment, const TreeOptions& options, int trial,
                         const std::stop_token& stop) {
    const std::array<Sample, 2> rows = trialRows(experiment, trial);
    const Options<GapRemedy> remedies = comparedRemedies();
    RemedyErrors errors(remedies.size());
    parallelFor(static_cast<int>(triedGapShares.size()), [&](int share) {
        const auto [train, test] = blanked(rows, experiment, trial, triedGapShares.at(share));
        for (std::size_t index = 0; index < remedies.size(); ++index) {
            errors[index].at(share) = errorWithRemedy(remedies[index].value, train, test, options, stop);
        }
    });
    return errors;
}

struct RankedRemedy {
    Option<GapRemedy> remedy;
    Style style;
    TrialMean error;
};

Style remedyStyle(int index) {
    return testResult(index == 0 ? Style{Role::Fit, Emphasis::Strong}
                                 : Style{.role = Role::Category, .index = index - 1});
}

void sortByError(std::vector<RankedRemedy>& remedies) {
    std::ranges::stable_sort(remedies, {}, [](const RankedRemedy& each) { return each.error.mean; });
}

/// Whether their error bars are apart.
bool errsClearlyLess(const RankedRemedy& one, const RankedRemedy& other) {
    return one.error.mean + one.error.standardError < other.error.mean - other.error.standardError;
}

/// Why the remedies part, where their errors show it.
QString remediesReason(GapCause cause, const std::vector<RankedRemedy>& ranked) {
    const auto beatsMajority = [&](GapRemedy remedy) {
        const auto kindOf = [](const RankedRemedy& each) { return each.remedy.value; };
        return errsClearlyLess(*std::ranges::find(ranked, remedy, kindOf),
                               *std::ranges::find(ranked, GapRemedy::Majority, kindOf));
    };
    if (cause == GapCause::Target && beatsMajority(GapRemedy::Category)) {
        return tr("Here a gap is itself a clue to the target.");
    }
    return beatsMajority(GapRemedy::Surrogate) ? tr("Surrogates beat the majority.") : QString();
}

QString remediesSentence(GapCause cause, const std::vector<RankedRemedy>& ranked, double share, bool isRate) {
    if (share == 0) {
        return tr("No values are blanked. Raise the share of gaps to see the remedies part.");
    }
    const RankedRemedy& best = ranked.front();
    const RankedRemedy& worst = ranked.back();
    const QString least = errorText(best.error.mean, isRate);
    const QString most = errorText(worst.error.mean, isRate);
    if (!errsClearlyLess(best, worst)) {
        return tr("With %1 of values missing, the errors run from %2 to %3, too close for these trials to tell the best remedy from the worst.")
            .arg(percentText(share), least, most);
    }
    const QString ranking =
        errsClearlyLess(best, ranked[1])
            ? tr("With %1 of values missing, “%2” errs least (%3) and “%4” most (%5).")
                  .arg(percentText(share), best.remedy.label, least, worst.remedy.label, most)
            : tr("With %1 of values missing, “%2” (%3) and “%4” (%5) are about level in the lead, and “%6” errs most (%7).")
                  .arg(percentText(share), best.remedy.label, least, ranked[1].remedy.label,
                       errorText(ranked[1].error.mean, isRate), worst.remedy.label, most);
    return (ranking + u' ' + remediesReason(cause, ranked)).trimmed();
}

Grid remediesRanking(const std::vector<RankedRemedy>& ranked, bool isRate) {
    Grid grid{{{{{tr("remedy")}, {errorAxisTitle(isRate)}, {tr("± SE")}}, GridRow::Kind::Header}}};
    for (const auto& [remedy, style, error] : ranked) {
        grid.rows.push_back(
            {.cells = {{remedy.label, answerPart(style)},
                       {errorText(error.mean, isRate), testResult(Style())},
                       {errorText(error.standardError, isRate), testResult(Style{Role::Neutral})}},
             .link = {.term = remedy.id}});
    }
    return answerPart(grid);
}

/// Of the first trial, at one share of gaps: a sixth of its work.
Grid firstRanking(const std::array<Sample, 2>& rows, const TreeOptions& options,
                  const std::stop_token& stop) {
    const Options<GapRemedy> remedies = comparedRemedies();
    std::vector<RankedRemedy> ranked(remedies.size());
    parallelFor(static_cast<int>(remedies.size()), [&](int index) {
        const double error = errorWithRemedy(remedies[index].value, rows[0], rows[1], options, stop);
        ranked[index] = {remedies[index], remedyStyle(index), trialMean(std::vector{error})};
    });
    sortByError(ranked);
    return remediesRanking(ranked, rows[0].target.isCategory());
}

/// A mark for each gap, by feature, with the rows in order of their target.
Plot gapPatternPlot(const Sample& sample) {
    const Column& target = sample.target;
    std::vector<int> order(sample.rowCount());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int row) { return target.values[row]; });
    Plot plot{.x = {tr("rows, in order of %1").arg(QString::fromStdString(target.name)), -0.5,
                    static_cast<double>(order.size()) - 0.5, Axis::Scale::Whole},
              .y = {{}, static_cast<double>(sample.features.columns.size()) - 0.5, -0.5}};
    std::map<int, Segments> byClass;
    for (const Column& column : sample.features.columns) {
        const auto height = static_cast<double>(plot.y.ticks.size());
        plot.y.ticks.push_back({height, QString::fromStdString(column.name)});
        for (int place = 0; place < std::ssize(order); ++place) {
            if (isGap(column.values[order[place]])) {
                const auto x = static_cast<double>(place);
                byClass[target.isCategory() ? static_cast<int>(target.values[order[place]]) : 0]
                    .lines.push_back({{x, height - 0.35}, {x, height + 0.35}});
            }
        }
    }
    for (auto& [level, marks] : byClass) {
        marks.style = {target.isCategory() ? Role::Category : Role::Train, Emphasis::Light, level};
        marks.name = target.isCategory() ? QString::fromStdString(target.levels[level]) : QString();
        plot.segments.push_back(std::move(marks));
    }
    return plot;
}

Frame remediesFrame(const Scene& scene, const Sample& example, std::span<const RemedyErrors> trials) {
    const bool isRate = example.target.isCategory();
    const int present = nearestIndex(triedGapShares, scene[gapShareKey]);
    const double share = triedGapShares.at(present);
    Plot plot{.x = {tr("share of values missing"), -0.015, 0.515},
              .guides = {presentValue(share)},
              .picker = {gapShareKey.id}};
    Frame frame;
    Extent heights;
    std::vector<RankedRemedy> ranked;
    for (const Option<GapRemedy>& remedy : comparedRemedies()) {
        std::vector<TrialMean> means;
        for (std::size_t level = 0; level < triedGapShares.size(); ++level) {
            std::vector<double> errors;
            std::ranges::transform(trials, std::back_inserter(errors),
                                   [&](const RemedyErrors& trial) { return trial[ranked.size()].at(level); });
            means.push_back(trialMean(errors));
            heights.add(means.back().mean).add(means.back().mean + means.back().standardError);
        }
        const Style style = remedyStyle(static_cast<int>(ranked.size()));
        addTrialMeans(plot, {.style = style, .link = {.term = remedy.id}, .tip = remedy.label},
                      triedGapShares, means);
        plot.marginLabels.push_back({style, {0, means.back().mean}, remedy.label, {.term = remedy.id}});
        const bool isHeadline = remedy.value <= GapRemedy::Majority;
        frame.readouts.push_back(errorReadout(remedy.id + "_error", means[present].mean,
                                              isHeadline ? remedy.label : QString(), Role::Test, isRate));
        ranked.push_back({remedy, style, means[present]});
    }
    plot.y = heights.axis(errorAxisTitle(isRate));
    frame.readouts.push_back({"trials", static_cast<double>(trials.size()), tr("Trials"), Role::Neutral});
    frame.formulas = {
        testResult(Formula{isRate ? "gap-error-rate" : "gap-squared-error",
                           tr("= %1 with surrogates").arg(numberText(ranked.front().error.mean))})};
    sortByError(ranked);
    frame.sentence = remediesSentence(scene[causeKey], ranked, share, isRate);
    frame.figures = {
        {"errors", tr("Test error as gaps grow: %1").arg(shownDataName(scene)), plot},
        {"ranking", tr("With %1 missing").arg(percentText(share)), remediesRanking(ranked, isRate)},
        {"pattern", tr("The gaps"), gapPatternPlot(example)}};
    arrangeInColumns(frame.figures, {{0.58}, {0.42, {0.48, 0.52}}});
    frame.controls[gapShareKey.id].value = share;
    return frame;
}

void describeTable(Frame& frame, const SplitSample& data) {
    data.describeIn(frame);
    if (data.train.rowCount() > mostTrialRows || data.train.features.columns.size() > mostTrialFeatures) {
        frame.notices << tr("Each trial draws up to %1 rows, in up to %2 features: those that gain most.")
                             .arg(mostTrialRows)
                             .arg(mostTrialFeatures);
    }
}

Frame compareRemedies(const Scene& scene, Context& context) {
    GapExperiment experiment{
        .rho = scene[rhoKey], .generator = generatorOptionsOf(scene), .cause = scene[causeKey]};
    Staged<SplitSample> data;
    if (hasTable(scene)) {
        data = treeRows(scene, context, RowChoice::of(scene), scene[taskKey]);
        experiment.pool = context.stage<poolOf>(data);
    }
    const double share = triedGapShares.at(nearestIndex(triedGapShares, scene[gapShareKey]));
    const std::array<Sample, 2> example = blanked(trialRows(experiment, 0), experiment, 0, share);
    const TreeOptions options{.minLeaf = scene[minLeafKey]};
    const auto trials = context.lasting<Trials<remedyTrial>>(experiment, options);
    const auto draw = [&](int count) {
        Frame frame = remediesFrame(scene, example[0], trials->first(count));
        frame.readouts.push_back({"shown_data", shownDataName(scene)});
        if (data) {
            describeTable(frame, data);
        }
        return frame;
    };
    SlowWork work = trials->work(scene[trialsKey], context.stop, draw);
    work.sketch = [&] {
        return std::vector<Figure>{{"ranking", {}, firstRanking(example, options, context.stop)},
                                   {"pattern", {}, gapPatternPlot(example[0])}};
    };
    return context.finish(work);
}

} // namespace

View compareView() {
    return {
        .id = "compare",
        .label = tr("Compare six remedies"),
        .tables = Tables::AnyTarget,
        .settings =
            {generatedKey, targetKey, featuresKey, taskKey, rhoKey, gapShareKey,
             Setting::choice(causeKey, tr("Gaps fall"), GapCause::Chance)
                 .help(tr(
                     "By the target, rows of the commonest class, or above the median, lose four times as many values.")),
             seedKey, trialsKey, minLeafKey, pointsKey, noiseKey, leftOutKey},
        .compute = compareRemedies,
        .generatedRows = correlatedRows};
}

} // namespace sentei::labs::missing_lab
