#include "app/export/web/pages.h"
#include "app/export/web/svg_pieces.h"
#include "app/labs/catalogue.h"
#include "app/scenes/lessons/reading.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QFile>
#include <QImageReader>
#include <QTemporaryDir>

namespace sentei::test {
namespace {

// What needs a browser is in tests/web.
class LiveExportTest : public QObject {
    Q_OBJECT

    static app::LiveGrid gridOf(const QString& lab, const app::LiveRequest& request) {
        const labs::Scene scene = labs::labNamed(lab).openingScene({});
        return app::liveGrid(scene, app::ExportJob().frameOf(scene), request);
    }

    QTemporaryDir folder_;

private slots:
    void slidersAreThinnedToFitAndKeepTheirEnds() {
        QCOMPARE(gridOf("overview", {{"lambda", "penalty"}}).size(), 41 * 4);
        const app::LiveGrid grid = gridOf("overview", {{"lambda", "noise", "points"}});
        QCOMPARE(grid.size(), 10 * 10 * 10);
        const ui::Parameter points = labs::labNamed("overview").setting("points").parameter;
        QCOMPARE(grid.sceneAt(0).at("points"), ui::Value(points.minimum));
        QCOMPARE(grid.sceneAt(9).at("points"), ui::Value(points.maximum));
    }

    void aGoalIsWithinReach() {
        const app::LiveGrid grid =
            gridOf("overview", {.controls = {"lambda:5"}, .goal = {{"lambda", 0.123}}});
        QCOMPARE(grid.size(), 5);
        QCOMPARE(grid.sceneAt(grid.controls.front().goal).at("lambda"), ui::Value(0.123));
        QVERIFY(grid.sceneAt(grid.controls.front().opening) == grid.opening);
    }

    void everyTaskOfTheCourseCanBeMetOnItsPage() {
        for (const QString& id : app::courseIds()) {
            app::ExportJob job;
            for (const app::LessonStep& step : app::openLesson(id).steps) {
                if (!step.task) {
                    continue;
                }
                const app::LiveGrid grid = web::gridOfStep(step, job.frameOf(step.scene));
                int index = 0;
                for (const app::LiveControl& control : grid.controls) {
                    index = index * static_cast<int>(control.positions.size()) + control.goal;
                }
                const labs::Scene solved = grid.sceneAt(index);
                QVERIFY2(app::Reading(solved, job.frameOf(solved)).meets(*step.task),
                         qPrintable(id + ": " + step.title.text()));
            }
        }
    }

    void wrongRequestsAreRefusedAndWriteNothing_data() {
        QTest::addColumn<QString>("live");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("message");
        QTest::newRow("unknown") << "lamda" << "a.html" << "lambda";
        QTest::newRow("twice") << "lambda,lambda" << "a.html" << "each once";
        QTest::newRow("four") << "lambda,penalty,noise,points" << "a.html" << "Drop points";
        QTest::newRow("positions") << "lambda:x" << "a.html" << "number of positions";
        QTest::newRow("still") << "lambda" << "a.png" << "FILE.html";
        QTest::newRow("two in a GIF") << "lambda,noise" << "a.gif" << "only one";
    }

    void wrongRequestsAreRefusedAndWriteNothing() {
        QFETCH(QString, live);
        QFETCH(QString, file);
        QFETCH(QString, message);
        const CommandRun run =
            runCommand({"show", "overview", "--live", live, "--export", folder_.filePath(file)});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QVERIFY(!QFile::exists(folder_.filePath(file)));
    }

    void aSweepLoopsThroughThePositions() {
        const QString path = folder_.filePath("sweep.gif");
        QCOMPARE(runCommand({"show", "geometry", "--live", "lambda:4", "--size", "641x360", "--export", path})
                     .status,
                 0);
        QImageReader gif(path);
        QCOMPARE(gif.imageCount(), 4);
        QCOMPARE(gif.loopCount(), -1);
        const QImage first = gif.read();
        QCOMPARE(first.size(), QSize(641, 360));
        QCOMPARE(first.pixelColor(0, 0), QColor(Qt::white));
        QVERIFY(gif.read() != first);
    }

    void drawingsLoseOnlyWhatIsNeedless() {
        const QStringList pieces = web::svgPieces(
            "<svg><title>Sentei</title><g><g fill='red'></g>"
            "<g fill='blue' fill-opacity='1' font-size='9'><path d='M1.2345,-0.04 L1e-5,20'/></g>"
            "<g fill='blue'><circle cx='3.06' cy='4' r='2.25'/></g></g></svg>");
        QCOMPARE(pieces.join(u'|').replace(u'"', u'\''),
                 "<g fill='blue'><path d='M1.2,0 L0,20'/><circle cx='3.1' cy='4' r='2.25'/></g>");
    }
};

} // namespace

SENTEI_TEST(LiveExportTest)

} // namespace sentei::test

#include "live_export_test.moc"
