#include "app/cli/command.h"
#include "app/cli/drill_table.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/drills/problem_marking.h"
#include "app/drills/worksheets/homework_page.h"
#include "app/drills/worksheets/question_html.h"
#include "app/drills/worksheets/worksheet_files.h"
#include "app/export/figure_text.h"
#include "app/export/web/pages.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/overloaded.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sentei::app {
namespace {

using drills::Question;

std::vector<const drills::Kind*> questionKindsOf(const Invocation& call, const QStringList& ids,
                                                 const std::optional<drills::TableKinds>& onTable) {
    return onTable ? chosenKindsAmong(onTable->kinds, call.list("topic"), ids)
                   : chosenKinds(call.list("topic"), ids);
}

void listKinds(const Invocation& call, const std::optional<drills::TableKinds>& onTable) {
    QStringList questionIds;
    QStringList problemIds;
    for (const QString& id : call.list("kind")) {
        (onTable || drills::problemKindNamed(id) == nullptr ? questionIds : problemIds) << id;
    }
    QJsonArray kinds;
    QJsonArray problems;
    QList<QStringList> rows;
    if (!questionIds.isEmpty() || (problemIds.isEmpty() && !call.has("problems"))) {
        for (const drills::Kind* kind : questionKindsOf(call, questionIds, onTable)) {
            kinds << QJsonObject{{"id", kind->id}, {"topic", kind->topic}, {"form", formId(kind->form)}};
            rows.append({kind->id, kind->topic, formId(kind->form)});
        }
    }
    if (!onTable && (!problemIds.isEmpty() || questionIds.isEmpty())) {
        for (const drills::ProblemKind* kind : chosenProblemKinds(call.list("topic"), problemIds)) {
            problems << QJsonObject{{"id", kind->id}, {"topic", kind->topic}};
            rows.append({kind->id, kind->topic, "problem"});
        }
    }
    if (call.wantsJson()) {
        call.printJson({{"kinds", kinds}, {"problems", problems}});
    } else {
        call.print(textTable(rows, 3));
    }
}

QList<QStringList> cellsOf(const ui::Grid& grid) {
    QList<QStringList> rows;
    for (const ui::GridRow& row : grid.rows) {
        std::ranges::transform(row.cells, std::back_inserter(rows.emplace_back()), &ui::Cell::text);
    }
    return rows;
}

QJsonObject questionFigureJson(const ui::Figure& figure) {
    const auto asCsv = [&](const char* type) {
        return QJsonObject{{"type", type},
                           {"title", figure.title},
                           {"csv", QString::fromUtf8(toCsv(figure)).remove(QChar::ByteOrderMark)}};
    };
    const auto asRows = [&](const ui::Grid& grid) {
        QJsonArray rows;
        std::ranges::transform(cellsOf(grid), std::back_inserter(rows), QJsonArray::fromStringList);
        return QJsonObject{{"type", "table"}, {"title", figure.title}, {"rows", rows}};
    };
    return std::visit(ui::Overloaded{[&](const ui::Plot& /*plot*/) { return asCsv("plot"); },
                                     [&](const ui::TreeDiagram& /*tree*/) { return asCsv("tree"); }, asRows},
                      figure.content);
}

QJsonArray questionFiguresJson(const std::vector<ui::Figure>& figures) {
    QJsonArray all;
    std::ranges::transform(figures, std::back_inserter(all), questionFigureJson);
    return all;
}

QJsonObject questionJson(const Question& question) {
    QJsonObject object{{"kind", question.kind},
                       {"topic", question.topic},
                       {"form", formId(question.form)},
                       {"prompt", ui::unmarked(question.prompt)},
                       {"solution", ui::unmarked(question.solution)}};
    object["figures"] = questionFiguresJson(question.figures);
    if (question.expression) {
        object["answer"] = ui::unmarked(question.answerText());
        return object;
    }
    QJsonArray offered;
    if (question.choices.empty()) {
        for (const drills::Slip& slip : question.slips) {
            offered << QJsonObject{{"value", slip.value}, {"mistake", slip.mistake}};
        }
        object["answer"] = question.answer;
        object["tolerance"] = question.tolerance;
    }
    for (const drills::Option& choice : question.choices) {
        const bool isRight = choice.mistake.isEmpty();
        offered << QJsonObject{{"text", ui::unmarked(choice.text)},
                               {"correct", isRight},
                               {"mistake", isRight ? QJsonValue() : QJsonValue(choice.mistake)}};
    }
    object[question.choices.empty() ? "slips" : "choices"] = offered;
    return object;
}

QJsonObject problemJson(const drills::Problem& problem) {
    QJsonArray parts;
    for (const drills::Part& part : problem.parts) {
        QJsonArray hints;
        std::ranges::transform(part.hints, std::back_inserter(hints), ui::unmarked);
        QJsonObject object = questionJson(part.question);
        object["marks"] = part.marks;
        object["hints"] = hints;
        object["follow_through"] = drills::followsThrough(part);
        parts << object;
    }
    return {{"kind", problem.kind},
            {"topic", problem.topic},
            {"prompt", ui::unmarked(problem.prompt)},
            {"figures", questionFiguresJson(problem.figures)},
            {"parts", parts}};
}

/// The command's sheet has questions or problems, never both.
QJsonObject worksheetJson(const Worksheet& sheet) {
    QJsonArray all;
    for (const WorksheetVersion& version : sheet.versions) {
        const auto add = [&](const QString& id, QJsonObject object) {
            object["id"] = id;
            object["version"] = version.letter;
            all << object;
        };
        for (const WorksheetItem& item : version.items) {
            add(item.id, questionJson(item.question));
        }
        for (const WorksheetProblem& item : version.problems) {
            add(item.id, problemJson(item.problem));
        }
    }
    return {{sheet.versions.front().problems.empty() ? "questions" : "problems", all}};
}

QString questionText(const Question& question) {
    QStringList lines{ui::unmarked(question.prompt)};
    for (const ui::Figure& figure : question.figures) {
        if (const auto* grid = std::get_if<ui::Grid>(&figure.content)) {
            lines << figure.title << textTable(cellsOf(*grid), grid->textColumns).chopped(1);
        }
    }
    if (!std::ranges::all_of(question.figures, isTable)) {
        lines << App::tr("[This question needs a picture: see it with --export FILE.pdf.]");
    }
    for (int index = 0; const drills::Option& choice : question.choices) {
        lines << u'(' + drills::choiceLetter(index++) + ") " + ui::unmarked(choice.text);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString workedAnswerText(const Question& question) {
    return ui::unmarked(keyedAnswer(question)) + u'\n' + ui::unmarked(question.solution);
}

QString hangingText(const QString& label, QString body) {
    return label + u' ' + body.replace(u'\n', u'\n' + QString(label.size() + 1, u' '));
}

/// The problem, and its answers.
std::pair<QString, QString> problemTexts(const drills::Problem& problem) {
    QStringList lines{questionText({.prompt = problem.prompt, .figures = problem.figures})};
    QStringList answers;
    for (int index = 0; const drills::Part& part : problem.parts) {
        const QString label = drills::partLabel(index++);
        Question question = part.question;
        question.prompt += u' ' + drills::marksText(part.marks);
        lines << hangingText(label, questionText(question));
        answers << hangingText(label, workedAnswerText(question));
    }
    return {lines.join(u'\n'), answers.join(u'\n')};
}

/// Each version's questions, and then its answers.
QString worksheetText(const Worksheet& sheet) {
    QStringList parts;
    for (const WorksheetVersion& version : sheet.versions) {
        QStringList answers{App::tr("Answer key")};
        parts << version.label;
        const auto add = [&](const std::pair<QString, QString>& texts) {
            const QString label = QString::number(answers.size()) + u'.';
            parts << hangingText(label, texts.first);
            answers << hangingText(label, texts.second);
        };
        for (const WorksheetItem& item : version.items) {
            add({questionText(item.question), workedAnswerText(item.question)});
        }
        for (const WorksheetProblem& item : version.problems) {
            add(problemTexts(item.problem));
        }
        parts << answers;
    }
    parts.removeAll(QString());
    return parts.join("\n\n");
}

void chooseKinds(const Invocation& call, const std::optional<drills::TableKinds>& onTable,
                 WorksheetPlan& plan) {
    if (call.has("problems")) {
        plan.problemKinds = chosenProblemKinds(call.list("topic"), call.list("kind"));
        plan.problemCount = std::exchange(plan.count, 0);
        return;
    }
    for (const QString& id : call.list("kind")) {
        if (!onTable && drills::problemKindNamed(id) != nullptr) {
            throw UserError(App::tr("%1 is a problem in parts: add --problems.").arg(id));
        }
    }
    plan.kinds = questionKindsOf(call, call.list("kind"), onTable);
    plan.fingerprint = onTable ? onTable->fingerprint : QString();
}

void runDrill(const Invocation& call) {
    WorksheetPlan plan;
    plan.count = call.integer("count", 1, WorksheetPlan::mostQuestions).value_or(plan.count);
    plan.seed = call.seed().value_or(plan.seed);
    plan.versions = call.integer("versions", 1, WorksheetPlan::mostVersions).value_or(plan.versions);
    const std::optional<QString> path = call.text("export");
    if (call.has("formula-sheet") && !(path && path->endsWith(u".pdf", Qt::CaseInsensitive))) {
        throw UserError(App::tr("--formula-sheet needs --export FILE.pdf."));
    }
    const std::optional<drills::TableKinds> onTable = tableKindsOf(call);
    if (call.has("list")) {
        if (path) {
            throw UserError(App::tr("--list cannot be used with --export."));
        }
        listKinds(call, onTable);
        return;
    }
    chooseKinds(call, onTable, plan);
    if (path && web::isPagePath(*path)) {
        fitToHomework(plan);
    }
    const Worksheet sheet = makeWorksheet(plan);
    if (path) {
        call.notices(saveWorksheet(sheet, *path, call.has("formula-sheet")));
    }
    if (call.wantsJson()) {
        call.printJson(worksheetJson(sheet));
    } else {
        call.print(path ? worksheetFiles(*path).join(u'\n') : worksheetText(sheet));
    }
}

} // namespace

Command drillCommand() {
    return {
        App::tr("Print exam questions with worked answers, or save them as a worksheet."),
        {},
        QList<QCommandLineOption>{
            {"topic", App::tr("Only questions on these labs (all)."), "A,B"},
            {"kind", App::tr("Only questions of these kinds (all)."), "A,B"},
            {"problems", App::tr("Problems in parts, instead of single questions.")},
            {"count", App::tr("How many questions (10)."), "N"},
            {"seed", App::tr("The same seed gives the same questions (1)."), "N"},
            {"versions", App::tr("How many versions, with the same kinds and other numbers (1)."), "N"},
            {"export",
             App::tr(
                 "Save a worksheet and its answer key (pdf), homework that marks itself (html), or a file for Moodle (xml, gift) or Anki (txt)."),
             "FILE"},
            {"formula-sheet", App::tr("Add a formula sheet to the PDF.")},
            {"list", App::tr("List the kinds of question and of problem.")}} +
            drillTableOptions(),
        runDrill};
}

} // namespace sentei::app
