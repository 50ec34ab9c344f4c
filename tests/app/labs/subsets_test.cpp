#include "app/tables/reading/read_table.h"
#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sentei::test {
namespace {

class SubsetsLabTest : public QObject {
    Q_OBJECT

private slots:
    void theBestAreTheLowestOfEverySubset() {
        const LabRun run("subsets");
        const std::vector<ui::Xy>& every = run.plot("rss").dots.front().points;
        QCOMPARE(every.size(), 1024U);
        std::vector<double> least(11, 1e9);
        for (const ui::Xy point : every) {
            least[std::lround(point.x)] = std::min(least[std::lround(point.x)], point.y);
        }
        for (int size = 0; size <= 10; ++size) {
            VERIFY_NEAR(run.list("rss_by_size")[size], least[size], 1e-9);
        }
        QCOMPARE(run.number("subsets_of_size"), 45);
    }

    void pastFifteenColumnsOnlyTheBestAreDrawn() {
        const LabRun run("subsets", {"columns=16"});
        QCOMPARE(run.plot("rss").dots.front().points.size(), 1U);
        QVERIFY(run.frame.notices.join(u' ').contains("only the best"));
    }

    void theShownPriceMakesItsSizeTheCheapest() {
        for (int size = 0; size <= 10; ++size) {
            const LabRun run("subsets", {"size=" + QString::number(size)}, "diabetes");
            const double price = run.number("l0_lambda");
            QCOMPARE(run.frame.sentence.contains("No λ picks"), isGap(price));
            const std::vector<double> rss = run.list("rss_by_size");
            for (int other = 0; other <= 10 && !isGap(price); ++other) {
                QVERIFY(rss[size] / 2 + price * size <= rss[other] / 2 + price * other);
            }
        }
    }

    void theBestSubsetsAreNotNested() { checkClaim("subsets", "It drops x10", "size=2", "size=3"); }

    void greedFailsOnTheDecoy() {
        QCOMPARE(LabRun("subsets", {"view=steps", "step=1"}).text("members"), "x10");
        const LabRun greedy("subsets", {"view=steps", "step=2"});
        QVERIFY(greedy.number("rss") > 1.2 * greedy.number("least_rss"));
        QCOMPARE(LabRun("subsets", {"size=2"}).text("members"), "x1, x2");
        QCOMPARE(greedy.number("models_fitted"), 56);
        checkClaim("subsets", "Greed fails", "view=steps step=2", "view=steps step=2 data=sparse");
        checkClaim("subsets", "Backward selection lacks x10", "view=steps direction=backward step=9",
                   "view=steps direction=backward step=1");
    }

    void theCriteriaChooseDifferentSizes() {
        const LabRun run("subsets", {"view=criteria"});
        const std::set sizes{run.number("bic_size"), run.number("aic_size"), run.number("adjusted_size"),
                             run.number("cv_size")};
        QCOMPARE(sizes.size(), 4U);
        checkClaim("subsets", "BIC charges", "view=criteria", "view=criteria seed=1");
        checkClaim("subsets", "all choose size 4", "view=criteria noise=0", "view=criteria");
    }

    /// As leaps has them, and in the order of Efron and others' figure.
    void diabetesGivesThePublishedSets() {
        const LabRun criteria("subsets", {"view=criteria", "holdout=0"}, "diabetes");
        QCOMPARE(criteria.number("bic_size"), 5);
        QCOMPARE(criteria.number("aic_size"), 6);
        const LabRun lasso("subsets", {"view=lasso", "size=4"}, "diabetes");
        QCOMPARE(lasso.number("knots"), 12);
        QVERIFY2(lasso.frame.sentence.contains("the lasso takes s3"), qPrintable(lasso.frame.sentence));
    }

    void theLassoIsCheapButNeverBeatsTheBest() {
        const LabRun run("subsets", {"view=lasso", "columns=24"});
        QCOMPARE(run.number("subsets"), 16'777'216);
        QVERIFY(run.number("knots") < 48 && run.number("examined") > run.number("knots"));
        for (int size = 0; size <= 24; ++size) {
            QVERIFY(run.list("lasso_rss_by_size")[size] >= run.list("rss_by_size")[size] - 1e-9);
        }
        checkClaim("subsets", "misses the best subset", "view=lasso size=2", "view=lasso size=1");
    }

    void selectingBeforeCrossValidatingFindsSignalInNoise() {
        const LabRun run("subsets", {"view=leak"});
        QVERIFY(run.number("cv_before") < 0.85);
        QVERIFY(run.number("cv_inside") > 1.2);
        VERIFY_NEAR(run.number("cv_inside") / run.number("true_error"), 1, 0.15);
        checkClaim("subsets", "Pure noise seems to predict", "view=leak", "view=leak noise_columns=6");
        checkClaim("subsets", "no choice to leak", "view=leak noise_columns=5", "view=leak noise_columns=6");
    }

    void heldOutRowsGetATestErrorAtEverySize() {
        const LabRun run("subsets", {"view=criteria", "holdout=0.3"}, "diabetes");
        QCOMPARE(run.list("test_error").size(), 11U);
        QVERIFY(run.list("test_error")[2] < run.list("test_error")[0]);
    }

    void aCategoryOfManyLevelsIsLeftOutWithANotice() {
        QByteArray text = "kind,x,y\n";
        for (int row = 0; row < 120; ++row) {
            text += QString("k%1,%2,%3\n").arg(row % 40).arg(row % 7).arg(row % 11).toUtf8();
        }
        const LabRun run("subsets");
        labs::Context context;
        const ui::Frame frame =
            run.lab.compute(run.lab.withTable(run.scene, app::readTable(text, "wide")), context);
        QVERIFY2(frame.notices.join(u' ').contains("1 of the 2 features"),
                 qPrintable(frame.notices.join(u' ')));
    }
};

} // namespace

SENTEI_TEST(SubsetsLabTest)

} // namespace sentei::test

#include "subsets_test.moc"
