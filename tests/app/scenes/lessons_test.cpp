#include "app/common/language.h"
#include "app/common/save_file.h"
#include "app/common/user_error.h"
#include "app/labs/catalogue.h"
#include "app/scenes/lessons/glossary.h"
#include "app/scenes/lessons/reading.h"
#include "tests/support/test.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/marking_faults.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <array>

namespace sentei::app {
namespace {

class LessonsTest : public QObject {
    Q_OBJECT

    static std::vector<LocalText> textsOf(const LessonStep& step) {
        std::vector<LocalText> texts{step.title, step.text, step.task.value().text, step.task->hint,
                                     step.explanation.text};
        if (step.prediction) {
            texts.push_back(step.prediction->question);
            texts.insert(texts.end(), step.prediction->choices.begin(), step.prediction->choices.end());
        }
        return texts;
    }

    /// These may hold worked examples, with numbers of their own.
    static std::vector<LocalText> workedTextsOf(const Lesson& lesson) {
        std::vector<LocalText> texts = lesson.recap;
        for (const LessonStep& step : lesson.steps) {
            if (step.derivation) {
                texts.push_back(step.derivation->title);
                std::ranges::transform(step.derivation->lines, std::back_inserter(texts), &Passage::text);
            }
        }
        for (const ClosingQuestion& question : lesson.questions) {
            texts.insert(texts.end(), {question.asked.question, question.explanation});
            texts.insert(texts.end(), question.asked.choices.begin(), question.asked.choices.end());
        }
        return texts;
    }

    static bool isTheLongest(const MultipleChoice& asked) {
        const qsizetype right = ui::unmarked(asked.choices[asked.answer].text()).size();
        return std::ranges::count_if(asked.choices, [&](const LocalText& choice) {
                   return ui::unmarked(choice.text()).size() >= right;
               }) == 1;
    }

    /// What playing a one-step lesson on the geometry lab gives, or its error.
    QString played(const QByteArray& step, const QByteArray& head = R"("format":1)") const {
        const QString path = folder_.filePath("own.json");
        saveFile(path, '{' + head + R"(,"lab":"geometry","title":"T","steps":[{"title":"S",)" + step + "}]}");
        try {
            return playLesson(openLesson(path));
        } catch (const UserError& error) {
            return error.message();
        }
    }

    QTemporaryDir folder_;

private slots:
    void cleanup() { setLanguage("en"); }

    void everyLabsLessonPlays_data() {
        QTest::addColumn<QString>("id");
        for (const labs::Lab& lab : labs::allLabs()) {
            QTest::newRow(qPrintable(lab.id)) << lab.id;
        }
    }

    void everyLabsLessonPlays() {
        QFETCH(const QString, id);
        static const QRegularExpression allowed(
            R"(\{[^{}]+\}|L[012]|\$−2\$|[λp]/[23]|「[^」]+」|(?<![0-9.])[01](?![0-9]|\.[0-9]))");
        static const QRegularExpression digit("[0-9０-９]");
        const Lesson lesson = openLesson(id);
        QCOMPARE(lesson.lab, id);
        QVERIFY(lesson.steps.size() >= 4 && lesson.steps.size() <= 8);
        for (const QString code : {"en", "ja"}) {
            setLanguage(code);
            for (const LessonStep& step : lesson.steps) {
                for (const LocalText& text : textsOf(step)) {
                    QVERIFY2(text.byLanguage.contains(code) && !text.text().remove(allowed).contains(digit),
                             qPrintable(step.title.text() + ": " + text.text()));
                }
            }
            try {
                QVERIFY(!playLesson(lesson).contains(QRegularExpression(R"(\{[a-z]|[$`])")));
            } catch (const UserError& error) {
                QFAIL(error.what());
            }
        }
    }

    void everyLessonIsWellMarked_data() { everyLabsLessonPlays_data(); }
    void everyLessonIsWellMarked() {
        QFETCH(const QString, id);
        const Lesson lesson = openLesson(id);
        std::vector<LocalText> texts = workedTextsOf(lesson);
        for (const LessonStep& step : lesson.steps) {
            std::ranges::copy(textsOf(step), std::back_inserter(texts));
        }
        for (const QString code : {"en", "ja"}) {
            setLanguage(code);
            for (const LocalText& text : texts) {
                QCOMPARE(ui::markingFaults(text.text()).join(u'\n'), "");
            }
        }
    }

    void everyLessonEndsWithARecapAndThreeQuestions() {
        std::array<int, 3> byPlace{};
        std::map<QString, int> longest;
        const QStringList ids = courseIds();
        for (const QString& id : ids) {
            const Lesson lesson = openLesson(id);
            QVERIFY2(!lesson.recap.empty() && lesson.questions.size() == 3, qPrintable(id));
            for (const LocalText& text : workedTextsOf(lesson)) {
                const std::vector<ui::TextRun> runs = ui::runsOf(text.text());
                const bool isFormula = runs.size() == 1 && runs[0].kind == ui::TextRun::Kind::Maths;
                QVERIFY2(isFormula || text.byLanguage.size() == 2, qPrintable(text.text()));
            }
            for (const ClosingQuestion& question : lesson.questions) {
                ++byPlace.at(question.asked.answer);
                for (const QString code : {"en", "ja"}) {
                    setLanguage(code);
                    longest[code] += isTheLongest(question.asked) ? 1 : 0;
                }
            }
        }
        // Neither one place nor the longest choice is right for more than half of the questions.
        QVERIFY(2 * std::max({std::ranges::max(byPlace), longest["en"], longest["ja"]}) <= 3 * ids.size());
    }

