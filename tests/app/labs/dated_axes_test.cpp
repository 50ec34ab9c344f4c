#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"

using namespace sentei;

class DatedAxesTest : public QObject {
    Q_OBJECT

private slots:
    void anAxisOfDatesShowsDates_data() {
        QTest::addColumn<QString>("lab");
        QTest::addColumn<QString>("features");
        for (const char* lab : {"least-squares", "polynomial"}) {
            QTest::newRow(lab) << QString(lab) << "feature=day";
        }
        for (const char* lab : {"collinearity", "splitting", "pruning"}) {
            QTest::newRow(lab) << QString(lab) << "features=day,load";
        }
    }

    void anAxisOfDatesShowsDates() {
        QFETCH(const QString, lab);
        QFETCH(const QString, features);
        const test::LabRun run(lab, {"target=y", features}, "dated.csv");
        int dated = 0;
        for (const ui::Figure& figure : run.frame.figures) {
            if (const auto* plot = std::get_if<ui::Plot>(&figure.content)) {
                for (const ui::Axis& axis : {plot->x, plot->y}) {
                    QCOMPARE(axis.scale == ui::Axis::Scale::Date, axis.title == "day");
                    dated += axis.title == "day" ? 1 : 0;
                }
            }
        }
        QVERIFY(dated > 0);
    }

    void onlyAThresholdOnDatesIsADate() {
        const auto isDateOn = [](const QString& feature) {
            const test::LabRun run("splitting", {"target=y", "x_feature=" + feature}, "dated.csv");
            return run.frame.controls.at("threshold").isDate;
        };
        QVERIFY(isDateOn("day"));
        QVERIFY(!isDateOn("load"));
    }
};

SENTEI_TEST(DatedAxesTest)
#include "dated_axes_test.moc"
