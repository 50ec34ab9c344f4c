#include "app/drills/worksheets/question_html.h"

#include "app/common/translation.h"
#include "app/drills/expression/expression_key.h"
#include "app/drills/pools.h"
#include "widgets/model/marked_html.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/number_text.h"
#include "widgets/model/overloaded.h"

#include <algorithm>

namespace sentei::app {
namespace {

QString htmlOfRow(const ui::GridRow& row, int textColumns, std::size_t columns) {
    const bool isLine = row.kind == ui::GridRow::Kind::Line;
    const QString tag = row.kind == ui::GridRow::Kind::Header ? "th" : "td";
    const QString span = isLine ? QStringLiteral(" colspan='%1'").arg(columns) : QString();
    QString html = "<tr>";
    for (int column = 0; const ui::Cell& cell : row.cells) {
        const QString side = isLine || column++ < textColumns ? "left" : "right";
        // A user's \( or $$ must not start mathematics in Moodle or Anki.
        const QString text = ui::htmlWithTex(ui::asMarked(cell.text));
        const bool standsOut = cell.fill || cell.style.emphasis == ui::Emphasis::Strong;
        html += QStringLiteral("<%1%2 align='%3'>%4</%1>")
                    .arg(tag, span, side, standsOut ? "<b>" + text + "</b>" : text);
    }
    return html + "</tr>";
}

} // namespace

QString htmlOfText(const QString& text) {
    return text.toHtmlEscaped().remove(u'\r').replace(u'\n', "<br>").replace(u'\t', u' ');
}

QString htmlOfTable(const ui::Figure& figure) {
    const auto& grid = std::get<ui::Grid>(figure.content);
    std::size_t columns = 1;
    for (const ui::GridRow& row : grid.rows) {
        columns = std::max(columns, row.cells.size());
    }
    QString html = figure.title.isEmpty() ? QString() : "<div><b>" + htmlOfText(figure.title) + "</b></div>";
    html += "<table border='1' cellspacing='0' cellpadding='4' style='border-collapse:collapse'>";
    for (const ui::GridRow& row : grid.rows) {
        html += htmlOfRow(row, grid.textColumns, columns);
    }
    return html + "</table>";
}

QString htmlOfPrompt(const drills::Question& question) {
    QString html = "<div>" + ui::htmlWithTex(question.prompt) + "</div>";
    for (const ui::Figure& figure : question.figures) {
        html += htmlOfTable(figure);
    }
    return html + htmlOfPrecision(question);
}

QString htmlOfPrecision(const drills::Question& question) {
    return question.choices.empty() && !question.expression
               ? "<p>" + App::tr("Give the number to at least three significant digits.") + "</p>"
               : QString();
}

QString htmlOfMistake(const QString& id) {
    const drills::Mistake* mistake = drills::mistakeNamed(id);
    return mistake == nullptr ? QString()
                              : "<b>" + ui::htmlWithTex(mistake->name.text()) + "</b><br>" +
                                    ui::htmlWithTex(mistake->why.text());
}

QString keyedAnswer(const drills::Question& question) {
    if (question.expression) {
        return question.expression->lead + u' ' + question.answerText();
    }
    return question.choices.empty()
               ? question.answerText() + " ± " + ui::numberText(question.tolerance, 2)
               : u'(' + drills::choiceLetter(question.rightChoice()) + ") " + question.answerText();
}

bool isTable(const ui::Figure& figure) {
    return std::visit(ui::Overloaded{[](const ui::Grid& /*grid*/) { return true; },
                                     [](const ui::Plot& /*plot*/) { return false; },
                                     [](const ui::TreeDiagram& /*tree*/) { return false; }},
                      figure.content);
}

bool needsPicture(const drills::Question& question) {
    return !std::ranges::all_of(question.figures, isTable) ||
           (!question.choices.empty() && question.choices.front().figure);
}

bool needsPicture(const drills::Problem& problem) {
    return !std::ranges::all_of(problem.figures, isTable) ||
           std::ranges::any_of(problem.parts,
                               [](const drills::Part& part) { return needsPicture(part.question); });
}

} // namespace sentei::app
