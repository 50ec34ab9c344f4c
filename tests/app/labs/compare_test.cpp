#include "app/labs/catalogue.h"
#include "app/scenes/new_rows.h"
#include "app/tables/derived_columns.h"
#include "app/tables/reading/read_table.h"
#include "tests/app/labs/claim_check.h"
#include "tests/support/test.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs {
namespace {

using test::checkClaim, test::LabRun;

class CompareTest : public QObject {
    Q_OBJECT

    enum Model { Constant, LeastSquares, Ridge, Lasso, Tree, Forest, Boosting };

    /// The lab on a table, through a scene that has computed nothing yet.
    static LabRun onTable(const DatasetPtr& table, const std::map<QString, Value>& values) {
        LabRun run("compare", {"points=10", "folds=2", "trees=10"});
        run.scene = run.lab.withValues(run.lab.openingScene(table), values);
        Context context;
        run.frame = run.lab.compute(run.scene, context);
        return run;
    }

    /// log(pay) is 1, 3, 2, 5, 4 at x = 1 to 5.
    static DatasetPtr loggedPay(const QString& formula) {
        Column pay{"pay"};
        for (const double y : {1, 3, 2, 5, 4}) {
            pay.values.push_back(std::exp(y));
        }
        return app::withDerivedColumn(*app::makeDataset("pay", {{{"x", {1, 2, 3, 4, 5}}, pay}}), "y",
                                      formula);
    }

private slots:
    /// The rule is worked again here, from the dots of the folds.
    void namesAWinnerOnlyWhenItLeadsByTwoStandardErrors() {
        int winners = 0;
        for (int seed = 1; seed <= 6; ++seed) {
            const LabRun run("compare", {"stepped=0.5", "trees=10", "seed=" + QString::number(seed)});
            const std::vector<double> errors = run.list("errors");
            const auto best = std::ranges::min_element(errors) - errors.begin();
            const std::vector<Dots>& dots = run.plot("folds").dots;
            int behind = 0;
            for (int model = Constant; model <= Boosting; ++model) {
                double sum = 0;
                double squares = 0;
                for (int fold = 0; fold < 10; ++fold) {
                    const double difference = dots[model].points.at(fold).x - dots[best].points.at(fold).x;
                    sum += difference;
                    squares += difference * difference;
                }
                const double standardError = std::sqrt((squares - sum * sum / 10) / 9 / 10);
                VERIFY_NEAR(run.list("gap_ses")[model], standardError, 1e-9);
                behind += sum / 10 > 2 * standardError ? 1 : 0;
            }
            QCOMPARE(run.frame.sentence.contains("wins"), behind == 6);
            QCOMPARE(run.number("contenders"), 7 - behind);
            winners += behind == 6 ? 1 : 0;
        }
        QVERIFY(winners > 0 && winners < 6);
    }

    void findsNothingInPureNoise() {
        int lucky = 0;
        int falseAlarms = 0;
        for (int seed = 1; seed <= 20; ++seed) {
            const LabRun run("compare",
                             {"data=noise", "points=60", "trees=10", "seed=" + QString::number(seed)});
            QVERIFY2(!run.frame.sentence.contains("wins"), qPrintable(run.frame.sentence));
            QCOMPARE(run.frame.sentence.contains("finds nothing"),
                     run.number("beat_constant") == 0 || run.text("best") == u"constant");
            lucky += run.text("best") == u"constant" ? 0 : 1;
            falseAlarms += run.number("beat_constant") > 0 ? 1 : 0;
        }
        QVERIFY(lucky >= 3 && falseAlarms <= 2);
    }

    void theLeadPassesFromLinesToTrees() {
        const LabRun run("compare", {"view=truth", "trees=10"});
        const std::vector<Curve>& curves = run.plot("errors").curves;
        const std::vector<Xy>& line = curves[LeastSquares - 1].points;
        const std::vector<Xy>& tree = curves[Tree - 1].points;
        // A line leaves 1 − 3/4 of a step's variance, beside the noise's 0.09.
        VERIFY_NEAR(line.front().y, 0.09, 0.02);
        VERIFY_NEAR(line.back().y, 0.34, 0.05);
        QVERIFY(tree.front().y > 1.5 * line.front().y && tree.back().y < 0.5 * line.back().y);
        QVERIFY(run.frame.sentence.contains("a linear model leads") &&
                run.frame.sentence.contains("The lead passes"));
        QVERIFY(!LabRun("compare", {"view=truth", "trees=10", "points=10", "noise=1"})
                     .frame.sentence.contains("The lead passes"));
        checkClaim("compare", "Every linear model is clearly behind", "stepped=1 trees=10", "trees=10");
        checkClaim("compare", "Every tree-based model is clearly behind", "trees=10", "stepped=1 trees=10");
    }

    void importanceAndDependenceRecoverTheTruth() {
        LabRun run("compare", {"view=why", "model=linear", "trees=10"});
        const std::vector<double> rises = run.list("importances");
        VERIFY_NEAR(rises[0], 2 * 0.8 * 0.8, 0.25);
        VERIFY_NEAR(rises[1], 2 * 0.6 * 0.6, 0.2);
        VERIFY_NEAR(rises[2], 0, 0.01);
        QVERIFY(run.frame.sentence.startsWith("Shuffling “x1” harms “Least squares” most"));

        run.perform({Gesture::Kind::Click, "along", 0, {.term = "feature:x2"}});
        const std::vector<Xy>& line = run.plot("dependence").curves.front().points;
        VERIFY_NEAR((line.back().y - line.front().y) / (line.back().x - line.front().x), 0.6 * std::sqrt(3),
                    0.1);

        const QString why = "view=why trees=10 ";
        checkClaim("compare", "bends", why + "stepped=1", why + "model=boosting");
        checkClaim("compare", "bends", why + "stepped=1 along=x2", why + "stepped=1 along=x3");
        checkClaim("compare", "no feature is shown to matter", why + "data=noise model=linear", why);
    }

