#include "app/common/language.h"
#include "app/drills/problem.h"
#include "tests/app/drills/printed_sums.h"
#include "tests/app/drills/question_checks.h"
#include "tests/support/test.h"

#include <set>

namespace sentei::drills {
namespace {

class EveryProblemTest : public QObject {
    Q_OBJECT

    static constexpr int seeds = 500;

    /// Empty if the part is sound, given the exact answers to those before it.
    static QString faultInPart(const Part& part, const std::vector<double>& earlier) {
        const Question& question = part.question;
        if (part.marks < 1 || part.hints.isEmpty() || part.hints.size() > 3) {
            return "no marks, or not one to three hints";
        }
        if (question.choices.empty() && !std::isfinite(question.answer)) {
            return "no finite answer";
        }
        if (part.followThrough &&
            !(std::abs(part.followThrough(earlier) - question.answer) < question.tolerance / 1000)) {
            return "the exact answers do not lead to its own";
        }
        return checks::faultIn(question) + checks::faultInTexts(part.hints);
    }

    static QString faultInProblem(const Problem& problem) {
        if (problem.parts.size() < 3 || problem.parts.size() > 6) {
            return "not three to six parts";
        }
        std::vector<double> answers;
        answers.reserve(problem.parts.size());
        for (const Part& part : problem.parts) {
            if (const QString fault = faultInPart(part, answers); !fault.isEmpty()) {
                return fault + ": " + part.question.solution;
            }
            answers.push_back(part.question.answer);
        }
        return checks::faultInTexts({problem.prompt});
    }

    /// All that must not depend on the language.
    static double fingerprintOf(const Problem& problem) {
        double fingerprint = 0;
        for (int place = 0; const Part& part : problem.parts) {
            fingerprint += ++place * checks::fingerprintOf(part.question);
        }
        return fingerprint;
    }

    /// Derivations have tests of their own.
    static void addProblemKinds() {
        QTest::addColumn<QString>("id");
        for (const ProblemKind& kind : allProblemKinds()) {
            const auto isTyped = [](const Part& part) { return part.question.form == Form::Expression; };
            if (std::ranges::none_of(makeProblem(kind, 0).parts, isTyped)) {
                QTest::newRow(qPrintable(kind.id)) << kind.id;
            }
        }
    }

private slots:
    void cleanup() { app::setLanguage("en"); }

    void isSoundOver500SeedsInBothLanguages_data() { addProblemKinds(); }
    void isSoundOver500SeedsInBothLanguages() {
        QFETCH(const QString, id);
        std::map<QString, std::vector<double>> fingerprints;
        for (const QString code : {"en", "ja"}) {
            app::setLanguage(code);
            std::map<QString, int> timesRight;
            for (int seed = 0; seed < seeds; ++seed) {
                const Problem problem = makeProblem(*problemKindNamed(id), seed);
                const QString fault = faultInProblem(problem);
                QVERIFY2(fault.isEmpty(),
                         qPrintable(QString("%1, seed %2: %3").arg(code).arg(seed).arg(fault)));
                fingerprints[code].push_back(fingerprintOf(problem));
                for (const Part& part : problem.parts) {
                    // No choice is worth picking unread.
                    QVERIFY2(part.question.choices.empty() ||
                                 ++timesRight[part.question.answerText()] < 0.6 * seeds,
                             qPrintable(part.question.answerText()));
                }
            }
        }
        QCOMPARE(fingerprints["ja"], fingerprints["en"]);
        QVERIFY(std::set(fingerprints["en"].begin(), fingerprints["en"].end()).size() >= 30);
    }

    void everySumComesOutAsPrinted_data() { addProblemKinds(); }
    void everySumComesOutAsPrinted() {
        QFETCH(const QString, id);
        for (int seed = 0; seed < 100; ++seed) {
            for (const Part& part : makeProblem(*problemKindNamed(id), seed).parts) {
                if (!part.question.choices.empty()) {
                    continue;
                }
                // The last line is "$formula = working = answer$", less any side that would repeat the
                // answer.
                const QStringList sides = part.question.solution.section(u'$', -2, -2).split(" = ");
                QCOMPARE(sides.back(), part.question.answerText());
                const QString working = sides.value(sides.size() - 2);
                const bool isSymbol = !working.contains(QRegularExpression(R"(^[\d(−√|]|^max|^ln)"));
                QVERIFY2(isSymbol || checks::roundsTo(checks::Calculator::valueOf(working), sides.back()),
                         qPrintable(part.question.solution));
            }
        }
    }

    void agreesWithTheLabThatItOpens_data() { addProblemKinds(); }
    void agreesWithTheLabThatItOpens() {
        QFETCH(const QString, id);
        labs::Context context;
        for (int seed = 0; seed < 3; ++seed) {
            for (const Part& part : makeProblem(*problemKindNamed(id), seed).parts) {
                const QString fault =
                    checks::faultInShowMe(part.question, part.question.tolerance / 10, context);
                QVERIFY2(fault.isEmpty(), qPrintable(fault + ": " + part.question.solution));
            }
        }
    }

    /// If this fails after an edit to a kind, raise the kind's version, and put the new line in the file.
    void aVersionKeepsItsProblems_data() { addProblemKinds(); }
    void aVersionKeepsItsProblems() {
        QFETCH(const QString, id);
        const ProblemKind& kind = *problemKindNamed(id);
        const QString line = checks::versionLine(
            id, kind.version, [&](int seed) { return fingerprintOf(makeProblem(kind, seed)); });
        QVERIFY2(checks::isListedIn("problem_versions.txt", line), qPrintable(line));
    }

    void noTwoKindsShareAnId() {
        std::set<QString> ids;
        for (const ProblemKind& kind : allProblemKinds()) {
            QVERIFY2(ids.insert(kind.id).second && std::ranges::count(allKinds(), kind.id, &Kind::id) == 0,
                     qPrintable(kind.id));
        }
        QVERIFY(ids.size() >= 20);
    }
};

} // namespace

SENTEI_TEST(EveryProblemTest)

} // namespace sentei::drills

#include "every_problem_test.moc"
