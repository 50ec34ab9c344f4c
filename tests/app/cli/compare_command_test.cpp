#include "app/common/save_file.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

namespace sentei::app {
namespace {

using test::CommandRun, test::runCommand;

class CompareCommandTest : public QObject {
    Q_OBJECT

    QString fileOf(const QString& name, const QByteArray& text) const {
        saveFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

    /// y = 2x.
    QString lineFile() const {
        return fileOf("line.csv", "x,y,fold\n1,2,1\n2,4,2\n3,6,1\n4,8,2\n5,10,1\n6,12,2\n");
    }

    QTemporaryDir folder_;

private slots:
    /// Each fold's y is predicted by the other's mean, which is 2 away, so the error is 32/3 + 4.
    void scoresEveryModelOnTheGivenFolds() {
        const QStringList call{"compare",       lineFile(), "--target", "y",
                               "--fold-column", "fold",     "--test",   fileOf("new.csv", "x\n10\n")};
        const QJsonValue json = runCommand(call + QStringList("--json")).json();
        QCOMPARE(json["rows"].toInt(), 6);
        QCOMPARE(json["models"].toObject().keys(),
                 (QStringList{"boosting", "constant", "forest", "lasso", "least-squares", "ridge", "tree"}));
        VERIFY_NEAR(json["models"]["constant"]["error"].toDouble(), 32.0 / 3 + 4, 1e-9);
        QCOMPARE(json["best"].toString(), "least-squares");
        QCOMPARE(json["models"]["least-squares"]["gap_se"].toDouble(-1), 0);
        VERIFY_NEAR(json["test"]["predictions"][0].toDouble(), 20, 1e-9);
        QVERIFY(runCommand(call).out.contains("14.67"));
    }

    void agreesWithTheLab() {
        const QJsonValue command =
            runCommand({"compare", "iris", "--trees", "10", "--folds", "3", "--seed", "5", "--json"}).json();
        const QJsonValue lab = runCommand({"show", "compare", "--data", "iris", "--set", "trees=10", "--set",
                                           "folds=3", "--set", "seed=5", "--json"})
                                   .json()["readouts"];
        QCOMPARE(command["models"]["forest"]["error"], lab["errors"][2]);
        QCOMPARE(command["models"]["boosting"]["gap_se"], lab["gap_ses"][3]);
    }

    void refusesWhatCannotBeCompared() {
        for (const char* text : {"x,y\n1,2\n", "x,y\n1,a\n2,a\n3,a\n"}) {
            QCOMPARE(runCommand({"compare", fileOf("few.csv", text), "--target", "y"}).status, 2);
        }
    }

    void predictionsPassOnTheOtherColumnsAsTheyAreWritten() {
        const QString rows = fileOf("ids.csv", "id,X,account,country,change,share\n"
                                               "007,10,12345678901234567891,NA,-1.50,5%\n"
                                               "010,11,12345678901234567892,=JP,,6%\n");
        const CommandRun run = runCommand({"show", "compare", "--data", lineFile(), "--target", "y",
                                           "--features", "x", "--set", "view=predict", "--predict", rows});
        const QStringList lines = run.out.split(u'\n');
        QCOMPARE(lines.value(1).section(u',', 0, 5), "007,10,12345678901234567891,\"NA\",-1.50,\"5%\"");
        QCOMPARE(lines.value(2).section(u',', 0, 5), "010,11,12345678901234567892,\"'=JP\",,\"6%\"");
        VERIFY_NEAR(lines[2].section(u',', 6, 6).toDouble(), 22, 1e-9);
    }

    void showPredictsAFileAndWritesOverNoSource() {
        const QString rows = fileOf("rows.csv", "Next year\n\nname;x\nfirst;10\n");
        const QStringList show{"show", "compare",    "--data", lineFile(),  "--target",
                               "y",    "--features", "x",      "--predict", rows};
        QVERIFY(runCommand(show).err.contains("view=predict"));

        const QStringList call = show + QStringList{"--set", "view=predict"};
        const QStringList lines = runCommand(call).out.split(u'\n');
        QVERIFY2(lines[0].startsWith(R"x("name","x","y (least-squares)")x"), qPrintable(lines[0]));
        VERIFY_NEAR(lines[1].section(u',', 2, 2).toDouble(), 20, 1e-9);

        QCOMPARE(runCommand(call + QStringList{"--predictions", folder_.filePath("out.csv")}).status, 0);
        QFile saved(folder_.filePath("out.csv"));
        QVERIFY(saved.open(QIODevice::ReadOnly));
        QCOMPARE(saved.readAll(), "\xEF\xBB\xBF" + lines.join(u'\n').toUtf8());
        for (const QString& source : {rows, lineFile()}) {
            const QByteArray before = fingerprintOf(source);
            QCOMPARE(runCommand(call + QStringList{"--predictions", source}).status, 2);
            QCOMPARE(fingerprintOf(source), before);
        }
    }
};

} // namespace

SENTEI_TEST(CompareCommandTest)

} // namespace sentei::app

#include "compare_command_test.moc"
