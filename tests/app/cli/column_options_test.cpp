#include "app/cli/scene_options.h"
#include "app/labs/kit/table_settings.h"
#include "app/scenes/deck.h"
#include "tests/app/cli/command_run.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

#include <QCommandLineParser>
#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace sentei;
using namespace sentei::test;

class ColumnOptionsTest : public QObject {
    Q_OBJECT

    QString fileOf(const QString& name, const QByteArray& text) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) == text.size() ? file.fileName()
                                                                                  : QString();
    }

    /// The id alone tells who survived, and the last column is no outcome.
    QString passengers() const {
        QByteArray text = "PassengerId,Survived,Age,Ship,Port\n";
        for (int row = 0; row < 40; ++row) {
            text += QStringLiteral("%1,%2,%3,7,%4\n")
                        .arg(row + 1)
                        .arg(row / 20)
                        .arg(row % 4)
                        .arg(QChar(u'p' + row % 20 % 3))
                        .toUtf8();
        }
        return fileOf("passengers.csv", text);
    }

    static labs::Scene windowScene(const QString& file, const QStringList& options = {}) {
        QCommandLineParser parser;
        parser.addOptions(app::sceneOptions() << QCommandLineOption("lab", {}, "ID"));
        parser.parse(QStringList("sentei") + options);
        std::ostringstream output;
        return app::sceneForWindow({parser, {output, output}}, file);
    }

    QTemporaryDir folder_;

private slots:
    void formulasReachTheTestFile() {
        // log10(pay) = 1 + a·b.
        const QString train = fileOf("train.csv", "a,b,pay\n0,1,10\n1,1,100\n1,2,1000\n3,1,10000\n");
        const CommandRun run =
            runCommand({"fit", "linear", train, "--derive", "ab=a*b", "--derive", "f = ab / 2", "--derive",
                        "y=log10(pay)", "--target", "y", "--features", "f", "--test",
                        fileOf("test.csv", "New rows\nb,a\n2,3\n"), "--json"});
        QCOMPARE(run.json()["target"].toString(), "y");
        VERIFY_NEAR(run.json()["coefficients"]["f"].toDouble(), 2, 1e-12);
        VERIFY_NEAR(run.json()["test"]["predictions"][0].toDouble(), 7, 1e-12);
    }

    void aDerivedNameDoesNotChooseTheHeader() {
        const QString file = fileOf("titled.csv", "Report,total,2030\na,b,c\n1,2,3\n2,1,5\n4,4,4\n5,7,1\n");
        const CommandRun run =
            runCommand({"fit", "linear", file, "--derive", "total=a+b", "--target", "total", "--json"});
        QCOMPARE(run.json()["coefficients"].toObject().keys(), QStringList("c"));
        VERIFY_HOLDS(run.err, "not features: a, b");
    }

    void badOptionsAreRefused() {
        for (const QString& typed : QStringList{"bmi^2", "=bmi", "bmi>=30", "bmi==30"}) {
            const CommandRun run = runCommand({"data", "diabetes", "--derive", typed});
            QCOMPARE(run.status, 2);
            VERIFY_HOLDS(run.err, "NAME=FORMULA");
        }
        VERIFY_HOLDS(runCommand({"fit", "tree", "iris", "--roles", "all"}).err, "It takes: auto");
        VERIFY_HOLDS(runCommand({"show", "polynomial", "--derive", "a=x"}).err, "need --data");
    }

    void aSceneKeepsFormulasTypesAndCredit() {
        const QString path = folder_.filePath("derived.sentei");
        const CommandRun run =
            runCommand({"show", "path", "--data", "diabetes", "--derive", "ly=log(y)", "--target", "ly",
                        "--ignore", "s1,s2,s3,s4,s6", "--categorical", "sex", "--save", path, "--json"});
        QCOMPARE(run.json()["table"].toString(), "diabetes");
        QCOMPARE(run.json()["params"]["features"].toArray(), (QJsonArray{"age", "sex", "bmi", "bp", "s5"}));
        QCOMPARE(runCommand({"show", path, "--json"}).out, run.out);
        const app::DatasetPtr table = app::openDeck(path).front().scene.table;
        QCOMPARE(table->info.back().formula, "log(y)");
        QVERIFY(table->table.columns[table->column("sex")].isCategory());
        VERIFY_HOLDS(table->credit, "Efron");
        QCOMPARE(
            runCommand({"show", path, "--ignore", "age,bp", "--json"}).json()["params"]["features"].toArray(),
            (QJsonArray{"sex", "bmi", "s5"}));
    }

    void fitKeepsItsRolesUnlessAsked() {
        const CommandRun plain = runCommand({"fit", "tree", passengers(), "--target", "Survived", "--json"});
        QCOMPARE(plain.json()["train"]["rmse"].toDouble(-1), 0.0);
        VERIFY_HOLDS(plain.err, "--roles auto takes it as classes");
        VERIFY_HOLDS(plain.err, "mostly empty: PassengerId, Ship");

        const CommandRun automatic = runCommand({"fit", "tree", passengers(), "--roles", "auto", "--json"});
        QCOMPARE(automatic.json()["target"].toString(), "Survived");
        QCOMPARE(automatic.json()["train"]["error"].toDouble(), 0.5);
        QCOMPARE(runCommand({"fit", "linear", passengers(), "--roles", "auto"}).status, 0);
        QVERIFY(!runCommand({"fit", "tree", "iris"}).err.contains("--roles"));
    }

    void aLabOfNumbersPromisesNoTargetOfClasses() {
        const CommandRun run = runCommand({"show", "correlation", "--data", passengers()});
        VERIFY_HOLDS(run.err, "“Survived” holds classes and this lab predicts numbers");
        QVERIFY(!run.err.contains("--roles auto to take"));
    }

    void fillingSaysWhereAnUnseenLevelGoes() {
        const QString training = fileOf("teams.csv", "team,y\na,1\na,3\nb,5\nb,7\n,20\n,22\n");
        const QString test = fileOf("new teams.csv", "team,y\nz,1\na,1\n");
        const CommandRun run = runCommand(
            {"fit", "linear", training, "--target", "y", "--missing", "fill", "--test", test, "--json"});
        VERIFY_HOLDS(run.err, "as the training rows with a gap are: team (1)");
        QCOMPARE(run.json()["test"]["predictions"][0].toDouble(), 21.0);
    }

    void showNamesItsTarget() {
        const CommandRun plain = runCommand({"show", "pruning", "--data", passengers()});
        VERIFY_HOLDS(plain.out, "passengers.csv · target: Port");
        VERIFY_HOLDS(plain.err, "--roles auto to take “Survived”");
        const QJsonValue json =
            runCommand({"show", "pruning", "--data", passengers(), "--roles", "auto", "--json"}).json();
        QCOMPARE(json["target"].toString(), "Survived");
        QCOMPARE(json["params"]["features"].toArray(), (QJsonArray{"Age", "Port"}));
    }

    void theWindowStartsFromTheDialogsRoles() {
        const labs::Scene scene = windowScene(passengers(), {"--derive", "old=Age>2"});
        QCOMPARE(scene[labs::targetKey], "Survived");
        const app::Selection selection = selectSample(*scene.table, {.target = scene[labs::targetKey]});
        QVERIFY(selection.sample.target.isCategory());
        QCOMPARE(selection.featureColumns, (std::vector{2, 4, 5}));
        QVERIFY(windowScene("iris").table->isBundled);
    }
};

SENTEI_TEST(ColumnOptionsTest)
#include "column_options_test.moc"
