#include "app/drills/worksheets/printed_worksheet.h"

#include "app/common/translation.h"
#include "app/drills/expression/expression_key.h"
#include "app/drills/expression/printing.h"
#include "app/drills/pools.h"
#include "app/drills/problem_marking.h"
#include "app/drills/worksheets/formula_sheet.h"
#include "app/drills/worksheets/question_html.h"
#include "app/export/picture.h"
#include "widgets/model/number_text.h"

#include <QPainter>

#include <algorithm>

namespace sentei::app {
namespace {

using drills::Question;
using Blocks = std::vector<PrintBlock>;

constexpr double numberWidth = 36;
constexpr double bodyWidth = printWidth - numberWidth;
constexpr double columnGap = 12;

/// The text hangs in the margin of the first block.
Blocks hungFrom(const QString& text, Blocks blocks) {
    PrintBlock label = markedBlock(text, numberWidth, PrintStyle::Bold);
    for (PrintBlock& block : blocks) {
        block = sideBySide({std::exchange(label, {}), block}, numberWidth);
    }
    return blocks;
}

Blocks numbered(int number, Blocks blocks) {
    return hungFrom(QString::number(number) + u'.', std::move(blocks));
}

PrintBlock figureBlock(ui::Figure figure, double width) {
    if (isTable(figure)) {
        return htmlBlock(htmlOfTable(figure), width);
    }
    constexpr double widestPlot = 440;
    width = std::holds_alternative<ui::Plot>(figure.content) ? std::min(width, widestPlot) : width;
    const QSize size = QSizeF(width, std::min(0.68 * width, 270.0)).toSize();
    figure.id = "printed";
    const Picture picture{.frame = {.figures = {figure}}, .figure = figure.id, .size = size};
    return {static_cast<double>(size.height()), [picture](QPainter& painter) { picture.paint(painter); }};
}

/// Two to a row, but for an odd one, which comes first: the figure that the others are choices for.
Blocks figureRows(const std::vector<ui::Figure>& figures) {
    constexpr double rowGap = 8;
    Blocks alone;
    Blocks paired;
    for (const ui::Figure& figure : figures) {
        if (figures.size() % 2 == 1 && alone.empty()) {
            alone.push_back(stacked({{rowGap}, figureBlock(figure, bodyWidth)}));
        } else {
            paired.push_back(figureBlock(figure, bodyWidth / 2 - columnGap));
        }
    }
    std::ranges::move(inRows(paired, 2, bodyWidth, rowGap), std::back_inserter(alone));
    return alone;
}

/// In as many columns as leave each choice on one line.
Blocks choiceRows(const std::vector<drills::Option>& choices) {
    constexpr double letterWidth = 26;
    const auto widthAmong = [](int columns) { return bodyWidth / columns - letterWidth - columnGap; };
    int columns = 4;
    for (const drills::Option& choice : choices) {
        while (columns > 1 && markedWidth(choice.text) > widthAmong(columns)) {
            columns /= 2;
        }
    }
    Blocks cells;
    for (int index = 0; const drills::Option& choice : choices) {
        cells.push_back(sideBySide({markedBlock(u'(' + drills::choiceLetter(index++) + u')'),
                                    markedBlock(choice.text, widthAmong(columns))},
                                   letterWidth));
    }
    return inRows(cells, columns, bodyWidth, 4);
}

PrintSection openingSection(const QString& title, const Worksheet& sheet, const WorksheetVersion& version) {
    const QString heading = version.label.isEmpty() ? title : title + " · " + version.label;
    return {"Sentei · " + heading + " · " + App::tr("Seed %1").arg(sheet.seed),
            {{htmlBlock("<div class='title'>" + htmlOfText(heading) + "</div>"), {6}, ruleBlock()}}};
}

/// A line to write on.
PrintBlock blankBlock(const QString& label, double width) {
    return stacked({htmlBlock("<p class='quiet'>" + label + "</p>", width), {2}, ruleBlock(width)});
}

/// `marks` is 0 for a question that is not a part of a problem.
Blocks questionBlocks(const Question& question, int marks = 0) {
    const double answerWidth = question.expression ? 340 : 170;
    Blocks blocks{markedBlock(question.prompt, bodyWidth)};
    std::ranges::move(figureRows(question.figures), std::back_inserter(blocks));
    if (!question.choices.empty() && !question.choices.front().figure) {
        std::ranges::move(choiceRows(question.choices), std::back_inserter(blocks));
    }
    const bool needsWorking =
        question.expression || (std::isfinite(question.answer) && !needsPicture(question));
    const double roomForWorking = needsWorking ? 56 + 14 * marks : 8;
    PrintBlock line = question.expression
                          ? stacked({markedBlock(question.expression->lead), {2}, ruleBlock(answerWidth)})
                          : blankBlock(App::tr("Your answer"), answerWidth);
    if (marks > 0) {
        line = stacked(
            {line, htmlBlock("<div class='quiet' align='right'>" + drills::marksText(marks) + "</div>",
                             answerWidth)});
    }
    blocks.push_back(stacked({{roomForWorking}, indented(line, bodyWidth - answerWidth)}));
    return blocks;
}

/// A page ends only between parts. A problem starts a new page rather than be cut, but the first does not
/// leave the heading alone on its page.
void addProblem(PrintSection& section, int number, Blocks stem, const Blocks& parts) {
    constexpr double partGap = 10;
    Blocks blocks{stacked(numbered(number, std::move(stem)))};
    for (int index = 0; const PrintBlock& part : parts) {
        blocks.push_back(stacked({{partGap}, hungFrom(drills::partLabel(index++), {part}).front()}));
    }
    if (number == 1) {
        for (; !section.groups.empty(); section.groups.pop_back()) {
            blocks.insert(blocks.begin(), stacked({stacked(section.groups.back()), {16}}));
        }
    }
    section.groups.push_back(blocks);
}

void addProblemToAnswer(PrintSection& section, int number, const drills::Problem& problem) {
    Blocks stem = figureRows(problem.figures);
    stem.insert(stem.begin(), markedBlock(problem.prompt, bodyWidth));
    Blocks parts;
    std::ranges::transform(problem.parts, std::back_inserter(parts), [](const drills::Part& part) {
        return stacked(questionBlocks(part.question, part.marks));
    });
    addProblem(section, number, stem, parts);
}

/// The answers alone, for marking.
Blocks answersAtAGlance(const WorksheetVersion& version) {
    Blocks cells;
    for (int number = 0; const WorksheetItem& item : version.items) {
        const Question& question = item.question;
        const QString answer =
            question.choices.empty() ? question.answerText() : drills::choiceLetter(question.rightChoice());
        cells.push_back(numbered(++number, {markedBlock(answer)}).front());
    }
    Blocks rows = inRows(cells, 5, printWidth, 0);
    rows.push_back(stacked({{12}, ruleBlock()}));
    return rows;
}

/// A line for each known mistake.
QStringList mistakeLines(const Question& question) {
    QStringList slips;
    const auto name = [&](const QString& answer, const QString& id) {
        if (const drills::Mistake* mistake = drills::mistakeNamed(id)) {
            slips << App::tr("If the answer is %1: %2").arg(answer, mistake->name.text());
        }
    };
    for (int index = 0; const drills::Option& choice : question.choices) {
        name(drills::choiceLetter(index++), choice.mistake);
    }
    if (question.choices.empty()) {
        for (const drills::Slip& slip : question.slips) {
            name(ui::numberText(slip.value, 4), slip.mistake);
        }
    }
    if (question.expression) {
        for (const drills::ExpressionKey::Slip& slip : question.expression->slips) {
            name(drills::algebra::markedText(slip.expression), slip.mistake);
        }
    }
    return slips;
}

PrintBlock solutionBlock(const QString& answer, const QString& solution, const QStringList& notes) {
    return stacked({markedBlock(answer, bodyWidth, PrintStyle::Bold), markedBlock(solution, bodyWidth),
                    markedBlock(notes.join(u'\n'), bodyWidth, PrintStyle::Quiet)});
}

/// What also earns the part's marks, after each known slip in an earlier one.
QStringList followThroughLines(const drills::Problem& problem, int part) {
    if (!drills::followsThrough(problem.parts[part])) {
        return {};
    }
    QStringList sentences{
        App::tr("Follow-through: give the marks for right working from the learner’s own earlier answers.")};
    for (int earlier = 0; earlier < part; ++earlier) {
        for (const drills::Slip& slip : problem.parts[earlier].question.slips) {
            const double follows = drills::answersAfterSlip(problem, earlier, slip.value)[part];
            if (problem.parts[part].question.tellsApart({follows})) {
                sentences << App::tr("If %1 was %2, accept %3.")
                                 .arg(drills::partLabel(earlier), ui::numberText(slip.value, 4),
                                      ui::numberText(follows, 4));
            }
        }
    }
    return {sentences.join(u' ')};
}

void addMarkingScheme(PrintSection& section, int number, const drills::Problem& problem) {
    Blocks parts;
    parts.reserve(problem.parts.size());
    for (int index = 0; const drills::Part& part : problem.parts) {
        parts.push_back(solutionBlock(keyedAnswer(part.question) + u' ' + drills::marksText(part.marks),
                                      part.question.solution,
                                      mistakeLines(part.question) + followThroughLines(problem, index++)));
    }
    const QString title = App::tr("Marking scheme") + u' ' + drills::marksText(drills::fullMarks(problem));
    addProblem(section, number, {markedBlock(title, bodyWidth, PrintStyle::Bold)}, parts);
}

} // namespace

QByteArray toQuestionPaper(const Worksheet& sheet, bool withFormulas) {
    std::vector<PrintSection> sections;
    for (const WorksheetVersion& version : sheet.versions) {
        PrintSection section = openingSection(App::tr("Worksheet"), sheet, version);
        const QString rubric =
            version.problems.empty()
                ? App::tr("Answer with one letter, or with a number to at least three significant digits.")
                : App::tr(
                      "Give numbers to at least three significant digits, and show your working. A part that is worked rightly from your own earlier answer earns its marks.");
        section.groups.push_back(
            {sideBySide(
                 {blankBlock(App::tr("Your name"), 400), blankBlock(App::tr("Date"), printWidth - 420)}, 420),
             {8},
             htmlBlock("<p class='quiet'>" + rubric + "</p>")});
        QSet<QString> topics;
        int number = 0;
        for (const WorksheetItem& item : version.items) {
            section.groups.push_back(numbered(++number, questionBlocks(item.question)));
            topics << item.question.topic;
        }
        for (const WorksheetProblem& item : version.problems) {
            addProblemToAnswer(section, ++number, item.problem);
            topics << item.problem.topic;
        }
        sections.push_back(section);
        if (withFormulas) {
            sections.push_back(openingSection(App::tr("Formula sheet"), sheet, version));
            sections.back().groups.push_back(formulaRows(topics));
        }
    }
    return printSections(App::tr("Worksheet"), sections);
}

QByteArray toAnswerKey(const Worksheet& sheet) {
    std::vector<PrintSection> sections;
    for (const WorksheetVersion& version : sheet.versions) {
        PrintSection& section = sections.emplace_back(openingSection(App::tr("Answer key"), sheet, version));
        if (!version.items.empty()) {
            section.groups.push_back(answersAtAGlance(version));
        }
        int number = 0;
        for (const auto& [id, question] : version.items) {
            section.groups.push_back(numbered(
                ++number, {solutionBlock(keyedAnswer(question), question.solution, mistakeLines(question))}));
        }
        for (const WorksheetProblem& item : version.problems) {
            addMarkingScheme(section, ++number, item.problem);
        }
    }
    return printSections(App::tr("Answer key"), sections);
}

} // namespace sentei::app
