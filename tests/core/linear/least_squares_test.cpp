#include "tests/core/linear/linear_samples.h"
#include "tests/support/test.h"

#include <bit>
#include <stdexcept>

using sentei::gap;
using sentei::isGap;
using sentei::LinearModel;
using sentei::LinearProblem;
using sentei::RegressionTable;
using sentei::Sample;
using sentei::test::linearSample;
using sentei::test::withCategory;

class LeastSquaresTest : public QObject {
    Q_OBJECT

private slots:
    /// The expected values are from `summary(lm(y ~ a + b + g))` in R 4.2.
    void theTableMatchesR() {
        const LinearProblem problem(withCategory());
        QCOMPARE(problem.columnNames(), (std::vector<std::string>{"a", "b", "g=q", "g=r"}));
        const RegressionTable table = problem.regressionTable();
        VERIFY_NEAR(table.intercept.value, 0.558397932816542, 1e-12);
        VERIFY_NEAR(table.intercept.standardError, 0.2171112612809082, 1e-12);
        VERIFY_NEAR(table.intercept.p, 6.18515638644805e-02, 1e-12);
        const std::vector<sentei::Estimate> expected{
            {1.041989664082687, 0.0678083823540884, 15.36667927928917, 1.04632926969861e-04,
             3.69509043927649},
            {0.937209302325581, 0.0510337961596010, 18.36448339830709, 5.17249278112194e-05,
             3.62790697674419},
            {1.237855297157626, 0.2346211965624226, 5.27597384760710, 6.18701062347719e-03, 1.47459086993971},
            {0.624547803617570, 0.2482064811352449, 2.51624293113144, 6.56189891091290e-02,
             1.65030146425495}};
        for (std::size_t column = 0; column < expected.size(); ++column) {
            const sentei::Estimate& found = table.coefficients[column];
            VERIFY_NEAR(found.value, expected[column].value, 1e-12);
            VERIFY_NEAR(found.standardError, expected[column].standardError, 1e-12);
            VERIFY_NEAR(found.t, expected[column].t, 1e-10);
            VERIFY_NEAR(found.p, expected[column].p, 1e-12);
            VERIFY_NEAR(found.vif, expected[column].vif, 1e-11);
        }
        QCOMPARE(table.modelFreedom, 4);
        QCOMPARE(table.residualFreedom, 4);
        VERIFY_NEAR(table.residualStandardError, 0.273241381772927, 1e-12);
        VERIFY_NEAR(table.rSquared, 0.998977948628156, 1e-13);
        VERIFY_NEAR(table.adjustedRSquared, 0.997955897256313, 1e-13);
        VERIFY_NEAR(table.f, 977.424399740429, 1e-8);
        VERIFY_NEAR(table.fP, 3.13163177280783e-06, 1e-16);
        VERIFY_NEAR(table.conditionNumber, 3.60385785542907, 1e-11);
    }

    /// NIST's Wampler sets are 1 + x + … + x⁵ at 0 … 20 plus ever larger residuals. A sixth difference is
    /// orthogonal to every quintic, so adding one leaves the coefficients at exactly 1.
    void aQuinticUnderHugeResidualsKeepsEveryDigit() {
        for (const double noise : {0.0, 1e3, 1e6}) {
            std::vector<double> x;
            std::vector<double> y;
            for (int point = 0; point <= 20; ++point) {
                constexpr std::array sixthDifference{1, -6, 15, -20, 15, -6, 1};
                x.push_back(point);
                y.push_back(1 + point * (1 + point * (1 + point * (1 + point * (1 + point)))) +
                            noise * sixthDifference.at(point % 7));
            }
            const LinearModel model = LinearProblem(linearSample({x}, y), {.degree = 5}).fit();
            VERIFY_NEAR(model.intercept(), 1, 1e-15);
            for (const double weight : model.coefficients()) {
                VERIFY_NEAR(weight, 1, 1e-15);
            }
        }
    }

    void columnsFarFromZeroLoseNothing() {
        const LinearModel line =
            LinearProblem(linearSample({{1.7e9, 1.7e9 + 1, 1.7e9 + 2, 1.7e9 + 3}}, {1, 4, 7, 10})).fit();
        VERIFY_NEAR(line.coefficients()[0], 3, 1e-14);
        VERIFY_NEAR(line.intercept(), 1 - 5.1e9, 1e-5);

        const Sample years = linearSample({{2001, 2002, 2003, 2004, 2005, 2006}}, {1, 8, 27, 64, 125, 216});
        const LinearModel cubic = LinearProblem(years, {.degree = 3}).fit();
        VERIFY_NEAR(cubic.predict(linearSample({{2010}}, {}).features)[0], 1000, 1e-7);

        const Sample apart =
            linearSample({{1e9, 1e9, 1e9 + 1, 1e9 + 1}, {1e9, 1e9 + 1, 1e9, 1e9 + 1}}, {1, 2, 4, 3});
        VERIFY_NEAR(LinearProblem(apart).regressionTable().coefficients[0].vif, 1, 1e-12);
    }

