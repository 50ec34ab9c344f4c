#include "app/common/language.h"
#include "app/drills/pools.h"
#include "app/drills/problem.h"
#include "app/drills/toolkit.h"
#include "tests/support/test.h"
#include "widgets/model/marking_faults.h"

#include <QSet>

namespace sentei::drills {
namespace {

class MarkedQuestionsTest : public QObject {
    Q_OBJECT

    /// With those of the mistakes that it can name.
    static void addTexts(const Question& question, QSet<QString>& texts) {
        texts << question.prompt << question.solution;
        QStringList mistakes;
        for (const Option& choice : question.choices) {
            texts << choice.text;
            mistakes << choice.mistake;
        }
        std::ranges::transform(question.slips, std::back_inserter(mistakes), &Slip::mistake);
        for (const QString& id : mistakes) {
            if (const Mistake* mistake = mistakeNamed(id)) {
                texts << mistake->name.text() << mistake->why.text();
            }
        }
    }

    static void addTexts(const Problem& problem, QSet<QString>& texts) {
        texts << problem.prompt;
        for (const Part& part : problem.parts) {
            addTexts(part.question, texts);
            texts += QSet<QString>(part.hints.begin(), part.hints.end());
        }
    }

private slots:
    void cleanup() { app::setLanguage("en"); }

    void questionsProblemsAndMistakesAreWellMarked() {
        QSet<QString> texts;
        for (const char* code : {"en", "ja"}) {
            app::setLanguage(code);
            for (const Kind& kind : allKinds()) {
                // Enough to reach every entry of a pool.
                for (int seed = 0; seed < (kind.isComputed ? 20 : 200); ++seed) {
                    addTexts(makeQuestion(kind, seed), texts);
                }
            }
            for (const ProblemKind& kind : allProblemKinds()) {
                for (int seed = 0; seed < 20; ++seed) {
                    addTexts(makeProblem(kind, seed), texts);
                }
            }
        }
        QStringList faults;
        for (const QString& text : texts) {
            faults << ui::markingFaults(text);
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void negativeOperandsAreBracketed() {
        QCOMPARE(filled("$%1 − %2 × %3 = %4$", -1, -2.5, -3, -8.5), "$−1 − (−2.5) × (−3) = −8.5$");
        QCOMPARE(filled("$%1² + %2² + (%1)² + 2·%1 + 1/%1$", -3, 4),
                 "$(−3)² + 4² + (−3)² + 2·(−3) + 1/(−3)$");
        QCOMPARE(filled("$[[%1, %1]]$ and $%1$", -3), "$[[−3, −3]]$ and $−3$");
    }
};

} // namespace

SENTEI_TEST(MarkedQuestionsTest)

} // namespace sentei::drills

#include "marked_questions_test.moc"
