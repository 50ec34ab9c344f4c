#include "app/labs/common/arrangement.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/common/tree_data.h"
#include "app/labs/compare/figures.h"
#include "app/tables/comparison_wording.h"
#include "core/compare/permutation_importance.h"
#include "core/data/moments.h"

#include <algorithm>
#include <numeric>

namespace sentei::labs::compare_lab {
namespace {

/// After the first, in the order of `modelsFor`.
enum class Explained { Best, Linear, Ridge, Lasso, Tree, Forest, Boosting };

Options<Explained> explainedOptions() {
    return {{Explained::Best, "best", tr("The one of least error")},
            {Explained::Linear, "linear", tr("Linear, with no penalty")},
            {Explained::Ridge, "ridge", app::modelName(ModelKind::Ridge)},
            {Explained::Lasso, "lasso", app::modelName(ModelKind::Lasso)},
            {Explained::Tree, "tree", app::modelName(ModelKind::Tree)},
            {Explained::Forest, "forest", app::modelName(ModelKind::Forest)},
            {Explained::Boosting, "boosting", app::modelName(ModelKind::Boosting)}};
}

constexpr Key<Explained> explainedKey{"model", explainedOptions};
constexpr Key<QString> alongKey{"along"};
constexpr int mostFeaturesShown = 12;

/// Its place among the contest's models, which end alike with or without the linear ones. 0 for none.
int askedModel(const Scene& scene, const Contest& contest) {
    const int fromEnd = static_cast<int>(Explained::Boosting) - static_cast<int>(scene[explainedKey]);
    return std::max(contest.modelCount() - 1 - fromEnd, 0);
}

ShuffledScores shuffleStep(const Contest& contest, int model, int fold, const std::stop_token& stop) {
    // Few rows need several shuffles, and can afford them.
    const Sample& sample = contest.rows.train;
    const auto cells = static_cast<int>(sample.rowCount() * sample.features.columns.size());
    return scoreShuffledOnFold(contest.models[model], sample, contest.folds.split(fold), contest.tuning,
                               std::clamp(30'000 / cells, 1, 5), stop);
}

struct Explanation {
    /// −1 while the best is not known.
    int model = -1;
    /// By feature; empty until a fold is done.
    std::vector<FoldMean> rises;
    bool isWhole = false;
    /// The features by falling rise.
    std::vector<int> order;
    /// The feature whose partial dependence is drawn.
    int along = 0;
};

Explanation explanationOf(const Scene& scene, const Contest& contest, int model,
                          std::span<const ShuffledScores> folds) {
    const Table& features = contest.rows.train.features;
    Explanation why{model, permutationImportance(folds), std::ssize(folds) == contest.folds.count,
                    std::vector<int>(features.columns.size())};
    std::iota(why.order.begin(), why.order.end(), 0);
    if (!why.rises.empty()) {
        std::ranges::stable_sort(why.order, std::greater(),
                                 [&](int feature) { return why.rises[feature].mean; });
    }
    const int named = featureNamed(features, scene[alongKey]);
    why.along = named < 0 ? why.order.front() : named;
    return why;
}

Plot importancePlot(const Contest& contest, const Explanation& why) {
    const int shown = std::min(static_cast<int>(why.order.size()), mostFeaturesShown);
    const QString title = tr("rise in %1 when it is shuffled").arg(errorAxisTitle(contest.isRate()));
    Extent extent = Extent().add(0);
    for (int place = 0; place < shown && !why.rises.empty(); ++place) {
        const FoldMean& rise = why.rises[why.order[place]];
        extent.add(rise.mean).add(rise.mean - 2 * rise.standardError).add(rise.mean + 2 * rise.standardError);
    }
    if (contest.truth) {
        extent.add(-0.1 * contest.truth->signal).add(1.8 * contest.truth->signal);
    }
    Plot plot{.x = extent.axis(title), .y = {{}, shown - 0.5, -0.5}, .guides = {presentValue(0)}};
    for (int place = 0; place < shown; ++place) {
        const int feature = why.order[place];
        const QString name = featureName(contest.rows.train.features, feature);
        plot.y.ticks.push_back({static_cast<double>(place), name});
        if (why.rises.empty()) {
            continue;
        }
        const FoldMean& rise = why.rises[feature];
        const Xy at{rise.mean, static_cast<double>(place)};
        addDotWithBar(plot,
                      {.style = modelStyle(contest.models[why.model], Emphasis::Strong),
                       .points = {at},
                       .form = rise.isClear ? Dots::Form::Solid : Dots::Form::Hollow,
                       .links = {{.term = "feature:" + name}},
                       .handle = alongKey.id,
                       .movable = false},
                      2 * rise.standardError, contest.isRate());
        if (feature == why.along) {
            plot.dots.push_back({.points = {at}, .form = Dots::Form::Ring});
        }
    }
    return plot;
}

/// Whether the trees' lead may be put down to this feature: it matters, and their curve along it is no line.
bool bendsWhereTreesLead(const Study& study, const Explanation& why, Context& context) {
    const Contest& contest = study.contest();
    if (contest.isRate() || contest.rows.train.features.columns[why.along].isCategory() ||
        contest.models[why.model] < ModelKind::Tree || !why.rises[why.along].isClear ||
        app::leadingFamily(contest.models, study.ranking()) != app::LeadingFamily::Trees) {
        return false;
    }
    std::vector<double> x;
    std::vector<double> y;
    const auto curve = dependenceCurve(study.contest(), study.finalModels()[why.model], why.along, context);
    for (const Xy point : *curve) {
        x.push_back(point.x);
        y.push_back(point.y);
    }
    const double r = correlation(x, y);
    return r * r < 0.9;
}

QString whySentence(const Study& study, const Explanation& why, Context& context) {
    const Contest& contest = study.contest();
    if (!study.isRanked()) {
        return study.progressSentence();
    }
    const QString model = app::modelName(contest.models[why.model]);
    if (!why.isWhole) {
        return tr("“%1” is being scored again on each fold, with one feature shuffled at a time.").arg(model);
    }
    if (why.model == 0) {
        return tr(
            "The constant errs least, and it uses no feature, so shuffling one changes nothing. Choose another model to see what that one leans on.");
    }
    const auto clear =
        std::ranges::find_if(why.order, [&](int feature) { return why.rises[feature].isClear; });
    if (clear == why.order.end()) {
        return tr("Shuffling one feature never raises the error of “%1” by two standard errors: no feature is shown to matter to it.")
            .arg(model);
    }
    const Table& features = contest.rows.train.features;
    const FoldMean& rise = why.rises[*clear];
    const QString sentence =
        (clear == why.order.begin()
             ? tr("Shuffling “%2” harms “%1” most: its held-out error rises by %3 (SE %4).")
             : tr("Of the features that clearly matter to “%1”, shuffling “%2” harms it most: its held-out error rises by %3 (SE %4)."))
            .arg(model, featureName(features, *clear), errorText(rise.mean, contest.isRate()),
                 errorText(rise.standardError, contest.isRate()));
    if (!study.ranking().gainsOverFirst[why.model].isClear) {
        return sentence + u' ' +
               tr("But this model does not beat the constant by two standard errors, so what it leans on may be noise.");
    }
    return bendsWhereTreesLead(study, why, context)
               ? sentence + u' ' +
                     tr("Its curve along “%1” bends, where the linear models, which are clearly behind, can only draw a line.")
                         .arg(featureName(features, why.along))
               : sentence;
}

void addImportanceReadouts(Frame& frame, const Contest& contest, const Explanation& why) {
    std::vector<double> rises;
    std::ranges::transform(why.rises, std::back_inserter(rises), &FoldMean::mean);
    const double rise = rises.empty() ? gap : rises[why.along];
    const Table& features = contest.rows.train.features;
    frame.readouts.push_back({"importances", rises});
    frame.readouts.push_back({"importance", rise});
    frame.readouts.push_back({"top_feature", featureName(features, why.order.front())});
    frame.readouts.push_back(unlabelledReadout(
        "features_that_matter",
        why.isWhole ? static_cast<double>(std::ranges::count_if(why.rises, &FoldMean::isClear)) : gap,
        Role::Neutral,
        tr("Those whose shuffling raises the error by over two standard errors. Features that are alike share their importance, and it shows what the model uses, not what causes the target.")));
    labelReadouts(frame, {{"best_name", tr("Least error")},
                          {"best_error", tr("Its CV error")},
                          {"features_that_matter", tr("Features that matter")}});
    frame.formulas = {
        {"compare-importance", tr("= %1, with %2 shuffled")
                                   .arg(errorText(rise, contest.isRate()), featureName(features, why.along))},
        {"compare-dependence"}};
}

Frame whyFrame(const Scene& scene, const Study& study, const Explanation& why, Context& context) {
    const Contest& contest = study.contest();
    const Table& features = contest.rows.train.features;
    const QString along = featureName(features, why.along);
    Frame frame{.sentence = whySentence(study, why, context),
                .figures = {{"importance",
                             why.model < 0 ? tr("Permutation importance")
                                           : tr("Permutation importance to “%1”, ± 2 SE")
                                                 .arg(app::modelName(contest.models[why.model])),
                             importancePlot(contest, why)},
                            {"dependence", tr("Partial dependence on %1").arg(along),
                             dependencePlot(study, why.along, why.model, context)}}};
    frame.figures.front().veiledTitle = tr("Permutation importance");
    arrangeInColumns(frame.figures, {{0.44}, {0.56}});
    study.describeIn(frame, scene);
    addImportanceReadouts(frame, contest, why);
    frame.controls[alongKey.id] = {.value = along, .columns = featureNames(features)};
    if (scene[explainedKey] != Explained::Best && askedModel(scene, contest) == 0) {
        frame.notices.prepend(tr("That model is left out here, so the one of least error is shown."));
    }
    if (std::ssize(features.columns) > mostFeaturesShown) {
        frame.notices << tr("The figure shows the %1 most important of the %2 features.")
                             .arg(mostFeaturesShown)
                             .arg(features.columns.size());
    }
    return frame;
}

/// A sketch keeps the last frame's titles, and so must keep its feature.
struct LastAlong {
    int feature = 0;
};

Frame computeWhy(const Scene& scene, Context& context) {
    const Study study(contestOf(scene, context), context);
    const Contest& contest = study.contest();
    const int asked = askedModel(scene, contest);
    const auto last = context.lasting<LastAlong>();
    const auto draw = [&](int model, std::span<const ShuffledScores> folds) {
        const Explanation why = explanationOf(scene, contest, model, folds);
        Frame frame = whyFrame(scene, study, why, context);
        last->feature = why.along;
        return frame;
    };
    const auto sketch = [&](const Study& rough) {
        return std::vector<Figure>{{"dependence", {}, dependencePlot(rough, last->feature, asked, context)}};
    };
    // Which model is the best must be known before it can be explained.
    const auto explained = [&] { return asked == 0 && study.isRanked() ? study.ranking().best : asked; };
    const SlowWork ranking = study.work(
        true, context, [&] { return draw(asked > 0 || study.isRanked() ? explained() : -1, {}); }, sketch);
    if (ranking.stepsTaken < ranking.lastStep) {
        context.finish(ranking);
    }
    const int model = explained();
    const auto shuffles = context.lasting<Trials<shuffleStep>>(study.contest(), model);
    return context.finish(shuffles->work(contest.folds.count, context.stop,
                                         [&](int folds) { return draw(model, shuffles->first(folds)); }));
}

Changes chooseFeature(const Scene& /*scene*/, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Click || gesture.handle != alongKey.id) {
        return {};
    }
    return {alongKey.to(gesture.link.term.section(u':', 1))};
}

} // namespace

View whyView() {
    return {
        .id = "why",
        .label = tr("Why"),
        .tables = Tables::AnyTarget,
        .settings = settingsAround(
            {Setting::choice(explainedKey, tr("Importance to"), Explained::Best)
                 .help(tr("The model whose held-out error is measured with each feature shuffled.")),
             Setting::column(alongKey, tr("Curves along"))
                 .help(tr(
                     "Each curve is a model’s mean prediction with this feature set to one value in every row. The marks along the foot are its deciles."))
                 .resetBy(newColumnsKeys())}),
        .compute = computeWhy,
        .edit = chooseFeature,
        .generatedRows = generatedRows};
}

} // namespace sentei::labs::compare_lab