    /// R: predict(lm(y ~ x), data.frame(x = 6), interval = "prediction") is 5.4, from 0.348 to 10.452.
    void predictsACaseWithItsIntervalInTheOriginalUnits() {
        const std::map<QString, Value> values{
            {"view", QString("predict")}, {"target", QString("y")}, {"case", QStringList{"x=6"}}};
        const LabRun run = onTable(loggedPay("log(pay)"), values);
        const double reach = 3.182446305 * std::sqrt(3.6 / 3 * (1 + 0.2 + 0.9));
        VERIFY_NEAR(run.list("predictions")[LeastSquares], 5.4, 1e-9);
        VERIFY_NEAR(run.list("interval")[1], 5.4 + reach, 1e-6);
        VERIFY_NEAR(run.number("original"), std::exp(run.number("prediction")), 1e-9);
        QVERIFY(run.frame.sentence.contains("interval for pay is " + numberText(std::exp(5.4 - reach))));
        QVERIFY(run.frame.sentence.contains("extrapolation"));

        const LabRun shifted = onTable(loggedPay("log10(1 + pay)"), values);
        VERIFY_NEAR(shifted.number("original"), std::pow(10, shifted.number("prediction")) - 1, 1e-9);
        for (const char* other : {"log(pay) + 1", "log(pay * 2)", "log(pay) * (2)", "sqrt(pay)"}) {
            QVERIFY_THROWS_EXCEPTION(std::out_of_range, onTable(loggedPay(other), values).number("original"));
        }
    }

    void theRouteEndsInTheTreesPrediction() {
        const LabRun run("compare", {"view=predict", "stepped=1", "trees=10", "case=x1=0.5,x2=-0.5"});
        VERIFY_NEAR(run.list("predictions")[Tree], 0.8 - 0.6, 0.1);
        QStringList route;
        for (const TreeCard& card : std::get<TreeDiagram>(run.figure("route").content).cards) {
            route << (card.onRoute ? QStringList(card.path) : QStringList());
        }
        QCOMPARE(route, (QStringList{"root", "R", "RL"}));
        QVERIFY(!run.frame.sentence.contains("extrapolation"));
    }

    void newRowsGiveACsvInWhichTextStaysText() {
        const LabRun run =
            onTable(loggedPay("log(pay)"), {{"view", QString("predict")}, {"target", QString("y")}});
        Context context;
        const QString csv = app::predictNewRows(
            run.lab, run.scene, context, *app::readTable("who,x\n=SUM(A1),6\n\"b, \"\"c\"\"\",\n", "new"));
        const DatasetPtr read = app::readTable(csv.toUtf8(), "read");
        const auto cells = [&](const QString& name) { return read->table.columns[read->column(name)]; };
        QCOMPARE(cells("who").levels, (std::vector<std::string>{"'=SUM(A1)", "b, \"c\""}));
        VERIFY_NEAR(cells("y (least-squares)").values[0], 5.4, 1e-9);
        VERIFY_NEAR(cells("pay (least-squares)").values[1], std::exp(3), 1e-9);
        VERIFY_NEAR(cells("y (constant)").values[0], 3, 1e-9);
        QCOMPARE(read->columnName(2), "y (" + run.text("best") + ")");
        QVERIFY(csv.endsWith(",\"x\"\n"));
        QVERIFY_THROWS_EXCEPTION(UserError, app::predictNewRows(run.lab, run.scene, context,
                                                                *app::readTable("a,b\n1,2\n", "new")));
    }

    /// Among many samples of pure noise, some feature seems to matter.
    void anImportanceInNoiseComesWithAWarning() {
        int seeming = 0;
        for (int seed = 1; seed <= 12; ++seed) {
            const LabRun run("compare", {"view=why", "data=noise", "model=linear", "points=20", "folds=3",
                                         "trees=10", "seed=" + QString::number(seed)});
            if (run.number("features_that_matter") > 0 && run.number("beat_constant") == 0) {
                QVERIFY2(run.frame.sentence.contains("may be noise"), qPrintable(run.frame.sentence));
                ++seeming;
            }
        }
        QVERIFY(seeming > 0);
        const LabRun real("compare", {"view=why", "points=60", "folds=3", "trees=10"});
        QVERIFY(real.frame.sentence.contains("harms") && !real.frame.sentence.contains("may be noise"));
    }

    void saysWhichModelsThreeClassesLeaveOut() {
        const LabRun run("compare", {"view=why", "model=ridge", "trees=10", "folds=3"}, "iris");
        QCOMPARE(run.text("models"), "constant,tree,forest,boosting");
        QCOMPARE(run.frame.notices.filter("left out").size(), 2);
        QVERIFY(run.text("top_feature").startsWith("petal"));
    }

    void everyUnfinishedFrameIsAPicture() {
        const Lab lab = labNamed("compare");
        for (const Scene& view : test::everyView(lab)) {
            Context context;
            context.publish = [&](const Frame& frame, double) {
                QVERIFY(!frame.sentence.isEmpty() && !frame.figures.empty() && !frame.formulas.empty());
            };
            const Scene scene =
                lab.withValues(lab.withTable(view, loggedPay("log(pay)")), {{"holdout", 0.2}});
            QVERIFY(!lab.compute(scene, context).sentence.contains("are done"));
        }
    }
};

} // namespace

SENTEI_TEST(CompareTest)

} // namespace sentei::labs

#include "compare_test.moc"
