#include "app/common/save_file.h"
#include "app/common/user_error.h"
#include "app/drills/kind.h"
#include "app/drills/study/history_json.h"
#include "app/drills/study/study.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QThread>
#include <QTimeZone>

#include <algorithm>
#include <cstdio>
#include <ranges>
#include <thread>

namespace sentei::study {
namespace {

QByteArray bytesAt(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void runSql(const QString& path, const QString& script) {
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "script");
        database.setDatabaseName(path);
        QVERIFY(database.open());
        for (const QString& statement : script.trimmed().split(u';', Qt::SkipEmptyParts)) {
            QVERIFY2(QSqlQuery(database).exec(statement), qPrintable(statement));
        }
    }
    QSqlDatabase::removeDatabase("script");
}

void writeFirstSchema(const QString& path) {
    runSql(path, QString::fromUtf8(bytesAt(test::inputPath("history_1.sql"))));
}

/// Another program, in the middle of a transaction.
class HeldLock {
public:
    HeldLock(const QString& path, const QString& script) {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "lock");
        database.setDatabaseName(path);
        QVERIFY(database.open());
        for (const QString& statement : script.split(u';')) {
            QVERIFY(QSqlQuery(database).exec(statement));
        }
    }
    ~HeldLock() { QSqlDatabase::removeDatabase("lock"); }
    Q_DISABLE_COPY_MOVE(HeldLock)
};

void copyReleased(const QString& path) {
    app::saveFile(path, bytesAt(test::inputPath("history_1.sqlite")));
}

