#include "app/common/save_file.h"
#include "app/tables/derived_columns.h"
#include "app/tables/reading/read_table.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

#include <cmath>

namespace sentei::app {
namespace {

class PredictingTest : public QObject {
    Q_OBJECT

    /// Presses the button, and answers its file dialogs in turn.
    static void predictFile(test::DrivenWindow& window, QStringList paths) {
        QTimer answerer;
        connect(&answerer, &QTimer::timeout, &answerer, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->setOption(QFileDialog::DontConfirmOverwrite);
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(paths.takeFirst());
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answerer.start(1);
        window.shown<QToolButton>("predict-file").click();
    }

private slots:
    /// pay = 2^years, so its log is exactly linear.
    void aLoggedTargetLeadsToANewCaseAndAFile() {
        const QTemporaryDir folder;
        const QString rows = folder.filePath("new.csv");
        saveFile(rows, "name,years\nAoi,8\n");
        const DatasetPtr table = withDerivedColumn(
            *readTable("years,pay\n1,2\n2,4\n3,8\n4,16\n5,32\n6,64\n", "players"), "logged", "log(pay)");
        test::DrivenWindow window("compare");
        QVERIFY(!window.findChild<QToolButton*>("predict-file")->isVisible());
        window.workspace().session.openTable({.dataset = table, .target = "logged", .holdout = 0});
        window.workspace().session.change({{"view", QString("predict")}});
        window.settle();

        QLineEdit* years = window.control("case").findChildren<QLineEdit*>().last();
        QCOMPARE(years->accessibleName(), "years");
        QTest::keyClicks(years, "7");
        QTest::keyClick(years, Qt::Key_Return);
        window.settle();
        VERIFY_NEAR(window.readout("original"), 128, 1e-6);

        predictFile(window, {rows, folder.filePath("out.csv")});
        const DatasetPtr saved = readTable(folder.filePath("out.csv"));
        VERIFY_NEAR(saved->table.columns[saved->column("pay (least-squares)")].values.at(0), 256, 1e-6);

        predictFile(window, {rows, rows});
        QVERIFY(window.error().contains("would replace"));
        saveFile(rows, "name,age\nAoi,8\n");
        predictFile(window, {rows});
        QVERIFY(window.error().contains("years"));
    }
};

} // namespace

SENTEI_TEST(PredictingTest)

} // namespace sentei::app

#include "predicting_test.moc"
