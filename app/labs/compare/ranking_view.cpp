#include "app/labs/common/arrangement.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/compare/figures.h"
#include "app/tables/comparison_wording.h"
#include "core/tree/mean_loss.h"

#include <algorithm>

namespace sentei::labs::compare_lab {
namespace {

double noiseVariance(const Truth& truth) {
    return truth.generator.noise * truth.generator.noise;
}

/// From 0 to past the constant's worst fold. For generated data it holds still while the truth changes.
Axis foldErrorAxis(const Contest& contest, std::span<const FoldScore> scores) {
    double highest = 0;
    double ofConstant = 0;
    for (int step = 0; step < std::ssize(scores); ++step) {
        highest = std::max(highest, static_cast<double>(scores[step].error));
        if (step % contest.modelCount() == 0) {
            ofConstant = std::max(ofConstant, static_cast<double>(scores[step].error));
        }
    }
    const double top = contest.truth ? 1.6 * (contest.truth->signal + noiseVariance(*contest.truth))
                                     : std::min(highest, 2 * ofConstant);
    return Extent().add(0).add(top > 0 ? top : 1).axis(errorAxisTitle(contest.isRate()), 0.03);
}

Plot foldsPlot(const Study& study, const Ranking& ranking) {
    const Contest& contest = study.contest();
    const std::span<const FoldScore> scores = study.scores();
    Plot plot{.x = foldErrorAxis(contest, scores), .y = modelAxis(contest)};
    for (const ModelKind kind : contest.models) {
        plot.dots.push_back({.style = modelStyle(kind, Emphasis::Light)});
    }
    for (int step = 0; step < std::ssize(scores); ++step) {
        const int model = step % contest.modelCount();
        const int fold = step / contest.modelCount();
        const Link link{.term = "fold" + QString::number(fold)};
        if (model == 0) {
            plot.curves.push_back({.style = {Role::Neutral, Emphasis::Faint},
                                   .link = link,
                                   .tip = tr("Fold %1").arg(fold + 1)});
        }
        const Xy at{static_cast<double>(scores[step].error), static_cast<double>(model)};
        plot.curves.back().points.push_back(at);
        plot.dots[model].points.push_back(at);
        plot.dots[model].links.push_back(link);
    }
    for (int model = 0; model < std::ssize(ranking.errors); ++model) {
        // Just under the folds' dots, which it would hide.
        addDotWithBar(plot,
                      {.style = {Role::Fit},
                       .points = {{ranking.errors[model].mean, model + 0.28}},
                       .links = {modelLink(contest.models[model])}},
                      ranking.errors[model].standardError, contest.isRate());
    }
    return plot;
}

/// Wide enough for the contenders. A model that is far behind would squeeze their gaps out of sight.
Axis gapAxis(const Contest& contest, const Ranking& ranking) {
    const QString title = tr("%1, less the best model’s").arg(errorAxisTitle(contest.isRate()));
    if (contest.truth) {
        const double span = 0.3 * contest.truth->signal + 0.5 * noiseVariance(*contest.truth);
        return Extent().add(-0.25 * span).add(span).axis(title);
    }
    std::vector<double> reaches;
    Extent extent = Extent().add(0);
    for (const FoldMean& each : ranking.gapsFromBest) {
        reaches.push_back(each.mean + (isGap(each.standardError) ? 0 : 2 * each.standardError));
        if (!each.isClear) {
            extent.add(each.mean - 2 * each.standardError).add(reaches.back());
        }
    }
    std::ranges::sort(reaches);
    for (const double reach : reaches) {
        if (reach <= 3 * reaches[reaches.size() / 2]) {
            extent.add(reach);
        }
    }
    return extent.axis(title);
}

Plot gapsPlot(const Contest& contest, const Ranking& ranking) {
    Plot plot{.x = gapAxis(contest, ranking), .y = modelAxis(contest), .guides = {presentValue(0)}};
    for (int model = 0; model < std::ssize(ranking.gapsFromBest); ++model) {
        const FoldMean& behind = ranking.gapsFromBest[model];
        addDotWithBar(plot,
                      {.style = modelStyle(contest.models[model], Emphasis::Strong),
                       .points = {{behind.mean, static_cast<double>(model)}},
                       .form = behind.isClear ? Dots::Form::Hollow : Dots::Form::Solid,
                       .links = {modelLink(contest.models[model])}},
                      2 * behind.standardError, contest.isRate());
    }
    return plot;
}

double testErrorOf(const Contest& contest, const ModelPtr& model, const std::stop_token& stop) {
    return static_cast<double>(
        meanLoss(contest.rows.test.target, model->predict(contest.rows.test.features, stop)));
}

QString standingText(const Study& study, const Ranking& ranking, int model) {
    if (!study.isRanked()) {
        return {};
    }
    if (model == ranking.best) {
        return tr("least error");
    }
    return ranking.gapsFromBest[model].isClear ? tr("clearly behind") : tr("within 2 SE");
}

Grid rankingGrid(const Study& study, const Ranking& ranking, const std::vector<double>& testErrors) {
    const Contest& contest = study.contest();
    const auto addMean = [&](GridRow& row, const FoldMean& each, const Style& style) {
        row.cells.push_back({errorText(each.mean, contest.isRate()), style});
        row.cells.push_back({errorText(each.standardError, contest.isRate()), {Role::Neutral}});
    };
    Grid grid{{{{{tr("model")},
                 {tr("tuned to")},
                 {tr("standing")},
                 {tr("CV error")},
                 {tr("its SE")},
                 {tr("gap from the best")},
                 {tr("its SE")}},
                GridRow::Kind::Header}},
              3};
    if (!testErrors.empty()) {
        grid.rows.front().cells.push_back({tr("test error"), {Role::Test}});
    }
    for (int model = 0; model < contest.modelCount(); ++model) {
        const ModelKind kind = contest.models[model];
        const bool isBest = study.isRanked() && model == ranking.best;
        const Style style{Role::Fit, isBest ? Emphasis::Strong : Emphasis::Normal};
        const QString tuned =
            app::tuningText(kind, scoresOfModel(study.scores(), contest.modelCount(), model),
                            [](double lambda) { return numberText(lambda, 2); });
        grid.rows.push_back({.cells = {{app::modelName(kind), modelStyle(kind, style.emphasis)},
                                       {tuned, answerPart(Style{Role::Neutral})},
                                       {standingText(study, ranking, model), answerPart(style)}},
                             .link = modelLink(kind)});
        const bool hasFold = !ranking.errors.empty();
        addMean(grid.rows.back(), hasFold ? ranking.errors[model] : FoldMean(), style);
        addMean(grid.rows.back(), hasFold ? ranking.gapsFromBest[model] : FoldMean(), style);
        if (!testErrors.empty()) {
            grid.rows.back().cells.push_back({errorText(testErrors[model], contest.isRate()), {Role::Test}});
        }
    }
    return answerPart(grid);
}

/// Worked for the model next to the best.
std::vector<Formula> gapFormulas(const Contest& contest, const Ranking& ranking) {
    int next = -1;
    for (int model = 0; model < std::ssize(ranking.errors); ++model) {
        if (model != ranking.best && (next < 0 || ranking.errors[model].mean < ranking.errors[next].mean)) {
            next = model;
        }
    }
    if (next < 0) {
        return {{"compare-gap"}, {"compare-gap-se"}};
    }
    const FoldMean& behind = ranking.gapsFromBest[next];
    return {{"compare-gap",
             QStringLiteral("= %1 (%2 − %3)")
                 .arg(errorText(behind.mean, contest.isRate()), app::modelName(contest.models[next]),
                      app::modelName(contest.models[ranking.best]))},
            {"compare-gap-se", "= " + errorText(behind.standardError, contest.isRate())}};
}

std::vector<Figure> errorFigures(const Study& study) {
    const Ranking ranking = study.ranking();
    return {{"folds", tr("Each fold’s error, and the mean ± 1 SE"), foldsPlot(study, ranking)},
            {"gaps", tr("Paired gap from the best, ± 2 SE"), gapsPlot(study.contest(), ranking)}};
}

Frame rankingFrame(const Scene& scene, const Study& study, Context& context) {
    const Contest& contest = study.contest();
    const Ranking ranking = study.ranking();
    std::vector<double> testErrors(contest.rows.test.rowCount() > 0 ? contest.modelCount() : 0, gap);
    for (std::size_t model = 0; model < std::min(testErrors.size(), study.finalModels().size()); ++model) {
        testErrors[model] = *context.stage<testErrorOf>(study.contest(), study.finalModels()[model]);
    }
    const auto text = [&](double error) { return errorText(error, contest.isRate()); };
    Frame frame{.sentence = study.isRanked() ? app::verdictSentence(contest.models, ranking, text)
                                             : study.progressSentence(),
                .figures = errorFigures(study),
                .formulas = gapFormulas(contest, ranking)};
    frame.figures.push_back(
        {"ranking", tr("Tuned inside each fold"), rankingGrid(study, ranking, testErrors)});
    arrangeInRows(frame.figures, {{0.6, {1, 1}}, {0.4}});
    study.describeIn(frame, scene);
    labelRanking(frame);
    if (!testErrors.empty()) {
        frame.readouts.push_back({"test_error", study.isRanked() ? testErrors[ranking.best] : gap,
                                  tr("Its test error"), Role::Test,
                                  tr("On rows that played no part in fitting, tuning or choosing it."),
                                  contest.isRate()});
        frame.readouts.push_back({"test_errors", testErrors, {}, Role::Test});
    }
    return frame;
}

Frame computeRanking(const Scene& scene, Context& context) {
    const Study study(contestOf(scene, context), context);
    return context.finish(study.work(
        study.contest()->rows.test.rowCount() > 0, context,
        [&] { return rankingFrame(scene, study, context); }, errorFigures));
}

} // namespace

View rankingView() {
    return {.id = "ranking",
            .label = tr("Ranking"),
            .tables = Tables::AnyTarget,
            .settings = settingsAround({}),
            .compute = computeRanking,
            .generatedRows = generatedRows};
}

} // namespace sentei::labs::compare_lab
