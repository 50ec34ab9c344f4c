#include "app/common/save_file.h"
#include "app/drills/page/drill_page.h"
#include "app/drills/study/study.h"
#include "app/drills/study/syllabus.h"
#include "tests/support/test.h"
#include "widgets/model/marked_text.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QCalendarWidget>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <algorithm>

namespace sentei::app {

using study::Run;

class DrillPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<study::Study> study_;
    std::unique_ptr<QWidget> window_;
    DrillPage* page_ = nullptr;

    QString historyPath() const { return folder_->filePath("history.sqlite"); }
    std::vector<study::Attempt> stored() const { return study::AnswerLog(historyPath()).read(); }
    QString textOf(const char* name) const {
        return page_->findChild<QWidget*>(name)->property("text").toString();
    }
    drills::Question question() const { return study_->run()->question(); }
    void press(Qt::Key key) const { QTest::keyClick(window_->focusWidget(), key); }
    void type(const QString& text) const { QTest::keyClicks(window_->focusWidget(), text); }
    void click(const QString& name) const {
        QTest::mouseClick(page_->findChild<QAbstractButton*>(name), Qt::LeftButton);
    }

    void makeWindow() {
        window_ = std::make_unique<QWidget>();
        window_->setStyleSheet(ui::windowStyleSheet(15));
        page_ = new DrillPage(*study_);
        page_->setParent(window_.get());
        page_->resize(1110, 690);
        window_->show();
    }

    void answerRightly() const {
        if (question().choices.empty()) {
            enter(question().expression ? ui::unmarked(question().answerText())
                                        : QString::number(question().answer));
        } else {
            type(QString::number(question().rightChoice() + 1));
        }
    }

    void enter(const QString& text) const {
        qobject_cast<QLineEdit*>(window_->focusWidget())->insert(text);
        press(Qt::Key_Return);
    }

    /// Shortcuts need an active window.
    void activate() const {
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }

    /// A problem whose second part follows a slip in its first, with that slip and what then follows.
    static std::tuple<study::Item, double, double> problemWithASlip() {
        for (const drills::ProblemKind& kind : drills::allProblemKinds()) {
            const drills::Problem problem = drills::makeProblem(kind, 1);
            const drills::Part& second = problem.parts[1];
            const double slip = 1.5 * problem.parts[0].question.answer + 1;
            if (problem.parts[0].question.form == drills::Form::Number && !problem.parts[0].hints.isEmpty() &&
                second.followThrough && second.question.tellsApart({second.followThrough({slip})})) {
                return {{kind.id, 1}, slip, second.followThrough({slip})};
            }
        }
        return {};
    }

private slots:
    void init() {
        window_.reset();
        study::questionDice().seed(1);
        folder_ = std::make_unique<QTemporaryDir>();
        study_ = std::make_unique<study::Study>(historyPath());
        makeWindow();
    }

    void aReviewIsTakenByKeyboardAlone() {
        press(Qt::Key_Return);
        QCOMPARE(study_->run()->size(), 10);
        for (int answers = 1; !study_->run()->isAtSummary(); ++answers) {
            answerRightly();
            QCOMPARE(textOf("verdict"), "✓ Right");
            QCOMPARE(std::ssize(stored()), answers);
            press(Qt::Key_Return);
        }
        QVERIFY(textOf("score").startsWith(QStringLiteral("%1 of %1 ").arg(study_->run()->marks().outOf)));
        press(Qt::Key_Return);
        QVERIFY(study_->run() == nullptr);
    }

    void aTypedSlipIsNamedAndLeadsToItsLabAndLesson() {
        study_->start(Run::Mode::Topic, {{"lasso-orthonormal", 1}});
        type("about two");
        press(Qt::Key_Return);
        QVERIFY(!textOf("unreadable").isEmpty());
        QVERIFY(stored().empty());
        type(QString::number(question().slips[0].value));
        press(Qt::Key_Return);
        QCOMPARE(textOf("mistake"), "L1 and L2 swapped");
        QCOMPARE(stored().at(0).mistake, "l1-l2-swapped");

        const QSignalSpy shown(page_, &DrillPage::showMeAsked);
        const QSignalSpy lessons(page_, &DrillPage::lessonAsked);
        press(Qt::Key_S);
        QVERIFY(shown.at(0).at(0).value<labs::Scene>() == drills::sceneOf(question()));
        press(Qt::Key_Escape);
        click("lesson-l1-l2-swapped");
        QCOMPARE(lessons.at(0).at(0).toString(), "shrinkage");

        click("mistakes");
        answerRightly();
        QCOMPARE(stored().at(1).seed, 1);
        QVERIFY(study_->progress().missed.empty());
    }

