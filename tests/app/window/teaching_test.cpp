#include "app/common/language.h"
#include "app/drills/kind.h"
#include "app/drills/page/drill_page.h"
#include "app/export/figure_text.h"
#include "app/window/file_commands.h"
#include "app/window/stage.h"
#include "app/workspace/recovery.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"
#include "widgets/controls/control.h"
#include "widgets/frame/headline.h"
#include "widgets/model/marked_text.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSettings>
#include <QSignalSpy>
#include <QSlider>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QToolButton>

namespace sentei::test {
namespace {

class TeachingTest : public QObject {
    Q_OBJECT

    static double degreeIn(DrivenWindow& window) {
        return window.session().scene()[labs::Key<double>("degree")];
    }

    static bool holdsRole(const ui::Plot& plot, ui::Role role) {
        return std::ranges::any_of(plot.curves,
                                   [role](const ui::Curve& curve) { return curve.style.role == role; });
    }

    QTemporaryDir folder_;

private slots:
    void cleanup() {
        QSettings().clear(); // Or a lesson would open where an earlier test left it.
        app::setLanguage("en");
        ui::setLook(ui::Look::Light);
        ui::setBoldLines(false);
    }

    void aSceneIsSavedAndOpenedAgain() {
        const QString path = folder_.filePath("mine");
        DrivenWindow first("polynomial");
        first.type("degree", "4");
        first.triggerWithFile("save", path);
        QVERIFY(!first.workspace().hasUnsavedWork());

        DrivenWindow second("geometry");
        second.triggerWithFile("open", path + ".sentei");
        QCOMPARE(second.slider("degree").value(), 4);
        QCOMPARE(second.readout("test_rmse"), first.readout("test_rmse"));

        QVERIFY(QFile::resize(path + ".sentei", 40));
        second.triggerWithFile("open", path + ".sentei");
        QVERIFY(second.error().contains("damaged"));
        QVERIFY(second.session().scene() == first.session().scene());
    }

    void aDragIsOneStepToUndo() {
        DrivenWindow window("polynomial");
        window.type("degree", "4");
        window.drag(window.slider("degree"), {60, 5}, {1000, 5});
        QCOMPARE(degreeIn(window), 15);
        window.session().openLab("geometry");
        for (const auto& [action, degree] :
             {std::pair{"undo", 4}, {"undo", 9}, {"redo", 4}, {"redo", 15}, {"reset-lab", 9}, {"undo", 15}}) {
            window.trigger(action);
            QCOMPARE(window.slider("degree").value(), degree);
        }
    }

    void aDeckIsWalkedByAClicker() {
        DrivenWindow window("polynomial");
        window.trigger("add-slide");
        QTest::keyClicks(&window.shown<QLineEdit>({}, &window.shown<QWidget>("deck")), " <i>");
        window.type("degree", "1");
        window.trigger("hide-test");
        window.trigger("add-slide");
        window.session().openLab("geometry");
        window.trigger("hide-test");
        window.trigger("add-slide");

        window.press(Qt::Key_F5);
        QVERIFY(window.isFullScreen() && !window.findChild<QListWidget*>("labs")->isVisible());
        window.press(Qt::Key_PageUp);
        window.press(Qt::Key_PageUp);
        QCOMPARE(degreeIn(window), 9);
        QCOMPARE(window.shown<ui::Headline>({}).accessibleName(), "Polynomial fit <i>");
        window.press(Qt::Key_PageDown);
        QCOMPARE(degreeIn(window), 1);
        QVERIFY(!holdsRole(window.plot("by-degree").plot(), ui::Role::Test));
        window.press(Qt::Key_PageDown);
        QVERIFY(holdsRole(window.plot("by-degree").plot(), ui::Role::Test));
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.session().lab().id, "geometry");
        window.press(Qt::Key_Escape);
        QVERIFY(!window.isFullScreen());
    }

    void aPredictionThatComesAfterItsLessonIsIgnored() {
        DrivenWindow window("geometry");
        window.files().startLesson("geometry");
        window.settle();
        auto& choice = window.shown<QAbstractButton>("choice");
        const QSignalSpy phases(&window.workspace().lesson, &app::LessonPlayer::phaseChanged);
        window.workspace().lesson.stop();
        choice.click();
        QCOMPARE(phases.size(), 0);
    }

