#include "app/common/save_file.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

namespace sentei::test {
namespace {

class FitSubsetTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static CommandRun fit(const QString& line) { return runCommand(("fit subset " + line).split(u' ')); }

    CommandRun fitTable(const QByteArray& text, const QString& options) const {
        QFile file(folder_.filePath("table.csv"));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) < 0 || !file.flush()) {
            return {.status = -1};
        }
        return runCommand(QStringList{"fit", "subset", file.fileName(), "--target", "y"} +
                          options.split(u' '));
    }

private slots:
    /// y = 2x, whatever the other columns hold.
    void aTestRowNeedsOnlyTheChosenColumns() {
        const QString rows = folder_.filePath("rows.csv");
        app::saveFile(rows, "kind,x,z\n,10,1\nnew,11,\na,,1\n");
        const QJsonValue predictions =
            fitTable("kind,x,z,y\na,1,4,2\nb,2,1,4\nc,3,5,6\na,4,2,8\nb,5,7,10\nc,6,1,12\na,8,3,16\n",
                     "--size 1 --json --test " + rows)
                .json()["test"]["predictions"];
        VERIFY_NEAR(predictions[0].toDouble(), 20, 1e-9);
        VERIFY_NEAR(predictions[1].toDouble(), 22, 1e-9);
        QVERIFY(predictions[2].isNull());
    }

    /// From R's leaps, and its `AIC` and `BIC` of that `lm`.
    void diabetesGivesTheSubsetsOfLeaps() {
        const QJsonValue best = fit("diabetes --json").json();
        const QJsonValue fifth = best["steps"][4];
        QCOMPARE(fifth["features"].toArray(), (QJsonArray{"bmi", "bp", "s3", "s5", "sex"}));
        VERIFY_NEAR(fifth["rss"].toDouble(), 1287881.1554, 1e-3);
        VERIFY_NEAR(fifth["aic"].toDouble(), 4794.263634, 1e-5);
        VERIFY_NEAR(fifth["bic"].toDouble(), 4822.902803, 1e-5);
        QCOMPARE(best["size"].toInt(), 5);
        VERIFY_NEAR(best["coefficients"]["bmi"].toDouble(), 5.6430768, 1e-6);
        QCOMPARE(fit("diabetes --method forward --json").json()["steps"][4]["features"].toArray(),
                 (QJsonArray{"bmi", "bp", "s1", "s5", "sex"}));
    }

    void theTextSaysWhatEntersAndLeaves() {
        const QString text = fit("diabetes --size aic").out;
        QVERIFY2(text.contains("+sex +s3 −s1") && text.contains("The subset of size 6"), qPrintable(text));
        QCOMPARE(text.count(u'*'), 3);
    }

    void theWholeSubsetCrossValidatesAsLeastSquaresDoes() {
        const QString rows = "penguins --target body_mass_g --missing fill --folds 5 --json";
        const QJsonValue linear = runCommand(("fit linear " + rows).split(u' ')).json();
        const QJsonValue subset =
            fit(rows + " --size " + QString::number(linear["coefficients"].toObject().size())).json();
        VERIFY_NEAR(subset["cv"]["error"].toDouble() / linear["cv"]["error"].toDouble(), 1, 1e-9);
    }

    void moreColumnsThanRowsStopAtAnExactFit() {
        const CommandRun run = fitTable("a,b,c,d,y\n1,5,2,7,1\n2,3,9,7,4\n4,4,1,7,5\n", "--json");
        QCOMPARE(run.json()["steps"].toArray().size(), 2);
        QCOMPARE(run.json()["steps"][1]["rss"].toDouble(1), 0.0);
        QVERIFY(run.json()["steps"][1]["aic"].isNull());
        QVERIFY(run.err.contains("passes through every row") && run.err.contains("Constant columns"));
    }

    void tooManyColumnsAreRefusedOnlyByBestSubset() {
        QByteArray text = "kind,y\n";
        for (int row = 0; row < 126; ++row) {
            text += "k" + QByteArray::number(row % 42) + "," + QByteArray::number(row) + "\n";
        }
        const CommandRun best = fitTable(text, "--json");
        QCOMPARE(best.status, 2);
        QVERIFY2(best.err.contains("is 40") && best.err.contains("forward"), qPrintable(best.err));
        QCOMPARE(fitTable(text, "--method backward --json").json()["steps"].toArray().size(), 41);
    }

    void aWrongValueIsRefusedByName() {
        for (const QString option : {"--method all", "--size 11", "--size 1.5", "--size gcv"}) {
            const CommandRun run = fit("diabetes " + option);
            QVERIFY2(run.status == 2 && run.err.contains(option.section(u' ', 0, 0)), qPrintable(run.err));
        }
    }
};

} // namespace

SENTEI_TEST(FitSubsetTest)

} // namespace sentei::test

#include "fit_subset_test.moc"
