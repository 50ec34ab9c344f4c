#include "app/window/file_commands.h"
#include "app/window/speaker_view.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScreen>

namespace sentei::test {
namespace {

/// CMake runs it on the screens of tests/inputs/two_screens.json.
class TwoScreensTest : public QObject {
    Q_OBJECT

    static QWidget* speakersWindow() {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window->isVisible() && qobject_cast<app::SpeakerView*>(window) != nullptr) {
                return window;
            }
        }
        return nullptr;
    }

private slots:
    void cleanup() { ui::setBoldLines(false); }

    void theSpeakerHasTheNotesAndTheClassTheSlides() {
        if (QApplication::screens().size() != 2) {
            QSKIP("It needs two screens.");
        }
        DrivenWindow window("geometry");
        const QRect home = window.geometry();
        window.files().open(inputPath("talk.sentei"));
        window.trigger("present");
        QVERIFY(speakersWindow() != nullptr);
        QTRY_COMPARE(window.screen()->name(), "projector");
        QCOMPARE(speakersWindow()->screen()->name(), "laptop");
        QCOMPARE(speakersWindow()->findChild<QPlainTextEdit*>()->toPlainText(), "Welcome them.");
        QVERIFY(speakersWindow()->findChild<QLabel*>("clock")->text().startsWith("0:0"));
        QTRY_VERIFY(!window.workspace().nextFrame.frame().figures.empty());
        QVERIFY(!speakersWindow()->findChild<QLabel*>("next-picture")->pixmap().isNull());

        speakersWindow()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(speakersWindow()));
        QTest::keyClick(speakersWindow(), Qt::Key_PageDown);
        QCOMPARE(speakersWindow()->findChild<QPlainTextEdit*>()->toPlainText(), "The answer is three.");

        window.trigger("notes");
        QTRY_COMPARE(window.screen()->name(), "laptop");
        QCOMPARE(speakersWindow()->screen()->name(), "projector");
        QTest::keyClick(speakersWindow(), Qt::Key_Escape);
        QVERIFY(!window.isFullScreen() && speakersWindow() == nullptr);
        QTRY_COMPARE(window.geometry(), home);
    }
};

} // namespace

SENTEI_TEST(TwoScreensTest)

} // namespace sentei::test

#include "two_screens_test.moc"
