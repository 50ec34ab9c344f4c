#include "app/drills/worksheets/moodle_cloze.h"

#include "app/drills/worksheets/question_html.h"
#include "app/drills/worksheets/text_formats.h"
#include "widgets/model/marked_html.h"

#include <QRegularExpression>

#include <algorithm>

namespace sentei::app {
namespace {

/// Inside a gap Moodle decodes entities once, and then drops a backslash before } or #. Entities are the only
/// way to write a ~.
QString insideGap(QString html) {
    const QString special = R"(&{}#~=%\)";
    QString text;
    for (const QChar character : html.replace(R"(\})", R"(\\})").replace(R"(\#)", R"(\\#)")) {
        text += special.contains(character)
                    ? QStringLiteral("&#%1;").arg(static_cast<int>(character.unicode()))
                    : QString(character);
    }
    return text;
}

QString gapAlternative(const QString& answer, const QString& mistake) {
    return mistake.isEmpty() ? u'=' + answer : answer + u'#' + insideGap(htmlOfMistake(mistake));
}

} // namespace

bool suitsCloze(const drills::Problem& problem) {
    return std::ranges::none_of(problem.parts, [](const drills::Part& part) {
        return part.question.form == drills::Form::Expression;
    });
}

QString withoutClozeGaps(QString html) {
    static const QRegularExpression opening(QStringLiteral(R"(\{(?=[0-9]*:|#))"));
    return html.replace(opening, "&#123;");
}

QString clozeGap(const drills::Part& part) {
    const drills::Question& question = part.question;
    const std::vector<drills::Option>& choices = question.choices;
    QStringList alternatives;
    for (const drills::Option& choice : choices) {
        alternatives << gapAlternative(insideGap(ui::htmlWithTex(choice.text)), choice.mistake);
    }
    // Radio buttons, since a drop-down list shows no mathematics. Lettered figures keep their order.
    QString type = !choices.empty() && choices.front().figure ? "MULTICHOICE_V" : "MULTICHOICE_VS";
    if (choices.empty()) {
        type = "NUMERICAL";
        for (const MoodleNumber& number : moodleNumbers(question)) {
            alternatives << gapAlternative(number.value + u':' + number.tolerance, number.mistake);
        }
    }
    return QStringLiteral("{%1:%2:%3}").arg(QString::number(part.marks), type, alternatives.join(u'~'));
}

} // namespace sentei::app
