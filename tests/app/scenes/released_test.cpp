#include "app/scenes/deck.h"
#include "app/scenes/lessons/reading.h"
#include "app/scenes/value_json.h"
#include "tests/support/test.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sentei::app {
namespace {

/// The files in tests/inputs/released_1 were written by the first release, and must open for good.
class ReleasedTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonIn(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                              : QJsonObject();
    }

private slots:
    void aSceneOfEveryViewOpensWithAllItsValues() {
        const QFileInfoList files = QDir(test::inputPath("released_1")).entryInfoList({"*.sentei"});
        QCOMPARE(files.size(), 52);
        for (const QFileInfo& file : files) {
            const QJsonObject stored = jsonIn(file.filePath())["scenes"].toArray().first().toObject();
            const labs::Scene scene = openDeck(file.filePath()).at(0).scene;
            QCOMPARE(scene.lab, stored["lab"].toString());
            QCOMPARE(scene.table != nullptr, stored.contains("table"));
            const QJsonObject values = stored["params"].toObject();
            for (const QString& id : values.keys()) {
                QCOMPARE(toJson(scene.at(id)), values[id]);
            }
        }
    }

    void aLessonPlaysToItsEnd() {
        const QString path = test::inputPath("released_1/lesson.json");
        const QJsonArray steps = jsonIn(path)["steps"].toArray();
        const Lesson lesson = openLesson(path);
        QCOMPARE(std::ssize(lesson.steps), steps.size());
        const QString played = playLesson(lesson);
        for (const QJsonValue step : steps) {
            QVERIFY(played.contains(step["title"]["en"].toString()));
            QVERIFY(played.contains(step["task"]["hint"]["en"].toString()));
        }
        QVERIFY(lesson.recap.empty() && lesson.questions.empty());
    }
};

} // namespace

SENTEI_TEST(ReleasedTest)

} // namespace sentei::app

#include "released_test.moc"
