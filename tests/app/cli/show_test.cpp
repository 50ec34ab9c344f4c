#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QFile>
#include <QImage>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace sentei::test {
namespace {

class ShowTest : public QObject {
    Q_OBJECT

private slots:
    void labsListsRangesAndChoices() {
        const QJsonArray labs = runCommand({"labs", "--json"}).json()["labs"].toArray();
        QCOMPARE(labs.first()["id"], "overview");
        const auto entry = [](const QJsonArray& list, const char* id) -> QJsonValue {
            return *std::ranges::find(list, QJsonValue(id),
                                      [](const QJsonValue& each) { return each["id"]; });
        };
        const QJsonArray polynomial = entry(labs, "polynomial")["params"].toArray();
        QCOMPARE(entry(polynomial, "degree")["max"], 15);
        QCOMPARE(entry(polynomial, "penalty")["choices"],
                 (QJsonArray{"none", "ridge", "lasso", "elastic-net"}));
        QVERIFY(entry(entry(labs, "pruning")["params"].toArray(), "alpha")["max"].isNull());
    }

    void valuesHoldInAnyOrder() {
        const QJsonValue shown = runCommand({"show", "pruning", "--set", "cuts=L", "--set", "alpha=0.5",
                                             "--set", "min_leaf=2", "--set", "data=moons", "--json"})
                                     .json();
        QCOMPARE(shown["params"]["alpha"], 0.5);
        QCOMPARE(shown["params"]["cuts"], QJsonArray{"L"});
        QVERIFY(shown["readouts"]["cv_error"].isNull());
    }

    void severalFeaturesOpenAViewThatTakesThem() {
        const QJsonValue shown =
            runCommand({"show", "inference", "--data", "diabetes", "--features", "bmi,bp", "--json"}).json();
        QCOMPARE(shown["params"]["view"], "multiple");
        QCOMPARE(shown["params"]["features"], (QJsonArray{"bmi", "bp"}));
    }

    /// y = (x − 1,234,567,890) / 7, of which six digits would miss by hundreds.
    void aLineFarFromZeroIsPrintedWellEnoughToUse() {
        const QTemporaryDir folder;
        QFile table(folder.filePath("seconds.csv"));
        QVERIFY(table.open(QIODevice::WriteOnly));
        table.write("x,y\n1234567890,0\n1234567897,1\n1234567904,2\n1234567918,4\n");
        table.close();
        for (const auto& [lab, pattern] :
             {std::pair{"least-squares", R"(\nweights +(?<w0>\S+), (?<w1>\S+))"},
              {"correlation", R"(\nslope +(?<w1>\S+)\nintercept +(?<w0>\S+))"}}) {
            const QRegularExpressionMatch line = QRegularExpression(pattern).match(
                runCommand({"show", lab, "--data", table.fileName(), "--target", "y", "--features", "x"})
                    .out);
            VERIFY_NEAR(line.captured("w0").toDouble() + 1234567904 * line.captured("w1").toDouble(), 2,
                        0.02);
        }
    }

    /// r is 0.8164205 in Anscombe's first set.
    void textHasSixDigitsAtLeast() {
        QVERIFY(runCommand({"show", "correlation", "--set", "data=anscombe-1"}).out.contains("0.816421"));
    }

    void aMistakeListsWhatIsRight_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("hint");
        for (const auto& [arguments, hint] : {std::pair{"nothing", "polynomial"},
                                              {"geometry --set size=1", "lambda"},
                                              {"geometry --set penalty=l1", "elastic-net"},
                                              {"geometry --set rho=1", "0.99"},
                                              {"geometry --set rho", "KEY=VALUE"},
                                              {"geometry --data iris", "no table"},
                                              {"polynomial --target y", "--data"},
                                              {"polynomial --data diabetes --features bmi,bp", "one feature"},
                                              {"pruning --data diabetes --target z", "bmi"},
                                              {"geometry --size 0x9", "320x180"},
                                              {"geometry --export picture.bmp", ".png"}}) {
            QTest::newRow(arguments) << arguments << hint;
        }
    }

    void aMistakeListsWhatIsRight() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, hint);
        const CommandRun run = runCommand(("show " + arguments).split(u' '));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(hint) && run.out.isEmpty(), qPrintable(run.err));
    }

    void aSavedSceneGivesTheSameReadoutsWithoutItsFile() {
        const QTemporaryDir folder;
        const QString table = folder.filePath("mine.csv");
        const QString scene = folder.filePath("mine.sentei");
        QVERIFY(QFile::copy(inputPath("friedman.csv"), table));
        const CommandRun saving = runCommand({"show", "path", "--data", table, "--target", "y", "--set",
                                              "lambda=30", "--save", scene, "--json"});
        QCOMPARE(saving.json()["readouts"]["lambda"], 30);
        QVERIFY(QFile::remove(table));
        QCOMPARE(runCommand({"show", scene, "--json"}).out, saving.out);
    }

    void theLanguageChangesWordsAndNoIds() {
        const QJsonValue japanese = runCommand({"show", "polynomial", "--lang", "ja", "--json"}).json();
        QVERIFY(japanese["sentence"].toString().contains("過学習"));
        QCOMPARE(japanese["readouts"], runCommand({"show", "polynomial", "--json"}).json()["readouts"]);
    }

    void exportsAPictureOfTheGivenSize() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("geometry.png");
        QCOMPARE(runCommand({"show", "geometry", "--export", path, "--size", "900x500"}).status, 0);
        const QImage picture(path);
        QCOMPARE(picture.size(), QSize(900, 500));
        const QColor insideTheDiamond = picture.pixelColor(255, 300);
        QVERIFY(insideTheDiamond.red() > insideTheDiamond.blue() + 30);
        QCOMPARE(
            runCommand({"show", "geometry", "--export", folder.filePath("no folder/geometry.png")}).status,
            2);
    }
};

} // namespace

SENTEI_TEST(ShowTest)

} // namespace sentei::test

#include "show_test.moc"
