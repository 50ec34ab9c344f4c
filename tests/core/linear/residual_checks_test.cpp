#include "core/data/faulty_lines.h"
#include "core/data/random.h"
#include "core/linear/linear_problem.h"
#include "core/linear/normal_envelope.h"
#include "core/linear/residual_checks.h"
#include "core/linear/residual_remedies.h"
#include "tests/support/test.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace sentei {
namespace {

class ResidualChecksTest : public QObject {
    Q_OBJECT

    /// R's `trees`.
    static Sample cherryTrees() {
        return {{{{"Girth", {8.3,  8.6,  8.8,  10.5, 10.7, 10.8, 11,   11,   11.1, 11.2, 11.3,
                             11.4, 11.4, 11.7, 12,   12.9, 12.9, 13.3, 13.7, 13.8, 14,   14.2,
                             14.5, 16,   16.3, 17.3, 17.5, 17.9, 18,   18,   20.6}},
                  {"Height", {70, 65, 63, 72, 81, 83, 66, 75, 80, 75, 79, 76, 76, 69, 75, 74,
                              85, 86, 71, 64, 78, 80, 74, 72, 77, 81, 82, 80, 80, 80, 87}}}},
                {"Volume", {10.3, 10.3, 10.2, 16.4, 18.8, 19.7, 15.6, 18.2, 22.6, 19.9, 24.2,
                            21,   21.4, 21.3, 19.1, 22.2, 33.8, 27.4, 25.7, 24.9, 34.5, 31.7,
                            36.3, 38.3, 42.6, 55.4, 55.7, 58.3, 51.5, 51,   77}}};
    }

    /// y is the sum of the features and normal noise.
    static Sample soundSample(int rows, int features, std::uint64_t seed) {
        Random random(seed);
        Sample sample{.target = {"y", std::vector<double>(rows)}};
        std::ranges::generate(sample.target.values, [&] { return random.normal(); });
        for (int feature = 0; feature < features; ++feature) {
            Column& column = sample.features.columns.emplace_back();
            column.name = std::to_string(feature);
            for (double& y : sample.target.values) {
                y += column.values.emplace_back(random.normal());
            }
        }
        return sample;
    }

private slots:
    /// From R 4.2: `anova` against the fit with ŷ² and ŷ³, `cor.test`, Bonett and Seier's formula on
    /// `rstandard`, and `rstudent`. The skewness is from SciPy's `skewtest` of `rstandard`.
    void theTestsMatchR() {
        const ResidualChecks checks = checkResiduals(cherryTrees());
        VERIFY_NEAR(checks.bend.size, 0.57908596866, 1e-10);
        VERIFY_NEAR(checks.bend.p, 1.3017100078e-05, 1e-13);
        VERIFY_NEAR(checks.spread.size, 0.2934218295, 1e-10);
        VERIFY_NEAR(checks.spread.p, 0.10914267968, 1e-10);
        VERIFY_NEAR(checks.tails.size, 3.0332568553, 1e-9);
        VERIFY_NEAR(checks.tails.p, 0.47848040072, 1e-10);
        VERIFY_NEAR(checks.skew.size, 0.38977385222, 1e-10);
        VERIFY_NEAR(checks.skew.p, 0.31075813140, 1e-10);
        VERIFY_NEAR(checks.outlierP, 0.31376894969, 1e-10);
        QVERIFY(checks.bend.isClear && !checks.spread.isClear && !checks.outlier && !checks.influential);
    }

    void unitsDoNotMatter() {
        for (const double unit : {1e-200, 1e200}) {
            Sample sample = cherryTrees();
            std::ranges::for_each(sample.target.values, [unit](double& y) { y *= unit; });
            const ResidualChecks checks = checkResiduals(sample);
            VERIFY_NEAR(checks.bend.size, 0.57908596866, 1e-9);
            VERIFY_NEAR(checks.spread.size, 0.2934218295, 1e-9);
        }
    }

    /// 20 of 400 are expected under 0.05, with a deviation of 4.4.
    void eachTestKeepsItsLevelOnACorrectModel() {
        std::array<double, 5> rejected{};
        for (int seed = 0; seed < 400; ++seed) {
            const ResidualChecks checks = checkResiduals(soundSample(80, 4, seed));
            const std::array p{checks.bend.p, checks.spread.p, checks.tails.p, checks.skew.p,
                               checks.outlierP};
            for (std::size_t test = 0; test < p.size(); ++test) {
                rejected.at(test) += p.at(test) < 0.05 ? 1 : 0;
            }
        }
        for (const double count : rejected) {
            VERIFY_NEAR(count, 20, 13);
        }
    }

