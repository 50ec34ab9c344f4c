#include "app/scenes/lessons/reading.h"

#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/labs/catalogue.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/number_text.h"
#include "widgets/model/readout_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace sentei::app {
namespace {

/// A toggle reads as 0 or 1, and a list that gestures fill as its length.
struct ParameterReader {
    using Result = decltype(ui::Readout::value);

    Result operator()(double number) const { return number; }
    Result operator()(bool on) const { return on ? 1.0 : 0.0; }
    Result operator()(const QString& text) const { return text; }
    Result operator()(const std::ranges::range auto& list) const { return static_cast<double>(list.size()); }
};

QString withValues(const QString& source, const LessonStep& step, const Reading& start, const Reading& now) {
    static const QRegularExpression placeholder(QStringLiteral(R"(\{(start\.)?([a-z][\w\[\]]*%?)\})"));
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(source)) {
        result += source.sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        const QString name = match.captured(2);
        if (step.task && (name == u"goal" || name == u"goal%")) {
            const Goal& goal = step.task->goals.front();
            const double bound = goal.least.value_or(goal.most.value_or(gap));
            result += name == u"goal" ? ui::numberText(bound) : ui::percentText(bound);
        } else {
            result += (match.hasCaptured(1) ? start : now).textOf(name);
        }
    }
    return result + source.sliced(copied);
}

/// A value may be a user's name for a column. If it holds a mark that would end the run, the run becomes
/// words.
QString withMarks(ui::TextRun::Kind kind, const QString& text) {
    using Kind = ui::TextRun::Kind;
    if (kind == Kind::Maths && !text.isEmpty() && !text.contains(u'$')) {
        return u'$' + text + u'$';
    }
    if (kind == Kind::Code && !text.isEmpty() && !text.contains(u'`') && !text.contains(u'\n')) {
        return u'`' + text + u'`';
    }
    return kind == Kind::Listing && !text.contains("\n```") ? "```\n" + text + "\n```" : ui::asMarked(text);
}

QStringList transcriptOf(const MultipleChoice& asked, const LessonStep& step, const Reading& start) {
    QStringList lines{filled(asked.question, step, start, start)};
    for (int choice = 0; choice < std::ssize(asked.choices); ++choice) {
        lines << (choice == asked.answer ? "  ✓ " : "  · ") +
                     filled(asked.choices[choice], step, start, start);
    }
    return lines;
}

QStringList transcriptOfEnding(const Lesson& lesson, const Reading& end) {
    const LessonStep step = closingStep(lesson);
    QStringList lines;
    if (!lesson.recap.empty()) {
        lines << QString() << "# " + App::tr("Recap");
    }
    for (const LocalText& point : lesson.recap) {
        lines << "• " + filled(point, step, end, end);
    }
    for (int index = 0; index < std::ssize(lesson.questions); ++index) {
        const ClosingQuestion& question = lesson.questions[index];
        lines << QString() << "# " + App::tr("Question %1").arg(index + 1)
              << transcriptOf(question.asked, step, end) << filled(question.explanation, step, end, end);
    }
    return lines;
}

QStringList transcriptOf(const LessonStep& step, const Reading& start, const Reading& end) {
    QStringList lines{filled(step.text, step, start, start)};
    if (step.prediction) {
        lines << transcriptOf(*step.prediction, step, start);
    }
    if (step.task) {
        lines << "► " + filled(step.task->text, step, start, start)
              << filled(step.task->hint, step, start, start);
    }
    lines << filled(step.explanation.text, step, start, end);
    if (step.derivation) {
        lines << step.derivation->title.text();
        for (const Passage& line : step.derivation->lines) {
            lines << "  " + filled(line.text, step, start, end);
        }
    }
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return lines;
}

void checkFiguresOf(const LessonStep& step, const ui::Frame& frame) {
    for (const QString& id : step.predictionFigures) {
        if (std::ranges::find(frame.figures, id, &ui::Figure::id) == frame.figures.end()) {
            throw UserError(
                App::tr("The lesson asks for the figure “%1”, but the lab has no such figure here.").arg(id));
        }
    }
}

} // namespace

Reading::Reading(const labs::Scene& scene, const ui::Frame& frame) : readouts_(frame.readouts) {
    for (const auto& [id, value] : scene.values) {
        readouts_.push_back(
            {id,
             std::visit(ParameterReader(),
                        frame.controls.contains(id) ? frame.controls.at(id).value.value_or(value) : value)});
    }
}

ui::Readout Reading::find(const QString& name) const {
    static const QRegularExpression form(QStringLiteral(R"(^(\w+)(?:\[(\d{1,6})\])?$)"));
    const QRegularExpressionMatch match = form.match(name);
    const auto found = std::ranges::find(readouts_, match.captured(1), &ui::Readout::id);
    if (found == readouts_.end()) {
        throw UserError(
            App::tr("The lesson asks for “%1”, but the lab has no such readout or parameter here.")
                .arg(name));
    }
    ui::Readout readout = *found;
    if (const auto* list = std::get_if<std::vector<double>>(&found->value); list && match.hasCaptured(2)) {
        // A list may have grown shorter, as when the degree is lowered.
        const int index = match.captured(2).toInt();
        readout.value = index < std::ssize(*list) ? (*list)[index] : gap;
    }
    return readout;
}

bool Reading::meets(const LessonTask& task) const {
    return std::ranges::all_of(task.goals, [this](const Goal& goal) {
        const ui::Readout readout = find(goal.readout);
        if (const auto* number = std::get_if<double>(&readout.value)) {
            return !goal.text && *number >= goal.least.value_or(*number) &&
                   *number <= goal.most.value_or(*number);
        }
        return goal.text == ui::readoutText(readout);
    });
}

QString Reading::textOf(const QString& name) const {
    ui::Readout readout = find(name.endsWith(u'%') ? name.chopped(1) : name);
    readout.asPercent = readout.asPercent || name.endsWith(u'%');
    return ui::readoutText(readout);
}

QString filled(const LocalText& text, const LessonStep& step, const Reading& start, const Reading& now) {
    QString marked;
    for (const ui::TextRun& run : ui::runsOf(text.text())) {
        marked += withMarks(run.kind, withValues(run.text, step, start, now));
    }
    return marked;
}

QString playLesson(const Lesson& lesson) {
    const labs::Lab lab = labs::labNamed(lesson.lab);
    labs::Context context;
    const auto read = [&](const labs::Scene& scene) { return Reading(scene, lab.compute(scene, context)); };
    QStringList lines{lesson.title.text()};
    Reading end;
    for (const LessonStep& step : lesson.steps) {
        const QString title = ui::unmarked(step.title.text());
        const ui::Frame opening = lab.compute(step.scene, context);
        checkFiguresOf(step, opening);
        const Reading start(step.scene, opening);
        end = step.task ? read(lab.withValues(step.scene, step.task->solution)) : start;
        if (step.task && start.meets(*step.task)) {
            throw UserError(App::tr("The task of “%1” is met before the learner does anything.").arg(title));
        }
        if (step.task && !end.meets(*step.task)) {
            throw UserError(App::tr("The stored solution does not meet the task of “%1”.").arg(title));
        }
        lines << QString() << "# " + step.title.text() << transcriptOf(step, start, end);
    }
    lines << transcriptOfEnding(lesson, end);
    std::ranges::transform(lines, lines.begin(), ui::unmarked);
    return lines.join(u'\n');
}

} // namespace sentei::app
