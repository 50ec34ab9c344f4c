#include "app/common/save_file.h"
#include "app/common/user_error.h"
#include "app/drills/homework/key_json.h"
#include "app/drills/homework/report_tables.h"
#include "app/scenes/json_node.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <algorithm>

namespace sentei::homework {

class HomeworkTest : public QObject {
    Q_OBJECT

    /// Of kinds that no version has. A choice for 1 mark; then a mean of 10/3, which a slip makes 10/7, for
    /// 1; and 300 times that less 400, for 2.
    static Homework sample(double mean = 10.0 / 3) {
        const drills::Question choice{.kind = "gone-choice",
                                      .topic = "pruning",
                                      .prompt = "Is </script> a name?",
                                      .figures = {{"table", "<img src=x>", ui::Grid{{{{{"=1+1"}}}}}}},
                                      .choices = {{"No", "denial"}, {"Yes"}}};
        const drills::Problem problem{
            .kind = "gone-problem",
            .topic = "pruning",
            .prompt = "Three numbers.",
            .parts = {{{.answer = mean, .tolerance = 0.01, .slips = {{10.0 / 7, "miscount"}}}, 1},
                      {{.answer = 600, .tolerance = 1}, 2, {}, [](const std::vector<double>& earlier) {
                           return 300 * earlier[0] - 400;
                       }}}};
        return homeworkOf({taskOf(asProblem(choice), 1), taskOf(problem, 1)});
    }

    static QByteArray handedIn(const QString& name, const QString& answers, const Homework& set = sample()) {
        const QStringList given = answers.split(u';');
        return resultBytes(set, {name, {given.first(1), given.sliced(1)}});
    }

    static QString refusalOf(const std::function<void()>& action) {
        try {
            action();
        } catch (const app::UserError& error) {
            return error.message();
        }
        return {};
    }

private slots:
    /// tests/web/homework.test.js holds the page to the same table.
    void typedNumbersFollowTheSharedTable() {
        const QJsonDocument table =
            QJsonDocument::fromJson(app::bytesOfFile(test::inputPath("typed_numbers.json"), 1));
        drills::Question question{.answer = table["question"]["answer"].toDouble(),
                                  .tolerance = table["question"]["tolerance"].toDouble()};
        for (const QJsonValue slip : table["question"]["slips"].toArray()) {
            question.slips.push_back({slip["value"].toDouble(), slip["mistake"].toString()});
        }
        QVERIFY(table["examples"].toArray().size() > 50);
        for (const QJsonValue example : table["examples"].toArray()) {
            const QString typed = example[0].toString();
            std::vector<double> readings = drills::readingsOf(typed);
            std::ranges::sort(readings);
            readings.erase(std::ranges::unique(readings).begin(), readings.end());
            QVERIFY2(std::ranges::equal(readings, example[1].toArray(),
                                        [](double read, const QJsonValue& meant) {
                                            return std::abs(read - meant.toDouble()) < 1e-12;
                                        }),
                     qPrintable(typed));
            const drills::Verdict verdict =
                drills::markTyped(question, typed).value_or(drills::Verdict{false, "unreadable"});
            const QString unnamed = verdict.isRight ? "right" : "wrong";
            QCOMPARE(typed + (verdict.mistake.isEmpty() ? unnamed : verdict.mistake),
                     typed + example[2].toString());
        }
    }

    void theKeyAloneMarksIt_data() {
        QTest::addColumn<QString>("given");
        QTest::addColumn<bool>("secondIsRight");
        QTest::newRow("exact") << "10/3;600" << true;
        QTest::newRow("a named slip, unrounded") << "1.43;28.6" << true;
        QTest::newRow("a named slip, as typed") << "1.43;29" << true;
        QTest::newRow("without that slip") << "10/3;28.6" << false;
        QTest::newRow("after a blank") << ";28.6" << false;
        QTest::newRow("a slip that the key lacks") << "2;200" << false;
    }

    void theKeyAloneMarksIt() {
        QFETCH(const QString, given);
        const Homework read = homeworkInPage(keyElement(sample()).toUtf8(), "page");
        QTEST(markTask(read.tasks[1], given.split(u';'))[1].value_or(drills::Verdict()).isRight,
              "secondIsRight");
    }

    void aSlipThatWasLeftBehindEarnsNothing() {
        const auto doubled = [](const std::vector<double>& earlier) { return 2 * earlier.back(); };
        const Task task = taskOf({.kind = "gone-chain",
                                  .parts = {{{.answer = 3, .tolerance = 0.01, .slips = {{5, "miscount"}}}, 1},
                                            {{.answer = 6, .tolerance = 0.01}, 1, {}, doubled},
                                            {{.answer = 12, .tolerance = 0.1}, 1, {}, doubled}}},
                                 1);
        QVERIFY(markTask(task, {"5", "10", "20"})[2].value().followsOwnSlip);
        QVERIFY(!markTask(task, {"5", "6", "20"})[2].value().isRight);
    }

