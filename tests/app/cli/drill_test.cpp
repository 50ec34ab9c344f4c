#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace sentei::test {
namespace {

class DrillCommandTest : public QObject {
    Q_OBJECT

    static QJsonArray kinds() { return runCommand({"drill", "--list", "--json"}).json()["kinds"].toArray(); }

    static QString kindOfForm(const QString& form) {
        const QJsonArray all = kinds();
        const QJsonValue kind =
            *std::ranges::find(all, QJsonValue(form), [](const QJsonValue& each) { return each["form"]; });
        return kind["id"].toString();
    }

private slots:
    void everyKindHasOneRightChoiceOrANumber() {
        const QJsonArray questions =
            runCommand({"drill", "--count", QString::number(kinds().size()), "--json"})
                .json()["questions"]
                .toArray();
        QCOMPARE(questions.size(), kinds().size());
        for (const QJsonValue question : questions) {
            const bool isTyped = question["form"] == "number";
            QCOMPARE(question["answer"].isDouble() && question["tolerance"].isDouble(), isTyped);
            int right = 0;
            for (const QJsonValue choice : question["choices"].toArray()) {
                QCOMPARE(choice["mistake"].isNull(), choice["correct"].toBool());
                right += choice["correct"].toBool() ? 1 : 0;
            }
            QCOMPARE(right, isTyped ? 0 : 1);
        }
    }

    void problemsComeOnlyWhenAskedFor() {
        QCOMPARE(runCommand({"drill", "--json"}).json().toObject().keys(), QStringList{"questions"});
        const QJsonArray listed = runCommand({"drill", "--list", "--json"}).json()["problems"].toArray();
        QVERIFY(!listed.isEmpty());
        const QJsonObject all =
            runCommand({"drill", "--problems", "--count", QString::number(listed.size()), "--json"})
                .json()
                .toObject();
        QCOMPARE(all.keys(), QStringList{"problems"});
        QSet<QString> met;
        for (const QJsonValue problem : all["problems"].toArray()) {
            met << problem["kind"].toString();
            QVERIFY(problem["parts"].toArray().size() >= 3 && !problem["prompt"].toString().contains(u'$'));
            for (const QJsonValue part : problem["parts"].toArray()) {
                QCOMPARE(part["answer"].isDouble(), part["form"] == "number");
                QCOMPARE(part["answer"].isString(), part["form"] == "expression");
                QVERIFY(part["marks"].toInt() > 0);
            }
        }
        QCOMPARE(met.size(), listed.size());
        const QString kind = listed.first()["id"].toString();
        QVERIFY(runCommand({"drill", "--kind", kind}).err.contains("add --problems"));
        QCOMPARE(runCommand({"drill", "--problems", "--kind", kind, "--count", "2"}).out.count("\n   (c) "),
                 4);
    }

    void problemsArePrintedAndGoToAnkiPartByPartButNotToGift() {
        const QTemporaryDir folder;
        const auto save = [&](const QString& name) {
            return runCommand({"drill", "--problems", "--topic", "least-squares", "--count", "1", "--json",
                               "--export", folder.filePath(name)});
        };
        QVERIFY(save("quiz.gift").err.contains("GIFT cannot"));
        QCOMPARE(save("quiz.pdf").status, 0);
        const qsizetype parts =
            save("cards.txt").json()["problems"].toArray().first()["parts"].toArray().size();
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files),
                 (QStringList{"cards.txt", "quiz-key.pdf", "quiz.pdf"}));
        QFile cards(folder.filePath("cards.txt"));
        QVERIFY(cards.open(QIODevice::ReadOnly));
        QCOMPARE(cards.readAll().count("\nsentei-"), parts);
    }

    void theSeedAloneDecidesTheQuestions() {
        QCOMPARE(runCommand({"drill", "--seed", "4"}).out, runCommand({"drill", "--seed", "4"}).out);
        QVERIFY(runCommand({"drill", "--seed", "4"}).out != runCommand({"drill", "--seed", "5"}).out);
    }

    void aPictureIsNamedInTextAndLeftOutOfGift() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("quiz.gift");
        const QString picture = kindOfForm("figure");
        QVERIFY(runCommand({"drill", "--kind", picture}).out.contains("needs a picture"));
        QCOMPARE(runCommand({"drill", "--kind", picture, "--export", path}).status, 2);
        QVERIFY(!QFile::exists(path));
        const CommandRun mixed =
            runCommand({"drill", "--kind", picture + ",lasso-orthonormal", "--export", path});
        QCOMPARE(mixed.status, 0);
        QVERIFY(mixed.err.contains("5 of the 10") && mixed.err.contains(picture));
        QVERIFY(QFile::exists(path));
    }

    void badUsageIsRefused_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("clue");
        QTest::newRow("topic") << "--topic trees" << "pruning";
        QTest::newRow("kind") << "--kind lasso" << "lasso-orthonormal";
        QTest::newRow("kind of another topic") << "--topic forest --kind lasso-orthonormal" << "geometry";
        QTest::newRow("kind of problem") << "--problems --kind lasso-orthonormal" << "no kind of problem";
        QTest::newRow("topic without problems") << "--problems --topic overview" << "least-squares";
        QTest::newRow("none") << "--count 0" << "--count";
        QTest::newRow("too many") << "--count 3000 --versions 2" << "5000";
        QTest::newRow("format") << "--export quiz.doc" << ".gift";
        QTest::newRow("formulas") << "--formula-sheet" << "FILE.pdf";
        QTest::newRow("folder") << "--count 1 --export no/such/folder/quiz.pdf" << "could not be written";
    }

    void badUsageIsRefused() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, clue);
        const CommandRun run = runCommand(("drill " + arguments).split(u' '));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(clue), qPrintable(run.err));
        QVERIFY(run.out.isEmpty());
    }
};

} // namespace

SENTEI_TEST(DrillCommandTest)

} // namespace sentei::test

#include "drill_test.moc"
