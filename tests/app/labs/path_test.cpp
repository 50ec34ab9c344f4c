#include "app/export/scripts/script_data.h"
#include "tests/app/labs/claim_check.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

namespace sentei::test {
namespace {

class PathLabTest : public QObject {
    Q_OBJECT

private slots:
    /// Efron, Hastie, Johnstone and Tibshirani (2004): twelve steps, from bmi, then s5, then bp.
    void diabetesHasThePublishedKnots() {
        const LabRun run("path");
        const ui::Plot& plot = run.plot("paths");
        const ui::Dots& knots = plot.dots.at(0);
        QCOMPARE(knots.points.size(), 12U);
        QStringList entering;
        for (const ui::Link& link : std::span(knots.links).first(3)) {
            entering << std::ranges::find(plot.curves, link, &ui::Curve::link)->tip;
        }
        QCOMPARE(entering, (QStringList{"bmi", "s5", "bp"}));
        VERIFY_NEAR(knots.points[0].x, 949.435260384 * std::sqrt(442), 1e-4);
        QCOMPARE(plot.marginLabels.size(), 10U);
    }

    void theOneStandardErrorRuleIsSimpler() {
        const LabRun least("path");
        const LabRun simpler("path", {"lambda_rule=cv-1se"});
        QCOMPARE(least.number("lambda"), least.number("cv_lambda"));
        QVERIFY(simpler.number("lambda") > least.number("lambda"));
        QVERIFY(simpler.number("nonzero") < least.number("nonzero"));
        QCOMPARE(LabRun("path", {"penalty=ridge", "lambda=1e5"}).number("nonzero"), 10);
    }

    void unitsMatterOnlyWithoutStandardising() {
        const LabRun fair("path", {"view=units", "rescaled=bmi"});
        VERIFY_NEAR(fair.number("rescaled_effect"), fair.number("effect"), 1e-9);
        const LabRun unfair("path", {"view=units", "rescaled=bmi", "standardize=false", "lambda=5000"});
        QVERIFY(unfair.number("effect") > 10);
        QVERIFY(unfair.number("rescaled_effect") == 0);
    }

    /// NIST's certified values for Longley.
    void theTableIsLeastSquares() {
        const LabRun run("path", {"view=table"}, "longley");
        QCOMPARE(std::get<ui::Grid>(run.figure("summary").content).rows.at(0).cells.at(1).text, "0.9955");
        QCOMPARE(std::get<ui::Grid>(run.figure("table").content).rows.back().cells.at(3).text, "4.02");
    }

    void slidersShowTheOtherLibrariesValues() {
        QCOMPARE(LabRun("path", {"lambda=221"}).frame.controls.at("lambda").note,
                 "scikit-learn: alpha=0.5\nglmnet: lambda=0.5");
        QVERIFY(LabRun("pruning", {"data=sine", "alpha=2.1"})
                    .frame.controls.at("alpha")
                    .note.contains("ccp_alpha=0.01\n"));
    }

    void aScriptReadsTheFileUntilAPointIsMoved() {
        const auto scriptOf = [](const LabRun& run) {
            labs::Context context;
            return run.lab.script(run.scene, context, app::ScriptLanguage::Python);
        };
        QVERIFY(scriptOf(LabRun("polynomial", {}, "sine.csv")).contains("sine.csv"));
        const QString edited = scriptOf(LabRun("polynomial", {"placed=10:0.5:7.125"}, "sine.csv"));
        QVERIFY(!edited.contains("sine.csv") && edited.contains("7.125"));
    }

    void aShortenedListOfEffectsKeepsTheLargest() {
        for (const char* lambda : {"lambda=0", "lambda=3", "lambda=30"}) {
            const LabRun run("path", {lambda}, "wide.csv");
            const std::vector<double> coefficients = run.list("coefficients");
            const auto isNonzero = [](const ui::Region& bar) { return bar.tip != u"0"; };
            QCOMPARE(std::ranges::count_if(run.plot("effects").regions, isNonzero),
                     std::min(10.0, run.number("nonzero")));
            QVERIFY(
                run.figure("effects").title.contains(QString("largest 10 of %1").arg(coefficients.size())));
        }
    }

    void collinearityIsNamedOnlyWhereAVifShowsIt() {
        QVERIFY(LabRun("path", {"view=table"}, "longley").frame.sentence.contains("collinearity"));
        QVERIFY(!LabRun("path", {"view=table", "features=age,sex"}).frame.sentence.contains("collinearity"));
    }

    void noVerdictIsGivenOnAValueThatWasNotTried() {
        QVERIFY(!LabRun("path", {"lambda=0"}).frame.sentence.contains("standard error"));
    }

    /// NIST's estimates fit Longley's first row, of 1947, at 60.056 thousand.
    void theTablesEstimatesReproduceTheFit() {
        const LabRun run("path", {"view=table"}, "longley");
        const auto& rows = std::get<ui::Grid>(run.figure("table").content).rows;
        const auto printed = [&](const ui::GridRow& row) {
            return QString(row.cells.at(1).text).remove(u',').replace(u'−', u'-').toDouble();
        };
        double fit = printed(rows.at(1));
        for (const ui::GridRow& row : std::span(rows).subspan(2)) {
            const app::Dataset& table = *run.scene.table;
            fit += printed(row) * table.table.columns.at(table.column(row.cells.at(0).text)).values.at(0);
        }
        VERIFY_NEAR(fit, 60.05566, 0.011);
    }

    void theUnitsSentenceFollowsTheFactorAndLambda() {
        const QString units = "view=units standardize=false penalty=ridge lambda_rule=manual ";
        checkClaim("path", "costs more", units + "lambda=1000 factor=0.01", units + "lambda=1000 factor=100");
        checkClaim("path", "costs less", units + "lambda=1000 factor=100", units + "lambda=1000 factor=0.01");
        checkClaim("path", "in any units", units + "lambda=0", units + "lambda=1e-9");
    }
};

} // namespace

SENTEI_TEST(PathLabTest)

} // namespace sentei::test

#include "path_test.moc"
