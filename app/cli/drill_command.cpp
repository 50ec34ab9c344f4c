#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/drills/worksheets/question_html.h"
#include "app/drills/worksheets/worksheet_files.h"
#include "app/export/figure_text.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/overloaded.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sentei::app {
namespace {

using drills::Question;

void listKinds(const Invocation& call, const std::vector<const drills::Kind*>& kinds) {
    QJsonArray all;
    QList<QStringList> rows;
    for (const drills::Kind* kind : kinds) {
        all << QJsonObject{{"id", kind->id}, {"topic", kind->topic}, {"form", formId(kind->form)}};
        rows.append({kind->id, kind->topic, formId(kind->form)});
    }
    if (call.wantsJson()) {
        call.printJson({{"kinds", all}});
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

QJsonObject questionJson(const Question& question) {
    QJsonObject object{{"kind", question.kind},
                       {"topic", question.topic},
                       {"form", formId(question.form)},
                       {"prompt", ui::unmarked(question.prompt)},
                       {"solution", ui::unmarked(question.solution)}};
    QJsonArray figures;
    for (const ui::Figure& figure : question.figures) {
        figures << questionFigureJson(figure);
    }
    object["figures"] = figures;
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

QJsonObject worksheetJson(const Worksheet& sheet) {
    QJsonArray questions;
    for (const WorksheetVersion& version : sheet.versions) {
        for (const WorksheetItem& item : version.items) {
            QJsonObject object = questionJson(item.question);
            object["id"] = item.id;
            object["version"] = version.letter;
            questions << object;
        }
    }
    return {{"questions", questions}};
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

/// Each version's questions, and then its answers.
QString worksheetText(const Worksheet& sheet) {
    QStringList parts;
    for (const WorksheetVersion& version : sheet.versions) {
        QStringList answers{App::tr("Answer key")};
        parts << version.label;
        for (int number = 0; const WorksheetItem& item : version.items) {
            const QString label = QString::number(++number) + ". ";
            const auto hanging = [&label](QString body) {
                return label + body.replace(u'\n', u'\n' + QString(label.size(), u' '));
            };
            parts << hanging(questionText(item.question));
            answers << hanging(ui::unmarked(keyedAnswer(item.question) + u'\n' + item.question.solution));
        }
        parts << answers;
    }
    parts.removeAll(QString());
    return parts.join("\n\n");
}

void runDrill(const Invocation& call) {
    WorksheetPlan plan{chosenKinds(call.list("topic"), call.list("kind"))};
    plan.count = call.integer("count", 1, WorksheetPlan::mostQuestions).value_or(plan.count);
    plan.seed = call.seed().value_or(plan.seed);
    plan.versions = call.integer("versions", 1, WorksheetPlan::mostVersions).value_or(plan.versions);
    const std::optional<QString> path = call.text("export");
    if (call.has("formula-sheet") && !(path && path->endsWith(u".pdf", Qt::CaseInsensitive))) {
        throw UserError(App::tr("--formula-sheet needs --export FILE.pdf."));
    }
    if (call.has("list")) {
        if (path) {
            throw UserError(App::tr("--list cannot be used with --export."));
        }
        listKinds(call, plan.kinds);
        return;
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
        {{"topic", App::tr("Only questions on these labs (all)."), "A,B"},
         {"kind", App::tr("Only questions of these kinds (all)."), "A,B"},
         {"count", App::tr("How many questions (10)."), "N"},
         {"seed", App::tr("The same seed gives the same questions (1)."), "N"},
         {"versions", App::tr("How many versions, with the same kinds and other numbers (1)."), "N"},
         {"export",
          App::tr("Save a worksheet and its answer key (pdf), or a file for Moodle (gift) or Anki (txt)."),
          "FILE"},
         {"formula-sheet", App::tr("Add a formula sheet to the PDF.")},
         {"list", App::tr("List the kinds of question.")}},
        runDrill};
}

} // namespace sentei::app
