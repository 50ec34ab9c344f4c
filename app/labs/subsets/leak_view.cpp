#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/common/texts_apart.h"
#include "app/labs/kit/trials.h"
#include "app/labs/subsets/figures.h"
#include "core/data/trial_mean.h"

#include <algorithm>
#include <numeric>

namespace sentei::labs::subsets_lab {
namespace {

constexpr Key<int> noiseColumnsKey{"noise_columns"};
constexpr Key<int> keptKey{"kept"};
constexpr int mostKept = 10;
constexpr int leakSamples = 20;

/// Means over the samples, by size.
struct LeakErrors {
    explicit LeakErrors(std::span<const LeakTrial> trials) {
        for (std::size_t size = 0; size < trials.front().trueError.size(); ++size) {
            const auto meanOf = [&](const auto& errorOf) {
                std::vector<double> errors(trials.size());
                std::ranges::transform(trials, errors.begin(), errorOf);
                return trialMean(errors);
            };
            const TrialMean early =
                meanOf([size](const LeakTrial& each) { return each.selectedBefore.error[size]; });
            const TrialMean flattery = meanOf([size](const LeakTrial& each) {
                return each.selectedInside.error[size] - each.selectedBefore.error[size];
            });
            before.push_back(early.mean);
            inside.push_back(early.mean + flattery.mean);
            truth.push_back(meanOf([size](const LeakTrial& each) { return each.trueError[size]; }).mean);
            flatters.push_back(flattery.mean > std::max(2 * flattery.standardError, 0.01) &&
                               trials.size() > 1);
            beatsNoise.push_back(early.mean + 2 * early.standardError < 1);
        }
    }

    std::vector<double> before;
    std::vector<double> inside;
    std::vector<double> truth;
    /// Each by more than two standard errors.
    std::vector<bool> flatters;
    std::vector<bool> beatsNoise;
};

Plot leakErrorsPlot(const LeakErrors& errors, int kept) {
    Plot plot{.x = {tr("k, columns in the subset"), -0.5, mostKept + 0.5, Axis::Scale::Whole},
              .y = {tr("squared error"), 0, 2.6},
              .guides = {presentValue(kept), levelGuide(Role::Neutral, 1, tr("noise"))},
              .curves = {curveBySize(Role::Price, tr("CV after selecting"), errors.before),
                         curveBySize(Role::CrossValidation, tr("selecting inside CV"), errors.inside),
                         curveBySize(Role::Truth, tr("true error"), errors.truth)},
              .picker = {keptKey.id}};
    plot.curves.back().marked = false;
    return plot;
}

Plot heldOutPlot(Role role, const std::vector<double>& targets, const std::vector<double>& predictions) {
    std::vector<int> rows(targets.size());
    std::iota(rows.begin(), rows.end(), 0);
    return {.x = {"y", -3.5, 3.5},
            .y = {tr("held-out ŷ"), -3.5, 3.5},
            .curves = {{.style = {.role = Role::Neutral, .emphasis = Emphasis::Light, .dashed = true},
                        .points = {{-3.5, -3.5}, {3.5, 3.5}}}},
            .dots = {rowDots(role, {}, targets, predictions, rows)}};
}

std::vector<Figure> heldOutFigures(const LeakTrial& trial, int kept) {
    return {{"before", tr("Wrong: select, then cross-validate"),
             heldOutPlot(Role::Price, trial.targets, trial.selectedBefore.predictions[kept])},
            {"inside", tr("Right: select inside each fold"),
             heldOutPlot(Role::CrossValidation, trial.targets, trial.selectedInside.predictions[kept])}};
}

QString readingOfLeak(const LeakErrors& errors, int kept, int columns) {
    const auto [before, inside] = textsApart(errors.before[kept], errors.inside[kept]);
    if (errors.flatters[kept]) {
        return (errors.beatsNoise[kept]
                    ? tr("Pure noise seems to predict: selecting on all the rows first gives a CV error of %1, where no model can beat 1. Selecting inside each fold gives %2.")
                    : tr("Selecting on all the rows first flatters the CV error: it is %1, against %2 when each fold selects for itself."))
            .arg(before, inside);
    }
    if (kept == 0 || kept == columns) {
        return tr("With no column kept, or all of them, there is no choice to leak: both ways give a CV error of %1.")
            .arg(numberText(errors.before[kept]));
    }
    return tr("The CV error is %1 after selecting on all the rows, and %2 when each fold selects for itself.")
        .arg(before, inside);
}

Frame leakFrame(std::span<const LeakTrial> trials, const LeakOptions& options, int kept) {
    const LeakErrors errors(trials);
    const QStringList sum = sumTexts({1, errors.truth[kept] - 1});
    Frame frame{
        .sentence = readingOfLeak(errors, kept, options.columns),
        .figures = heldOutFigures(trials.front(), kept),
        .readouts = {{"cv_before", errors.before[kept], tr("CV after selecting"), Role::Price,
                      tr("The held-out rows have already helped to choose the columns.")},
                     {"cv_inside", errors.inside[kept], tr("Selecting inside CV"), Role::CrossValidation,
                      tr("Each fold chooses its columns without its held-out rows.")},
                     {"true_error", errors.truth[kept], tr("True error"), Role::Truth,
                      tr("The squared error that the chosen model can expect on a new row.")}},
        .formulas = {{"subsets-noise-error", QStringLiteral("= 1 + %1 = %2").arg(sum[1], sum[2])}}};
    frame.figures.insert(frame.figures.begin(),
                         {"errors", tr("Forward selection on pure noise, over %1 samples").arg(trials.size()),
                          leakErrorsPlot(errors, kept)});
    arrangeInColumns(frame.figures, {{0.58}, {0.42, {1, 1}}});
    frame.controls[keptKey.id] = {.value = static_cast<double>(kept),
                                  .stops = sizesUpTo(options.largestSize)};
    return frame;
}

Frame computeLeak(const Scene& scene, Context& context) {
    const LeakOptions options{.rows = scene[pointsKey],
                              .columns = scene[noiseColumnsKey],
                              .largestSize = std::min(mostKept, scene[noiseColumnsKey]),
                              .folds = scene[foldsKey],
                              .seed = static_cast<std::uint64_t>(scene[seedKey])};
    const auto trials = context.lasting<Trials<leakTrial>>(options);
    const int kept = std::min(scene[keptKey], options.largestSize);
    SlowWork work = trials->work(leakSamples, context.stop,
                                 [&](int count) { return leakFrame(trials->first(count), options, kept); });
    // The first sample in two folds, and only as far as the size on show.
    work.sketch = [&] {
        LeakOptions rough = options;
        rough.largestSize = kept;
        rough.folds = 2;
        return heldOutFigures(leakTrial(rough, 0, context.stop), kept);
    };
    return context.finish(work);
}

} // namespace

View leakView() {
    return {
        .id = "leak",
        .label = tr("A leak"),
        .settings = {Setting::integer(noiseColumnsKey, tr("D, columns of noise"), 200)
                         .logRange(1, 1000)
                         .help(tr("The columns to choose from. Neither they nor y hold anything but noise.")),
                     Setting::integer(keptKey, tr("k, columns kept"), 5)
                         .range(0, mostKept)
                         .help(tr("How many steps of forward selection are taken.")),
                     pointsKey, seedKey, foldsKey},
        .compute = computeLeak};
}

} // namespace sentei::labs::subsets_lab
