#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <QMap>

#include <algorithm>
#include <array>
#include <numeric>

namespace sentei::test {
namespace {

class PruningLabTest : public QObject {
    Q_OBJECT

    static const std::vector<ui::TreeCard>& cards(const LabRun& run) {
        return std::get<ui::TreeDiagram>(run.figure("tree").content).cards;
    }

    static bool holds(const ui::Region& region, ui::Xy at) {
        return region.outline[0].x < at.x && at.x <= region.outline[2].x && region.outline[0].y < at.y &&
               at.y <= region.outline[2].y;
    }

private slots:
    void opensOnATreeThatBeatsTheWholeOne() {
        const LabRun pruned("pruning");
        const LabRun whole("pruning", {"alpha=0"});
        QVERIFY(pruned.number("leaves") >= 4 && whole.number("leaves") > 3 * pruned.number("leaves"));
        QVERIFY(whole.number("train_error") < pruned.number("train_error"));
        QVERIFY(whole.number("test_error") > pruned.number("test_error"));
        QVERIFY(whole.frame.sentence.startsWith("Overfitting"));
    }

    /// scikit-learn gives 8 leaves at ccp_alpha = 120/N.
    void prunesATable() {
        QCOMPARE(
            LabRun("pruning", {"holdout=0", "alpha=120", "target=y", "features=a,b,c,d,e,f"}, "friedman.csv")
                .number("leaves"),
            8);
    }

    void eachNotchOfTheSliderIsASmallerTree() {
        const LabRun run("pruning", {"data=sine", "points=60"});
        const std::vector<double>& stops = run.frame.controls.at("alpha").stops;
        double leaves = INFINITY;
        for (const double alpha : std::span(stops).subspan(1)) {
            const double next =
                LabRun("pruning", {"data=sine", "points=60", "alpha=" + QString::number(alpha)})
                    .number("leaves");
            QVERIFY(next < std::exchange(leaves, next));
        }
        QCOMPARE(leaves, 1);
    }

    void theWeakestLinkGoesAtItsPrice() {
        const LabRun run("pruning");
        const auto weakest = std::ranges::find_if_not(cards(run), &QString::isEmpty, &ui::TreeCard::badge);
        const double price = weakest->badge.section(u' ', -1).toDouble();
        QCOMPARE(LabRun("pruning", {"alpha=" + QString::number(0.99 * price)}).number("leaves"),
                 run.number("leaves"));
        const LabRun after("pruning", {"alpha=" + QString::number(1.01 * price)});
        QVERIFY(std::ranges::find(cards(after), weakest->path, &ui::TreeCard::path)->cut);
    }

    void aCutByHandCostsMoreAndIsUndone() {
        LabRun run("pruning");
        const double least = run.number("cost");
        const ui::Gesture click{.kind = ui::Gesture::Kind::Click, .handle = "node", .link = {.node = "root"}};
        run.perform(click);
        QCOMPARE(run.number("leaves"), 1);
        VERIFY_NEAR(run.number("cost"), 210 * run.number("train_error") + run.number("alpha"), 1e-9);
        QVERIFY(run.number("cost") > least);
        QCOMPARE(run.number("least_cost"), least);
        QVERIFY(run.lab.changed(run.scene, {{"min_leaf", 9.0}})[labs::Key<QStringList>("cuts")].isEmpty());
        run.perform(click);
        QCOMPARE(run.number("cost"), least);
    }

    void aFollowedRowEndsInTheRegionThatHoldsIt() {
        LabRun run("pruning");
        const ui::Dots dots = run.plot("partition").dots.at(1);
        run.perform({.kind = ui::Gesture::Kind::Click, .handle = dots.handle, .link = dots.links.at(5)});
        QString leaf;
        for (const ui::TreeCard& card : cards(run)) {
            leaf = card.onRoute ? card.path : leaf;
        }
        const auto& regions = run.plot("partition").regions;
        const auto region =
            std::ranges::find(regions, leaf, [](const ui::Region& each) { return each.link.node; });
        QVERIFY(region != regions.end());
        const ui::Xy at = dots.points[5];
        QVERIFY(region->outline[0].x < at.x && at.x <= region->outline[2].x);
        QVERIFY(region->outline[0].y < at.y && at.y <= region->outline[2].y);
    }

    /// On iris, petal length and petal width both set the setosas apart: a tie, and a perfect surrogate.
    void detailsKeepRivalsApartFromSurrogates() {
        const LabRun run("pruning", {"holdout=0", "inspect=root"}, "iris");
        const auto& rows = std::get<ui::Grid>(run.figure("details").content).rows;
        QCOMPARE(rows.at(0).cells[0].text, "setosa: 50 · versicolor: 50 · virginica: 50");
        QVERIFY(rows.at(2).cells[0].text.endsWith("≤ 2.45 (tie)") &&
                rows.at(3).cells[0].text.endsWith("≤ 0.8 (tie)"));
        QCOMPARE(rows.at(2).cells[1].text, "50");
        QVERIFY(rows.at(6).cells[0].text.startsWith("Surrogates"));
        QCOMPARE(rows.at(7).cells[1].text, "100%");
    }

