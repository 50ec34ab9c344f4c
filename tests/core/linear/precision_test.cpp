#include "tests/core/linear/linear_samples.h"
#include "tests/support/test.h"

#include <algorithm>
#include <cmath>

using sentei::LinearModel;
using sentei::LinearProblem;
using sentei::Penalty;
using sentei::PenaltyKind;
using sentei::RegressionTable;
using sentei::Sample;
using sentei::test::hardLinearSample;
using sentei::test::Hardship;
using sentei::test::linearSample;

class PrecisionTest : public QObject {
    Q_OBJECT

    static double factorial(int count) { return std::tgamma(count + 1); }

    static void scale(sentei::Column& column, int exponent) {
        std::ranges::for_each(column.values, [&](double& value) { value = std::ldexp(value, exponent); });
    }

private slots:
    /// As ill conditioned as NIST's Filip set. The residuals are eleventh differences, which are orthogonal
    /// to every polynomial of the tenth degree, and whole numbers this small are exact.
    void aTenthDegreeFarFromZeroKeepsTwelveDigits() {
        constexpr int degree = 10;
        constexpr int rows = 24;
        constexpr std::array difference{1, -11, 55, -165, 330, -462, 462, -330, 165, -55, 11, -1};
        std::vector<double> x;
        std::vector<double> y;
        for (int row = 0; row < rows; ++row) {
            x.push_back(5 + row);
            y.push_back(0);
            for (int power = 0; power <= degree; ++power) {
                y.back() = y.back() * x.back() + 1;
            }
            y.back() += 1000 * difference.at(row % difference.size());
        }
        const RegressionTable table =
            LinearProblem(linearSample({x}, y), {.degree = degree}).regressionTable();
        VERIFY_NEAR(table.intercept.value, 1, 1e-12);
        for (const sentei::Estimate& weight : table.coefficients) {
            VERIFY_NEAR(weight.value, 1, 1e-12);
        }
        // The squares of a row of Pascal's triangle add up to the middle of the row twice as far down.
        const double noise = 1000 * std::sqrt(2 * 705432.0 / (rows - degree - 1));
        VERIFY_NEAR(table.residualStandardError / noise, 1, 1e-13);
        // The last weight's variance is σ² over the squares of the monic discrete Chebyshev polynomial.
        const double squares = std::pow(factorial(degree), 4) / factorial(2 * degree) /
                               factorial(2 * degree + 1) * factorial(rows + degree) /
                               factorial(rows - degree - 1);
        VERIFY_NEAR(table.coefficients.back().standardError * std::sqrt(squares) / noise, 1, 1e-12);
    }

    /// Each level's rows lie alternately just over and under its number.
    void aLargeNearlyExactFitKeepsItsResiduals() {
        constexpr int levels = 60;
        constexpr int rows = 20 * levels;
        for (const double miss : {0x1p-10, 0x1p-40, 0.0}) {
            Sample sample = linearSample({{}}, {});
            sentei::Column& category = sample.features.columns.front();
            for (int level = 0; level < levels; ++level) {
                category.levels.push_back(std::to_string(100 + level));
            }
            for (int row = 0; row < rows; ++row) {
                category.values.push_back(row % levels);
                sample.target.values.push_back(row % levels + (row / levels % 2 == 0 ? miss : -miss));
            }
            const RegressionTable table = LinearProblem(sample).regressionTable();
            VERIFY_NEAR(table.residualSquares, rows * miss * miss, 1e-12 * rows * miss * miss);
            for (int level = 1; level < levels; ++level) {
                VERIFY_NEAR(table.coefficients[level - 1].value, level, 1e-14);
            }
        }
    }

    void theTableIsTheSameWhereSquaresAreOutOfRange() {
        const Sample sample = hardLinearSample(Hardship::None, 1, 20, 3);
        const RegressionTable expected = LinearProblem(sample).regressionTable();
        for (const int exponent : {-900, 900}) {
            for (const bool standardize : {false, true}) {
                Sample scaled = sample;
                scale(scaled.target, exponent);
                scale(scaled.features.columns[0], exponent);
                const RegressionTable table =
                    LinearProblem(scaled, {.standardize = standardize}).regressionTable();
                VERIFY_NEAR(table.coefficients[0].value, expected.coefficients[0].value, 1e-13);
                VERIFY_NEAR(std::ldexp(table.coefficients[1].value, -exponent),
                            expected.coefficients[1].value, 1e-13);
                VERIFY_NEAR(table.coefficients[1].t, expected.coefficients[1].t, 1e-12);
                VERIFY_NEAR(table.intercept.t, expected.intercept.t, 1e-12);
                VERIFY_NEAR(table.rSquared, expected.rSquared, 1e-14);
                VERIFY_NEAR(table.aic - 40 * exponent * std::log(2), expected.aic, 1e-10);
            }
        }
    }

    /// Scaling X by s leaves the fit alone if the price on ‖w‖₁ goes with s, and that on ‖w‖² with s².
    void penaltiesFollowTheUnitsOfHugeAndTinyColumns() {
        const Sample sample = hardLinearSample(Hardship::None, 2, 20, 5);
        for (const auto& [kind, power] : {std::pair{PenaltyKind::Lasso, 1}, {PenaltyKind::Ridge, 2}}) {
            const LinearModel expected = LinearProblem(sample, {.standardize = false}).fit(Penalty{kind}, 3);
            for (const int exponent : {-1000 / power, 1000 / power}) {
                Sample scaled = sample;
                for (sentei::Column& column : scaled.features.columns) {
                    scale(column, exponent);
                }
                const LinearModel model = LinearProblem(scaled, {.standardize = false})
                                              .fit(Penalty{kind}, std::ldexp(3, power * exponent));
                VERIFY_NEAR(std::ldexp(model.coefficients()[0], exponent), expected.coefficients()[0], 1e-13);
                VERIFY_NEAR(model.predict(scaled.features)[0], expected.predict(sample.features)[0], 1e-13);
            }
        }
    }
};

SENTEI_TEST(PrecisionTest)
#include "precision_test.moc"
