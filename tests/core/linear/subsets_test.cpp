#include "core/linear/subsets.h"

#include "core/data/cancelled.h"
#include "core/data/sample_parts.h"
#include "core/linear/subset_sizes.h"
#include "core/linear/subset_studies.h"
#include "tests/core/linear/linear_samples.h"
#include "tests/support/test.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

namespace sentei {
namespace {

using test::Hardship;

constexpr std::array subsetMethods{SubsetMethod::Best, SubsetMethod::Forward, SubsetMethod::Backward};

double squaredMisses(const std::vector<double>& predictions, const std::vector<double>& targets) {
    double sum = 0;
    for (std::size_t row = 0; row < targets.size(); ++row) {
        sum += std::pow(predictions[row] - targets[row], 2);
    }
    return sum;
}

/// From the rows themselves, by the solver of least norm. Bit j of the index is feature j.
std::vector<double> rssByBruteForce(const Sample& sample) {
    std::vector<double> list{SubsetProblem(sample).rss({})};
    for (unsigned bits = 1; bits < 1U << sample.features.columns.size(); ++bits) {
        std::vector<int> columns;
        for (int column = 0; bits >> column != 0; ++column) {
            if ((bits >> column) % 2 == 1) {
                columns.push_back(column);
            }
        }
        const Sample part = takeFeatures(sample, columns);
        list.push_back(squaredMisses(LinearProblem(part).fit().predict(part.features), part.target.values));
    }
    return list;
}

unsigned bitsOf(const Subset& subset) {
    unsigned bits = 0;
    for (const int column : subset.columns) {
        bits |= 1U << column;
    }
    return bits;
}

/// The least RSS of that size among the subsets that hold `within` and are held by `around`.
double leastBetween(const std::vector<double>& every, int size, unsigned within, unsigned around) {
    double least = every.front();
    for (unsigned bits = 0; bits < every.size(); ++bits) {
        if (std::popcount(bits) == size && (bits & within) == within && (bits & around) == bits) {
            least = std::min(least, every[bits]);
        }
    }
    return least;
}

void verifySearch(const std::vector<Subset>& found, SubsetMethod method, const std::vector<double>& every) {
    const double tolerance = 1e-7 * every.front();
    VERIFY_NEAR(found.back().rss, every.back(), tolerance);
    for (int size = 1; size < std::ssize(found); ++size) {
        const unsigned within = method == SubsetMethod::Forward ? bitsOf(found[size - 1]) : 0;
        const bool isDropped = method == SubsetMethod::Backward && size + 1 < std::ssize(found);
        QCOMPARE(std::ssize(found[size].columns), size);
        VERIFY_NEAR(found[size].rss, every[bitsOf(found[size])], tolerance);
        VERIFY_NEAR(found[size].rss,
                    leastBetween(every, size, within, isDropped ? bitsOf(found[size + 1]) : ~0U), tolerance);
    }
}

class SubsetsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodAgreesWithBruteForce() {
        for (const Hardship hardship :
             {Hardship::None, Hardship::Twins, Hardship::Sums, Hardship::Ties, Hardship::WildScales}) {
            for (const int rows : {5, 9, 30}) {
                const Sample sample = test::hardLinearSample(hardship, rows, rows, 8);
                const std::vector<double> every = rssByBruteForce(sample);
                for (const SubsetMethod method : subsetMethods) {
                    verifySearch(SubsetProblem(sample).search(method).bySize, method, every);
                }
            }
        }
    }

    void theListOfEverySubsetAgreesWithBruteForce() {
        const Sample sample = test::hardLinearSample(Hardship::Sums, 1, 20, 6);
        const std::vector<double> expected = rssByBruteForce(sample);
        const std::vector<double> every = SubsetProblem(sample).everyRss();
        QCOMPARE(every.size(), expected.size());
        for (std::size_t bits = 0; bits < every.size(); ++bits) {
            VERIFY_NEAR(every[bits], expected[bits], 1e-9 * expected.front());
        }
    }

    void boundsLoseNothingInDeepSearches() {
        for (const Hardship hardship : {Hardship::None, Hardship::Twins, Hardship::Sums, Hardship::Ties}) {
            for (const int rows : {9, 14, 15, 16, 40, 41}) {
                const SubsetProblem problem(test::hardLinearSample(hardship, rows, rows, 13));
                const std::vector<double> every = problem.everyRss();
                for (const Subset& best : problem.search(SubsetMethod::Best).bySize) {
                    VERIFY_NEAR(best.rss, leastBetween(every, static_cast<int>(best.columns.size()), 0, ~0U),
                                1e-9 * every.front());
                }
            }
        }
    }

    void constantAndRepeatedColumnsAreNeverChosen() {
        const Sample sample =
            test::linearSample({{7, 7, 7, 7}, {1, 2, 3, 4}, {-2, -4, -6, -8}, {1, 0, 0, 1}}, {3, 4, 6, 9});
        for (const SubsetMethod method : subsetMethods) {
            const SubsetProblem problem(sample);
            const std::vector<Subset> found = problem.search(method).bySize;
            QCOMPARE(found.size(), 3U);
            QCOMPARE(found[1].columns, std::vector{1});
            QCOMPARE(found[1].rss, 1.0);
            QCOMPARE(found[2].rss, 0.0);
            const LinearModel model = problem.fit(found[2].columns);
            VERIFY_NEAR(squaredMisses(model.coefficients(), {0, 2, 0, 1}), 0, 1e-24);
            VERIFY_NEAR(model.intercept(), 0, 1e-12);
        }
    }

