#include "core/linear/lambda_search.h"
#include "tests/support/test.h"

#include <algorithm>
#include <cmath>

namespace sentei::test {
namespace {

class LambdaSearchTest : public QObject {
    Q_OBJECT

    /// From 100, 10 and 1, where every error has a standard error of 1.
    static LambdaSearch searchWith(const std::function<double(double)>& errorAt) {
        return searchLambdas({100, 10, 1}, [&](std::span<const double> lambdas) {
            CvCurve curve{.standardError = std::vector<double>(lambdas.size(), 1)};
            std::ranges::transform(lambdas, std::back_inserter(curve.error), errorAt);
            curve.minimum = static_cast<int>(std::ranges::min_element(curve.error) - curve.error.begin());
            return LinearCv{curve};
        });
    }

private slots:
    void goesOnUntilWithinAStandardErrorOfLeastSquares() {
        const LambdaSearch search = searchWith([](double lambda) { return 500 * lambda; });
        QCOMPARE(search.lambdas.size(), 6U);
        VERIFY_NEAR(search.lambdas.back(), 1e-3, 1e-15);
        QCOMPARE(search.cv.curve.minimum, 5);
    }

    void spendsEightDecadesAtMost() {
        VERIFY_NEAR(searchWith([](double lambda) { return 1e20 * lambda; }).lambdas.back(), 1e-8, 1e-20);
    }

    void staysWhereLeastSquaresIsNotClearlyBetter() {
        QCOMPARE(searchWith([](double lambda) { return 0.9 * lambda; }).lambdas.size(), 3U);
        QCOMPARE(searchWith([](double lambda) { return std::abs(lambda - 10); }).lambdas.size(), 3U);
    }

    void crossesALevelStretchWhoseLeastErrorIsNotLast() {
        const LambdaSearch search =
            searchWith([](double lambda) { return lambda < 0.05 ? 1 : 100 + std::abs(lambda - 10) / 100; });
        VERIFY_NEAR(search.lambdas.at(search.cv.curve.minimum), 0.01, 1e-15);
    }

    /// Each fold fills with its own mean, which lies on its line. The first learns y = x − 1 and a mean of 6,
    /// and errs by 1, 1 and 4; the second learns y = x and a mean of 1, and errs by 1, 1 and 4 too.
    void eachFoldFillsFromItsOwnRows() {
        const Sample sample{{{{"x", {0, 2, gap, 4, 8, gap}}}}, {"y", {0, 2, 1, 3, 7, 5}}};
        const LinearCv cv = crossValidateFilling(sample, {}, {}, std::vector{0.0}, {2, {0, 0, 0, 1, 1, 1}});
        VERIFY_NEAR(cv.curve.error.at(0), (1 + 1 + 16) / 3.0, 1e-12);
    }
};

} // namespace

SENTEI_TEST(LambdaSearchTest)

} // namespace sentei::test

#include "lambda_search_test.moc"
