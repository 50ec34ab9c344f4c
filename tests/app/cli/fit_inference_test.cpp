#include "tests/app/cli/command_run.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

namespace sentei::test {
namespace {

/// The expected values are from `lm(Gas ~ Temp, whiteside)` in R 4.2.
class FitInferenceTest : public QObject {
    Q_OBJECT

    QString fileWith(const QString& name, const QByteArray& text) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) > 0 ? file.fileName() : QString();
    }

    QStringList fitGas() const {
        return QString("fit linear whiteside --features Temp --level 0.9 --diagnostics --test").split(u' ')
               << fileWith("weeks.csv", "Temp\n2\nNA\n");
    }

    QTemporaryDir folder_;

private slots:
    void theJsonMatchesR() {
        const QJsonValue fit = runCommand(fitGas() << "--json").json();
        VERIFY_NEAR(fit["intervals"]["(intercept)"][0].toDouble(), 5.0917218136, 1e-9);
        VERIFY_NEAR(fit["intervals"]["Temp"][1].toDouble(), -0.21957591334, 1e-10);
        VERIFY_NEAR(fit["anova"]["regression"].toDouble(), 35.019417515, 1e-8);
        VERIFY_NEAR(fit["anova"]["residual"].toDouble(), 39.994868199, 1e-8);
        VERIFY_NEAR(fit["aic"].toDouble(), 146.07148549, 1e-7);
        VERIFY_NEAR(fit["diagnostics"]["leverage"][0].toDouble(), 0.095310817055, 1e-11);
        VERIFY_NEAR(fit["diagnostics"]["cooks_distance"][0].toDouble(), 0.17257917253, 1e-10);
        VERIFY_NEAR(fit["test"]["confidence_intervals"][0][0].toDouble(), 4.6259920737, 1e-9);
        VERIFY_NEAR(fit["test"]["prediction_intervals"][0][1].toDouble(), 6.372983378, 1e-9);
        QVERIFY(fit["test"]["prediction_intervals"][1][0].isNull());
    }

    void theTextHasThemToo() {
        const QString text = runCommand(fitGas()).out;
        for (const char* part :
             {"Lower 90%", "-0.219576", "35.0194", "146.071", "0.1726", "4.62599", "6.37298"}) {
            VERIFY_HOLDS(text, part);
        }
    }

    void diagnosedRowsKeepTheirNumbers() {
        const CommandRun run =
            runCommand({"fit", "linear", fileWith("lone.csv", "x,y\n8,6\n8,NA\n8,7\n8,9\n19,12\n"),
                        "--target", "y", "--diagnostics", "--json"});
        QCOMPARE(run.json()["diagnostics"]["row"].toArray(), (QJsonArray{1, 3, 4, 5}));
        QVERIFY(run.json()["diagnostics"]["cooks_distance"][3].isNull());
        VERIFY_HOLDS(run.err, "leverage 1");
    }

    void aRowThatBreaksADependenceGetsNoInterval() {
        const CommandRun run =
            runCommand({"fit", "linear", fileWith("twins.csv", "a,b,y\n1,2,1\n2,4,3\n3,6,2\n4,8,5\n"),
                        "--target", "y", "--test", fileWith("new.csv", "a,b\n5,10\n5,0\n"), "--json"});
        const QJsonValue intervals = run.json()["test"]["confidence_intervals"];
        QVERIFY(intervals[0][0].isDouble() && intervals[1][0].isNull());
        VERIFY_HOLDS(run.err, "no interval");
    }

    void whatCannotBeGivenIsRefusedOrOwnedUpTo() {
        const auto fit = [](const QString& options) {
            return runCommand(("fit linear longley " + options).split(u' '));
        };
        for (const char* options :
             {"--level 0", "--level 1", "--level 95", "--penalty ridge --lambda 1 --diagnostics"}) {
            QVERIFY2(fit(options).status == 2, options);
        }
        const CommandRun penalised = fit("--penalty ridge --lambda 1 --level 0.9 --json");
        VERIFY_HOLDS(penalised.err, "--level has no effect");
        QVERIFY(penalised.json()["intervals"].isUndefined());
    }
};

} // namespace

SENTEI_TEST(FitInferenceTest)

} // namespace sentei::test

#include "fit_inference_test.moc"
