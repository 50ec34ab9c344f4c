#include "core/data/line_samples.h"
#include "core/linear/added_variable.h"
#include "core/linear/interaction.h"
#include "core/linear/line_fit.h"
#include "core/linear/linear_problem.h"
#include "tests/support/test.h"

#include <algorithm>

using sentei::gap;
using sentei::Interaction;
using sentei::LinearProblem;
using sentei::Sample;
using sentei::Table;

class InteractionTest : public QObject {
    Q_OBJECT

private slots:
    void eachLevelThatOccursButTheFirstGetsAProduct() {
        const std::vector<std::string> levels{"absent", "p", "q", "r"};
        const Interaction interaction({{{"a", {1, 2, 3}}, {"g", {3, 1, 2}, levels}}}, 0, 1);
        const Table rows = interaction.appendedTo({{{"a", {5, 6, 7}}, {"g", {2, 1, gap}, levels}}});
        QCOMPARE(rows.columns.size(), 4U);
        QCOMPARE(rows.columns[2].name, "a×g=q");
        QVERIFY(rows.columns[2].values[0] == 5 && rows.columns[2].values[1] == 0);
        QVERIFY(sentei::isGap(rows.columns[3].values[2]));
    }

    /// With z = 5 + 2u the truth is 26.25 − 0.25x − 3.25z + 0.25xz.
    void theProductRecoversTheTruth() {
        Sample sample = sentei::twoFeatureSample({false, 0.5, 0.5}, {.rows = 20, .noise = 0});
        sample.features = Interaction(sample.features, 0, 1).appendedTo(sample.features);
        const std::vector<double> weights = LinearProblem(sample).fit().coefficients();
        VERIFY_NEAR(weights[0], -0.25, 1e-12);
        VERIFY_NEAR(weights[1], -3.25, 1e-12);
        VERIFY_NEAR(weights[2], 0.25, 1e-12);
    }

    void theTestOfOneColumnIsItsTSquared() {
        Sample sample = sentei::twoFeatureSample({false, 0.5, 0.2}, {.rows = 20, .noise = 1});
        const auto smaller = LinearProblem(sample).regressionTable();
        sample.features = Interaction(sample.features, 0, 1).appendedTo(sample.features);
        const auto larger = LinearProblem(sample).regressionTable();
        const sentei::Estimate& product = larger.coefficients.back();
        VERIFY_NEAR(testAddedColumns(smaller, larger).f, product.t * product.t, 1e-10);
        VERIFY_NEAR(testAddedColumns(smaller, larger).p, product.p, 1e-10);
        QVERIFY(sentei::isGap(testAddedColumns(larger, larger).p));
    }

    /// The theorem of Frisch, Waugh and Lovell.
    void theAddedVariableHasTheWeightAsItsSlope() {
        Sample sample = sentei::twoFeatureSample({true, 0.8, 0}, {.rows = 25, .noise = 1});
        for (int others = 1; others >= 0; --others) {
            sample.features.columns.resize(others + 1);
            const auto [x, y] = addedVariable(sample, 0);
            const auto table = LinearProblem(sample).regressionTable();
            VERIFY_NEAR(sentei::LineFit(x, y).best.slope, table.coefficients[0].value, 1e-12);
            VERIFY_NEAR(sentei::LineFit(x, y).leastSquares, table.residualSquares, 1e-9);
        }
        sample.features.columns.push_back({"copy", sample.features.columns[0].values});
        QVERIFY(std::ranges::all_of(addedVariable(sample, 0).x, [](double left) { return left == 0; }));
    }
};

SENTEI_TEST(InteractionTest)
#include "interaction_test.moc"
