#include "app/common/language.h"
#include "app/drills/marking.h"
#include "app/labs/catalogue.h"
#include "tests/app/drills/question_checks.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace sentei::drills {
namespace {

class EveryKindTest : public QObject {
    Q_OBJECT

    static bool hasUnmarkedMaths(const Question& question) {
        static const QRegularExpression marked(R"(```.*?```|`.*?`|\$.*?\$)",
                                               QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression maths("[λαηρσŷΣ‖√×²₁]");
        return QString(question.prompt + question.solution).remove(marked).contains(maths);
    }

    /// How many choices are less than the right one; −1 unless all are numbers.
    static int rankOfAnswer(const Question& question) {
        std::vector<double> values;
        for (const Option& choice : question.choices) {
            bool isNumber = false;
            values.push_back(QString(choice.text).replace(u'−', u'-').toDouble(&isNumber));
            if (!isNumber) {
                return -1;
            }
        }
        const auto isLess = [&](double value) { return value < values[question.rightChoice()]; };
        return values.empty() ? -1 : static_cast<int>(std::ranges::count_if(values, isLess));
    }

    static void addKinds() {
        QTest::addColumn<QString>("id");
        for (const Kind& kind : allKinds()) {
            QTest::newRow(qPrintable(kind.id)) << kind.id;
        }
    }

private slots:
    void cleanup() { app::setLanguage("en"); }

    void isSoundOver500SeedsInBothLanguages_data() { addKinds(); }
    void isSoundOver500SeedsInBothLanguages() {
        QFETCH(const QString, id);
        std::map<QString, std::vector<int>> rightChoices;
        std::vector<int> ranks(500);
        for (const QString code : {"en", "ja"}) {
            app::setLanguage(code);
            QSet<QString> different;
            for (int seed = 0; seed < 500; ++seed) {
                const Question question = makeQuestion(kindNamed(id), seed);
                const QString fault = question.choices.empty() && question.slips.empty()
                                          ? "it knows no mistake"
                                          : checks::faultIn(question);
                QVERIFY2(fault.isEmpty(),
                         qPrintable(QString("%1, seed %2: %3").arg(code).arg(seed).arg(fault)));
                rightChoices[code].push_back(question.choices.empty() ? -1 : question.rightChoice());
                ranks[seed] = rankOfAnswer(question);
                different << question.prompt + question.solution;
            }
            QVERIFY(different.size() >= (kindNamed(id).isComputed ? 8 : 2));
        }
        QCOMPARE(rightChoices["ja"], rightChoices["en"]);
        // 125 is expected, with a standard deviation of 9.7.
        for (int place = 0; place < 4 && rightChoices["en"][0] >= 0; ++place) {
            VERIFY_NEAR(static_cast<double>(std::ranges::count(rightChoices["en"], place)), 125, 40);
        }
        for (int rank = 0; rank < 4 && kindNamed(id).isComputed && std::ranges::count(ranks, -1) < 250;
             ++rank) {
            VERIFY_NEAR(static_cast<double>(std::ranges::count(ranks, rank)), 125, 40);
        }
    }

    void marksItsMathematics_data() { addKinds(); }
    void marksItsMathematics() {
        QFETCH(const QString, id);
        for (const QString code : {"en", "ja"}) {
            app::setLanguage(code);
            for (int seed = 0; seed < 6; ++seed) {
                QVERIFY(!hasUnmarkedMaths(makeQuestion(kindNamed(id), seed)));
            }
        }
    }

    void agreesWithTheLabThatItOpens_data() { addKinds(); }
    void agreesWithTheLabThatItOpens() {
        QFETCH(const QString, id);
        // These state the lab's numbers rounded, and those ask what no lab shows.
        const QStringList rounded{"expected-error-from-parts", "cross-validated-error",
                                  "map-with-gaussian-prior", "map-with-laplace-prior"};
        const QStringList unshown{"paired-gap-error", "first-component-weight", "variance-in-components",
                                  "lp-norm",          "norms-of-long-vector",   "mars-prediction",
                                  "gam-prediction",   "sklearn-tree-text"};
        labs::Context context;
        for (int seed = 0; seed < 5; ++seed) {
            const Question question = makeQuestion(kindNamed(id), seed);
            QCOMPARE(question.showMe.readout.isEmpty(), !kindNamed(id).isComputed || unshown.contains(id));
            const double tolerance = (rounded.contains(id) ? 0.015 : 1e-9) * (1 + std::abs(question.answer));
            QCOMPARE(checks::faultInShowMe(question, tolerance, context), QString());
        }
    }

    /// "My mistakes" makes a question again from its seed. If this fails after an edit to a kind, raise the
    /// kind's version, and put the new line in the file.
    void aVersionKeepsItsQuestions_data() { addKinds(); }
    void aVersionKeepsItsQuestions() {
        QFETCH(const QString, id);
        const Kind& kind = kindNamed(id);
        const QString line = checks::versionLine(
            id, kind.version, [&](int seed) { return checks::fingerprintOf(makeQuestion(kind, seed)); });
        QVERIFY2(checks::isListedIn("kind_versions.txt", line), qPrintable(line));
    }

    void theKindsCoverEveryLabAndForm() {
        QVERIFY(allKinds().size() >= 60 && std::ranges::count_if(allKinds(), &Kind::isComputed) >= 40);
        QSet<QString> ids;
        QSet<QString> topics;
        QSet<QString> forms;
        for (const Kind& kind : allKinds()) {
            ids << kind.id;
            topics << kind.topic;
            forms << formId(kind.form);
        }
        QCOMPARE(ids.size(), std::ssize(allKinds()));
        QCOMPARE(topics.size(), std::ssize(labs::allLabs()));
        QCOMPARE(forms.size(), 8);
    }

    void answersAreReadAsPeopleTypeThem() {
        const Question question{.answer = 0.375, .tolerance = 0.001, .slips = {{-1250, "slip"}}};
        for (const char* text : {"0.375", " 3/8 ", "0,375", "37.5%", "３／８", "０．３７５", "３７．５％",
                                 ".376", "1,5 / 4", "3.75e-1"}) {
            QVERIFY2(markTyped(question, text).value_or(Verdict()).isRight, text);
        }
        QVERIFY(!markTyped(question, "0.377").value().isRight);
        QCOMPARE(markTyped(question, "−1,250").value().mistake, "slip");
        QCOMPARE(markTyped(question, "-1.250").value().mistake, "");
        for (const char* text : {"", "three", "3/0", "1/2/3", "nan", "1e999", "3/"}) {
            QVERIFY2(!markTyped(question, text), text);
        }
        QVERIFY(markTyped(question, QString("0.375").leftJustified(60, u'0')).value().isRight);
        QVERIFY(!markTyped(question, QString("0.375").leftJustified(61, u'0')));
    }
};

} // namespace

SENTEI_TEST(EveryKindTest)

} // namespace sentei::drills

#include "every_kind_test.moc"
