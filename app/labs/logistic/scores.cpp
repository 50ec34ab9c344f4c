#include "app/labs/logistic/scores.h"

#include "app/labs/common/marks.h"
#include "app/labs/logistic/figures.h"
#include "app/labs/logistic/two_classes.h"
#include "core/linear/logistic_problem.h"

#include <algorithm>
#include <array>
#include <utility>

namespace sentei::labs::logistic_lab {
namespace {

/// How many rows of each class have a probability in each stretch between `edges`. A stretch holds its upper
/// edge, as a probability at the threshold is not above it.
std::array<std::vector<double>, 2> countsBetween(const ClassScores& scores,
                                                 const std::vector<double>& edges) {
    std::array counts{std::vector<double>(edges.size() - 1), std::vector<double>(edges.size() - 1)};
    for (std::size_t row = 0; row < scores.probabilities.size(); ++row) {
        if (const double p = scores.probabilities[row]; !isGap(p)) {
            const auto upper = std::lower_bound(edges.begin() + 1, edges.end(), p);
            ++counts.at(static_cast<std::size_t>(scores.target.values[row]))[upper - edges.begin() - 1];
        }
    }
    return counts;
}

Link linkOfClass(int level) {
    return {.term = "class " + QString::number(level)};
}

void addHistograms(Plot& plot, const ClassScores& scores, double threshold) {
    constexpr int bars = 20;
    std::vector<double> edges;
    for (int edge = 0; edge <= bars; ++edge) {
        edges.push_back(static_cast<double>(edge) / bars);
    }
    // The scale is set before the threshold cuts a bar in two, so that it holds still.
    const auto whole = countsBetween(scores, edges);
    if (!std::ranges::binary_search(edges, threshold) || threshold == 0) {
        edges.insert(std::ranges::upper_bound(edges, threshold), threshold);
    }
    const auto counts = countsBetween(scores, edges);
    for (const int level : {1, 0}) {
        const double tallest = (level == 1 ? 1 : -1) * std::ranges::max(whole.at(level));
        for (std::size_t bar = 0; bar + 1 < edges.size(); ++bar) {
            const double count = counts.at(level)[bar];
            const bool isRight = (edges[bar + 1] > threshold) == (level == 1);
            if (count > 0) {
                plot.regions.push_back(
                    {.style = scores.result(classStyle(level, isRight ? Emphasis::Strong : Emphasis::Normal)),
                     .outline = rectangle({edges[bar], 0}, {edges[bar + 1], count / tallest}),
                     .link = linkOfClass(level),
                     .tip = numberText(count)});
            }
        }
    }
}

} // namespace

ClassScores::ClassScores(Column classes, std::vector<double> given, bool areHeldOut)
    : target(std::move(classes)), probabilities(std::move(given)), isTest(areHeldOut),
      roc(rocCurve(target, probabilities)), auc(areaUnder(roc)) {}

ClassScores logisticScores(const Sample& train, const Sample& test, const std::stop_token& stop) {
    const LogisticProblem problem(train, {}, stop);
    LogisticModel model = problem.fit({}, 0, stop);
    const bool isSeparated = model.separation() != Separation::None;
    if (isSeparated) {
        model = problem.fit({PenaltyKind::Ridge}, 1, stop);
    }
    const Sample& scored = test.rowCount() > 0 ? test : train;
    ClassScores scores(scored.target, model.probabilities(scored.features), test.rowCount() > 0);
    if (isSeparated) {
        scores.notices << tr(
            "Some training rows are separated from the other class, so logistic regression is held by ridge, with λ = 1.");
    }
    if (const auto unscored = std::ranges::count_if(scores.probabilities, isGap); unscored > 0) {
        scores.notices
            << tr("Held-out rows that logistic regression cannot score, for a level that it never saw: %1.")
                   .arg(unscored);
    }
    return scores;
}

Plot scoresPlot(const ClassScores& scores, double threshold) {
    Plot plot{
        .x = {tr("predicted probability of %1").arg(className(scores.target, 1)), -0.02, 1.02},
        .y = {.title = tr("relative count"),
              .from = -1.5,
              .to = 1.5,
              .ticks = {{-0.5, tr("truly %1").arg(className(scores.target, 0))},
                        {0.5, tr("truly %1").arg(className(scores.target, 1))}}},
        .guides = {{.at = 0, .vertical = false}, {.style = {Role::Fit, Emphasis::Strong}, .at = threshold}},
        .picker = {thresholdKey.id}};
    addHistograms(plot, scores, threshold);
    const Outcomes outcomes = scores.at(threshold);
    const auto name = [&](const char* outcome, int count, bool isCalledPositive, int level) {
        plot.labels.push_back({scores.result(Style{Role::Fit}),
                               {(threshold + (isCalledPositive ? 1 : 0)) / 2, level == 1 ? 1.25 : -1.25},
                               QStringLiteral("%1 %2").arg(outcome, numberText(count)),
                               linkOfClass(level)});
    };
    name("TP", outcomes.truePositives, true, 1);
    name("FN", outcomes.falseNegatives, false, 1);
    name("FP", outcomes.falsePositives, true, 0);
    name("TN", outcomes.trueNegatives, false, 0);
    return plot;
}

Figure confusionFigure(const ClassScores& scores, const Outcomes& outcomes) {
    const auto cell = [&](const char* outcome, int count, int level, bool isRight) {
        return Cell{QStringLiteral("%1 %2").arg(outcome, numberText(count)),
                    scores.result(Style{Role::Fit, isRight ? Emphasis::Strong : Emphasis::Normal}),
                    isRight ? std::optional(classStyle(level)) : std::nullopt};
    };
    const QString negative = className(scores.target, 0);
    const QString positive = className(scores.target, 1);
    const Grid grid{
        {{{{}, {tr("called %1").arg(negative)}, {tr("called %1").arg(positive)}}, GridRow::Kind::Header},
         {.cells = {{tr("truly %1").arg(positive)},
                    cell("FN", outcomes.falseNegatives, 1, false),
                    cell("TP", outcomes.truePositives, 1, true)},
          .link = linkOfClass(1)},
         {.cells = {{tr("truly %1").arg(negative)},
                    cell("TN", outcomes.trueNegatives, 0, true),
                    cell("FP", outcomes.falsePositives, 0, false)},
          .link = linkOfClass(0)}}};
    return {"confusion",
            scores.isTest ? tr("Confusion matrix of the held-out rows")
                          : tr("Confusion matrix of the training rows"),
            grid};
}

std::vector<Readout> outcomeReadouts(const ClassScores& scores, const Outcomes& outcomes) {
    const Role role = scores.isTest ? Role::Test : Role::Train;
    return {
        {"accuracy", outcomes.accuracy(), tr("Accuracy"), role,
         tr("The share of all rows that are called rightly."), true},
        {"precision", outcomes.precision(), tr("Precision"), role,
         tr("Of the rows called positive, the share that are. Undefined if none is called so."), true},
        {"recall", outcomes.recall(), tr("Recall"), role,
         tr("Of the positive rows, the share that are found: the sensitivity. Undefined if there are none."),
         true},
        {"specificity", outcomes.specificity(), tr("Specificity"), role,
         tr("Of the negative rows, the share that are called so. Undefined if there are none."), true},
        {"auc", scores.auc, "AUC", role,
         tr("The chance that a positive row outscores a negative one, a tie counting half. It needs both classes.")},
        {.id = "true_positives", .value = static_cast<double>(outcomes.truePositives), .role = role},
        {.id = "false_positives", .value = static_cast<double>(outcomes.falsePositives), .role = role},
        {.id = "false_negatives", .value = static_cast<double>(outcomes.falseNegatives), .role = role},
        {.id = "true_negatives", .value = static_cast<double>(outcomes.trueNegatives), .role = role}};
}

QString shareValues(const QString& name, int part, int whole) {
    return QStringLiteral("%1 = %2 / %3 = %4")
        .arg(name, numberText(part), numberText(whole),
             numberText(whole > 0 ? static_cast<double>(part) / whole : gap));
}

} // namespace sentei::labs::logistic_lab