    void constancyIsRelative() {
        const LinearProblem problem(linearSample({{0.3, 0.1 + 0.2, 0.3}, {1e-20, 2e-20, 3e-20}}, {2, 4, 6}));
        QCOMPARE(problem.constantColumns(), std::vector{0});
        const std::vector<double> weights = problem.fit().coefficients();
        QVERIFY(weights[0] == 0);
        VERIFY_NEAR(weights[1], 2e20, 1e6);
    }

    void dependentColumnsAreNamedAndShareByLeastNorm() {
        const Sample sample =
            linearSample({{1, 2, 3, 4, 5}, {1, 0, 0, 0, 1}, {2, 4, 6, 8, 10}}, {11, 20, 30, 40, 51});
        const LinearProblem standardised(sample);
        QCOMPARE(standardised.dependentColumns(), (std::vector{0, 2}));
        VERIFY_NEAR(standardised.fit().coefficients()[0], 5, 1e-12);
        VERIFY_NEAR(standardised.fit().coefficients()[2], 2.5, 1e-12);
        const std::vector<double> raw = LinearProblem(sample, {.standardize = false}).fit().coefficients();
        VERIFY_NEAR(raw[0], 2, 1e-12);
        VERIFY_NEAR(raw[2], 4, 1e-12);

        const RegressionTable table = standardised.regressionTable();
        QVERIFY(isGap(table.coefficients[0].vif) && isGap(table.coefficients[2].standardError));
        QVERIFY(isGap(table.conditionNumber));
        VERIFY_NEAR(table.coefficients[1].vif, 1, 1e-12);
        QCOMPARE(table.residualFreedom, 2);
    }

    void moreColumnsThanRowsGiveTheLeastNorm() {
        const LinearProblem problem(linearSample({{0, 1}, {0, 2}, {0, 2}}, {1, 10}), {.standardize = false});
        const LinearModel model = problem.fit();
        VERIFY_NEAR(model.intercept(), 1, 1e-13);
        VERIFY_NEAR(model.coefficients()[0], 1, 1e-13);
        VERIFY_NEAR(model.coefficients()[2], 2, 1e-13);
        QVERIFY(isGap(problem.regressionTable().residualStandardError));
    }

    /// Each column is one of Hadamard's plus a common one, so XᵀX/N = I + 11ᵀ, with eigenvalues D + 1 and 1.
    void manyColumnsHaveTheKnownConditionNumber() {
        constexpr unsigned rows = 256;
        constexpr unsigned count = 224;
        const auto hadamard = [](unsigned row, unsigned column) {
            return 1.0 - 2 * (std::popcount(row & column) % 2);
        };
        std::vector columns(count, std::vector<double>(rows));
        for (unsigned column = 0; column < count; ++column) {
            for (unsigned row = 0; row < rows; ++row) {
                columns[column][row] = hadamard(row, 1) + hadamard(row, column + 2);
            }
        }
        const LinearProblem problem(linearSample(columns, columns.front()));
        VERIFY_NEAR(problem.regressionTable().conditionNumber, 15, 1e-11);
        VERIFY_NEAR(problem.lambdaGrid({sentei::PenaltyKind::Ridge}).front(), 100 * rows * 225 / 2.0, 1e-6);
    }

    void aConstantTargetHasNoRSquared() {
        const LinearProblem problem(linearSample({{1, 2, 3, 4, 5, 6, 7}}, std::vector(7, 0.1)));
        VERIFY_NEAR(problem.fit().intercept(), 0.1, 1e-16);
        QVERIFY(isGap(problem.regressionTable().rSquared));
    }

    void gapsAndUnseenLevelsGetNoPrediction() {
        sentei::Table rows = linearSample({{1, gap, 1}, {1, 1, 1}}, {}).features;
        rows.columns.push_back({"g", {1, 1, 0}, {"new", "r"}});
        const std::vector<double> predictions = LinearProblem(withCategory()).fit().predict(rows);
        VERIFY_NEAR(predictions[0],
                    0.558397932816542 + 1.041989664082687 + 0.937209302325581 + 0.62454780361757, 1e-12);
        QVERIFY(isGap(predictions[1]) && isGap(predictions[2]));
    }

    void whatCannotBeFittedIsRefused() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, LinearProblem(linearSample({{1, gap}}, {1, 2})));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 LinearProblem(withCategory()).fit({sentei::PenaltyKind::Ridge}, -1));
    }
};

SENTEI_TEST(LeastSquaresTest)
#include "least_squares_test.moc"