bool missOneQuestion(Study& study, int seed = 1) {
    study.start(Run::Mode::Topic, {{"lasso-orthonormal", seed}});
    return study.answer("999") && study.run()->answer().verdict;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;

    void verifyReportedAndUntouched(const QString& word) const {
        const QByteArray before = bytesAt(path_);
        Study study(path_);
        QVERIFY(study.progress().standings.empty());
        QVERIFY2(study.problem().contains(word), qPrintable(study.problem()));
        QVERIFY(missOneQuestion(study));
        QCOMPARE(study.progress().missed.size(), 1);
        QVERIFY_THROWS_EXCEPTION(app::UserError, study.exportHistory(path_));
        QCOMPARE(bytesAt(path_), before);
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("history.sqlite");
    }

    void aHistoryOfTheFirstSchemaOpens() {
        writeFirstSchema(path_);
        AnswerLog log(path_);
        const QDateTime noon({2026, 4, 1}, {12, 0}, QTimeZone::utc());
        const std::vector<Attempt> expected{
            {"first", noon, "lasso-orthonormal", 7, "3/8", false, "l1-l2-swapped"},
            {"second", noon.addDays(1), "lasso-orthonormal", 8, "１．２", true}};
        QVERIFY(log.read() == expected);
        QCOMPARE(log.problem(), "");
    }

    void theReleasedHistoryIsMigratedByItsNextAnswer() {
        copyReleased(path_);
        std::vector<Attempt> expected = AnswerLog(path_).read();
        QCOMPARE(expected.size(), 21);
        QVERIFY((expected[0] == Attempt{"b1ec64f1-6f13-4c86-ac86-a10f864d6f00",
                                        QDateTime::fromMSecsSinceEpoch(1798350549627), "intercept-from-means",
                                        749302209, "A", false, "line-misses-means", 1}));
        QCOMPARE(std::ranges::count(expected, 1, &Attempt::version), 21);
        expected.push_back({"new", expected.back().time.addDays(1), "l1-norm", 4, "2", true, {}, 3});
        AnswerLog(path_).append({expected.back()});
        QVERIFY(AnswerLog(path_).read() == expected);
        // SQLite keeps user_version in bytes 60 to 63.
        QCOMPARE(bytesAt(path_).mid(60, 4).toHex(), "00000003");
    }

    void theSecondSchemaAndFormatOpenAndThenTakePartsAndMocks() {
        writeFirstSchema(path_);
        runSql(path_, "ALTER TABLE answers ADD COLUMN version INTEGER NOT NULL DEFAULT 1;"
                      "UPDATE answers SET version = 5 WHERE id = 'second'; PRAGMA user_version = 2");
        const QString carried = folder_->filePath("carried.json");
        app::saveFile(carried, R"({"format":2,"answers":[{"id":"second","time":"2026-04-02T12:00:00.000Z",
            "kind":"lasso-orthonormal","version":5,"seed":8,"given":"１．２","right":true,"mistake":""}]})");
        std::vector<Attempt> expected = AnswerLog(path_).read();
        QCOMPARE(expected.size(), 2);
        QVERIFY(readHistory(carried) == std::vector{expected[1]});
        expected.push_back({"new",
                            expected[1].time.addDays(1),
                            "a-problem",
                            4,
                            "2",
                            true,
                            {},
                            1,
                            2,
                            5,
                            3,
                            true,
                            1,
                            "an-exam",
                            "hard"});
        AnswerLog(path_).append({expected.back()});
        QVERIFY(AnswerLog(path_).read() == expected);
        writeHistory(carried, expected);
        QVERIFY(readHistory(carried) == expected);
    }

    void theReleasedAnswersAreMarkedAsTheyWere() {
        copyReleased(path_);
        int replayed = 0;
        for (const Attempt& attempt : AnswerLog(path_).read()) {
            if (drills::kindNamed(attempt.kind).version == attempt.version) {
                const drills::Verdict verdict =
                    Item{attempt.kind, attempt.seed, {{.given = attempt.given}}}.judge().at(0).value();
                QCOMPARE(verdict.isRight, attempt.isRight);
                QCOMPARE(verdict.mistake, attempt.mistake);
                ++replayed;
            }
        }
        QVERIFY(replayed > 0);
    }

    void anExportOfTheFirstFormatIsReadAndVersionsAreCarried() {
        copyReleased(path_);
        std::vector<Attempt> attempts = readHistory(test::inputPath("history_1.json"));
        QVERIFY(std::ranges::equal(attempts, AnswerLog(path_).read() | std::views::take(3)));
        attempts[1].version = 2;
        const QString carried = folder_->filePath("carried.json");
        writeHistory(carried, attempts);
        QVERIFY(bytesAt(carried).contains(R"("format": 3)"));
        QVERIFY(readHistory(carried) == attempts);
    }

    void aMarkedAnswerSurvivesAKill() {
        // The child is this same test, told where to answer.
        if (const QString childPath = qEnvironmentVariable("SENTEI_CHILD_HISTORY"); !childPath.isEmpty()) {
            Study study(childPath);
            study.start(Run::Mode::Topic, {{"lasso-orthonormal", 5}});
            connect(&study, &Study::changed, [] {
                std::puts("marked");
                std::fflush(stdout);
                QThread::sleep(60);
            });
            study.answer("999");
            return;
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SENTEI_CHILD_HISTORY", path_);
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"history_test", QTest::currentTestFunction()});
        for (QByteArray output; !output.contains("marked"); output += child.readAll()) {
            QVERIFY(child.waitForReadyRead());
        }
        child.kill();
        QVERIFY(child.waitForFinished());
        QCOMPARE(child.exitStatus(), QProcess::CrashExit);
        const std::vector<Attempt> attempts = AnswerLog(path_).read();
        QCOMPARE(attempts.size(), 1);
        QCOMPARE(attempts[0].seed, 5);
    }

    void twoWritersAtOnceLoseNothing() {
        const auto write = [this](const QString& name) {
            AnswerLog log(path_);
            for (int seed = 0; seed < 20; ++seed) {
                log.append({{name + QString::number(seed), QDateTime::currentDateTimeUtc(), "kind", seed}});
            }
        };
        std::thread other(write, "other");
        write("own");
        other.join();
        QCOMPARE(AnswerLog(path_).read().size(), 40);
    }

    void readingWritesNothingAndNeedsNoWriteLock() {
        QVERIFY(AnswerLog(path_).read().empty());
        QVERIFY(!QFile::exists(path_));
        writeFirstSchema(path_);
        const QByteArray before = bytesAt(path_);
        QCOMPARE(AnswerLog(path_).read().size(), 2);
        QCOMPARE(bytesAt(path_), before);
        const HeldLock lock(path_, "BEGIN IMMEDIATE");
        AnswerLog log(path_);
        QCOMPARE(log.read().size(), 2);
        QCOMPARE(log.problem(), "");
    }

    void anAnswerOutlivesItsWindowWhateverTheLock() {
        writeFirstSchema(path_);
        std::size_t answers = 2;
        for (const char* script : {"BEGIN; SELECT * FROM answers", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"}) {
            {
                const HeldLock lock(path_, script);
                Study study(path_);
                QVERIFY(missOneQuestion(study));
                QCOMPARE(study.problem(), "");
            }
            QCOMPARE(AnswerLog(path_).read().size(), ++answers);
        }
        Study later(path_);
        QVERIFY(missOneQuestion(later));
        QVERIFY(QDir(path_ + ".waiting").isEmpty());
        QCOMPARE(AnswerLog(path_).read().size(), answers + 1);
    }

    void aHistoryThatIsLockedSaysSoAndIsNotExportedInPart() {
        writeFirstSchema(path_);
        Study study(path_);
        QCOMPARE(study.progress().missed.size(), 1);
        const HeldLock lock(path_, "BEGIN EXCLUSIVE");
        QVERIFY(missOneQuestion(study));
        QCOMPARE(study.progress().missed.size(), 2);
        QVERIFY(study.problem().contains(u"locked"));
        QVERIFY_THROWS_EXCEPTION(app::UserError, study.exportHistory(folder_->filePath("part.json")));
    }

    void aFileThatIsNoDatabaseIsLeftAlone() {
        app::saveFile(path_, QByteArray("notes ").repeated(200));
        verifyReportedAndUntouched("damaged");
    }

    void aDamagedPageIsLeftAlone() {
        writeFirstSchema(path_);
        app::saveFile(path_, bytesAt(path_).replace(4096, 64, QByteArray(64, 'x')));
        verifyReportedAndUntouched("damaged");
    }

    void aTruncatedFileIsLeftAlone() {
        writeFirstSchema(path_);
        app::saveFile(path_, bytesAt(path_).left(5000));
        verifyReportedAndUntouched("damaged");
    }

    void anotherProgramsDatabaseIsLeftAlone() {
        runSql(path_, "CREATE TABLE recipes (name TEXT)");
        verifyReportedAndUntouched("damaged");
    }

    void aNewerHistoryIsLeftAlone() {
        writeFirstSchema(path_);
        runSql(path_, "PRAGMA user_version = 4");
        verifyReportedAndUntouched("newer");
    }

    void anUnwritableFolderStillDrillsAndCatchesUp() {
        app::saveFile(path_, "a file where a folder should be");
        Study study(path_ + "/history.sqlite");
        QVERIFY(missOneQuestion(study));
        QVERIFY(study.problem().startsWith("Nothing is saved"));
        QCOMPARE(study.exportHistory(folder_->filePath("kept.json")), 1);
        QVERIFY(QFile::remove(path_));
        QVERIFY(missOneQuestion(study, 2));
        QCOMPARE(study.problem(), "");
        QCOMPARE(AnswerLog(path_ + "/history.sqlite").read().size(), 2);
    }

    void importMergesWithoutDuplicates() {
        writeFirstSchema(path_);
        const QString carried = folder_->filePath("carried.json");
        const QString otherPath = folder_->filePath("other.sqlite");
        QCOMPARE(Study(path_).exportHistory(carried), 2);
        Study other(otherPath);
        QVERIFY(missOneQuestion(other));
        QCOMPARE(other.importHistory(carried), 2);
        QCOMPARE(other.importHistory(carried), 0);
        QCOMPARE(other.exportHistory(carried), 3);
        QCOMPARE(Study(path_).importHistory(carried), 1);
        QVERIFY(AnswerLog(path_).read() == AnswerLog(otherPath).read());
    }

    void aBadFileIsRefusedWhole() {
        const QByteArray good =
            R"({"id":"a","time":"2026-04-01T12:00:00Z","kind":"k","seed":1,"given":"A","right":true})";
        const auto afterGood = [&](const char* part, const char* replacement) -> QByteArray {
            return R"({"format":1,"answers":[)" + good + ',' + QByteArray(good).replace(part, replacement) +
                   "]}";
        };
        const QString file = folder_->filePath("bad.json");
        Study study(path_);
        for (const QByteArray& bytes : QByteArrayList{
                 "", R"({"format":1})", R"({"format":4,"answers":[]})",
                 R"({"format":2,"answers":[)" + good + "]}", afterGood("04-01", "04-31"),
                 afterGood(":1,", ":-1,"), afterGood("true", "1"), afterGood(R"("a")", R"("")"),
                 afterGood("}", ""), afterGood("}", R"(,"mock":{"id":"","difficulty":"hard"}})"),
                 afterGood("}",
                           R"(,"part":{"number":4,"of":3,"marks":1,"follows_slip":false,"hints":0}})")}) {
            app::saveFile(file, bytes);
            QVERIFY_THROWS_EXCEPTION(app::UserError, study.importHistory(file));
        }
        QVERIFY(AnswerLog(path_).read().empty());
        app::saveFile(file, afterGood("true", "true"));
        QCOMPARE(study.importHistory(file), 1);
    }
};

SENTEI_TEST(HistoryTest)

} // namespace sentei::study

#include "history_test.moc"
