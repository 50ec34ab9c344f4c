#include "core/data/cancelled.h"
#include "core/data/cross_validation.h"
#include "tests/support/test.h"

#include <algorithm>

using namespace sentei;

class FoldsTest : public QObject {
    Q_OBJECT

    /// 30 rows of "a", then 10 of "b".
    static Column unevenClasses() {
        Column target{.values = std::vector<double>(40, 0), .levels = {"a", "b"}};
        std::fill(target.values.begin() + 30, target.values.end(), 1);
        return target;
    }

    static long countOfB(const std::vector<int>& rows) {
        return std::ranges::count_if(rows, [](int row) { return row >= 30; });
    }

private slots:
    void foldsAreStratified() {
        const Folds folds = randomFolds(unevenClasses(), 5, 7);
        for (int fold = 0; fold < 5; ++fold) {
            QCOMPARE(folds.split(fold).test.size(), 8U);
            QCOMPARE(countOfB(folds.split(fold).test), 2);
        }
        QVERIFY(folds.ofRow != randomFolds(unevenClasses(), 5, 8).ofRow);
    }

    void moreFoldsThanRowsIsLeaveOneOut() { QCOMPARE(randomFolds({.values = {1, 2, 3}}, 10, 1).count, 3); }

    void labelsNameTheFolds() {
        const std::vector<double> labels{7, 2, 7, 30};
        QCOMPARE(foldsFromLabels(labels).ofRow, (std::vector{1, 0, 1, 2}));
    }

    void aLargerHoldOutKeepsTheSmallerOne() {
        const RowSplit fifth = holdOut(unevenClasses(), 0.2, 3);
        const RowSplit twoFifths = holdOut(unevenClasses(), 0.4, 3);
        QCOMPARE(fifth.test.size(), 8U);
        QCOMPARE(countOfB(fifth.test), 2);
        QVERIFY(std::ranges::includes(twoFifths.test, fifth.test));
        QCOMPARE(holdOut(unevenClasses(), 1, 3).train.size(), 1U);
    }

    void choosesTheMinimumAndTheSimplestWithinOneStandardError() {
        // Fold 0 has one row and fold 1 three. Candidate 2 has e₀ = 4, e₁ = 0, e = 1, so SE = √(12/4/1).
        const Folds folds{.count = 2, .ofRow = {0, 1, 1, 1}};
        const CvCurve curve = crossValidate(folds, [](const RowSplit& rows) {
            return rows.test.size() == 1 ? std::vector<double>{3, 2, 4, 1} : std::vector<double>{9, 6, 0, 3};
        });
        QCOMPARE(curve.error, (std::vector<double>{3, 2, 1, 1}));
        VERIFY_NEAR(curve.standardError[2], std::sqrt(3.0), 1e-15);
        QCOMPARE(curve.minimum, 2);
        QCOMPARE(curve.oneStandardError, 1);
    }

    void stopsWhenAsked() {
        const std::stop_source source;
        source.request_stop();
        const auto losses = [](const RowSplit&) { return std::vector<double>{0}; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, crossValidate({2, {0, 1}}, losses, source.get_token()));
    }
};

SENTEI_TEST(FoldsTest)
#include "folds_test.moc"
