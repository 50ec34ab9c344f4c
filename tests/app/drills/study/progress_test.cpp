#include "app/drills/study/mock.h"
#include "app/drills/study/syllabus.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

#include <algorithm>

namespace sentei::study {

class ProgressTest : public QObject {
    Q_OBJECT

    const QString kind_ = "lasso-orthonormal";
    const QDate start_{2026, 4, 1};

    Attempt onDay(int day, int seed, bool isRight, const QString& mistake = {}) const {
        return {{},      QDateTime(start_.addDays(day), {12, 0}), kind_, seed, {}, isRight,
                mistake, drills::kindNamed(kind_).version};
    }

    /// A try at a problem of three parts of two marks: + is right, h right after a hint, x wrong, _ blank.
    std::vector<Attempt> tryAtProblem(const QString& parts, const QString& mock = {}) const {
        const drills::ProblemKind& kind = drills::allProblemKinds().front();
        std::vector<Attempt> attempts;
        for (const QChar part : parts) {
            attempts.push_back({.time = QDateTime(start_, {12, 0}),
                                .kind = kind.id,
                                .given = part == u'_' ? "" : "1",
                                .isRight = part == u'+' || part == u'h',
                                .version = kind.version,
                                .part = static_cast<int>(attempts.size()) + 1,
                                .parts = 3,
                                .marks = 2,
                                .hints = part == u'h' ? 1 : 0,
                                .mock = mock});
        }
        return attempts;
    }

private slots:
    // ts-fsrs gives intervals of 2, 11 and 46 days for three right answers, and 3 after a lapse.
    void reviewsFollowTheIntervals() {
        std::vector<Attempt> attempts;
        for (const auto& [day, isRight, due] :
             {std::tuple{0, true, 2}, {2, true, 13}, {13, true, 59}, {59, false, 62}}) {
            attempts.push_back(onDay(day, day, isRight));
            const Progress progress = progressOf(attempts, start_.addDays(day), {});
            QVERIFY(progress.dueBy(start_.addDays(due - 1)).isEmpty());
            QCOMPARE(progress.dueBy(start_.addDays(due)), QStringList{kind_});
        }
    }

    void anExamBringsReviewsForwardUntilItIsOver() {
        const std::vector attempts{onDay(0, 1, true), onDay(2, 2, true)};
        for (const auto& [today, exam, due] :
             {std::tuple{2, 20, 13}, {2, 13, 13}, {2, 8, 7}, {2, 3, 3}, {2, 2, 13}, {9, 8, 13}}) {
            QCOMPARE(
                progressOf(attempts, start_.addDays(today), start_.addDays(exam)).standings.at(kind_).due,
                start_.addDays(due));
        }
    }

    void masteryIsRecallInThirtyDaysAndNeedsThreeAnswers() {
        // (1 + 0.98035 × 30 / 2.3065) to the power −0.1542.
        const double recall = 0.6675;
        const QString topic = drills::kindNamed(kind_).topic;
        const Progress once = progressOf({onDay(0, 1, true)}, start_, {});
        VERIFY_NEAR(once.masteryOfKind(kind_), recall / 3, 1e-4);
        VERIFY_NEAR(once.ofTopic(topic).mastery,
                    recall / 3 /
                        static_cast<double>(std::ranges::count(allSubjects(), topic, &Subject::topic)),
                    1e-4);
        // Its next review is then 46 days away, where recall is 90%.
        QVERIFY(progressOf({onDay(0, 1, true), onDay(2, 2, true), onDay(13, 3, true)}, start_.addDays(13), {})
                    .masteryOfKind(kind_) > 0.9);
        const TopicStanding failed =
            progressOf({onDay(0, 1, true), onDay(0, 2, false)}, start_, {}).ofTopic(topic);
        QVERIFY(failed.mastery == 0 && failed.met == 1 && failed.missed == 1);
        QCOMPARE(progressOf({}, start_, {}).ofTopic(topic).met, 0);
    }

    void theDayTurnsAtFour() {
        QCOMPARE(studyDay(QDateTime(start_, {3, 59})), start_.addDays(-1));
        QCOMPARE(studyDay(QDateTime(start_, {4, 0})), start_);
        Attempt late = onDay(1, 1, true);
        late.time.setTime({0, 30});
        QCOMPARE(progressOf({late}, start_, {}).standings.at(kind_).due, start_.addDays(2));
    }