    void aHalfTypedNumberIsDroppedWithItsLab() {
        DrivenWindow window("polynomial");
        auto& field = window.shown<QLineEdit>({}, &window.control("degree"));
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "11");
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.session().lab().id, "bias-variance");
        QCOMPARE(window.session().scene()[labs::Key<int>("degree")],
                 app::openingSceneOf(window.session().lab())[labs::Key<int>("degree")]);
        window.press(Qt::Key_PageUp);
        QCOMPARE(degreeIn(window), 9);
    }

    void theLanguageAndTheThemeChangeWithoutLosingTheScene() {
        DrivenWindow window("polynomial");
        window.type("degree", "12");
        window.trigger("ja");
        window.trigger("dark");
        QCOMPARE(window.slider("degree").value(), 12);
        QCOMPARE(window.slider("degree").accessibleName(), "次数");
        QVERIFY(window.plot("fit").accessibleDescription().contains("過学習"));
        QVERIFY(window.stage().grab().toImage().pixelColor(2, 20).lightness() < 60);
        window.trigger("undo");
        QCOMPARE(degreeIn(window), 9);
    }

    void generatedClassesAreNamedInThePresentLanguage() {
        DrivenWindow window("splitting");
        window.trigger("ja");
        QByteArray numbers;
        for (const ui::Figure& figure : window.session().frame().figures) {
            numbers += app::toCsv(figure);
        }
        QVERIFY(numbers.contains("正常") && !numbers.contains("healthy"));
    }

    void pinnedCurvesStayBehind() {
        DrivenWindow window("polynomial");
        const std::vector<ui::Xy> wiggly = window.plot("fit").plot().curves.back().points;
        window.trigger("pin");
        window.type("degree", "1");
        const std::vector<ui::Curve>& curves = window.plot("fit").plot().curves;
        QVERIFY(curves.front().points == wiggly && curves.front().style.dashed &&
                curves.back().points != wiggly);
    }

    void aDoubleClickEnlargesAFigureAndAddsNoPoint() {
        DrivenWindow window("polynomial");
        ui::PlotView& view = window.plot("fit");
        QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {},
                           view.mapTo(&window, view.mapping().toPixel({0.7, 1.6}).toPoint()));
        window.settle();
        QCOMPARE(view.size(), window.stage().board().size());
        QCOMPARE(view.plot().dots.back().points.size(), 10U);
    }

    void theKeyboardMovesAPoint() {
        DrivenWindow window("polynomial");
        ui::PlotView& view = window.plot("fit");
        const ui::Xy before = view.plot().dots.back().points.at(1);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Space, Qt::Key_Up, Qt::Key_Up}) {
            QTest::keyClick(&view, key);
        }
        window.settle();
        VERIFY_NEAR(view.plot().dots.back().points.at(1).x, before.x, 1e-9);
        QVERIFY(view.plot().dots.back().points.at(1).y > before.y + 0.1);
        QTest::keyClick(&view, Qt::Key_Delete);
        window.settle();
        QCOMPARE(view.plot().dots.back().points.size(), 9U);
    }

    void playSweepsASlider() {
        DrivenWindow window("polynomial");
        window.type("degree", "14");
        window.shown<QToolButton>("play", &window.control("degree")).click();
        QTRY_COMPARE(degreeIn(window), 15);
    }

    void aLessonAsksFirstChecksItsTaskAndKeepsItsPlace() {
        {
            DrivenWindow window("overview");
            window.triggerWithFile("open-lesson", inputPath("lesson.json"));
            QVERIFY(window.shown<ui::Headline>({}).sentence().contains("hidden"));
            window.click(window.shown<QAbstractButton>("choice"), {3, 3});
            QCOMPARE(std::ranges::count_if(window.findChildren<ui::Control*>(), &QWidget::isVisible), 1);
            const QPoint sliderPlace = window.slider("lambda").mapTo(&window, QPoint());
            window.type("lambda", "1.1");
            QCOMPARE(window.workspace().lesson.phase(), app::LessonPlayer::Phase::Working);
            window.type("lambda", "1.15");
            QVERIFY(std::ranges::any_of(window.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text() == "It was 0 by λ = 1.15.";
            }));
            QCOMPARE(window.slider("lambda").mapTo(&window, QPoint()), sliderPlace);
            window.press(Qt::Key_PageDown);
        }
        DrivenWindow later("overview");
        later.trigger("continue");
        QCOMPARE(later.session().scene()[labs::Key<QString>("penalty")], "ridge");
    }

    void showMeOpensTheQuestionsLabWithAWayBack() {
        DrivenWindow window("overview");
        window.trigger("drills");
        auto& page = window.shown<app::DrillPage>({});
        const drills::Question question = drills::makeQuestion(drills::kindNamed("lasso-orthonormal"), 1);
        emit page.showMeAsked(drills::sceneOf(question));
        window.settle();
        VERIFY_NEAR(window.plot("contours").plot().dots.front().points.front().x, question.answer, 1e-12);
        QVERIFY(!page.isVisible() && !window.workspace().hasUnsavedWork());
        window.click(window.shown<QToolButton>("way-back"), {3, 3});
        QVERIFY(page.isVisible() && !window.stage().isVisible());
        QCOMPARE(window.session().sceneAsLeft("geometry")[labs::Key<double>("rho")], 0.6);
        window.press(Qt::Key_PageDown);
        QVERIFY(page.isVisible());
    }

    void showMeKeepsTheQuestionInSightAndPointsToItsAnswer() {
        DrivenWindow window("overview");
        window.trigger("drills");
        study::Study& study = window.workspace().study;
        for (const char* kind : {"lasso-orthonormal", "weakness-claims"}) {
            study.start(study::Run::Mode::Topic, {{kind, 1}});
            study.giveUp();
            const drills::Question question = study.run()->question();
            QTest::keyClick(&window.shown<app::DrillPage>({}), Qt::Key_S);
            window.settle();
            QCOMPARE(window.shown<QLabel>("asked").text(), ui::unmarked(question.prompt));
            const QString pointer = window.shown<QLabel>("pointer").text();
            QVERIFY2(pointer.contains(question.choices.empty() ? question.answerText() : "shaded controls"),
                     qPrintable(pointer));
            const auto isShaded = [](const QWidget* each) { return each->property("shaded").toBool(); };
            QCOMPARE(std::ranges::any_of(window.findChildren<QWidget*>(), isShaded),
                     !question.choices.empty());
            window.press(Qt::Key_Escape);
            QVERIFY(window.findChild<QWidget*>("show-me-card")->isHidden());
        }
    }

    void quittingAsksAboutUnsavedWork() {
        DrivenWindow window("polynomial");
        window.type("degree", "2");
        for (const QMessageBox::StandardButton answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QTimer::singleShot(0, [answer] {
                qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(answer)->click();
            });
            QCOMPARE(window.close(), answer == QMessageBox::Discard);
        }
    }

    void workLeftByACrashIsRecoveredOnce() {
        QDir root(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        root.removeRecursively();
        DrivenWindow running("polynomial");
        const app::Recovery keeping(running.workspace());
        running.type("degree", "2");
        QTRY_VERIFY(QFile::exists(root.path()));
        const QString copy =
            root.filePath(root.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0) + "/labs.sentei");
        QTRY_VERIFY(QFile::exists(copy));

        DrivenWindow next("overview");
        app::Recovery recovery(next.workspace());
        QVERIFY(!recovery.restore());
        // As a crash leaves it: the same copy, with no program behind it.
        QVERIFY(root.mkdir("crashed") && QFile::copy(copy, root.filePath("crashed/labs.sentei")));
        QVERIFY(recovery.restore());
        QVERIFY(next.session().scene() == running.session().scene());
        QVERIFY(next.workspace().hasUnsavedWork() && !recovery.restore());
    }

    void anExplanationFollowsTheScreenOrSaysThatItDoesNot() {
        DrivenWindow window("overview");
        window.triggerWithFile("open-lesson", inputPath("lesson.json"));
        window.click(window.shown<QAbstractButton>("choice"), {3, 3});
        const auto says = [&](const QString& text) {
            return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(text);
            });
        };
        const auto dragThrough = [&](std::initializer_list<double> lambdas) {
            window.session().setDragging(true);
            for (const double lambda : lambdas) {
                window.session().change({{"lambda", lambda}});
                window.settle();
            }
            window.session().setDragging(false);
        };
        dragThrough({1.2, 0.5});
        QVERIFY(!says("It was 0"));
        dragThrough({1.2, 1.5});
        QVERIFY(says("It was 0 by λ = 1.5.") && !says("changed since"));
        dragThrough({0.5});
        QVERIFY(says("It was 0 by λ = 1.5.") && says("changed since"));
        window.click(window.shown<QToolButton>("lesson-return"), {3, 3});
        QCOMPARE(window.readout("nonzero"), 1);
        QVERIFY(!says("changed since"));
    }

    void theFirstReleasesSettingsKeepTheLearnersPlace() {
        const QString path = QSettings().fileName();
        QFile::remove(path);
        QVERIFY(QFile::copy(inputPath("released_1/Sentei.conf"), path));
        DrivenWindow window("overview");
        window.trigger("continue");
        QCOMPARE(window.workspace().lesson.lesson().id, "least-squares");
        QCOMPARE(window.workspace().lesson.index(), 1);
        window.files().startLesson("pruning");
        QCOMPARE(window.workspace().lesson.index(), 5);
    }
};

} // namespace

SENTEI_TEST(TeachingTest)

} // namespace sentei::test

#include "teaching_test.moc"
