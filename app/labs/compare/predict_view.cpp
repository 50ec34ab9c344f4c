#include "app/labs/common/arrangement.h"
#include "app/labs/common/dated_axis.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/new_case.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/common/tree_diagrams.h"
#include "app/labs/compare/figures.h"
#include "app/labs/compare/logged_target.h"
#include "app/labs/compare/predictions.h"
#include "app/tables/comparison_wording.h"
#include "app/tables/dates.h"
#include "app/tables/levels.h"
#include "app/tables/tree_wording.h"

#include <algorithm>

namespace sentei::labs::compare_lab {
namespace {

/// What the final models so far say of the case.
struct Answers {
    NewCase newCase;
    std::optional<LoggedTarget> logged;
    /// By model: a number or a level, and for classes the probability of `level`. `gap` until it is fitted.
    std::vector<double> predictions;
    std::vector<double> probabilities;
    int level = 0;
    /// Of least squares.
    Forecast forecast;
    /// −1 until the folds are done.
    int best = -1;
};

Answers answersOf(const Scene& scene, const Study& study, const NewCase& newCase,
                  const std::stop_token& stop) {
    const Contest& contest = study.contest();
    Answers answers{.newCase = newCase,
                    .logged = loggedTargetOf(scene.table, contest.rows.train.target),
                    .predictions = std::vector(contest.models.size(), gap),
                    .probabilities = std::vector(contest.models.size(), gap)};
    const std::span<const ModelPtr> models = study.finalModels();
    for (std::size_t model = 0; model < models.size(); ++model) {
        answers.predictions[model] = models[model]->predict(newCase.row, stop).front();
        for (const Forecast& forecast : models[model]->forecast(newCase.row, intervalLevel, stop)) {
            answers.forecast = forecast;
        }
    }
    if (study.isRanked() && models.size() == contest.models.size()) {
        answers.best = study.ranking().best;
    }
    if (contest.isRate()) {
        const bool hasTwo = contest.rows.train.target.levels.size() == 2;
        answers.level = hasTwo || answers.best < 0 ? shownClass(contest)
                                                   : static_cast<int>(answers.predictions[answers.best]);
        for (std::size_t model = 0; model < models.size(); ++model) {
            answers.probabilities[model] =
                models[model]->probabilities(newCase.row, stop)[answers.level].front();
        }
    }
    return answers;
}

QString answerText(const Contest& contest, double prediction) {
    if (isGap(prediction) || !(contest.isRate() || contest.rows.train.target.isDate)) {
        return numberText(prediction);
    }
    return contest.isRate() ? contest.className(prediction) : app::dateText(std::round(prediction));
}

Plot answersPlot(const Contest& contest, const Answers& answers) {
    const Column& target = contest.rows.train.target;
    const Interval& interval = answers.forecast.prediction;
    Plot plot{.y = modelAxis(contest)};
    if (contest.isRate()) {
        plot.x = {tr("probability of %1").arg(contest.className(answers.level)), -0.03, 1.03};
        if (target.levels.size() == 2) {
            plot.guides = {{.at = 0.5}};
        }
    } else {
        const Extent extent =
            Extent().add(target.values).add(answers.predictions).add(interval.low).add(interval.high);
        plot.x = datedLike(target, extent.axis(contest.targetName()));
    }
    for (int model = 0; model < contest.modelCount(); ++model) {
        const ModelKind kind = contest.models[model];
        const Xy at{(contest.isRate() ? answers.probabilities : answers.predictions)[model],
                    static_cast<double>(model)};
        addDotWithBar(
            plot, {.style = modelStyle(kind, Emphasis::Strong), .points = {at}, .links = {modelLink(kind)}},
            kind == ModelKind::LeastSquares ? interval.high - at.x : 0, contest.isRate());
        if (model == answers.best) {
            plot.dots.push_back({.style = answerPart(Style()), .points = {at}, .form = Dots::Form::Ring});
        }
    }
    return plot;
}

Grid answersGrid(const Contest& contest, const Answers& answers) {
    Grid grid{{{{{tr("model")}, {contest.targetName()}}, GridRow::Kind::Header}}};
    if (contest.isRate() || answers.logged) {
        grid.rows.front().cells.push_back({contest.isRate()
                                               ? QStringLiteral("P(%1)").arg(contest.className(answers.level))
                                               : answers.logged->source});
    }
    for (int model = 0; model < contest.modelCount(); ++model) {
        const ModelKind kind = contest.models[model];
        const Style style{Role::Fit, model == answers.best ? Emphasis::Strong : Emphasis::Normal};
        const double prediction = answers.predictions[model];
        grid.rows.push_back({.cells = {{app::modelName(kind), modelStyle(kind, style.emphasis)},
                                       {answerText(contest, prediction), style}},
                             .link = modelLink(kind)});
        if (contest.isRate() || answers.logged) {
            grid.rows.back().cells.push_back({contest.isRate()
                                                  ? percentText(answers.probabilities[model])
                                                  : numberText(answers.logged->original(prediction)),
                                              style});
        }
    }
    return answerPart(grid);
}

/// The questions on the route alone, for a tree too large to read.
Grid routeSteps(const ShownTree& shown, const std::vector<int>& route, const Table& row) {
    const Table& features = shown.sample.features;
    Grid grid{{{{{tr("the case goes where")}, {tr("sent by")}, {tr("rows")}, {tr("prediction")}},
                GridRow::Kind::Header}},
              2};
    const QStringList senders{tr("the split"), tr("a surrogate"), tr("the majority")};
    for (std::size_t step = 1; step < route.size(); ++step) {
        const TreeNode& above = shown.tree.nodes[route[step - 1]];
        const TreeNode& node = shown.tree.nodes[route[step]];
        const Turn turn = turnAt(above, row, 0);
        grid.rows.push_back({{{app::ruleText(above.split, turn.side, features)},
                              {senders.at(static_cast<int>(turn.by)), {Role::Neutral}},
                              {numberText(node.rows)},
                              {outcomeText(shown, node.value),
                               {Role::Fit, node.isLeaf() ? Emphasis::Strong : Emphasis::Normal}}}});
    }
    return answerPart(grid);
}

Figure routeFigure(const Study& study, const Table& row) {
    constexpr int mostDrawnLeaves = 8;
    constexpr int mostDrawnDepth = 4;
    for (const ModelPtr& model : study.finalModels()) {
        if (const Tree* tree = model->tree()) {
            const Subtree whole(*tree);
            const ShownTree shown{*tree, whole, study.contest()->rows.train};
            const std::vector<int> route = routeOf(*tree, whole, row, 0);
            const QString title = tr("Its route through the pruned tree (leaves: %1)").arg(whole.leafCount());
            if (whole.leafCount() > mostDrawnLeaves ||
                std::ranges::max(tree->nodes, {}, &TreeNode::depth).depth > mostDrawnDepth) {
                return {"route", title, routeSteps(shown, route, row)};
            }
            return {"route", title, treeDiagram(shown, {.route = route})};
        }
    }
    return {"route", {}, Grid()};
}

QString bestAnswerSentence(const Contest& contest, const Answers& answers) {
    const QString model = app::modelName(contest.models[answers.best]);
    const double prediction = answers.predictions[answers.best];
    if (contest.isRate()) {
        const double shown = answers.probabilities[answers.best];
        return tr("“%1”, which errs least in cross-validation, predicts “%2”, with a probability of %3. Of the %4 models, %5 say so.")
            .arg(model, contest.className(prediction),
                 percentText(prediction == answers.level ? shown : 1 - shown),
                 QString::number(contest.modelCount()),
                 QString::number(std::ranges::count(answers.predictions, prediction)));
    }
    if (answers.logged) {
        return tr("“%1”, which errs least in cross-validation, predicts %2 = %3, that is %4 = %5.")
            .arg(model, contest.targetName(), numberText(prediction), answers.logged->source,
                 numberText(answers.logged->original(prediction)));
    }
    return tr("“%1”, which errs least in cross-validation, predicts %2 = %3.")
        .arg(model, contest.targetName(), answerText(contest, prediction));
}

QString intervalSentence(const Contest& contest, const Answers& answers) {
    const auto [low, high] = answers.forecast.prediction;
    if (isGap(low)) {
        return tr("Least squares has no prediction interval here: the training rows do not settle one.");
    }
    const QString sentence = tr("Least squares’ %1 prediction interval for %2 is %3 to %4.");
    if (answers.logged) {
        return sentence.arg(percentText(intervalLevel), answers.logged->source,
                            numberText(answers.logged->original(low)),
                            numberText(answers.logged->original(high)));
    }
    return sentence.arg(percentText(intervalLevel), contest.targetName(), answerText(contest, low),
                        answerText(contest, high));
}

QString answersSentence(const Study& study, const Answers& answers) {
    const Contest& contest = study.contest();
    if (answers.best < 0) {
        return study.progressSentence();
    }
    QStringList sentences{bestAnswerSentence(contest, answers)};
    if (!contest.isRate()) {
        sentences << intervalSentence(contest, answers);
    }
    if (const QStringList& outside = answers.newCase.outsideRange; !outside.isEmpty()) {
        sentences << tr("This is extrapolation: the case lies beyond every training row in %1.")
                         .arg(app::namesOfAFew(outside));
    }
    return sentences.join(u' ');
}

void addAnswerReadouts(Frame& frame, const Contest& contest, const Answers& answers) {
    const double prediction = answers.best < 0 ? gap : answers.predictions[answers.best];
    const QString ofBest = tr("By the model of least error, once the folds are done.");
    const auto [low, high] = answers.forecast.prediction;
    frame.readouts.push_back({"predictions", answers.predictions});
    frame.readouts.push_back({"outside_range", static_cast<double>(answers.newCase.outsideRange.size())});
    std::vector<std::pair<QString, QString>> labels{{"best_name", tr("Least error")},
                                                    {"best_error", tr("Its CV error")},
                                                    {"prediction", tr("Its prediction")}};
    if (contest.isRate()) {
        frame.readouts.push_back(
            unlabelledReadout("prediction", answerText(contest, prediction), Role::Fit, ofBest));
        frame.readouts.push_back({"probabilities", answers.probabilities});
        frame.formulas = {{"compare-class", "= " + answerText(contest, prediction)}};
    } else {
        frame.readouts.push_back(unlabelledReadout("prediction", prediction, Role::Fit, ofBest));
        frame.readouts.push_back({"interval", std::vector{low, high}});
        frame.formulas = {{"compare-interval",
                           QStringLiteral("= %1 ± %2")
                               .arg(numberText(answers.forecast.value), numberText(high / 2 - low / 2))}};
    }
    if (answers.logged) {
        const QString note = tr(
            "Undoing the log of a predicted mean gives a typical value, near the median. The mean in the original units is higher.");
        frame.readouts.push_back(
            unlabelledReadout("original", answers.logged->original(prediction), Role::Fit, note));
        labels.emplace_back("original", tr("In the original units"));
        frame.notices.prepend(note);
    }
    labelReadouts(frame, labels);
}

Frame computePrediction(const Scene& scene, Context& context) {
    const Study study(contestOf(scene, context), context);
    const Contest& contest = study.contest();
    const NewCase newCase = newCaseOf(scene.table, contest.rows, scene[caseKey]);
    const auto draw = [&] {
        const Answers answers = answersOf(scene, study, newCase, context.stop);
        Frame frame{.sentence = answersSentence(study, answers),
                    .figures = {{"answers",
                                 isGap(answers.forecast.prediction.low)
                                     ? tr("What each model says")
                                     : tr("What each model says, with the linear interval"),
                                 answersPlot(contest, answers)},
                                {"numbers", tr("In numbers"), answersGrid(contest, answers)},
                                routeFigure(study, newCase.row)}};
        arrangeInRows(frame.figures, {{0.52, {0.6, 0.4}}, {0.48}});
        study.describeIn(frame, scene);
        addAnswerReadouts(frame, contest, answers);
        newCase.describeIn(frame);
        return frame;
    };
    const auto sketch = [&](const Study& rough) {
        const Answers answers = answersOf(scene, rough, newCase, context.stop);
        return std::vector<Figure>{{"answers", {}, answersPlot(contest, answers)},
                                   {"numbers", {}, answersGrid(contest, answers)}};
    };
    return context.finish(study.work(true, context, draw, sketch));
}

} // namespace

View predictView() {
    return {.id = "predict",
            .label = tr("Predict a new case"),
            .tables = Tables::AnyTarget,
            .settings = settingsAround({caseSetting()}),
            .compute = computePrediction,
            .generatedRows = generatedRows,
            .predictions = predictionsCsv};
}

} // namespace sentei::labs::compare_lab
