#include "app/tables/import/import_dialog.h"
#include "app/tables/import/table_importer.h"
#include "app/window/file_commands.h"
#include "app/window/stage.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QSettings>

namespace sentei::test {
namespace {

/// What the window tells the user, and where.
class TellingTest : public QObject {
    Q_OBJECT

    /// Enough for the settings' lock, and too little to be sure of the settings.
    static constexpr int room = 200;

private slots:
    void init() {
        QSettings settings;
        settings.clear();
        settings.setValue("theme", "light"); // So that their folder exists.
    }

    void anExamDateThatIsNotStoredIsReported() {
        SKIP_WITHOUT_FULL_DISK();
        DrivenWindow window("geometry");
        {
            const FullDisk full(room);
            window.workspace().study.setExamDate({2040, 2, 1});
        }
        window.settle();
        QVERIFY(window.error().contains("exam date"));
    }

    void aLessonsPlaceThatIsNotStoredIsReportedOnce() {
        SKIP_WITHOUT_FULL_DISK();
        DrivenWindow window("geometry");
        const auto errorAfter = [&](const auto& action) {
            {
                const FullDisk full(room);
                action();
            }
            window.settle();
            return window.error();
        };
        QVERIFY(errorAfter([&] { window.files().startLesson("norms"); }).contains("place in the lesson"));
        QCOMPARE(errorAfter([&] { window.workspace().lesson.goTo(1); }), "");
    }

    void aRecentFileThatIsNotStoredIsReported() {
        SKIP_WITHOUT_FULL_DISK();
        DrivenWindow window("polynomial");
        window.files().importer().openFile(inputPath("sine.csv"));
        auto& dialog = window.shown<app::ImportDialog>({});
        QTRY_VERIFY(dialog.table().dataset != nullptr);
        {
            const FullDisk full(room);
            dialog.accept();
        }
        window.settle();
        QVERIFY(window.error().contains("recent"));
    }

    void newsLeavesTheSentenceAndTheReadoutsClear() {
        const DrivenWindow window("geometry");
        auto& stage = window.shown<app::Stage>({});
        const QString message = QString("Saved as %1.").arg(QString(300, u'x'));
        stage.showNews(message);
        for (const QLabel* label : stage.findChildren<QLabel*>()) {
            if (label->text().startsWith("Saved as")) {
                QVERIFY(stage.board().geometry().contains(label->geometry()));
                return;
            }
        }
        QFAIL("The news is not shown.");
    }
};

} // namespace

SENTEI_TEST(TellingTest)

} // namespace sentei::test

#include "telling_test.moc"