    void aChoiceIsMarkedOnce() {
        const auto kind = std::ranges::find(drills::allKinds(), drills::Form::Figure, &drills::Kind::form);
        study_->start(Run::Mode::Topic, {{kind->id, 1}});
        const int wrong = (question().rightChoice() + 1) % 4;
        type(drills::choiceLetter(wrong).toLower());
        answerRightly();
        QCOMPARE(textOf("verdict"), "✗ Not right");
        QCOMPARE(stored().size(), 1);
        QCOMPARE(stored()[0].mistake, question().choices[wrong].mistake);
    }

    void tabAndArrowsReachTheCards() {
        activate();
        const QStringList topics = drills::topicIds();
        for (const QString& name :
             QStringList{"problems", "derivations", "mock", "topic-" + topics[0], "topic-" + topics[1]}) {
            press(Qt::Key_Tab);
            QCOMPARE(window_->focusWidget()->objectName(), name);
        }
        const auto kind = std::ranges::find(drills::allKinds(), drills::Form::Choice, &drills::Kind::form);
        study_->start(Run::Mode::Topic, {{kind->id, 1}});
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(stored().size(), 1);
        QCOMPARE(stored()[0].given, "B");
    }

    void aProblemGivesHintsAndCreditsWhatFollowsFromASlip() {
        activate();
        const auto [item, slip, follows] = problemWithASlip();
        study_->start(Run::Mode::Problems, {item});
        const drills::Problem problem = item.problem();
        QVERIFY(page_->findChild<QLabel*>("hint-1") == nullptr);
        QTest::keyClick(window_->windowHandle(), Qt::Key_F2);
        QTRY_VERIFY(page_->findChild<QLabel*>("hint-1") != nullptr);
        QCOMPARE(textOf("hint-1"), ui::unmarked(problem.parts[0].hints[0]));
        QVERIFY(page_->findChild<QLabel*>("hint-2") == nullptr);
        enter(QString::number(slip));
        QCOMPARE(textOf("verdict"), "✗ Not right");
        press(Qt::Key_Return);
        QCOMPARE(textOf("stem"), ui::unmarked(problem.prompt));
        enter(QString::number(follows));
        QCOMPARE(textOf("verdict"), "✓ Right, given your earlier answers");
        QCOMPARE(textOf("credit"), QStringLiteral("✓ %1/%1").arg(problem.parts[1].marks));
        for (press(Qt::Key_Return); !study_->run()->isAtSummary(); press(Qt::Key_Return)) {
            answerRightly();
        }
        const int marks = drills::fullMarks(problem);
        QCOMPARE(textOf("score"),
                 QStringLiteral("%1 of %2 marks").arg(marks - problem.parts[0].marks).arg(marks));
        const std::vector<study::Attempt> attempts = stored();
        QCOMPARE(attempts.size(), problem.parts.size());
        QVERIFY(attempts[0].hints == 1 && attempts[1].part == 2 && attempts[1].followsOwnSlip);
        press(Qt::Key_Return);
        click("mistakes");
        QCOMPARE(textOf("stem"), ui::unmarked(problem.prompt));
    }

    void problemsAndDerivationsAreReachedFromHome() {
        for (const QString card : {"problems", "derivations"}) {
            click(card);
            QTest::keyClick(page_->findChild<QMenu*>(), Qt::Key_Return);
            QVERIFY(study_->run() != nullptr);
            QCOMPARE(study::isDerivation(*study::subjectNamed(study_->run()->item().kind)),
                     card == u"derivations");
            for (; study_->run()->place == 0; press(Qt::Key_Return)) {
                answerRightly();
                QCOMPARE(textOf("verdict"), "✓ Right");
            }
            press(Qt::Key_Escape);
        }
    }

    void notKnowingIsAWrongAnswerAndShowsOnItsTopic() {
        const auto standing = [this] {
            return page_->findChild<QWidget*>("topic-geometry")->accessibleDescription();
        };
        QCOMPARE(standing(), "Not started");
        study_->start(Run::Mode::Topic, {{"lasso-orthonormal", 1}});
        type("3");
        click("give-up");
        QCOMPARE(textOf("solution"), ui::unmarked(question().solution));
        QVERIFY(stored().at(0).given.isEmpty() && !stored().at(0).isRight);
        press(Qt::Key_Escape);
        QVERIFY(standing().endsWith("Last answered wrongly: 1."));
    }

