#include "core/additive/gam.h"
#include "core/additive/mars.h"
#include "core/data/cancelled.h"
#include "tests/support/test.h"

#include <numbers>

// The values from R (mgcv 1.8-41, earth 5.3.2) are for these rows:
//   i <- 1:n
//   d <- data.frame(x1 = (i * sqrt(2)) %% 1, x2 = (i * sqrt(3)) %% 1 * 10, x3 = (i * sqrt(7)) %% 1)
//   d$y <- with(d, sin(6 * x1) + 0.3 * abs(x2 - 4) + 2 * x1 * x3 + 0.2 * sin(i * i))
//   new <- data.frame(x1 = c(.1, .5, .9, 1.3), x2 = c(8, 2, 5, -2), x3 = c(.3, .7, .5, .1))

namespace sentei {
namespace {

class RemediesTest : public QObject {
    Q_OBJECT

    static Sample rows(int count) {
        Sample sample{{{{"x1"}, {"x2"}, {"x3"}}}, {"y"}};
        for (int i = 1; i <= count; ++i) {
            const double x1 = std::fmod(i * std::numbers::sqrt2, 1);
            const double x2 = std::fmod(i * std::numbers::sqrt3, 1) * 10;
            const double x3 = std::fmod(i * std::sqrt(7), 1);
            sample.features.columns[0].values.push_back(x1);
            sample.features.columns[1].values.push_back(x2);
            sample.features.columns[2].values.push_back(x3);
            sample.target.values.push_back(std::sin(6 * x1) + 0.3 * std::abs(x2 - 4) + 2 * x1 * x3 +
                                           0.2 * std::sin(i * i));
        }
        return sample;
    }

    /// The last lies beyond the training rows.
    static Table newRows() {
        return {{{"x1", {0.1, 0.5, 0.9, 1.3}}, {"x2", {8, 2, 5, -2}}, {"x3", {0.3, 0.7, 0.5, 0.1}}}};
    }

    static void verifyAllNear(const std::vector<double>& actual, const std::vector<double>& expected,
                              double tolerance) {
        QCOMPARE(actual.size(), expected.size());
        for (std::size_t index = 0; index < actual.size(); ++index) {
            VERIFY_NEAR(actual[index], expected[index], tolerance);
        }
    }

private slots:
    /// gam(y ~ s(x1, bs = "cr", k = 30), data = d, knots = list(x1 = sort(d$x1)), sp = 10209.90269948), with
    /// n = 30. That sp gives sum(edf) = 5.
    void oneTermIsTheSmoothingSplineOfMgcv() {
        Sample sample = rows(30);
        sample.features.columns.resize(1);
        verifyAllNear(fitGam(sample).predict(newRows()),
                      {1.315514568225, 1.471600309716, 0.838269807825, 3.225874622466}, 1e-8);
    }

    /// gam(y ~ s(x1, bs = "cr", k = 10) + s(x2, bs = "cr", k = 10) + s(x3, bs = "cr", k = 10), data = d,
    ///     knots = lapply(d[1:3], function(x) sort(x)[seq(1, 91, 10)]),
    ///     sp = c(73.7832496392, 71.0748218362, 66.4770583048)), with n = 91. Alone, each gives sum(edf) = 5.
    void backfittingReachesTheJointFitOfMgcv() {
        const Gam gam = fitGam(rows(91), {.mostKnots = 10});
        QVERIFY(gam.converged && gam.sweeps > 2);
        verifyAllNear(gam.predict(newRows()),
                      {1.667474026012, 1.343559606615, 0.371592397956, 3.473328549041}, 1e-8);
    }

    void oneDegreeOfFreedomIsTheLeastSquaresLine() {
        const Sample sample{{{{"x", {0, 1, 2, 3}}}}, {"y", {0, 1, 4, 9}}};
        verifyAllNear(fitGam(sample, {.degreesOfFreedom = 1}).predict(sample.features), {-1, 2, 5, 8}, 1e-7);
    }