    void aTrifleIsNotClearHoweverSmallItsP() {
        Sample sample = soundSample(20'000, 1, 1);
        std::ranges::transform(sample.target.values, sample.features.columns[0].values,
                               sample.target.values.begin(),
                               [](double y, double x) { return y + 0.04 * x * x; });
        const ResidualPattern bend = checkResiduals(sample).bend;
        QVERIFY(bend.p < 1e-6 && !bend.isClear);
    }

    void aLevelParabolaBends() {
        Sample sample{{{{"x"}}}, {"y"}};
        for (int x = -10; x <= 10; ++x) {
            sample.features.columns[0].values.push_back(x);
            sample.target.values.push_back(x * x);
        }
        QVERIFY(checkResiduals(sample).bend.isClear);
    }

    void twoGroupsCannotBend() {
        Sample sample = soundSample(40, 1, 1);
        std::ranges::for_each(sample.features.columns[0].values, [](double& x) { x = x > 0 ? 0.7 : 0.1; });
        QVERIFY(isGap(checkResiduals(sample).bend.p));
    }

    /// In R, Girth² removes 0.559 of the RSS, Girth × Height 0.531 and Height² 0.113.
    void theBestTermIsFound() {
        const ProductTerm term = bestProductTerm(cherryTrees()).value();
        QVERIFY(term.first == 0 && term.second == 0);
        VERIFY_NEAR(term.share, 0.55913152034, 1e-10);
        QVERIFY(!bestProductTerm(soundSample(80, 8, 1)));
    }

    void logsAreOfferedOnlyWhereTheyMend() {
        Sample sample = soundSample(200, 1, 1);
        QVERIFY(!mendingLogarithms(sample));
        std::ranges::for_each(sample.target.values, [](double& y) { y = std::exp(y); });
        QVERIFY(mendingLogarithms(sample) == Logged::Target);
        QVERIFY(mendingLogarithms(faultyLineSample(LineFault::UnequalVariance, {200, 0.3, 1})) ==
                Logged::TargetAndFeatures);
    }

    void theContourIsWhereCooksDistanceIs() {
        const RowDiagnostics rows = LinearProblem(cherryTrees()).diagnostics();
        VERIFY_NEAR(residualAtCooksDistance(rows.cooksDistance[30], rows.leverage[30], 3),
                    rows.standardizedResiduals[30], 1e-12);
    }

    /// `qnorm(ppoints(n))`, and the same band from 100,000 samples in R.
    void theEnvelopeMatchesR() {
        VERIFY_NEAR(normalEnvelope(5, 1).scores[0], -1.1797611176, 1e-10);
        const NormalEnvelope envelope = normalEnvelope(30, 1);
        VERIFY_NEAR(envelope.scores[29], 2.1280452342, 1e-10);
        VERIFY_NEAR(envelope.band[0].low, -3.267, 0.15);
        VERIFY_NEAR(envelope.band[7].high, -0.245, 0.06);
        VERIFY_NEAR(envelope.band[14].low, -0.468, 0.06);
        VERIFY_NEAR(envelope.band[29].low, 0.922, 0.15);
        QVERIFY(normalEnvelope(2, 1).band.empty() && normalEnvelope(0, 1).scores.empty());
    }

    void theEnvelopeHoldsTheResidualsOfACorrectModel() {
        const std::vector<Interval> band = normalEnvelope(60, 1).band;
        double inside = 0;
        for (int seed = 100; seed < 500; ++seed) {
            std::vector<double> residuals =
                LinearProblem(soundSample(60, 3, seed)).diagnostics().standardizedResiduals;
            std::ranges::sort(residuals);
            inside += std::ranges::equal(band, residuals, &Interval::covers) ? 1 : 0;
        }
        VERIFY_NEAR(inside / 400, 0.95, 0.035);
    }
};

} // namespace

SENTEI_TEST(ResidualChecksTest)

} // namespace sentei

#include "residual_checks_test.moc"
