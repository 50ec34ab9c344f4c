#include "app/common/language.h"
#include "app/drills/marking.h"
#include "app/drills/pools.h"
#include "app/labs/catalogue.h"
#include "tests/support/test.h"
#include "widgets/model/marking_faults.h"
#include "widgets/model/parameter_text.h"

#include <QFile>
#include <QRegularExpression>

namespace sentei::drills {
namespace {

class EveryKindTest : public QObject {
    Q_OBJECT

    /// Empty if the question is sound.
    static QString faultIn(const Question& question) {
        static const QRegularExpression unfinished(R"(%\d|\{[a-z]+\}|\b(nan|inf)\b)");
        QStringList texts;
        QStringList mistakes;
        for (const Option& choice : question.choices) {
            texts << choice.text;
            mistakes << choice.mistake;
        }
        if (texts.removeDuplicates() > 0 ||
            (!texts.isEmpty() && (texts.size() != 4 || mistakes.removeAll(QString()) != 1))) {
            return "not four different choices with one right";
        }
        if (question.choices.empty() &&
            (!markTyped(question, question.answerText()).value().isRight || question.slips.empty())) {
            return "its own answer is marked wrong, or it knows no mistake";
        }
        for (const Slip& slip : question.slips) {
            mistakes << (std::abs(slip.value - question.answer) > question.tolerance
                             ? slip.mistake
                             : "a slip within the tolerance");
        }
        for (const QString& mistake : mistakes) {
            if (mistakeNamed(mistake) == nullptr) {
                return "no such mistake: " + mistake;
            }
        }
        texts << question.prompt << question.solution;
        return texts.contains(QString()) ? "an empty text" : texts.filter(unfinished).value(0);
    }

    /// Marks that are unclosed or ambiguous, and mathematics outside any mark.
    static QStringList markingFaultsIn(const Question& question) {
        static const QRegularExpression marked(R"(```.*?```|`.*?`|\$.*?\$)",
                                               QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression maths("[λαηρσŷΣ‖√×²₁]");
        QString text = question.prompt + u'\n' + question.solution;
        QStringList faults = ui::markingFaults(text);
        return text.remove(marked).contains(maths) ? faults << text : faults;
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

    static double readoutOf(const ui::Frame& frame, const QString& name) {
        const ui::Readout& readout =
            frame.readouts.at(std::ranges::find(frame.readouts, name.section(u'[', 0, 0), &ui::Readout::id) -
                              frame.readouts.begin());
        return name.endsWith(u']')
                   ? std::get<std::vector<double>>(readout.value).at(name.chopped(1).section(u'[', 1).toInt())
                   : std::get<double>(readout.value);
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
                const QString fault = faultIn(question);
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
            for (int seed = 0; seed < 6 && kindNamed(id).isComputed; ++seed) {
                QCOMPARE(markingFaultsIn(makeQuestion(kindNamed(id), seed)).value(0), QString());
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
            const labs::Scene scene = sceneOf(question);
            const labs::Lab lab = labs::labNamed(scene.lab);
            for (const auto& [parameter, value] : scene.values) {
                QVERIFY2(ui::readValue(lab.setting(parameter).parameter, ui::valueText(value)),
                         qPrintable(parameter));
            }
            QCOMPARE(question.showMe.readout.isEmpty(), !kindNamed(id).isComputed || unshown.contains(id));
            if (!question.showMe.readout.isEmpty()) {
                VERIFY_NEAR(readoutOf(lab.compute(scene, context), question.showMe.readout), question.answer,
                            (rounded.contains(id) ? 0.015 : 1e-9) * (1 + std::abs(question.answer)));
            }
        }
    }

    /// "My mistakes" makes a question again from its seed. If this fails after an edit to a kind, raise the
    /// kind's version, and put the new line in the file.
    void aVersionKeepsItsQuestions_data() { addKinds(); }
    void aVersionKeepsItsQuestions() {
        QFETCH(const QString, id);
        double fingerprint = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const Question question = makeQuestion(kindNamed(id), seed);
            double number = std::isfinite(question.answer) ? question.answer : 0;
            for (int place = 0; const Option& choice : question.choices) {
                number += ++place * qChecksum(choice.mistake.toUtf8()) % 7;
            }
            fingerprint += std::sqrt(seed + 2) * number;
        }
        const QString line =
            QString("%1 %2 %3").arg(id).arg(kindNamed(id).version).arg(fingerprint, 0, 'f', 4);
        QFile known(test::inputPath("kind_versions.txt"));
        QVERIFY(known.open(QIODevice::ReadOnly | QIODevice::Text));
        QVERIFY2(known.readAll().split('\n').contains(line.toUtf8()), qPrintable(line));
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
