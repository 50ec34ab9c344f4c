#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

#include <cmath>

class FitLogisticTest : public QObject {
    Q_OBJECT

    QString saved(const QString& name, const QByteArray& text) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) == text.size() ? file.fileName()
                                                                                  : QString();
    }

    /// Of four rows each, one at x = 0 and three at x = 1 are "yes".
    QString twoGroups() const {
        return saved("groups.csv", "x,y\n0,no\n0,no\n0,no\n0,yes\n1,no\n1,yes\n1,yes\n1,yes\n");
    }

    static sentei::test::CommandRun fit(const QString& line, const QStringList& more) {
        return sentei::test::runCommand(("fit " + line).split(u' ') + more);
    }

    QTemporaryDir folder_;

private slots:
    void aTwoByTwoTableGivesItsOddsRatio() {
        const QJsonValue json = fit("logistic --target y --json", {twoGroups()}).json();
        VERIFY_NEAR(json["intercept"].toDouble(), std::log(1.0 / 3), 1e-10);
        VERIFY_NEAR(json["coefficients"]["x"].toDouble(), std::log(9), 1e-10);
        // Woolf's formula: the root of the sum of the four counts' reciprocals.
        VERIFY_NEAR(json["standard_errors"]["x"].toDouble(), std::sqrt(2 + 2.0 / 3), 1e-9);
        QCOMPARE(json["positive_class"].toString(), "yes");
        QVERIFY(json["converged"].toBool());
    }

    void everyClassifierGivesAConfusionMatrixAndProbabilities() {
        const QStringList files{twoGroups(), "--test", saved("new.csv", "x,y\n0,no\n1,no\n1,yes\n1,maybe\n")};
        for (const QString model :
             {"logistic", "tree --min-leaf 1 --alpha 0", "boost --min-leaf 1", "forest"}) {
            const QJsonValue json = fit(model + " --target y --json", files).json();
            QCOMPARE(json["train"]["confusion"]["no"]["no"].toInt(), 3);
            QCOMPARE(json["train"]["confusion"]["yes"]["no"].toInt(), 1);
            QCOMPARE(json["train"]["auc"].toDouble(), 0.75);
            QCOMPARE(json["test"]["confusion"]["no"]["yes"].toInt(), 1);
            QCOMPARE(json["test"]["confusion"]["maybe"]["yes"].toInt(), 1);
            QCOMPARE(json["test"]["auc"].toDouble(), 0.75);
            const QJsonValue second = json["test"]["probabilities"][1];
            VERIFY_NEAR(second["yes"].toDouble(), 0.75, model == u"forest" ? 0.1 : 1e-3);
            VERIFY_NEAR(second["no"].toDouble() + second["yes"].toDouble(), 1, 1e-12);
            const QString text = fit(model + " --target y", files).out;
            QVERIFY(text.contains("Confusion matrix of the test rows") && text.contains("Test AUC") &&
                    text.contains("p(yes)"));
        }
    }

    void threeClassesHaveAMatrixButNoAucAndNoLogisticFit() {
        const QJsonValue train = fit("tree iris --json", {}).json()["train"];
        QCOMPARE(train["confusion"]["setosa"]["setosa"].toInt(), 50);
        QVERIFY(train["auc"].isUndefined());
        const sentei::test::CommandRun refused = fit("logistic iris", {});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("two classes"));
    }

    void aLevelOfOneClassIsReportedUntilAPenaltyHoldsIt() {
        const QStringList file{saved("level.csv", "g,y\na,0\na,1\na,0\nb,1\nb,0\nc,1\nc,1\n")};
        const sentei::test::CommandRun run = fit("logistic --target y --json", file);
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("quasi-complete") && !run.json()["converged"].toBool(true));
        QVERIFY(run.json()["p_values"]["g=c"].isNull());
        QVERIFY(
            fit("logistic --target y --json --penalty ridge --lambda 1", file).json()["converged"].toBool());
    }

    void theOneStandardErrorRuleTakesALargerLambdaOfThePath() {
        const QString line =
            "logistic penguins --target sex --penalty lasso --missing fill --folds 3 --json --lambda ";
        const QJsonValue least = fit(line + "cv --path", {}).json();
        const QJsonValue simplest = fit(line + "cv-1se", {}).json();
        QCOMPARE(least["path"].toArray().size(), 100);
        QVERIFY(simplest["lambda"].toDouble() > least["lambda"].toDouble());
        QVERIFY(simplest["cv_deviance"]["mean"].toDouble() <=
                least["cv_deviance"]["mean"].toDouble() + least["cv_deviance"]["se"].toDouble());
        QVERIFY(least["cv"]["error"].toDouble(1) < 0.15);
    }
};

SENTEI_TEST(FitLogisticTest)
#include "fit_logistic_test.moc"
