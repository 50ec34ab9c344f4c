#include "app/drills/problem_toolkit.h"
#include "core/linear/information_criteria.h"
#include "core/linear/linear_problem.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::subsets_problems {

SENTEI_TRANSLATION_CONTEXT(SubsetsProblems)

/// Sixteen rows on which every subset has a whole RSS. One feature is nearly the sum of the other two, so
/// it may be chosen first, though they make the best pair.
Givens<Sample> drawThreeFeatures(Random& random) {
    Numbers halves = drawWholes(random, 2, 6, 10);
    halves.push_back(3 * between(random, 0, 1) - std::remainder(total(halves), 3));
    Sample sample = exactSample({contrast(1), contrast(2), contrast(4)}, rescaled(halves, 0.5), 10,
                                between(random, 1, 2));
    const std::vector<Numbers> columns{
        contrast(1), contrast(2), plusMultiple(plusMultiple(contrast(1), 1, contrast(2)), 1, contrast(4))};
    for (std::size_t place = 0; const int column : random.permutation(3)) {
        sample.features.columns[place++].values = columns[column];
    }
    return sample;
}

struct Candidate {
    QString name;
    double rss = 0;
};

Candidate fittedOn(const Sample& sample, const std::vector<int>& columns) {
    Sample part{.target = sample.target};
    QStringList names;
    for (const int column : columns) {
        part.features.columns.push_back(sample.features.columns[column]);
        names << u'x' + QString(QChar(u'₁' + column));
    }
    return {names.join(u", "), std::round(LinearProblem(part).regressionTable().residualSquares)};
}

Problem askForward(const Sample& sample) {
    const std::array singles{fittedOn(sample, {0}), fittedOn(sample, {1}), fittedOn(sample, {2})};
    // Each pair is at the place of the feature that it lacks.
    const std::array pairs{fittedOn(sample, {1, 2}), fittedOn(sample, {0, 2}), fittedOn(sample, {0, 1})};
    const Candidate full = fittedOn(sample, {0, 1, 2});
    const double tss = sumOfSquares(centredOnMean(sample.target.values)).value();
    const auto lead = std::ranges::min_element(singles, {}, &Candidate::rss) - singles.begin();
    const Candidate& first = singles[lead];
    const Candidate& forward =
        std::ranges::min(pairs[(lead + 1) % 3], pairs[(lead + 2) % 3], {}, &Candidate::rss);
    const Candidate best = std::ranges::min(pairs, {}, &Candidate::rss);
    const double aicChange =
        informationCriteria(16, 3, forward.rss).aic - informationCriteria(16, 2, first.rss).aic;
    const double bicChange =
        informationCriteria(16, 4, full.rss).bic - informationCriteria(16, 3, forward.rss).bic;
    // A small change would be lost in the rounding of the table's logarithms.
    if (std::ranges::count(singles, first.rss, &Candidate::rss) > 1 ||
        std::ranges::count(pairs, forward.rss, &Candidate::rss) > 1 ||
        std::min(std::abs(aicChange), std::abs(bicChange)) < 1) {
        return {};
    }
    std::vector<QStringList> lines{{tr("Features"), "RSS", "ln RSS"}};
    for (const Candidate& each : {Candidate{tr("none"), tss}, singles[0], singles[1], singles[2], pairs[2],
                                  pairs[1], pairs[0], full}) {
        lines.push_back({each.name, shown(each.rss), QString::number(std::log(each.rss), 'f', 4)});
    }
    Problem problem{
        .prompt = tr(
            "Every subset of three features is fitted to $N = 16$ rows, with an intercept. Up to a constant, $AIC = N ln(RSS) + 2k$ and $BIC = N ln(RSS) + k ln(N)$, where $k$ counts the coefficients. Take $ln(16) = 2.7726$."),
        .figures = {gridFigure(tr("Every subset"), lines)},
        .showMe = {{{"view", QString("steps")}}, app::joinedTable(sample)}};
    const Worked rss =
        addPart(problem,
                {.prompt = tr("What is the RSS of the model that forward selection reaches after two steps?"),
                 .marks = 2,
                 .hints = {tr("The first step takes the best single feature."),
                           tr("A feature that has entered stays in.")},
                 .formula = "RSS",
                 .working = forward.rss,
                 .slips = {{best.rss, "stepwise-tries-all"}},
                 .explanation = filled(
                     tr("The first step takes $%1$. The better of the two pairs that hold it is $%2$."),
                     first.name, forward.name)});
    addPart(
        problem,
        {.prompt = tr(
             "By how much is the best subset of two features lower in RSS? Answer 0 if it is the same model."),
         .hints = {tr("Best-subset selection looks at all three pairs.")},
         .working = rss - best.rss,
         .slips = {{0, "search-misjudged"}},
         .explanation = filled(tr("The best pair is $%1$."), best.name)});
    const Worked fall = 16 * (lnOf(rss) - lnOf(first.rss));
    addPart(
        problem,
        {.prompt = tr("By how much does AIC change in forward selection’s second step? A fall is negative."),
         .marks = 2,
         .hints = {tr("The constant cancels, and $k$ rises by 1.")},
         .formula = "ΔAIC",
         .working = fall + 2,
         .answer = aicChange,
         .slips = {{fall, "column-price-left-out"}, {fall + lnOf(16), "aic-bic-swapped"}},
         .explanation = tr("A step improves a criterion when the change is negative.")});
    const Worked lastFall = 16 * (lnOf(full.rss) - lnOf(rss));
    addPart(problem,
            {.prompt = tr("By how much does BIC change in the third step, which adds the last feature?"),
             .marks = 2,
             .hints = {tr("The constant cancels, and $k$ rises by 1.")},
             .formula = "ΔBIC",
             .working = lastFall + lnOf(16),
             .answer = bicChange,
             .slips = {{lastFall, "column-price-left-out"}, {lastFall + 2, "aic-bic-swapped"}},
             .explanation = tr("A step improves a criterion when the change is negative.")});
    addPart(
        problem,
        {.prompt = tr("What is the adjusted $R²$ of forward selection’s model with two features?"),
         .marks = 2,
         .hints = {tr("TSS is the RSS of the model with no features.")},
         .formula = "R²_adj = 1 − RSS/TSS × (N − 1)/(N − k)",
         .working = 1 - rss / tss * (Worked(15) / 13),
         .slips = {{1 - rss / tss, "freedom-ignored"}, {1 - rss / tss * 15 / 14, "intercept-not-in-rank"}}});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("forward-selection-and-criteria", drawThreeFeatures, askForward)};
}

} // namespace sentei::drills::subsets_problems
