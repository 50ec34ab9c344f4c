#include "app/drills/kind.h"
#include "app/window/file_commands.h"
#include "app/window/stage.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"

#include <QAbstractButton>
#include <QFile>
#include <QLabel>
#include <QListWidget>
#include <QSettings>

namespace sentei::test {
namespace {

class CourseTest : public QObject {
    Q_OBJECT

    static bool says(const QWidget& window, const QString& text) {
        return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    static void push(DrivenWindow& window, const QString& button) {
        window.click(window.shown<QAbstractButton>(button), {3, 3});
        window.settle();
    }

    static bool offersWaysIn(const QWidget& window) {
        return window.findChild<QWidget*>("ways-in")->isVisible();
    }

    static QStringList tickedLabs(const QWidget& window) {
        QStringList labs;
        const auto* list = window.findChild<QListWidget*>("labs");
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->data(Qt::AccessibleDescriptionRole) == "Lesson finished") {
                labs << list->item(row)->data(Qt::UserRole).toString();
            }
        }
        return labs;
    }

private slots:
    void init() { QSettings().clear(); }
    void cleanup() { QSettings().clear(); }

    void aFirstStartOffersThreeWaysInOnce_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"way-course", "way-explore", "way-drills"}) {
            QTest::newRow(way) << way;
        }
    }

    void aFirstStartOffersThreeWaysInOnce() {
        QFETCH(const QString, way);
        DrivenWindow window("overview");
        window.offerWaysIn();
        window.type("degree", "5");
        QVERIFY(window.stage().isVisible());
        QVERIFY(!window.shown<QWidget>("ways-in").geometry().intersects(window.stage().geometry()));
        push(window, way);
        QVERIFY(!offersWaysIn(window));
        QCOMPARE(window.workspace().lesson.isActive(), way == "way-course");
        QCOMPARE(window.showsLab(), way != "way-drills");
        DrivenWindow later("overview");
        later.offerWaysIn();
        QVERIFY(!offersWaysIn(later));
    }

    void aLearnerOfTheFirstReleaseIsNoNewcomer() {
        const QString path = QSettings().fileName();
        QFile::remove(path);
        QVERIFY(QFile::copy(inputPath("released_1/Sentei.conf"), path));
        DrivenWindow window("overview");
        window.offerWaysIn();
        QVERIFY(!offersWaysIn(window) && tickedLabs(window).isEmpty());
    }

    void whatWouldAnswerAPredictionWaitsForIt() {
        DrivenWindow window("overview");
        app::LessonPlayer& player = window.workspace().lesson;
        window.files().startLesson("least-squares");
        player.goTo(3);
        for (const bool isAsking : {true, false}) {
            window.settle();
            QCOMPARE(says(window, player.lesson().title.text()), !isAsking);
            QCOMPARE(says(window, player.step().title.text()), !isAsking);
            const ui::Frame shown = window.workspace().overlay.over(window.session().frame());
            QCOMPARE(shown.figures.size(), isAsking ? 1U : 3U);
            QCOMPARE(shown.formulas.empty(), isAsking);
            player.predict(0);
        }
    }

    void aLessonEndsWithARecapQuestionsATickAndItsDrills() {
        DrivenWindow window("overview");
        app::LessonPlayer& player = window.workspace().lesson;
        window.files().startLesson("geometry");
        player.goTo(static_cast<int>(player.lesson().steps.size()));
        window.settle();
        QVERIFY(says(window, "Recap"));
        for (int index = 0; index < 3; ++index) {
            push(window, "lesson-next");
            QVERIFY(tickedLabs(window).isEmpty());
            QVERIFY(says(window, QString("Question %1 of 3").arg(index + 1)));
            push(window, "choice");
            QCOMPARE(says(window, "Right:"), player.lesson().questions[index].asked.answer == 0);
        }
        QCOMPARE(tickedLabs(window), QStringList{"geometry"});
        push(window, "lesson-drills");
        QVERIFY(!player.isActive() && !window.showsLab());
        QCOMPARE(drills::kindNamed(window.workspace().study.run()->items.front().kind).topic, "geometry");

        DrivenWindow later("overview");
        QCOMPARE(tickedLabs(later), QStringList{"geometry"});
        later.trigger("continue");
        QCOMPARE(later.workspace().lesson.lesson().id, "shrinkage");
    }
};

} // namespace

SENTEI_TEST(CourseTest)

} // namespace sentei::test

#include "course_test.moc"