    /// The whole tree with leaves of one row predicts each row's own class.
    void regionsAgreeWithMostRowsInThem() {
        for (const char* across :
             {"x_feature=sepal_width", "x_feature=sepal_length", "x_feature=petal_width"}) {
            const LabRun run("pruning",
                             {"holdout=0", "alpha=0", "min_leaf=1", across,
                              across == QString("x_feature=sepal_width") ? "y_feature=sepal_length"
                                                                         : "y_feature=sepal_width"},
                             "iris");
            const ui::Plot& plot = run.plot("partition");
            std::ptrdiff_t covered = 0;
            for (const ui::Region& region : plot.regions) {
                std::vector<std::ptrdiff_t> counts(3);
                for (const ui::Dots& dots : plot.dots) {
                    const auto inside =
                        std::ranges::count_if(dots.points, [&](ui::Xy at) { return holds(region, at); });
                    counts.at(dots.style.index) += inside;
                    covered += inside;
                }
                QCOMPARE(counts.at(region.style.index), std::ranges::max(counts));
            }
            QCOMPARE(covered, 150);
        }
    }

    void pruningSaysWhereItsCurveAndItsFreeBranchesEnd() {
        const LabRun run("pruning", {"alpha=0"});
        QVERIFY(std::ranges::any_of(run.plot("errors").labels,
                                    [](const ui::Label& label) { return label.text.startsWith("CV ends"); }));
        const auto& cards = std::get<ui::TreeDiagram>(run.figure("tree").content).cards;
        QCOMPARE(std::ranges::find_if_not(cards, &QString::isEmpty, &ui::TreeCard::badge)->badge,
                 "cut if α > 0");
    }

    /// Iris has 50 of each species. No setosa has a petal over 1.9 long, and the others' start at 3.
    void aSplitShowsItsClassesOnEachSideOfTheThreshold() {
        const LabRun run("pruning", {"holdout=0", "alpha=10"}, "iris");
        const ui::TreeCard& root = cards(run).front();
        QCOMPARE(root.classCounts, (std::vector{50, 50, 50}));
        QCOMPARE(root.picture.ends, (QStringList{"1", "6.9"}));
        const auto bars = static_cast<double>(root.picture.bars.size());
        std::array<std::array<int, 3>, 2> sides{};
        for (int bar = 0; bar < bars; ++bar) {
            for (int level = 0; level < 3; ++level) {
                sides.at((bar + 0.5) / bars < *root.picture.threshold ? 0 : 1).at(level) +=
                    root.picture.bars[bar][level];
            }
        }
        QCOMPARE(sides[0], (std::array{50, 0, 0}));
        QCOMPARE(sides[1], (std::array{0, 50, 50}));
        QCOMPARE(cards(run)[root.left].picture.bars.front().front(), 50);
    }

    /// Of the penguins, 168 are from Biscoe, 124 from Dream and 52 from Torgersen.
    void aCategoryHasABarForEachLevel() {
        const LabRun run("pruning", {"holdout=0", "alpha=0", "target=species", "features=island"},
                         "penguins");
        const ui::NodePicture& picture = cards(run).front().picture;
        QMap<QString, int> rows;
        for (int bar = 0; bar < picture.levels.size(); ++bar) {
            rows[picture.levels[bar]] = std::reduce(picture.bars[bar].begin(), picture.bars[bar].end());
        }
        QCOMPARE(rows, (QMap<QString, int>{{"Biscoe", 168}, {"Dream", 124}, {"Torgersen", 52}}));
    }

    void aScatterHasTheMeanOfEachSide() {
        const LabRun run("pruning", {"data=sine", "points=60", "holdout=0"});
        const ui::NodePicture& picture = cards(run).front().picture;
        QCOMPARE(picture.points.size(), 60U);
        std::array<double, 2> sums{};
        for (const ui::Xy point : picture.points) {
            sums.at(point.x <= *picture.threshold ? 0 : 1) += point.y;
        }
        VERIFY_NEAR(picture.means.at(0), sums[0] / cards(run)[1].rows, 1e-9);
        VERIFY_NEAR(picture.means.at(1), sums[1] / cards(run)[2].rows, 1e-9);
    }

    void aYearKeepsTheDigitsThatTellLeavesApart() {
        const LabRun run("pruning", {"holdout=0", "alpha=1000", "target=year", "task=regression"},
                         "penguins");
        QCOMPARE(cards(run).front().outcomeText(), "2008.03");
    }

    void aShortenedListOfRivalsSaysSo() {
        const LabRun run("pruning", {"inspect=root"}, "diabetes");
        QCOMPARE(std::get<ui::Grid>(run.figure("details").content).rows.at(0).cells[0].text,
                 "Rivals: the best 4 of 10 features");
    }

    void aBumpBetweenTwoGoodSizesIsNotCalledUnderfitting() {
        const QString rough = "seed=6 noise=1 min_leaf=1 ";
        checkClaim("pruning", "Underfitting", rough + "alpha=100", rough + "alpha=2.2");
        checkClaim("pruning", "rough here", rough + "alpha=2.2", rough + "alpha=100");
    }

    void aClaimIsMadeOnlyWhereItHolds() { checkClaim("pruning", "too closely", "alpha=0.01 min_leaf=1", ""); }
};

} // namespace

SENTEI_TEST(PruningLabTest)

} // namespace sentei::test

#include "pruning_test.moc"