    void theWindowAsksWhatWasSet() {
        const Homework read = homeworkInPage(keyElement(sample()).toUtf8(), "page");
        const drills::Question stored =
            problemToAsk(read.tasks[0]).value_or(drills::Problem()).parts.at(0).question;
        QCOMPARE(stored.prompt, "Is </script> a name?");
        QCOMPARE(std::get<ui::Grid>(stored.figures.at(0).content).rows[0].cells[0].text, "=1+1");

        const auto kind = std::ranges::find(drills::allKinds(), drills::Form::Figure, &drills::Kind::form);
        Task drawn = taskOf(asProblem(drills::makeQuestion(*kind, 5)), 5);
        QVERIFY(drawn.hasPictures && problemToAsk(drawn));
        ++drawn.version;
        QVERIFY(!problemToAsk(drawn));
    }

    void aBadPageIsRefused() {
        const QByteArray page = keyElement(sample()).toUtf8();
        const QByteArray opening = page.first(page.indexOf('>') + 1);
        const auto refusal = [](const QByteArray& bytes) {
            return refusalOf([&] { homeworkInPage(bytes, "page"); });
        };
        QVERIFY(refusal(page.chopped(20)).contains("cut short"));
        QVERIFY(refusal(opening + QByteArray(R"({"format":2})").toBase64() + "</script>").contains("newer"));
        QVERIFY(refusal(opening + QByteArray(7'000'000, 'A') + "</script>").contains("5 MB"));
    }

    void pastedTextGivesTheSameResult() {
        const Result result{"山田 太郎 }", {{"B"}, {"１．４３", ""}}};
        const QByteArray plain = resultBytes(sample(), result);
        const QByteArray wide = QStringEncoder(QStringConverter::Utf16LE,
                                               QStringConverter::Flag::WriteBom)(QString::fromLatin1(plain));
        const QList<QByteArray> savings{
            plain, wide, "\xEF\xBB\xBF \r\n\t" + plain.trimmed() + "\xC2\xA0 \r\n\r\n",
            "Dear teacher,\r\n" + plain.first(50) + "\r\n" + plain.sliced(50) + "Thanks"};
        for (const QByteArray& saved : savings) {
            QVERIFY2(resultIn(saved, "result", sample()) == result, saved.constData());
        }
    }

    void aClassIsMarkedFromTheKey() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("inner"));
        const auto put = [&](const QString& name, const QByteArray& bytes) {
            app::saveFile(folder.filePath(name), bytes);
        };
        put("set.html", keyElement(sample()).toUtf8());
        put("a-early.txt", handedIn("=1+1", "B;;"));
        put("b.txt", handedIn("=1+1", "B;3.33;600"));
        put("c-copy.txt", handedIn("=1+1", "B;3.33;600"));
        put("inner/d.txt", handedIn("Bo", "A;1.43;29").replace("{", R"({"marks":4,)"));
        put("e-namesake.txt", handedIn("BO", "A;;7"));
        put("f-foreign.txt", handedIn("Cy", "B;3;600", sample(3)));
        put("g-cut.txt", handedIn("Di", "B;3;600").chopped(9));
        put("h-short.txt", handedIn("Ed", "B;3"));
        put("i-long.txt", handedIn(QString(101, u'x'), "B;3;600"));
        put("j-newer.txt", handedIn("Fay", "B;3;600").replace(R"("format":1)", R"("format":2)"));
        put("k-large.txt", handedIn("Gil", "B;3;600") + QByteArray(1'000'000, ' '));

        const ClassReport report = reportOn({folder.path()});
        QCOMPARE(studentRows(report).sliced(1),
                 (QList<QStringList>{{"=1+1", "4", "1", "3"}, {"Bo", "2", "0", "2"}, {"BO", "0", "0", "0"}}));
        QCOMPARE(questionRows(report)[2].sliced(2), (QStringList{"1", "1", "1", "1", "33%"}));
        QCOMPARE(report.mistakes.size(), 2U);
        QCOMPARE(report.mistakes[0].id, "denial");
        QCOMPARE(report.mistakes[0].students, 2);
        QCOMPARE(report.mistakes[1].questions, QStringList("2(a)"));
        QCOMPARE(report.notices.size(), 1);
        QString skipped;
        for (const SkippedFile& file : report.skipped) {
            QVERIFY(file.reason.contains(file.file));
            skipped += QFileInfo(file.file).fileName().front();
        }
        QCOMPARE(skipped, "acfghijk");

        saveMarks(report, folder.filePath("marks.csv"));
        const QString csv = QString::fromUtf8(app::bytesOfFile(folder.filePath("marks.csv"), 1));
        QVERIFY(csv.contains("\r\n\"'=1+1\",") && csv.contains(",4,4,1,1,2\r\n") &&
                csv.endsWith(",0,4,0,,0\r\n"));
        QVERIFY(!refusalOf([&] { saveMarks(report, folder.filePath("b.txt")); }).isEmpty());

        put("other.html", keyElement(sample(3)).toUtf8());
        QVERIFY(refusalOf([&] { reportOn({folder.path()}); }).contains("different homeworks"));
        QCOMPARE(reportOn({folder.path(), folder.filePath("other.html")}).students.at(0).result.name, "Cy");
        QVERIFY(refusalOf([&] { reportOn({folder.filePath("b.txt")}); }).contains("HTML file"));
    }

    /// These are as they were first written, and must always be read.
    void theFirstFormatsAreRead() {
        const ClassReport report = reportOn({test::inputPath("homework_1")});
        QCOMPARE(studentRows(report).sliced(1), (QList<QStringList>{{"Ada", "2", "0", "2"}}));
    }
};

SENTEI_TEST(HomeworkTest)

} // namespace sentei::homework

#include "homework_test.moc"
