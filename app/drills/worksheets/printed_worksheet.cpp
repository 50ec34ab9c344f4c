#include "app/drills/worksheets/printed_worksheet.h"

#include "app/common/translation.h"
#include "app/drills/pools.h"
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

/// The number hangs in the margin of the first block.
Blocks numbered(int number, Blocks blocks) {
    PrintBlock label = markedBlock(QString::number(number) + u'.', numberWidth, PrintStyle::Bold);
    for (PrintBlock& block : blocks) {
        block = sideBySide({std::exchange(label, {}), block}, numberWidth);
    }
    return blocks;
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
    const double oneLine = markedBlock("A").height;
    for (int columns = 4;; columns /= 2) {
        Blocks cells;
        for (int index = 0; const drills::Option& choice : choices) {
            cells.push_back(
                sideBySide({markedBlock(u'(' + drills::choiceLetter(index++) + u')'),
                            markedBlock(choice.text, bodyWidth / columns - letterWidth - columnGap)},
                           letterWidth));
        }
        if (columns == 1 || std::ranges::max(cells, {}, &PrintBlock::height).height < 1.5 * oneLine) {
            return inRows(cells, columns, bodyWidth, 4);
        }
    }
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

Blocks questionBlocks(const Question& question) {
    constexpr double answerWidth = 170;
    Blocks blocks{markedBlock(question.prompt, bodyWidth)};
    std::ranges::move(figureRows(question.figures), std::back_inserter(blocks));
    if (!question.choices.empty() && !question.choices.front().figure) {
        std::ranges::move(choiceRows(question.choices), std::back_inserter(blocks));
    }
    const double roomForWorking = std::isfinite(question.answer) && !needsPicture(question) ? 56 : 8;
    blocks.push_back(
        stacked({{roomForWorking},
                 indented(blankBlock(App::tr("Your answer"), answerWidth), bodyWidth - answerWidth)}));
    return blocks;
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

PrintBlock solutionBlock(const Question& question) {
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
    return stacked({markedBlock(keyedAnswer(question), bodyWidth, PrintStyle::Bold),
                    markedBlock(question.solution, bodyWidth),
                    markedBlock(slips.join(u'\n'), bodyWidth, PrintStyle::Quiet)});
}

} // namespace

QByteArray toQuestionPaper(const Worksheet& sheet, bool withFormulas) {
    std::vector<PrintSection> sections;
    for (const WorksheetVersion& version : sheet.versions) {
        PrintSection section = openingSection(App::tr("Worksheet"), sheet, version);
        section.groups.push_back(
            {sideBySide(
                 {blankBlock(App::tr("Your name"), 400), blankBlock(App::tr("Date"), printWidth - 420)}, 420),
             {8},
             htmlBlock(
                 "<p class='quiet'>" +
                 App::tr("Answer with one letter, or with a number to at least three significant digits.") +
                 "</p>")});
        QSet<QString> topics;
        for (int number = 0; const WorksheetItem& item : version.items) {
            section.groups.push_back(numbered(++number, questionBlocks(item.question)));
            topics << item.question.topic;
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
        section.groups.push_back(answersAtAGlance(version));
        for (int number = 0; const WorksheetItem& item : version.items) {
            section.groups.push_back(numbered(++number, {solutionBlock(item.question)}));
        }
    }
    return printSections(App::tr("Answer key"), sections);
}

} // namespace sentei::app
