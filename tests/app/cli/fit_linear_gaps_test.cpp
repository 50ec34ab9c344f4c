#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

namespace sentei::test {
namespace {

class FitLinearGapsTest : public QObject {
    Q_OBJECT

    static CommandRun fit(const QString& table, const QString& options, const QStringList& more = {}) {
        return runCommand(QStringList{"fit", "linear", table, "--json"} + options.split(u' ') + more);
    }

    QString fileOf(const QString& name, const QByteArray& text) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? file.fileName() : QString();
    }

    QTemporaryDir folder_;

private slots:
    /// R's lm, with the gaps filled by hand.
    void fillingKeepsEveryRow() {
        const QString columns = "--target year --features bill_length_mm,sex";
        QVERIFY(fit("penguins", columns).err.contains("--missing fill"));
        const CommandRun run = fit("penguins", columns + " --missing fill");
        QCOMPARE(run.json()["rows"].toInt(), 344);
        VERIFY_NEAR(run.json()["coefficients"]["bill_length_mm"].toDouble(), 8.24095358423e-3, 1e-12);
        VERIFY_NEAR(run.json()["coefficients"]["sex=(missing)"].toDouble(), -0.403421397959, 1e-11);
        QVERIFY(run.err.contains("mean: bill_length_mm (2)") && run.err.contains("own: sex (11)"));
    }

    void fillingIsNotOfferedForAGapInTheTarget() {
        QVERIFY(!fit("penguins", "--target body_mass_g --features year").err.contains("--missing"));
    }

    void testRowsAreFilledFromTheTrainingRows() {
        const CommandRun run =
            fit(fileOf("train.csv", "x,y\n1,10\n2,20\n6,60\n"), "--target y --missing fill --test",
                {fileOf("test.csv", "x,y\nNA,1\n100,1\n")});
        VERIFY_NEAR(run.json()["test"]["predictions"][0].toDouble(), 30, 1e-9);
        QVERIFY(run.err.contains("test rows filled"));
    }

    /// The folds are those that lambda_search_test.cpp works out.
    void foldsAreFilledFromTheirOwnRows() {
        const QString file = fileOf("folds.csv", "x,y,k\n0,0,1\n2,2,1\nNA,1,1\n4,3,2\n8,7,2\nNA,5,2\n");
        VERIFY_NEAR(fit(file, "--target y --missing fill --fold-column k").json()["cv"]["error"].toDouble(),
                    6, 1e-9);
    }

    /// y rests on the small difference of two columns. By R, least squares errs by 0.73 on rows left out.
    void theBestLambdaMayLieBelowTheUsualGrid() {
        for (const QString penalty : {"lasso", "ridge", "elastic-net"}) {
            const QJsonValue json =
                fit(inputPath("close_twins.csv"), "--target y --path --penalty " + penalty).json();
            VERIFY_NEAR(json["cv"]["error"].toDouble(), 0.73, 0.4);
            QVERIFY(json["path"].toArray().size() > 100);
        }
    }
};

} // namespace

SENTEI_TEST(FitLinearGapsTest)

} // namespace sentei::test

#include "fit_linear_gaps_test.moc"
