#include "app/scenes/ready_decks.h"
#include "app/window/file_commands.h"
#include "app/window/lab_panel.h"
#include "app/window/stage.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"
#include "widgets/controls/control.h"
#include "widgets/frame/text_page.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QToolButton>

namespace sentei::test {
namespace {

class PresentingTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    static QStringList namesOnShow(const DrivenWindow& window) {
        QStringList names;
        for (const Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible()) {
                names << widget->objectName();
            }
        }
        names.sort();
        return names;
    }

    static void choose(DrivenWindow& window, const QString& menu, const QString& entry) {
        auto& button = window.shown<QToolButton>(menu);
        button.click();
        button.findChild<QAction*>(entry)->trigger();
        button.findChild<QMenu*>()->close();
    }

    static bool hasPinnedCurve(DrivenWindow& window) {
        return std::ranges::count(window.plot("fit").plot().curves, "pinned", &ui::Curve::name) == 1;
    }

    static double degreeOnShow(DrivenWindow& window) {
        return window.session().scene()[labs::Key<double>("degree")];
    }

    QTemporaryDir folder_;

private slots:
    void cleanup() { ui::setBoldLines(false); }

    void arrowsTurnSlidesWhilePresenting() {
        DrivenWindow window("geometry");
        window.trigger("deck-trees");
        window.settle();
        window.setPresenting(true);
        window.settle();
        window.press(Qt::Key_Right);
        QCOMPARE(window.workspace().deck.index(), 1);
        window.press(Qt::Key_Left);
        QCOMPARE(window.workspace().deck.index(), 0);
    }

    void theMenuOpensEachReadyDeckOnOnePicture() {
        DrivenWindow window("geometry");
        for (const app::ReadyDeck& deck : app::readyDecks()) {
            window.trigger("deck-" + deck.id);
            window.settle();
            const app::Slide first = app::openDeck(deck.path()).front();
            QCOMPARE(window.session().scene().lab, first.scene.lab);
            QCOMPARE(namesOnShow<ui::FigureView>(window), first.parts.figures);
        }
    }

    void aClickerTakesASlideStepByStep() {
        DrivenWindow window("geometry");
        window.files().open(inputPath("talk.sentei"));
        window.press(Qt::Key_F5);
        QCOMPARE(window.shown<ui::TextPage>({}).accessibleName(), "Today <b>");
        QVERIFY(namesOnShow<ui::FigureView>(window).isEmpty() && namesOnShow<ui::Control>(window).isEmpty());

        window.press(Qt::Key_PageDown);
        QCOMPARE(namesOnShow<ui::FigureView>(window), QStringList{"fit"});
        QCOMPARE(namesOnShow<ui::Control>(window), QStringList{"degree"});
        QVERIFY(std::ranges::none_of(window.findChildren<QLabel*>("notice-text"), &QWidget::isVisible));
        QTRY_VERIFY(hasPinnedCurve(window));
        const QRect place = window.plot("fit").geometry();
        window.press(Qt::Key_PageDown);
        QCOMPARE(namesOnShow<ui::FigureView>(window), (QStringList{"by-degree", "fit"}));
        QCOMPARE(window.plot("fit").geometry(), place);
        QCOMPARE(degreeOnShow(window), 14);
        window.press(Qt::Key_PageDown);
        QTRY_COMPARE(degreeOnShow(window), 15);
        QVERIFY(window.workspace().overlay.veil().test);
        window.press(Qt::Key_PageDown);
        QVERIFY(!window.workspace().overlay.veil().test);

        window.press(Qt::Key_PageDown);
        QCOMPARE(namesOnShow<ui::FigureView>(window), QStringList{"contours"});
        QCOMPARE(window.stage().width(), window.width());
        window.press(Qt::Key_Escape);
        QVERIFY(!window.isPresenting() && namesOnShow<ui::Control>(window).size() > 1);
    }

    void aKeyShowsTheNotesOnOneScreen() {
        DrivenWindow window("geometry");
        window.files().open(inputPath("talk.sentei"));
        window.press(Qt::Key_F5);
        QVERIFY(namesOnShow<QPlainTextEdit>(window).isEmpty());
        window.press(Qt::Key_F6);
        QCOMPARE(window.shown<QPlainTextEdit>({}).toPlainText(), "Welcome them.");
        QCOMPARE(window.shown<QLabel>("next-title").text(), "Next: Degrees");
        window.press(Qt::Key_F6);
        QVERIFY(namesOnShow<QPlainTextEdit>(window).isEmpty());
    }

    void choosingALabLeavesASlideOfText() {
        DrivenWindow window("geometry");
        window.trigger("add-text-slide");
        QCOMPARE(namesOnShow<ui::TextPage>(window).size(), 1);
        window.session().openLab("polynomial");
        window.settle();
        QVERIFY(namesOnShow<ui::TextPage>(window).isEmpty() && window.plot("fit").isVisible());
    }

    void aSlideIsWrittenInThePanelUndoneAndSaved() {
        DrivenWindow window("polynomial");
        window.trigger("pin");
        window.type("degree", "1");
        QTest::keyClick(&window.plot("fit"), Qt::Key_E);
        window.trigger("add-slide");
        choose(window, "slide-figures", "by-degree");
        QCOMPARE(namesOnShow<ui::FigureView>(window), QStringList{"by-degree"});
        choose(window, "slide-figures", "fit");
        choose(window, "slide-controls", "degree");
        choose(window, "slide-sweep", "lambda");
        window.trigger("undo");
        QTest::keyClicks(&window.shown<QPlainTextEdit>("slide-words"), "Why?");
        window.trigger("add-text-slide");
        QTest::keyClicks(&window.shown<QPlainTextEdit>("slide-words"), "- one");
        QVERIFY(window.workspace().hasUnsavedWork());
        const QString path = folder_.filePath("written.sentei");
        window.triggerWithFile("save", path);

        DrivenWindow later("geometry");
        later.files().open(path);
        later.settle();
        const app::Deck& deck = later.workspace().deck.slides();
        QVERIFY((deck.at(0).parts == app::SlideParts{{"by-degree", "fit"}, QStringList{"degree"}}));
        QCOMPARE(deck.at(0).words.text(), "Why?");
        QVERIFY(deck.at(1).isText() && deck.at(1).words.text() == "- one");
        QCOMPARE(namesOnShow<ui::FigureView>(later), QStringList{"fit"});
        QTRY_VERIFY(hasPinnedCurve(later));
    }
};

} // namespace

SENTEI_TEST(PresentingTest)

} // namespace sentei::test

#include "presenting_test.moc"
