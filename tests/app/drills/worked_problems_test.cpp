#include "app/drills/problem_toolkit.h"
#include "core/linear/twin_features.h"
#include "tests/support/test.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills {
namespace {

/// Givens, and each part's answer by hand or from NumPy, SciPy, scikit-learn or R.
struct WorkedProblem {
    QString kind;
    std::any givens;
    Numbers answers;
    /// The right choice, where the last part has choices.
    QString choice;
};

template <typename... Values>
std::any problemGivens(const Values&... values) {
    return Givens<Values...>(values...);
}

std::any summaryGivens() {
    return problemGivens(Numbers{3.5, -2.5}, Numbers{0.4, 0.25}, 8.3, 2.0, 1);
}

std::vector<WorkedProblem> regressionProblems() {
    return {
        {"line-from-five-points",
         problemGivens(Numbers{1, 2, 3, 4, 5}, Numbers{3, 7, 6, 11, 13}),
         {55, 2.4, 0.8, 0.9, 0.46188, 3.86991}},
        {"plane-from-five-rows",
         problemGivens(Numbers{-2, -1, 0, 1, 2}, Numbers{-3, 1, 0, -1, 3}, Numbers{21, 16, 18, 22, 23},
                       Numbers{2, 3}),
         {10, 2, -1, 21, 1}},
        {"correlation-from-pairs",
         problemGivens(Numbers{2, 4, 5, 6, 8}, Numbers{17, 11, 23, 20, 29}, 7.0, 5.0),
         {9, 0.75, 2.25, 24.5, 0.4375, 0.45}},
        {"intervals-at-a-new-point",
         problemGivens(5.0, 1.5, 3.0, 10.0, 2.0, 14.0),
         {4, 26, 0.3125, 29.5969, 33.3715}},
        {"analysis-of-variance",
         problemGivens(Numbers{2, 0.5, 1}, 2.0),
         {12, 4, 7, 0.545455, 2.5},
         "Only that about all the features"},
        {"summary-lm-blanks", summaryGivens(), {3.5, 0.25, 13, 0.52381, 9.25}},
        {"influence-of-a-point",
         problemGivens(Numbers{1, 2, 3, 5, 9}, Numbers{4, 4, 7, 9, 7}),
         {-1.325, 0.825, -1.61249, 6.12886, 14.5714}},
        {"two-gradient-steps",
         problemGivens(0.5, Numbers{3, -1}, 0.2, 0.5),
         {0.55, 2.89, -0.8, 2.782, 1.33333, 2.59}},
        {"error-decomposed", problemGivens(Numbers{9, 11, 12, 13, 15}, 10.0, 2.0, 0.8), {2, 4, 12, 9, 6.72}},
        {"folds-to-one-se-rule",
         problemGivens(Numbers{23.5, 21.5, 20.8, 20, 21}, 4, Numbers{14, 18, 20, 22, 26}),
         {20, 2, 22, 2}},
        {"vif-to-principal-components",
         problemGivens(TwinFeatures{.rows = 25, .rho = 0.8, .noise = 2}, Numbers{3, -1}),
         {2.77778, 0.666667, 1.8, 3, 1, 0.210819}},
        {"odds-and-deviance",
         problemGivens(Numbers{16, 4}, Numbers{4, 6}),
         {6, -1.38629, 1.79176, 33.4763, 4.71367}},
        {"roc-and-costs",
         problemGivens(Numbers{1, 1, 0, 1, 0, 0, 1, 0, 0, 0}, Numbers{1, 4}),
         {0.75, 0.333333, 0.833333, 6, 0.2, 4}},
        {"two-models-on-folds",
         problemGivens(Numbers{28, 36, 40, 44, 52}, Numbers{34, 36, 42, 47, 56}),
         {4, 3, 1, 3},
         "A leads clearly"}};
}

std::vector<WorkedProblem> penaltyProblems() {
    // Forward selection takes x₃ and then x₂, though x₁ and x₂ are the best pair.
    Sample sums = exactSample({contrast(1), contrast(2), contrast(4)}, {2, 2.5, 0}, 10, 2);
    sums.features.columns[2].values = plusMultiple(plusMultiple(contrast(1), 1, contrast(2)), 1, contrast(4));
    return {{"lasso-by-coordinates", problemGivens(0.5, 0.3), {1.65, 0.375, 1.4625, 1.4, 1.95}},
            {"norms-of-two-fits",
             problemGivens(Numbers{1, -2, 2, 4}, Numbers{0, 3, 0, -1}, Numbers{10, 22}, 0.4),
             {9, 5, 11.1, 1.2, 0.8}},
            {"lasso-path-of-two-weights", problemGivens(2.0, 0.6, 0.5, 0.45), {1.7, 2, 0.9, 1.1, 2.3}},
            {"ridge-and-lasso-compared",
             problemGivens(Numbers{-2.8, 1.4, 0.4}, 1.0, 5.0),
             {-1.4, -1.8, 0, 7.16, 7.49, -1.53333}},
            {"ridge-by-singular-values",
             problemGivens(Numbers{6, 3, 2}, 12.0, 5.0, 3.0),
             {2.5, 0.25, 0.625, 0.140625, 1.42857}},
            {"standardise-then-penalise",
             problemGivens(Numbers{4, 8, 10, 12, 16}, Numbers{15, 17, 20, 23, 25}, 3.0),
             {4, 18, 0.5625, 14.375, 0.75}},
            {"likelihood-to-map",
             problemGivens(Numbers{-2, -1, 1, 2}, Numbers{-5, -1, 3, 4}, 2.0, 0.5, 2.0),
             {2.2, 16, 0.84615, 0.153846, 2}},
            {"forward-selection-and-criteria",
             problemGivens(sums),
             {80, 32, -2.19783, -5.40062, 1 - (80.0 / 13) / (212.0 / 15)}}};
}

std::vector<WorkedProblem> treeProblems() {
    using Rows = std::vector<Numbers>;
    const Sample imitated{{{{"x1", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}},
                            {"x2", {0, 0, 0, 1, 1, 1, 1, 1, 0, 1}},
                            {"x3", {1, 1, 1, 1, 0, 1, 0, 0, 0, 0}}}},
                          {"y", {8, 9, 11, 12, 18, 19, 20, 20, 21, 22}}};
    return {{"two-splits-compared",
             problemGivens(Numbers{10, 6}, Numbers{7, 1}, Numbers{1, 3}),
             {0.46875, 0.125, 0.09375, 0.25, 0.954434, 0.205435}},
            {"regression-tree-by-hand",
             problemGivens(Numbers{10, 12, 11, 15, 19, 17}, 4.2),
             {64, 3.5, 17, 1.66667, 54}},
            // The branch over x = 2, 3 and 4 goes first, for 3 errors and 2 leaves. Then α is 7.2.
            {"tree-pruned-and-scored",
             problemGivens(Rows{{17, 3}, {1, 9}, {4, 1}, {2, 13}}),
             {0.182533, 7, 1.5, 14, 24.4, 0.766667}},
            {"surrogates-by-hand", problemGivens(imitated, 1.0), {0.8, 0.9, 0.75, 10, 20}},
            // The out-of-bag predictions are 8, 4, 8 and 10.
            {"bagging-out-of-bag",
             problemGivens(Numbers{4, 8, 10, 16},
                           Rows{{1, 1, 3, 4}, {1, 3, 3, 3}, {2, 2, 3, 4}, {1, 2, 4, 4}}, 0.4, 10.0),
             {0.316406, 6, 4, 18, 5.5}},
            {"two-rounds-of-boosting", problemGivens(Numbers{4, 8, 14, 22}), {12, 6, 7, 3.5, 18.5, 6.75}}};
}

