#include "app/tables/derived_columns.h"
#include "app/tables/reading/read_table.h"
#include "core/data/random.h"
#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/app/labs/printed_numbers.h"
#include "tests/support/test.h"
#include "widgets/model/number_text.h"

#include <algorithm>
#include <functional>

namespace sentei::test {
namespace {

class DiagnosticsLabTest : public QObject {
    Q_OBJECT

    using Kind = ui::Gesture::Kind;

    static LabRun onTable(const app::DatasetPtr& table) {
        LabRun run("diagnostics");
        run.scene = run.lab.changed(run.lab.withTable(run.scene, table), {{"target", QString("y")}});
        run.perform({});
        return run;
    }

    static LabRun onText(const QByteArray& text) { return onTable(app::readTable(text, "own.csv")); }

    /// 200 rows of a and b from 1 to 10, and y from them and a normal draw.
    static app::DatasetPtr madeTable(const std::function<double(double, double, double)>& y) {
        Random random(1);
        QString text = "a,b,y\n";
        for (int row = 0; row < 200; ++row) {
            const double a = 1 + 9 * random.uniform();
            const double b = 1 + 9 * random.uniform();
            text += QString("%1,%2,%3\n").arg(a).arg(b).arg(y(a, b, random.normal()));
        }
        return app::readTable(text.toUtf8(), "made.csv");
    }

    static ui::Xy dotOf(const LabRun& run, const QString& figure, int row) {
        const ui::Dots& dots = run.plot(figure).dots.at(0);
        return dots.points.at(std::ranges::find(dots.links, row, &ui::Link::row) - dots.links.begin());
    }

private slots:
    void mostSeedsAreNamedRightly_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("findings");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("least");
        const QString sound = "no clear curvature";
        QTest::newRow("sound") << "data=sound" << "none" << sound << 92;
        QTest::newRow("sound, few") << "data=sound points=25" << "none" << sound << 90;
        QTest::newRow("curvature") << "data=curvature" << "curvature" << "square of x" << 92;
        QTest::newRow("variance") << "data=unequal-variance" << "unequal-variance" << "spread out" << 90;
        QTest::newRow("tails") << "data=heavy-tails" << "heavy-tails" << "have heavy tails" << 90;
        QTest::newRow("harmless") << "data=harmless-outlier" << "outlier" << "too little leverage" << 92;
        QTest::newRow("harmful") << "data=harmful-outlier" << "influential-row" << "Row 1 is influential"
                                 << 92;
        QTest::newRow("squared") << "data=curvature remedy=square" << "none" << sound << 90;
        QTest::newRow("logged") << "data=unequal-variance remedy=log-both" << "none" << sound << 90;
    }

    void mostSeedsAreNamedRightly() {
        QFETCH(const QString, settings);
        QFETCH(const QString, findings);
        QFETCH(const QString, words);
        QFETCH(const int, least);
        LabRun run("diagnostics", settings.split(u' '));
        QCOMPARE(run.text("findings"), findings);
        labs::Context context;
        int right = 0;
        for (int seed = 1; seed <= 100; ++seed) {
            run.frame = run.lab.compute(run.lab.changed(run.scene, {{"seed", 1.0 * seed}}), context);
            right += run.text("findings") == findings && run.frame.sentence.contains(words) ? 1 : 0;
        }
        QVERIFY2(right >= least, qPrintable(QString::number(right)));
    }

    /// From `lm(time ~ dist + climb, hills)` in R 4.2, with and without row 7.
    void theHillRacesMatchR() {
        LabRun run("diagnostics", {}, "hills");
        QCOMPARE(run.text("findings"), "influential-row, outlier");
        QVERIFY(run.frame.sentence.contains("Row 7 is influential") &&
                run.frame.sentence.contains("Row 18 is an outlier"));
        VERIFY_NEAR(run.number("cooks_distance"), 1.8933487178, 1e-9);
        VERIFY_NEAR(dotOf(run, "leverage", 6).x, 0.42043462711, 1e-10);
        VERIFY_NEAR(dotOf(run, "quantiles", 17).y, 4.565580673, 1e-9);
        VERIFY_NEAR(dotOf(run, "scale", 17).y, std::sqrt(4.565580673), 1e-9);
        // With all rows it is 0.0055: those two alone would pass for a bend.
        VERIFY_NEAR(run.number("curvature_p"), 0.079009288031, 1e-10);

        const ui::Gesture click{.kind = Kind::Click, .handle = "point", .link = {.row = 6}};
        run.perform(click);
        VERIFY_NEAR(run.list("weights_without").at(1), 0.0067657568975, 1e-12);
        QVERIFY(run.frame.sentence.contains("climb goes from 0.011 to 0.00677"));
        run.perform(click);
        QVERIFY(run.list("weights_without").empty());
    }

    void aDraggedPointGainsLeverageAndThenInfluence() {
        LabRun run("diagnostics", {"data=sound"});
        const ui::Plot before = run.plot("data");
        const ui::Plot leverages = run.plot("leverage");
        run.perform({.kind = Kind::Drag, .handle = "point", .link = {.row = 4}, .at = {15, 11.5}});
        const double leverage = run.number("leverage");
        QVERIFY(leverage > 4 * run.number("mean_leverage") && run.frame.sentence.contains("high leverage"));
        QVERIFY(leverage < leverages.x.to);

        run.perform({.kind = Kind::Drag, .handle = "point", .link = {.row = 4}, .at = {15, 5}});
        VERIFY_NEAR(run.number("leverage"), leverage, 1e-12);
        QVERIFY(run.frame.sentence.contains("Row 5 is influential"));
        QVERIFY(run.plot("data").x == before.x && run.plot("data").y == before.y);

        const double slope = run.list("weights_without").at(0);
        run.perform({.kind = Kind::Remove, .handle = "point", .link = {.row = 4}});
        VERIFY_NEAR(run.list("weights").at(0), slope, 1e-12);
        VERIFY_NEAR(slope, 0.5, 0.05);
    }