    // The first stabilities of FSRS-6 are 0.212, 1.2931 and 2.3065 days.
    void aProblemIsScheduledAsOneAnswer() {
        for (const auto& [parts, stability] :
             {std::pair{"+++", 2.3065}, {"+h+", 1.2931}, {"xx+", 0.212}, {"+x", 0.212}}) {
            const Progress progress = progressOf(tryAtProblem(parts), start_, {});
            QCOMPARE(progress.standings.size(), 1);
            VERIFY_NEAR(progress.standings.begin()->second.memory.stability, stability, 1e-9);
            QCOMPARE(progress.missed.size(), stability < 1 ? 1 : 0);
        }
        QVERIFY(progressOf(tryAtProblem("++"), start_, {}).standings.empty());
        std::vector<Attempt> attempts = tryAtProblem("+x+");
        std::ranges::copy(tryAtProblem("++"), std::back_inserter(attempts));
        QCOMPARE(progressOf(attempts, start_, {}).missed.size(), 1);
        std::ranges::copy(tryAtProblem("+++"), std::back_inserter(attempts));
        QVERIFY(progressOf(attempts, start_, {}).missed.empty());
    }

    void aMocksBlanksCountInItsScoreOnly() {
        const Progress progress = progressOf(tryAtProblem("+_+", "first"), start_, {});
        QCOMPARE(progress.mocks.size(), 1);
        QVERIFY(progress.mocks[0].earned == 4 && progress.mocks[0].outOf == 6);
        QVERIFY(progress.standings.empty());
    }

    void practiceTakesInProblems() {
        const Progress progress = progressOf({}, start_, {});
        const std::vector<Item> items = topicItems(progress, "least-squares");
        QCOMPARE(std::ranges::count_if(items, &Item::isProblem), 1);
        for (const bool derivations : {false, true}) {
            for (const Item& item : problemItems(progress, derivations)) {
                QCOMPARE(std::ranges::any_of(
                             item.problem().parts,
                             [](const drills::Part& part) { return part.question.expression != nullptr; }),
                         derivations);
            }
        }
        const Progress later = progressOf(tryAtProblem("x"), start_.addDays(1), {});
        QVERIFY(reviewItems(later).at(0).isProblem() && missedItems(later).at(0).isProblem());
    }

    void mistakesAreCountedAndWaitUntilPutRight() {
        Attempt unknown = onDay(0, 9, false, "a-later-mistake");
        unknown.kind = "a-later-kind";
        const Progress progress =
            progressOf({onDay(0, 1, false, "factor-of-two"), onDay(0, 2, false, "l1-l2-swapped"),
                        onDay(0, 2, false, "l1-l2-swapped"), onDay(0, 1, true), unknown},
                       start_.addDays(1), {});
        QCOMPARE(progress.mistakes.size(), 2);
        QCOMPARE(progress.mistakes[0].mistake, "l1-l2-swapped");
        QCOMPARE(progress.mistakes[0].count, 2);
        QCOMPARE(missedItems(progress).size(), 1);
        QCOMPARE(missedItems(progress)[0].seed, 2);
        QCOMPARE(reviewItems(progress).size(), 10);
        QCOMPARE(reviewItems(progress)[0].kind, kind_);
    }

    void anAnswerToAnotherVersionIsScheduledButNotReplayed() {
        const Attempt missed = onDay(0, 1, false, "factor-of-two");
        Attempt other = missed;
        other.version = missed.version + 1;
        const Progress progress = progressOf({other}, start_, {});
        QCOMPARE(progress.dueBy(start_.addDays(1)), QStringList{kind_});
        QCOMPARE(progress.mistakes.size(), 1);
        QVERIFY(missedItems(progress).empty());
        // Nor does it put right the question that has its seed now.
        other.isRight = true;
        QCOMPARE(progressOf({missed, other}, start_, {}).missed.size(), 1);
    }

    void aMockCoversEveryTopicInAShuffledOrder() {
        questionDice().seed(1);
        QStringList topics;
        for (const Item& item : mockItems({.difficulty = Difficulty::Basic})) {
            QVERIFY(!item.problem().parts.at(0).question.choices.empty());
            topics << drills::kindNamed(item.kind).topic;
        }
        QCOMPARE(topics.size(), 30);
        topics.removeDuplicates();
        QCOMPARE(topics.size(), drills::topicIds().size());
        QVERIFY(topics != drills::topicIds());
    }

    void aMockHasItsTopicsItsMarksAndItsMix() {
        questionDice().seed(2);
        for (const auto& [plan, inProblems] : {std::pair{MockPlan{{}, 30, Difficulty::Standard}, 10},
                                               {MockPlan{{}, 30, Difficulty::Hard}, 20},
                                               {MockPlan{{"overview"}, 20, Difficulty::Hard}, 0}}) {
            std::map<bool, int> marks;
            for (const Item& item : mockItems(plan)) {
                QVERIFY(plan.topics.isEmpty() || item.problem().topic == plan.topics[0]);
                marks[item.isProblem()] += drills::fullMarks(item.problem());
            }
            QCOMPARE(marks[false] + marks[true], plan.marks);
            VERIFY_NEAR(marks[true], inProblems, 5);
        }
    }
};

SENTEI_TEST(ProgressTest)

} // namespace sentei::study

#include "progress_test.moc"
