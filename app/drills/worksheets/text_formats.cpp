#include "app/drills/worksheets/text_formats.h"

#include "app/drills/problem_marking.h"
#include "app/drills/worksheets/question_html.h"
#include "app/labs/catalogue.h"
#include "widgets/model/marked_html.h"

#include <QLocale>
#include <QRegularExpression>

namespace sentei::app {
namespace {

using drills::Question;

/// Each part as a question that stands alone.
std::vector<WorksheetItem> partsAlone(const WorksheetProblem& item) {
    std::vector<WorksheetItem> parts;
    QString before = item.problem.prompt;
    std::vector<ui::Figure> figures = item.problem.figures;
    for (const drills::Part& part : item.problem.parts) {
        const int index = static_cast<int>(parts.size());
        before += "\n\n" + drills::partLabel(index) + u' ' + part.question.prompt;
        std::ranges::copy(part.question.figures, std::back_inserter(figures));
        Question alone = part.question;
        alone.prompt = before;
        alone.figures = figures;
        parts.push_back({item.id + u'-' + drills::choiceLetter(index).toLower(), alone});
        before += "\n→ " + part.question.answerText();
    }
    return parts;
}

std::vector<WorksheetItem> questionsAndParts(const WorksheetVersion& version) {
    std::vector<WorksheetItem> items = version.items;
    for (const WorksheetProblem& item : version.problems) {
        if (!needsPicture(item.problem)) {
            std::ranges::move(partsAlone(item), std::back_inserter(items));
        }
    }
    return items;
}

/// Calls `write` with each question that text can carry, and the folders to file it under.
void forEachTextItem(const Worksheet& sheet,
                     const std::function<void(const WorksheetItem&, const QStringList& folders)>& write) {
    const std::vector<labs::Lab> course = labs::allLabs();
    for (const WorksheetVersion& version : sheet.versions) {
        const std::vector<WorksheetItem> items = questionsAndParts(version);
        for (const labs::Lab& lab : course) {
            for (const WorksheetItem& item : items) {
                if (item.question.topic == lab.id && !needsPicture(item.question)) {
                    write(item, foldersOf(version, lab.title));
                }
            }
        }
    }
}

/// The mark of the format also keeps a text's own leading [ or % from being read as one, or as a weight.
QString giftHtml(QString html) {
    static const QRegularExpression special(QStringLiteral(R"(([\\~=#{}:]))"));
    return "[html]" + html.replace(special, R"(\\1)");
}

QString plainDecimal(double number) {
    constexpr int digits = 10; // Short of where rounding error shows.
    const double rounded = std::abs(number) < 1e-12 ? 0 : QString::number(number, 'g', digits).toDouble();
    return QString::number(rounded, 'f', QLocale::FloatingPointShortest);
}

QString giftAnswers(const Question& question) {
    const auto feedback = [](const QString& mistake) {
        return mistake.isEmpty() ? QString() : u'#' + giftHtml(htmlOfMistake(mistake));
    };
    QStringList lines{"{"};
    if (question.choices.empty()) {
        lines = QStringList{"{#"};
        for (const auto& [value, tolerance, mistake] : moodleNumbers(question)) {
            lines << (mistake.isEmpty() ? "=" : "=%0%") + value + u':' + tolerance + feedback(mistake);
        }
    }
    for (const drills::Option& choice : question.choices) {
        lines << (choice.mistake.isEmpty() ? "=" : "~") + giftHtml(ui::htmlWithTex(choice.text)) +
                     feedback(choice.mistake);
    }
    lines << "####" + giftHtml(ui::htmlWithTex(question.solution));
    return lines.join("\n\t") + "\n}";
}

/// Moodle takes only what libmagic calls plain text, and that is HTML if a table starts in its first 4,096
/// bytes.
QByteArray withTablesOutOfSniffingRange(const QByteArray& gift) {
    constexpr qsizetype sniffedBytes = 4096;
    const qsizetype firstTable = gift.indexOf("<table");
    if (firstTable < 0 || firstTable > sniffedBytes) {
        return gift;
    }
    const QByteArray line =
        "// These comments keep Moodle from taking this file for a web page. Leave them in.\n";
    return line.repeated((sniffedBytes - firstTable) / line.size() + 1) + '\n' + gift;
}

QString ankiFront(const Question& question) {
    QString html = htmlOfPrompt(question);
    for (int index = 0; const drills::Option& choice : question.choices) {
        html += "<div>(" + drills::choiceLetter(index++) + ") " + ui::htmlWithTex(choice.text) + "</div>";
    }
    return html;
}

QString ankiBack(const Question& question) {
    QString html = "<p><b>" + ui::htmlWithTex(keyedAnswer(question)) + "</b></p><div>" +
                   ui::htmlWithTex(question.solution) + "</div>";
    for (int index = 0; index < std::ssize(question.choices); ++index) {
        if (index != question.rightChoice()) {
            html += "<p><small>(" + drills::choiceLetter(index) + ") " +
                    htmlOfMistake(question.choices[index].mistake) + "</small></p>";
        }
    }
    return html;
}

} // namespace

QStringList foldersOf(const WorksheetVersion& version, const QString& topicTitle) {
    QStringList folders{"Sentei", version.label, topicTitle};
    folders.removeAll(QString());
    return folders;
}

QString moodleCategory(QStringList folders) {
    return folders.replaceInStrings("/", "//").join(u'/');
}

std::vector<MoodleNumber> moodleNumbers(const Question& question) {
    std::vector<MoodleNumber> numbers{{plainDecimal(question.answer), plainDecimal(question.tolerance)}};
    for (const drills::Slip& slip : question.slips) {
        numbers.push_back(
            {plainDecimal(slip.value), plainDecimal(drills::toleranceOf(question, slip)), slip.mistake});
    }
    return numbers;
}

QByteArray toGift(const Worksheet& sheet) {
    QString text;
    QString category;
    forEachTextItem(sheet, [&](const WorksheetItem& item, const QStringList& folders) {
        if (const QString path = moodleCategory(folders); path != category) {
            category = path;
            text += "$CATEGORY: " + path + "\n\n";
        }
        const Question& question = item.question;
        text += QStringLiteral("// [id:%1] [tag:%2]\n::%1::%3%4\n\n")
                    .arg(item.id, question.kind, giftHtml(htmlOfPrompt(question)), giftAnswers(question));
    });
    return withTablesOutOfSniffingRange(text.toUtf8());
}

QByteArray toAnki(const Worksheet& sheet) {
    // No field needs quoting: the HTML holds no tab, line end or quotation mark.
    // With no #columns line Anki fills the fields in order, whatever its language calls them.
    QString text = "#separator:Tab\n#html:true\n#notetype:Basic\n"
                   "#guid column:1\n#deck column:4\n#tags column:5\n";
    forEachTextItem(sheet, [&](const WorksheetItem& item, const QStringList& folders) {
        const Question& question = item.question;
        text += QStringList{item.id, ankiFront(question), ankiBack(question), folders.join("::"),
                            "sentei::" + question.topic + "::" + question.kind}
                    .join(u'\t') +
                u'\n';
    });
    return text.toUtf8();
}

} // namespace sentei::app
