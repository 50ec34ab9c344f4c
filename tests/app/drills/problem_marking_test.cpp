#include "app/drills/problem_marking.h"
#include "tests/support/test.h"

namespace sentei::drills {

class ProblemMarkingTest : public QObject {
    Q_OBJECT

    using Earlier = const std::vector<double>&;

    static Question numberOf(double answer, const std::vector<Slip>& slips = {}) {
        return {.answer = answer, .tolerance = toleranceAt(answer), .slips = slips};
    }

    /// A mean of 10/3, which a slip makes 10/7; then 300 times it less 400; then half of that.
    const Problem problem_{
        .parts = {{numberOf(10.0 / 3, {{10.0 / 7, "wrong-count"}}), 1},
                  {numberOf(600), 2, {}, [](Earlier earlier) { return 300 * earlier[0] - 400; }},
                  {numberOf(300), 3, {}, [](Earlier earlier) { return earlier[1] / 2; }}}};

    /// For each part: right, follows, wrong, or - for no verdict.
    static QString marked(const Problem& problem, const QStringList& given) {
        QStringList words;
        for (const std::optional<Verdict>& verdict : markParts(problem, given)) {
            const QString ifRight = verdict && verdict->followsOwnSlip ? "follows" : "right";
            const QString ifNot = verdict ? "wrong" : "-";
            words << (verdict && verdict->isRight ? ifRight : ifNot);
        }
        return words.join(u' ');
    }

private slots:
    void partsEarnTheirMarks_data() {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("verdicts");
        QTest::addColumn<int>("marks");
        QTest::newRow("all right") << "10/3;600;300" << "right right right" << 6;
        QTest::newRow("carried twice") << "2;200;100" << "wrong follows follows" << 5;
        QTest::newRow("put right again") << "2;600;300" << "wrong right right" << 5;
        QTest::newRow("a second slip") << "2;250;125" << "wrong wrong follows" << 3;
        QTest::newRow("unrelated") << "2;250;100" << "wrong wrong wrong" << 0;
        QTest::newRow("a slip as typed") << "1.43;29;14.5" << "wrong follows follows" << 5;
        QTest::newRow("a slip unrounded") << "1.43;28.6;14.3" << "wrong follows follows" << 5;
        QTest::newRow("rounded early") << "3.34;602;301" << "right follows right" << 6;
        QTest::newRow("a blank") << ";200;100" << "- wrong follows" << 3;
        QTest::newRow("unreadable") << "two;600" << "- right -" << 2;
        QTest::newRow("zeros") << "10/3;0;0" << "right wrong wrong" << 1;
    }

    void partsEarnTheirMarks() {
        QFETCH(const QString, given);
        QTEST(marked(problem_, given.split(u';')), "verdicts");
        QTEST(marksEarned(problem_, markParts(problem_, given.split(u';'))), "marks");
        QCOMPARE(fullMarks(problem_), 6);
    }

    void aChosenNumberIsCarriedToo() {
        Problem problem = problem_;
        problem.parts[0].question.choices = {{"3.333"}, {"1.429", "wrong-count"}};
        QCOMPARE(marked(problem, {"B", "28.6"}), "wrong follows -");
        QCOMPARE(marked(problem, {"A", "28.6"}), "right wrong -");
        QCOMPARE(marked(problem, {"3.333"}), "- - -");
    }

    void aSlipIsFollowedToTheEnd() {
        QCOMPARE(answersAfterSlip(problem_, 0, 2), (std::vector<double>{2, 200, 100}));
        QCOMPARE(answersAfterSlip(problem_, 1, 8), (std::vector<double>{10.0 / 3, 8, 4}));
    }
};

SENTEI_TEST(ProblemMarkingTest)

} // namespace sentei::drills

#include "problem_marking_test.moc"
