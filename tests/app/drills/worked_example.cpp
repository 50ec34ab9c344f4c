#include "tests/app/drills/worked_example.h"

#include "tests/support/test.h"

namespace sentei::drills::linear {
namespace {

QString statedText(const Question& question) {
    QString text = question.prompt;
    for (const ui::Figure& figure : question.figures) {
        for (const ui::GridRow& row : std::get<ui::Grid>(figure.content).rows) {
            for (const ui::Cell& cell : row.cells) {
                text += u' ' + cell.text;
            }
        }
    }
    return text;
}

} // namespace

void addExamples(const std::vector<WorkedExample>& examples) {
    QTest::addColumn<WorkedExample>("example");
    for (const WorkedExample& example : examples) {
        QTest::newRow(qPrintable(example.kind)) << example;
    }
}

void verifyExample() {
    QFETCH(const WorkedExample, example);
    const Question question = makeQuestion(kindNamed(example.kind), 0);
    const QString text = statedText(question);
    for (const QString& part : example.stated) {
        QVERIFY2(text.contains(part), qPrintable(part + " is not in: " + text));
    }
    VERIFY_NEAR(question.answer, example.answer, example.tolerance);
}

const ui::Plot& rightPlot(const Question& question) {
    return std::get<ui::Plot>(question.figures.at(question.rightChoice()).content);
}

} // namespace sentei::drills::linear
