#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

#include <cmath>

namespace sentei::test {
namespace {

class LinearRowsTest : public QObject {
    Q_OBJECT

    static LabRun onPenguins(const QString& lab, const QStringList& settings) {
        return LabRun(lab, settings + QStringList{"target=year", "features=bill_length_mm,sex"}, "penguins");
    }

private slots:
    void droppedRowsPointToFilling_data() {
        QTest::addColumn<QString>("lab");
        QTest::addColumn<QStringList>("view");
        QTest::newRow("path") << "path" << QStringList();
        QTest::newRow("shrinkage") << "shrinkage" << QStringList{"view=directions"};
        QTest::newRow("collinearity") << "collinearity" << QStringList();
    }

    void droppedRowsPointToFilling() {
        QFETCH(const QString, lab);
        QFETCH(const QStringList, view);
        const ui::Frame dropped = onPenguins(lab, view).frame;
        QVERIFY(dropped.source.endsWith("rows: 333"));
        QCOMPARE(dropped.notices.filter("“Fill the gap”").size(), 1);
        const ui::Frame filled = onPenguins(lab, view + QStringList{"missing=fill"}).frame;
        QVERIFY(filled.source.endsWith("rows: 344"));
        QCOMPARE(filled.notices.filter("“Fill the gap”").size(), 0);
        QCOMPARE(filled.notices.filter("bill_length_mm (2)").size(), 1);
    }

    /// R's lm, with the gaps filled by hand.
    void thePathEndsAtLeastSquaresOnTheFilledRows() {
        const LabRun run = onPenguins("path", {"missing=fill", "lambda=0"});
        QCOMPARE(run.text("columns"), "bill_length_mm, sex=male, sex=(missing)");
        VERIFY_NEAR(run.list("coefficients").at(2), -0.403421397959, 1e-11);
    }

    /// By R, least squares errs by a mean square of 0.73 on rows left out.
    void thePathsFollowALongerGrid() {
        const LabRun run("path", {"target=y"}, "close_twins.csv");
        QVERIFY(std::pow(run.number("train_rmse"), 2) < 1.1);
        const ui::Axis& axis = run.plot("paths").x;
        QVERIFY(axis.to <= run.number("lambda") && axis.to < 1e-5 * axis.from);
    }
};

} // namespace

SENTEI_TEST(LinearRowsTest)

} // namespace sentei::test

#include "linear_rows_test.moc"