    /// earth(y ~ ., d, nk = 7, minspan = 1, endspan = 5, fast.k = 0, Auto.linpreds = FALSE), with n = 91.
    void firstHingesAreThoseOfEarth() {
        const Mars mars = fitMars(rows(91), {.mostTerms = 7});
        std::vector<double> weights;
        std::vector<double> knots;
        for (const MarsTerm& term : mars.terms) {
            weights.push_back(term.weight);
            knots.push_back(term.hinges.empty() ? 0 : term.hinges[0].knot);
        }
        verifyAllNear(knots, {0, 3.8715006927, 3.8715006927, 0.225396744416, 0.225396744416, 0.79393923934},
                      1e-9);
        verifyAllNear(
            weights,
            {1.48301274168, 0.305020960042, 0.362601857011, -3.5311874249, -7.23067525931, 9.39249492785},
            1e-9);
        VERIFY_NEAR(mars.gcv, 0.16053060198, 1e-10);
        verifyAllNear(mars.predict(newRows()), {1.83558842648, 1.19194680530, 0.44125330743, 4.57057742111},
                      1e-9);
    }

    /// The same with nk = 13, at degree 1 and (with Adjust.endspan = 0) at degree 2. Later knots differ,
    /// since earth's is not always the one of least RSS: its fourth, x3 = 0.166, leaves 5.217 by lm, where
    /// 0.099 leaves 5.106.
    void longerRunsStayCloseToEarth() {
        const Mars additive = fitMars(rows(91), {.mostTerms = 13});
        VERIFY_NEAR(additive.gcv / 0.0695884038405, 1, 0.03);
        verifyAllNear(additive.predict(newRows()), {1.6268247, 1.3863468, 0.4596829, 3.5530784}, 0.06);
        VERIFY_NEAR(fitMars(rows(91), {.mostTerms = 13, .degree = 2}).gcv / 0.0361294942939, 1, 0.03);
    }

    /// From refitting with R's .lm.fit for every candidate pair, and then for every term to drop.
    void bothPassesMatchAnExhaustiveSearch() {
        const Mars additive = fitMars(rows(91), {.mostTerms = 13});
        QCOMPARE(additive.forwardTerms, 10);
        QCOMPARE(additive.terms.size(), 9U);
        VERIFY_NEAR(additive.gcv, 0.071282872534, 1e-10);
        const Mars products = fitMars(rows(91), {.mostTerms = 13, .degree = 2});
        QCOMPARE(products.forwardTerms, 11);
        QCOMPARE(products.terms.size(), 9U);
        VERIFY_NEAR(products.gcv, 0.0355513497, 1e-9);
    }

    void neitherDependsOnTheScaleOfAColumn() {
        const Sample sample = rows(60);
        Sample scaled = sample;
        for (double& x : scaled.features.columns[1].values) {
            x = 1e-30 * (x + 1000);
        }
        verifyAllNear(fitGam(scaled).predict(scaled.features), fitGam(sample).predict(sample.features), 1e-7);
        verifyAllNear(fitMars(scaled).predict(scaled.features), fitMars(sample).predict(sample.features),
                      1e-7);
    }

    void constantColumnsAndLoneRowsGiveTheMean() {
        for (const Sample& sample :
             {Sample{{{{"x", {2, 2, 2}}}}, {"y", {1, 2, 6}}}, Sample{{{{"x", {5}}}}, {"y", {3}}}}) {
            VERIFY_NEAR(fitGam(sample).predict(sample.features)[0], 3, 1e-12);
            VERIFY_NEAR(fitMars(sample).predict(sample.features)[0], 3, 1e-12);
        }
    }

    void bothCanBeCancelled() {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, fitGam(rows(30), {}, source.get_token()));
        QVERIFY_THROWS_EXCEPTION(Cancelled, fitMars(rows(30), {}, source.get_token()));
    }
};

} // namespace

SENTEI_TEST(RemediesTest)

} // namespace sentei

#include "remedies_test.moc"
