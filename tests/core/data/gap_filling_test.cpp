#include "core/data/gap_filling.h"
#include "tests/support/test.h"

#include <stdexcept>

namespace sentei::test {
namespace {

class GapFillingTest : public QObject {
    Q_OBJECT

    using Levels = std::vector<std::string>;
    using Values = std::vector<double>;

private slots:
    void numbersGetTheTrainingRowsMean() {
        const Table training{{{"a", {1, gap, 5}}, {"empty", {gap, gap, gap}}}};
        const GapFilling filling(training);
        QCOMPARE(filling.filled(training).columns[0].values, (Values{1, 3, 5}));
        const Table fresh = filling.filled(Table{{{"a", {gap, 100}}, {"empty", {7, gap}}}});
        QCOMPARE(fresh.columns[0].values, (Values{3, 100}));
        QCOMPARE(fresh.columns[1].values, (Values{7, 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, filling.filled(Table()));
    }

    void aCategorysGapIsItsLastLevel() {
        const Table training{{{"a", {1, gap, 0}, {"p", "q"}}, {"whole", {0, 0, 1}, {"r", "s"}}}};
        const Table filled = GapFilling(training).filled(training);
        QCOMPARE(filled.columns[0].levels, (Levels{"p", "q", "(missing)"}));
        QCOMPARE(filled.columns[0].values, (Values{1, 2, 0}));
        QCOMPARE(filled.columns[1].levels, (Levels{"r", "s"}));
    }

    void theGapIsNeverTakenForAnotherLevel() {
        const Table training{{{"a", {0, gap}, {"(missing)"}}}};
        QCOMPARE(GapFilling(training).filled(training).columns[0].levels,
                 (Levels{"(missing)", "((missing))"}));
    }
};

} // namespace

SENTEI_TEST(GapFillingTest)

} // namespace sentei::test

#include "gap_filling_test.moc"