    void aPointFollowsThePointerOnLogAxes() {
        LabRun run("diagnostics", {"remedy=log-both"});
        run.perform({.kind = Kind::Drag, .handle = "point", .link = {.row = 4}, .at = {2.5, 1.5}});
        VERIFY_NEAR(dotOf(run, "data", 4).x, 2.5, 1e-12);
        VERIFY_NEAR(dotOf(run, "data", 4).y, 1.5, 1e-12);
        QVERIFY(LabRun("diagnostics", {"remedy=log-y", "placed=0:3:-1"})
                    .frame.notices.join("")
                    .contains("positive"));
    }

    void theSuggestedColumnMendsATable() {
        const auto table = madeTable([](double a, double b, double noise) { return a * b + noise; });
        const LabRun run = onTable(table);
        QVERIFY2(run.frame.sentence.contains("interaction a × b"), qPrintable(run.frame.sentence));
        QVERIFY(run.frame.notices.join("").contains("a * b"));
        LabRun mended = onTable(app::withDerivedColumn(*table, "ab", "a * b"));
        mended.scene = mended.lab.changed(mended.scene, {{"features", QStringList{"a", "b", "ab"}}});
        mended.perform({});
        QCOMPARE(mended.text("findings"), "none");
    }

    void otherFaultsOfATableAreNamed() {
        const auto sentenceOf = [](const auto& y) { return onTable(madeTable(y)).frame.sentence; };
        QVERIFY(sentenceOf([](double a, double b, double z) {
                    return std::exp((a + b + z) / 4);
                }).contains("Try the log of y"));
        // A log cannot mend this bend, which must not hide the far clearer funnel.
        QVERIFY(sentenceOf([](double a, double, double z) {
                    return a * (9 + z) + 0.3 * a * a - 30;
                }).contains("spread out"));
        QVERIFY(sentenceOf([](double a, double, double z) { return z * a - 9 * a; }).contains("close in"));
        QVERIFY(sentenceOf([](double a, double, double z) {
                    return a - std::abs(z);
                }).contains("long lower tail"));
    }

    void degenerateFitsGiveTheirReason() {
        const LabRun perfect = onText("x,y\n1,3\n2,5\n4,9\n7,15\n");
        QVERIFY(perfect.frame.sentence.contains("perfect") && isGap(perfect.number("cooks_distance")));
        QVERIFY(onText("a,b,c,y\n1,2,3,4\n2,4,1,0\n7,1,1,2\n").frame.sentence.contains("every row"));
        QVERIFY(onText("x,y\n1,3\n2,6\n4,7\n4,9\n7,13\n7,15\n").frame.sentence.contains("Too little"));

        LabRun lever("diagnostics", {"target=y4", "features=x4"}, "anscombe");
        QVERIFY(lever.frame.sentence.contains("Row 8 has leverage 1"));
        QCOMPARE(lever.plot("quantiles").dots.at(0).points.size(), 10);
        lever.perform({.kind = Kind::Click, .handle = "point", .link = {.row = 7}});
        QVERIFY(lever.frame.sentence.contains("leverage 1") && lever.list("weights_without").empty());
    }

    void aClaimAboutARowIsMadeOnlyWhereItHolds() {
        checkClaim("diagnostics", "little leverage", "data=harmless-outlier without=0",
                   "data=harmful-outlier without=0");
        checkClaim("diagnostics", "is influential", "data=harmful-outlier without=0",
                   "data=harmful-outlier without=1");
    }

    void saysThatHeldOutRowsAreNotChecked() {
        QVERIFY(LabRun("diagnostics", {}, "hills").frame.notices.filter("not checked").isEmpty());
        const LabRun split("diagnostics", {"holdout=0.2"}, "hills");
        QCOMPARE(split.frame.notices.filter("not checked: 7.").size(), 1);
        QCOMPARE(std::get<ui::Grid>(split.figure("weights").content).rows[0].cells[1].text, "Training rows");
    }

    /// Whether an early frame comes depends on the clock, but one without the Q–Q plot gives no verdict.
    void aLargeTableIsJudgedOnlyWhenItIsChecked() {
        Random random(1);
        Table table{{{"a"}, {"b"}, {"c"}, {"y"}}};
        for (Column& column : table.columns) {
            column.values.resize(5000);
            std::ranges::generate(column.values, [&] { return random.normal(); });
        }
        const labs::Lab lab = LabRun("diagnostics").lab;
        labs::Context context;
        context.publish = [](const ui::Frame& early, double) {
            QCOMPARE(early.figures.size(), early.sentence.contains("being tested") ? 5U : 6U);
        };
        const ui::Frame last = lab.compute(lab.openingScene(app::makeDataset("large", table)), context);
        QVERIFY(!last.sentence.contains("being tested") && last.figures.size() == 6);
    }

    void workingComesOutAsPrinted() {
        for (int seed = 1; seed <= 8; ++seed) {
            const LabRun run("diagnostics", {"seed=" + QString::number(seed)});
            const auto r = numbersIn(run.frame.formulas.at(0).values);
            QCOMPARE(ui::numberText(r[0] / r[1] / std::sqrt(1 + r[3])), ui::numberText(r[4]));
            const auto d = numbersIn(run.frame.formulas.at(1).values);
            QCOMPARE(ui::numberText(d[0] * d[0] * d[1] / d[2] / (1 + d[4])), ui::numberText(d[5]));
        }
    }
};

} // namespace

SENTEI_TEST(DiagnosticsLabTest)

} // namespace sentei::test

#include "diagnostics_test.moc"
