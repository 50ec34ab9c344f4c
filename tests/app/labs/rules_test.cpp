#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <algorithm>

namespace sentei::test {
namespace {

class RulesLabTest : public QObject {
    Q_OBJECT

    static QStringList listedRules(const LabRun& run) {
        QStringList rules;
        for (const ui::GridRow& row : std::get<ui::Grid>(run.figure("rules").content).rows) {
            rules << row.cells.front().text;
        }
        return rules.mid(1);
    }

private slots:
    void aBoxThatOmitsConditionsSaysSo() {
        QVERIFY(LabRun("rules", {"data=friedman"}).plot("rule").x.title.contains("omits conditions"));
    }

    /// The first is looked up among the grid's fits, and the second is fitted.
    void aLambdaOfTheGridAgreesWithOneBesideIt() {
        const double stop = LabRun("rules", {}).frame.controls.at("lambda").stops.at(30);
        const auto at = [](double lambda) {
            return LabRun("rules", {"lambda=" + QString::number(lambda, 'g', 17)});
        };
        const LabRun onGrid = at(stop);
        const LabRun beside = at(stop * (1 + 1e-10));
        QCOMPARE(listedRules(onGrid), listedRules(beside));
        VERIFY_NEAR(onGrid.number("intercept"), beside.number("intercept"), 1e-7);
    }

    /// The lesson's last step.
    void shrinkageIsAboutHalfOfAShortListsExtraError() {
        const double full = LabRun("rules", {"data=friedman"}).number("test_error");
        const LabRun run("rules", {"data=friedman", "lambda=45"});
        const double error = run.number("test_error");
        VERIFY_NEAR((error - run.number("refit_error")) / (error - full), 0.5, 0.15);
    }

    /// One rule tells setosa from the rest, so the unshrunk fit is exact however large λ is.
    void aRefitUndoesTheShrinkage() {
        const double largest =
            LabRun("rules", {"class=setosa"}, "iris").frame.controls.at("lambda").stops.back();
        const LabRun run("rules", {"class=setosa", "lambda=" + QString::number(0.95 * largest)}, "iris");
        QVERIFY(run.number("test_error") > 0.2 && run.number("refit_error") < 0.05);
    }

    /// Storage over 90, CPU over 60 with RAM over 45, or RAM over 85.
    void theLassoFindsTheServersTrueRules() {
        const LabRun run("rules", {"noise=0", "points=1000", "lambda=10"});
        const QStringList rules = listedRules(run);
        QVERIFY2(!rules.filter("storage ≤ 90.5").isEmpty() && !rules.filter("cpu > 60.5").isEmpty() &&
                     !rules.filter("ram ≤ 85.5").isEmpty(),
                 qPrintable(rules.join(u'\n')));
        QVERIFY(run.number("test_error") < 0.03);
    }

    void lambdaThinsTheList() {
        for (const char* basis : {"basis=rules", "basis=trees"}) {
            const LabRun run("rules", {basis});
            const std::vector<double>& stops = run.frame.controls.at("lambda").stops;
            const auto keptAt = [&](double lambda) {
                return LabRun("rules", {basis, "lambda=" + QString::number(lambda, 'g', 17)})
                    .number("nonzero");
            };
            QVERIFY(keptAt(stops.front()) > run.number("nonzero"));
            QCOMPARE(keptAt(1.001 * stops.back()), 0.0);
            QCOMPARE(static_cast<double>(listedRules(run).size()), run.number("nonzero"));
        }
    }

    void rulesBeatOneTreeAndRivalTheEnsemble() {
        const LabRun run("rules", {"data=friedman"});
        QVERIFY(run.number("test_error") < 0.8 * run.number("tree_error"));
        QVERIFY(run.number("test_error") < 1.1 * run.number("ensemble_error"));
    }

    void everyRuleLightsARegion() {
        const LabRun run("rules");
        for (const ui::GridRow& row :
             std::span(std::get<ui::Grid>(run.figure("rules").content).rows).subspan(1)) {
            QVERIFY(std::ranges::any_of(run.plot("fit").regions, [&](const ui::Region& region) {
                return row.link.lights(region.link);
            }));
        }
    }

    void oneOfManyClassesIsToldFromTheRest() {
        const LabRun run("rules", {"class=setosa"}, "iris");
        QCOMPARE(run.number("nonzero"), 1.0);
        QCOMPARE(run.number("train_error"), 0.0);
    }

    /// Each earlier scene leaves another λ, path or set of folds behind.
    void earlierFramesChangeNothing() {
        const LabRun fresh("rules", {"leaves=8", "folds=3"});
        labs::Context context;
        for (const labs::Change& change :
             labs::Changes{{"lambda_rule", QString("cv-1se")}, {"leaves", 7.0}, {"folds", 2.0}}) {
            fresh.lab.compute(fresh.lab.changed(fresh.scene, {change}), context);
            const ui::Frame again = fresh.lab.compute(fresh.scene, context);
            QVERIFY(again.readouts == fresh.frame.readouts && again.figures == fresh.frame.figures);
        }
    }
};

} // namespace

SENTEI_TEST(RulesLabTest)

} // namespace sentei::test

#include "rules_test.moc"
