#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>

class FitEnsembleTest : public QObject {
    Q_OBJECT

    /// What the command prints, or its exit status and its error.
    static QString fit(const QString& line) {
        const sentei::test::CommandRun run = sentei::test::runCommand(("fit " + line).split(u' '));
        return run.status == 0 ? run.out : QString::number(run.status) + run.err;
    }

    static QJsonValue report(const QString& line) {
        return QJsonDocument::fromJson(fit(line + " --json").toUtf8()).object();
    }

private slots:
    void bothTellPenguinsApartDespiteCategoriesAndGaps() {
        for (const QString model : {"forest", "boost"}) {
            const QJsonValue json = report(model + " penguins --target species --trees 30 --folds 3");
            QCOMPARE(json["rows"].toInt(), 344);
            QVERIFY(json["cv"]["error"].toDouble(1) < 0.06);
            QVERIFY(json["importance"]["bill_length_mm"].toDouble() > json["importance"]["year"].toDouble(1));
        }
    }

    void aForestReportsItsOutOfBagScoreByTask() {
        QVERIFY(report("forest iris --target species --trees 50")["oob"]["error"].toDouble(1) < 0.1);
        // Body mass has a deviation of 800 g, and a linear model leaves about 290 g.
        const QString line = "forest penguins --target body_mass_g --trees 50";
        VERIFY_NEAR(report(line)["oob"]["rmse"].toDouble(), 300, 40);
        QVERIFY(fit(line).contains("Out-of-bag RMSE"));
        QCOMPARE(fit(line + " --seed 1"), fit(line));
        QVERIFY(fit(line + " --seed 2") != fit(line));
    }

    void boostingAtRateZeroStaysAtTheMean() {
        VERIFY_NEAR(report("boost penguins --target body_mass_g --rate 0")["train"]["r2"].toDouble(1), 0,
                    1e-12);
    }

    void aWrongValueIsRefusedByName() {
        for (const QString line :
             {"forest --mtry 5", "forest --trees 0", "boost --leaves 1", "boost --rate 2"}) {
            const QString error = fit(line + " iris --target species");
            QVERIFY2(error.startsWith(u'2') && error.contains(line.section(u' ', 1, 1)), qPrintable(error));
        }
    }
};

SENTEI_TEST(FitEnsembleTest)
#include "fit_ensemble_test.moc"