    /// w₂ = 0.7 − λ/1.6 until it reaches 0.
    void numbersComeFromTheStartAndFromTheSolution() {
        QVERIFY(played(R"("set":{"lambda":0.8},"explanation":"{start.weights[1]} to {weights[1]} at {lambda}",
                          "task":{"text":"Under {goal}","until":[{"readout":"weights[1]","max":0.1}],"solution":{"lambda":2}})")
                    .endsWith("Under 0.1\n0.2 to 0 at 2"));
    }

    void onlyFormatTwoHasMarks() {
        const QByteArray step = R"("set":{"lambda":2},"text":"$λ = {lambda}$ in `x`, \\$5")";
        QVERIFY(played(step).endsWith("$λ = 2$ in `x`, \\$5"));
        QVERIFY(played(step, R"("format":2)").endsWith("λ = 2 in x, $5"));
        QVERIFY(played(step, R"("format":3)").contains("newer Sentei"));
    }

    void aColumnsNameStaysText() {
        const QString name = "US$ `a` \\$";
        const Reading reading({}, {.readouts = {{"best", name}, {"gain", 0.5}}});
        const auto runs = [&](const QString& text) {
            return ui::runsOf(filled({{{"", text}}}, {}, reading, reading));
        };
        for (const QString text : {"{best}", "${best}$", "`{best}`"}) {
            QCOMPARE(runs(text).size(), 1U);
            QVERIFY(runs(text)[0].kind == ui::TextRun::Kind::Words);
            QCOMPARE(runs(text)[0].text, name);
        }
        QVERIFY(runs("{best} $g = {gain}$").back().kind == ui::TextRun::Kind::Maths);
        QCOMPARE(runs("{best} $g = {gain}$").back().text, "g = 0.5");
    }

    void theEndingReadsTheLastStepsSolution() {
        const QByteArray step =
            R"("task":{"text":"t","until":[{"readout":"lambda","is":2}],"solution":{"lambda":2}})";
        const QByteArray head = R"("format":2,"recap":["It ended at {lambda}."],
                                   "questions":[{"question":"Q","choices":["a","b"],"answer":2)";
        QVERIFY(played(step, head + R"(,"explanation":"E"}])")
                    .endsWith("# Recap\n• It ended at 2.\n\n# Question 1\nQ\n  · a\n  ✓ b\nE"));
        QVERIFY(played(step, head + "}]").contains("explanation"));
    }

    void aTeachersMistakesAreNamed() {
        QVERIFY(played(R"("task":{"text":"t","until":[{"readout":"nonzero","is":2}]})")
                    .contains("before the learner"));
        QVERIFY(played(R"("task":{"text":"t","until":[{"readout":"nonzero","is":0}]})")
                    .contains("does not meet"));
        QVERIFY(played(R"("text":"{wieghts}")").contains("wieghts"));
        QVERIFY(played(R"("predict":{"question":"q","choices":["a","b"],"answer":1,"figures":["contuors"]})")
                    .contains("contuors"));
        QVERIFY(played(R"("explain":"x")").contains("explanation"));
        QVERIFY(played(R"("formula":"../x")").contains("no formula"));
    }

    void aLessonBeyondTheLimitsIsRefused() {
        QVERIFY(played(QByteArray(1'000'000, ' ')).contains("1 MB"));
        QVERIFY(played(R"("text":)" + QByteArray(14, '[')).contains("16 levels"));
        QVERIFY(
            played(R"("text":"")" + QByteArray(R"(},{"title":"S")").repeated(100)).contains("limit of 100"));
    }

    void stepsShareTheirTable() {
        const QString path = folder_.filePath("shared.json");
        saveFile(folder_.filePath("own.csv"), "x,y\n1,2\n2,5\n");
        saveFile(path, R"({"format":1,"lab":"pruning","title":"T",
                           "steps":[{"title":"A","data":"own.csv"},{"title":"B","data":"./own.csv"}]})");
        const Lesson lesson = openLesson(path);
        QCOMPARE(lesson.steps[0].scene.table->rowCount(), 2);
        QCOMPARE(lesson.steps[0].scene.table, lesson.steps[1].scene.table);
    }

    void theGlossaryFindsSynonymsAndNamesRealLabs() {
        const std::vector<Term> terms = glossary();
        for (const auto& [searched, term] :
             {std::pair{"過剰適合", "過学習"}, {"剪定", "枝刈り"}, {"ＳＵＲＲＯＧＡＴＥ", "代理分割"}}) {
            const QString wanted = searched;
            const QString name = term;
            QVERIFY2(std::ranges::any_of(terms,
                                         [&](const Term& each) {
                                             return each.matches(wanted) && each.japanese.contains(name);
                                         }),
                     searched);
        }
        const QStringList labs = courseIds();
        for (const Term& term : terms) {
            QVERIFY2(labs.contains(term.lab) && term.meaning.byLanguage.size() == 2,
                     qPrintable(term.english));
        }
    }
};

} // namespace

SENTEI_TEST(LessonsTest)

} // namespace sentei::app

#include "lessons_test.moc"