    void aMockIsMarkedOnlyAtTheEndAndItsScoreIsKept() {
        click("mock");
        press(Qt::Key_Down);
        QTest::keyClick(page_->findChild<QComboBox*>("length"), Qt::Key_Up);
        QTest::keyClick(page_->findChild<QComboBox*>("difficulty"), Qt::Key_Down);
        const QStringList topics = study_->mockPlan().topics;
        QVERIFY(topics.contains(u"least-squares") && topics.contains(u"priors") &&
                !topics.contains(u"forest"));
        press(Qt::Key_Return);
        QVERIFY(study_->run()->hasProblems() && study_->timeLeft() <= std::chrono::minutes(30));
        const int lost = study_->run()->answer().marks;
        for (press(Qt::Key_Return); !study_->run()->isAtSummary(); answerRightly()) {
            for (const char* name : {"verdict", "topic", "hint", "give-up"}) {
                QVERIFY(page_->findChild<QWidget*>(name) == nullptr);
            }
        }
        for (const auto reply : {QMessageBox::No, QMessageBox::Yes}) {
            QVERIFY(stored().empty());
            QTest::keyClick(page_, Qt::Key_H);
            page_->findChildren<QMessageBox*>().last()->button(reply)->click();
            QCoreApplication::processEvents();
        }
        QCOMPARE(textOf("score"), QStringLiteral("%1 of 20 marks").arg(20 - lost));
        click("question-1");
        QCOMPARE(textOf("verdict"), "✗ Not answered");

        study_->exportHistory(folder_->filePath("carried.json"));
        study::Study other(folder_->filePath("other.sqlite"));
        other.importHistory(folder_->filePath("carried.json"));
        const std::vector<study::MockScore> scores = other.progress().mocks;
        QCOMPARE(scores.size(), 1);
        QVERIFY(scores[0].earned == 20 - lost && scores[0].outOf == 20 && scores[0].difficulty == u"hard");
        study_->leave();
        click("mock");
        const QString plotted = page_->findChild<QWidget*>("scores")->accessibleDescription();
        QVERIFY2(plotted.contains(QStringLiteral("Hard %1/20").arg(20 - lost)), qPrintable(plotted));
    }

    void theClockHandsInWhatIsTyped() {
        study_->start(Run::Mode::Mock, {{"lasso-orthonormal", 1}, {"lasso-orthonormal", 2}},
                      std::chrono::milliseconds(1));
        study_->setDraft(QString::number(question().answer));
        QTRY_VERIFY(!study_->run()->isExamRunning());
        QCOMPARE(textOf("score"), "1 of 2 right");
    }

    void aRemadePageCarriesOn() {
        study_->start(Run::Mode::Mock, {{"lasso-orthonormal", 1}});
        const QString prompt = textOf("prompt");
        type("3/");
        makeWindow();
        QCOMPARE(textOf("prompt"), prompt);
        QCOMPARE(textOf("answer"), "3/");
        QVERIFY(textOf("clock").startsWith("Time left 4"));
    }

    void theExamDateIsSetAndRemoved() {
        click("exam-date");
        auto* calendar = window_->findChild<QCalendarWidget*>();
        const QDate next = calendar->selectedDate().addDays(1);
        QTest::keyClick(calendar->focusProxy(), Qt::Key_Right);
        QTest::keyClick(calendar->focusProxy(), Qt::Key_Return);
        QCOMPARE(study::Study::examDate(), next);
        click("no-exam-date");
        QVERIFY(study::Study::examDate().isNull());
    }

    void faultsAreSaidOnThePage() {
        saveFile(historyPath(), QByteArray(1000, 'x'));
        click("topic-geometry");
        answerRightly();
        QCOMPARE(textOf("verdict"), "✓ Right");
        QVERIFY(textOf("history-problem").startsWith("Nothing is saved"));
        page_->importHistory(test::inputPath("lesson.json"));
        QVERIFY(textOf("history-news").startsWith("Nothing was imported"));
    }
};

SENTEI_TEST(DrillPageTest)

} // namespace sentei::app

#include "drill_page_test.moc"