std::vector<WorkedProblem> workedProblems() {
    std::vector<WorkedProblem> all = regressionProblems();
    std::ranges::move(penaltyProblems(), std::back_inserter(all));
    std::ranges::move(treeProblems(), std::back_inserter(all));
    return all;
}

class WorkedProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindButTheDerivationsHasAnExample() {
        const std::vector<WorkedProblem> examples = workedProblems();
        for (const ProblemKind& kind : allProblemKinds()) {
            const auto isTyped = [](const Part& part) { return part.question.form == Form::Expression; };
            QVERIFY2(std::ranges::count(examples, kind.id, &WorkedProblem::kind) == 1 ||
                         std::ranges::any_of(makeProblem(kind, 0).parts, isTyped),
                     qPrintable(kind.id));
        }
    }

    void everyPartHasTheAnswerWorkedElsewhere() {
        for (const WorkedProblem& example : workedProblems()) {
            const Problem problem = problemKindNamed(example.kind)->ask(example.givens);
            QVERIFY2(problem.parts.size() == example.answers.size() + (example.choice.isEmpty() ? 0 : 1),
                     qPrintable(example.kind));
            for (std::size_t part = 0; const double expected : example.answers) {
                const Question& question = problem.parts[part++].question;
                QVERIFY2(std::abs(question.answer - expected) <= 1e-5 * std::abs(expected) + 1e-12,
                         qPrintable(example.kind + ": " + question.solution));
            }
            if (!example.choice.isEmpty()) {
                QCOMPARE(problem.parts.back().question.answerText(), example.choice);
            }
        }
    }

    void theSummaryIsLaidOutAsRPrintsIt() {
        const QString prompt = problemKindNamed("summary-lm-blanks")->ask(summaryGivens()).prompt;
        QCOMPARE(prompt.section("Coefficients:\n", 1),
                 "            Estimate Std. Error t value Pr(>|t|)\n"
                 "(Intercept)    8.300      0.500    16.6 3.93e-10\n"
                 "x1             1.400      0.400     [A]  0.00391\n"
                 "x2            -0.625        [B]    -2.5  0.02659\n"
                 "\n"
                 "Residual standard error: 2 on [C] degrees of freedom\n"
                 "Multiple R-squared:  0.5873,    Adjusted R-squared:  [D]\n"
                 "F-statistic: [E] on 2 and [C] DF,  p-value: 0.003174\n"
                 "```");
    }

    void aSlipIsCarriedIntoTheLaterParts() {
        // With the slope 2 for 2.4, the intercept is 8 − 2 × 3, and R² is 2 × 24/64.
        const Problem line =
            problemKindNamed("line-from-five-points")->ask(regressionProblems().front().givens);
        QCOMPARE(line.parts[2].followThrough({55, 2}), 2);
        QCOMPARE(line.parts[3].followThrough({55, 2, 2}), 0.75);
        QVERIFY(!line.parts[0].followThrough);
        // With the threshold 2.5, the right leaf holds 11, 15, 19 and 17.
        const Problem tree = problemKindNamed("regression-tree-by-hand")->ask(treeProblems()[1].givens);
        QCOMPARE(tree.parts[2].followThrough({64, 2.5}), 15.5);
        QCOMPARE(tree.parts[3].followThrough({64, 2.5, 15.5}), 37.0 / 6);
    }

    void arithmeticIsPrintedWithTheBracketsAndDigitsThatItNeeds() {
        const Worked minusTwo = -2;
        QCOMPARE((minusTwo * 3 - (1 - minusTwo)).text(), "(−2) × 3 − (1 − (−2))");
        QCOMPARE((squareOf(minusTwo) / (2 * rootOf(1 + Worked(3)))).text(), "(−2)²/(2 × √(1 + 3))");
        QCOMPARE((minusTwo - minusTwo / 3).text(), "−2 − (−2/3)");
        QCOMPARE((resultOf(Worked(1) / 3) * 6).text(), "0.3333 × 6");
        QCOMPARE((resultOf(Worked(1) / 3) - 0.33).text(), "0.333333 − 0.33");
    }
};

} // namespace

SENTEI_TEST(WorkedProblemsTest)

} // namespace sentei::drills

#include "worked_problems_test.moc"