    void oneRowOrAConstantTargetLeavesNothingToExplain() {
        for (const SubsetMethod method : subsetMethods) {
            QCOMPARE(SubsetProblem(test::linearSample({{1}}, {2})).search(method).bySize.size(), 1U);
            const SubsetSearch flat =
                SubsetProblem(test::linearSample({{1, 2, 4}}, {5, 5, 5})).search(method);
            QCOMPARE(flat.bySize.back().rss, 0.0);
            QCOMPARE(sizeCriteria(flat.bySize, 3).bic.choice, 0);
        }
    }

    void thirtyColumnsNeedFewOfTheirBillionSubsets() {
        const SubsetProblem problem(subsetSample(SubsetPattern::Decoy, 30, {.rows = 200, .noise = 0.5}));
        const SubsetSearch search = problem.search(SubsetMethod::Best);
        QCOMPARE(search.bySize[1].columns, std::vector{29});
        QCOMPARE(search.bySize[4].columns, (std::vector{0, 1, 2, 3}));
        QVERIFY(search.examined < 1'000'000);
    }

    void aSearchIsRefusedPastTheLimitAndCanBeCancelled() {
        const SubsetProblem wide(subsetSample(SubsetPattern::Sparse, 41, {.rows = 100}));
        QVERIFY_THROWS_EXCEPTION(std::length_error, wide.search(SubsetMethod::Best));
        QCOMPARE(wide.search(SubsetMethod::Backward).bySize.size(), 42U);

        const SubsetProblem slow(subsetSample(SubsetPattern::Sparse, 30, {.rows = 20}));
        std::stop_source source;
        const auto stopOnceUnderWay = [&](double share) {
            if (share > 0) {
                source.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 slow.search(SubsetMethod::Best, source.get_token(), stopOnceUnderWay));
    }

    void eachFoldChoosesItsOwnColumns() {
        const Sample sample = subsetSample(SubsetPattern::Decoy, 6, {.rows = 24, .noise = 2});
        const Folds folds = randomFolds(sample.target, 4, 1);
        std::vector<double> expected(7);
        for (int fold = 0; fold < folds.count; ++fold) {
            const Sample train = takeRows(sample, folds.split(fold).train);
            const Sample held = takeRows(sample, folds.split(fold).test);
            const std::vector<Subset> found = SubsetProblem(train).search(SubsetMethod::Best).bySize;
            for (int size = 1; size <= 6; ++size) {
                const LinearModel model = LinearProblem(takeFeatures(train, found[size].columns)).fit();
                expected[size] += squaredMisses(
                    model.predict(takeFeatures(held, found[size].columns).features), held.target.values);
            }
        }
        const CvCurve curve = crossValidateSubsets(sample, SubsetMethod::Best, 6, folds);
        for (int size = 1; size <= 6; ++size) {
            VERIFY_NEAR(curve.error[size], expected[size] / 24, 1e-9);
        }
    }

    /// A column must cut the RSS by 9.5% to pay for AIC, by 13.9% for BIC, and by 1/17 for adjusted R².
    void theCriteriaAskDifferentPrices() {
        const std::vector<Subset> bySize{{.rss = 200}, {.rss = 100}, {.rss = 88}, {.rss = 81}, {.rss = 80}};
        const SizeCriteria criteria = sizeCriteria(bySize, 20);
        QCOMPARE(criteria.bic.choice, 1);
        QCOMPARE(criteria.aic.choice, 2);
        QCOMPARE(criteria.adjustedRSquared.choice, 3);
        QCOMPARE(criteria.adjustedRSquared.values[1], 1 - 0.5 * 19 / 18);

        const SizeCriteria saturated = sizeCriteria(std::vector<Subset>{{.rss = 9}, {.rss = 1}, {}}, 3);
        QCOMPARE(saturated.aic.choice, 1);
        QVERIFY(isGap(saturated.aic.values[2]));
    }

    void crossValidationTakesTheSmallestExactFit() {
        const Sample sample = subsetSample(SubsetPattern::Sparse, 9, {.rows = 40, .noise = 0});
        QCOMPARE(
            crossValidateSubsets(sample, SubsetMethod::Best, 9, randomFolds(sample.target, 5, 1)).minimum, 4);
    }

    void noPriceChoosesASizeAboveTheHull() {
        const std::vector<Subset> bySize{{.rss = 100}, {.rss = 40}, {.rss = 36}, {.rss = 20}};
        QCOMPARE(pricesOfSize(bySize, 1).low, 5.0);
        QCOMPARE(pricesOfSize(bySize, 1).high, 30.0);
        QVERIFY(pricesOfSize(bySize, 2).low > pricesOfSize(bySize, 2).high);
    }

    void theLassoSetsAreTheFirstOfEachSize() {
        const std::vector<LassoKnot> knots{{9, 2}, {8, 0}, {7, 2, false}, {6, 1}, {5, 3}};
        QCOMPARE(lassoSubsets(knots), (std::vector<std::vector<int>>{{}, {2}, {0, 2}, {0, 1, 3}}));
    }

    void selectionLeaksNothingWhenEveryColumnIsKept() {
        const LeakTrial trial = leakTrial({.columns = 4, .largestSize = 4}, 0);
        VERIFY_NEAR(trial.selectedBefore.error[4], trial.selectedInside.error[4], 1e-12);
        VERIFY_NEAR(squaredMisses(trial.selectedInside.predictions[2], trial.targets) / 50,
                    trial.selectedInside.error[2], 1e-12);
    }
};

} // namespace

SENTEI_TEST(SubsetsTest)

} // namespace sentei

#include "subsets_test.moc"
