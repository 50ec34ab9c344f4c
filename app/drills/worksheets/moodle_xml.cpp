#include "app/drills/worksheets/moodle_xml.h"

#include "app/common/translation.h"
#include "app/drills/expression/expression_key.h"
#include "app/drills/problem_marking.h"
#include "app/drills/worksheets/moodle_cloze.h"
#include "app/drills/worksheets/question_html.h"
#include "app/drills/worksheets/text_formats.h"
#include "app/export/picture.h"
#include "app/labs/catalogue.h"
#include "widgets/model/marked_html.h"
#include "widgets/theme/theme.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QScopeGuard>
#include <QXmlStreamWriter>

#include <algorithm>

// The elements are those that Moodle's question/format/xml/format.php imports.

namespace sentei::app {
namespace {

using drills::Question;

/// With two pixels to each of the page's, for sharp screens.
QByteArray sharpPngOf(ui::Figure figure, QSize size) {
    figure.id = "embedded";
    QImage image(2 * size, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    QPainter painter(&image);
    Picture{.frame = {.figures = {figure}}, .figure = figure.id, .size = size, .typeSize = 14}.paint(painter);
    painter.end();
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

/// HTML, and the pictures that it shows. Each such field has files of its own in Moodle.
struct MoodleField {
    QString html;
    std::vector<QByteArray> pictures;

    static QString fileName(std::size_t index) { return QStringLiteral("figure-%1.png").arg(index + 1); }

    /// Moodle would take @@PLUGINFILE@@ in a user's words for an address.
    MoodleField& add(QString more) {
        html += more.replace("@@", "@&#64;");
        return *this;
    }

    void addFigure(const ui::Figure& figure, bool isChoice) {
        if (isTable(figure)) {
            add(htmlOfTable(figure));
            return;
        }
        const QSize size = isChoice ? QSize(340, 240) : QSize(600, 360);
        const QString description = figure.title.isEmpty() ? App::tr("A figure") : figure.title;
        html +=
            QStringLiteral(R"(<img src="@@PLUGINFILE@@/%1" alt="%2" width="%3" style="max-width:100%">)")
                .arg(fileName(pictures.size()), description.toHtmlEscaped(), QString::number(size.width()));
        pictures.push_back(sharpPngOf(figure, size));
    }

    /// The figures of the choices come last among a question's.
    void addPrompt(const Question& question, bool withChoiceFigures) {
        add("<div>" + ui::htmlWithTex(question.prompt) + "</div>");
        const auto firstChoice = std::ssize(question.figures) -
                                 std::ranges::count_if(question.choices, [](const drills::Option& choice) {
                                     return choice.figure.has_value();
                                 });
        for (int index = 0; const ui::Figure& figure : question.figures) {
            if (const bool isChoice = index++ >= firstChoice; withChoiceFigures || !isChoice) {
                addFigure(figure, isChoice);
            }
        }
    }
};

MoodleField fieldOf(const QString& html) {
    return MoodleField().add(html);
}

MoodleField textOfProblem(const drills::Problem& problem, bool withGaps) {
    MoodleField text;
    text.addPrompt({.prompt = problem.prompt, .figures = problem.figures}, true);
    if (std::ranges::any_of(problem.parts, [](const drills::Part& part) {
            return part.question.form == drills::Form::Number;
        })) {
        text.add("<p>" +
                 App::tr("Give numbers to at least three significant digits, and carry them on unrounded.") +
                 "</p>");
    }
    QString done;
    for (int index = 0; const drills::Part& part : problem.parts) {
        Question question = part.question;
        question.prompt =
            drills::partLabel(index++) + u' ' + question.prompt + u' ' + drills::marksText(part.marks);
        // Files cannot be shown inside a gap, so pictures to choose from stand before it.
        text.addPrompt(question, true);
        text.add("<div style='margin-bottom:1em'>" +
                 (question.expression ? ui::htmlWithTex(question.expression->lead) : QString()));
        done += withoutClozeGaps(std::exchange(text.html, {})) +
                (withGaps ? clozeGap(part) : QStringLiteral(" …")) + "</div>";
    }
    text.html = done;
    return text;
}

class MoodleBank {
public:
    explicit MoodleBank(QByteArray* bytes) : xml_(bytes) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        xml_.writeStartElement("quiz");
    }

    void addTopic(const WorksheetVersion& version, const labs::Lab& lab) {
        category_ = moodleCategory(foldersOf(version, lab.title));
        for (const WorksheetItem& item : version.items) {
            if (item.question.topic == lab.id) {
                addQuestion(item.id, item.question);
            }
        }
        for (const WorksheetProblem& item : version.problems) {
            if (item.problem.topic == lab.id) {
                addProblem(item.id, item.problem);
            }
        }
    }

    void finish() { xml_.writeEndDocument(); }

private:
    void writeWrapped(const QString& element, const QString& text) {
        xml_.writeStartElement(element);
        xml_.writeTextElement("text", text);
        xml_.writeEndElement();
    }

    /// Into the element that has just been opened.
    void writeContent(const MoodleField& field) {
        xml_.writeAttribute("format", "html");
        xml_.writeTextElement("text", field.html);
        for (std::size_t index = 0; const QByteArray& picture : field.pictures) {
            xml_.writeStartElement("file");
            xml_.writeAttribute("name", MoodleField::fileName(index++));
            xml_.writeAttribute("path", "/");
            xml_.writeAttribute("encoding", "base64");
            xml_.writeCharacters(QString::fromLatin1(picture.toBase64()));
            xml_.writeEndElement();
        }
    }

    void writeField(const QString& element, const MoodleField& field) {
        xml_.writeStartElement(element);
        writeContent(field);
        xml_.writeEndElement();
    }

    /// A category is written only once it has a question.
    void openQuestion(const QString& type, const QString& id, const QString& kind) {
        if (!category_.isEmpty()) {
            xml_.writeStartElement("question");
            xml_.writeAttribute("type", "category");
            writeWrapped("category", std::exchange(category_, {}));
            xml_.writeEndElement();
        }
        xml_.writeStartElement("question");
        xml_.writeAttribute("type", type);
        writeWrapped("name", id);
        xml_.writeTextElement("idnumber", id);
        xml_.writeStartElement("tags");
        writeWrapped("tag", kind);
        xml_.writeEndElement();
    }

    /// `tolerance` is empty for a choice.
    void writeAnswer(const MoodleField& answer, const QString& mistake, const QString& tolerance = {}) {
        xml_.writeStartElement("answer");
        xml_.writeAttribute("fraction", mistake.isEmpty() ? "100" : "0");
        writeContent(answer);
        writeField("feedback", fieldOf(htmlOfMistake(mistake)));
        if (!tolerance.isEmpty()) {
            xml_.writeTextElement("tolerance", tolerance);
        }
        xml_.writeEndElement();
    }

    void writeChoices(const Question& question) {
        xml_.writeTextElement("single", "true");
        xml_.writeTextElement("shuffleanswers", "true");
        xml_.writeTextElement("answernumbering", "ABCD");
        for (const drills::Option& choice : question.choices) {
            MoodleField answer;
            if (std::optional<ui::Figure> figure = choice.figure) {
                figure->title.clear(); // Its letter, which Moodle's shuffle would belie.
                answer.addFigure(*figure, true);
            } else {
                answer.add(ui::htmlWithTex(choice.text));
            }
            writeAnswer(answer, choice.mistake);
        }
    }

    void addQuestion(const QString& id, const Question& question) {
        const bool isTyped = question.choices.empty();
        openQuestion(isTyped ? "numerical" : "multichoice", id, question.kind);
        MoodleField text;
        text.addPrompt(question, false);
        writeField("questiontext", text.add(htmlOfPrecision(question)));
        writeField("generalfeedback", fieldOf(ui::htmlWithTex(question.solution)));
        xml_.writeTextElement("defaultgrade", "1");
        if (isTyped) {
            for (const MoodleNumber& number : moodleNumbers(question)) {
                writeAnswer({number.value}, number.mistake, number.tolerance);
            }
        } else {
            writeChoices(question);
        }
        xml_.writeEndElement();
    }

    void addProblem(const QString& id, const drills::Problem& problem) {
        const bool isCloze = suitsCloze(problem);
        openQuestion(isCloze ? "cloze" : "essay", id, problem.kind);
        writeField("questiontext", textOfProblem(problem, isCloze));
        MoodleField solution;
        // Moodle's hints are for a whole question, so each holds the next hint of every part.
        std::vector<MoodleField> hints;
        for (int index = 0; const drills::Part& part : problem.parts) {
            const auto labelled = [label = drills::partLabel(index++)](const QString& marked) {
                return "<div>" + ui::htmlWithTex(label + u' ' + marked) + "</div>";
            };
            solution.add(labelled(keyedValue(part.question) + u' ' + drills::marksText(part.marks) + u'\n' +
                                  part.question.solution));
            hints.resize(std::max<std::size_t>(hints.size(), part.hints.size()));
            for (int step = 0; const QString& hint : part.hints) {
                hints[step++].add(labelled(hint));
            }
        }
        writeField("generalfeedback", solution);
        if (isCloze) {
            for (const MoodleField& hint : hints) {
                writeField("hint", hint);
            }
        } else {
            xml_.writeTextElement("defaultgrade", QString::number(drills::fullMarks(problem)));
            xml_.writeTextElement("responseformat", "editor");
            writeField("graderinfo", solution);
        }
        xml_.writeEndElement();
    }

    /// Without a choice's letter, since Moodle shuffles them.
    static QString keyedValue(const Question& question) {
        return question.choices.empty() ? keyedAnswer(question) : question.answerText();
    }

    QXmlStreamWriter xml_;
    QString category_;
};

} // namespace

QByteArray toMoodleXml(const Worksheet& sheet) {
    const auto restoreLook = qScopeGuard([before = ui::look()] { ui::setLook(before); });
    ui::setLook(ui::Look::Light);
    const std::vector<labs::Lab> course = labs::allLabs();
    QByteArray bytes;
    MoodleBank bank(&bytes);
    for (const WorksheetVersion& version : sheet.versions) {
        for (const labs::Lab& lab : course) {
            bank.addTopic(version, lab);
        }
    }
    bank.finish();
    return bytes;
}

} // namespace sentei::app
