#include "app/drills/problem_marking.h"
#include "app/drills/worksheets/moodle_xml.h"
#include "app/drills/worksheets/question_html.h"
#include "tests/support/test.h"
#include "widgets/model/marked_html.h"
#include "widgets/model/marked_text.h"

#include <QImage>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

#include <algorithm>

namespace sentei::test {
namespace {

struct XmlElement {
    QString name;
    QXmlStreamAttributes attributes;
    QString characters;
    std::vector<XmlElement> children;

    std::vector<XmlElement> all(const QString& wanted) const {
        std::vector<XmlElement> found = children;
        std::erase_if(found, [&](const XmlElement& child) { return child.name != wanted; });
        return found;
    }
    XmlElement operator[](const QString& wanted) const { return all(wanted).at(0); }
    QString text() const { return (*this)["text"].characters; }
};

XmlElement readXmlElement(QXmlStreamReader& xml) {
    XmlElement element{xml.name().toString(), xml.attributes()};
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement()) {
            element.children.push_back(readXmlElement(xml));
        } else {
            element.characters += xml.text();
        }
    }
    return element;
}

/// By their names, and each with its category as its `characters`. Empty if the XML is not well formed.
std::map<QString, XmlElement> bankOf(const app::Worksheet& sheet) {
    QXmlStreamReader xml(app::toMoodleXml(sheet));
    xml.readNextStartElement();
    std::map<QString, XmlElement> bank;
    QString category;
    for (XmlElement& question : readXmlElement(xml).children) {
        if (question.attributes.value("type") == u"category") {
            category = question["category"].text();
        } else {
            question.characters = category;
            bank[question["name"].text()] = question;
        }
    }
    return xml.hasError() ? std::map<QString, XmlElement>() : bank;
}

/// −1 unless the field's addresses and its files match, and each is a picture.
int picturesInField(const XmlElement& field) {
    const std::vector<XmlElement> files = field.all("file");
    const bool areSound = std::ranges::all_of(files, [&](const XmlElement& file) {
        return field.text().contains("\"@@PLUGINFILE@@/" + file.attributes.value("name").toString() + u'"') &&
               !QImage::fromData(QByteArray::fromBase64(file.characters.toLatin1())).isNull();
    });
    return areSound && field.text().count("@@PLUGINFILE@@") == std::ssize(files)
               ? static_cast<int>(files.size())
               : -1;
}

struct ReadGap {
    int marks = 0;
    QString type;
    QStringList right;
    QStringList wrong;
    QStringList feedback;
};

QString decodedInGap(const QString& written) {
    static const QRegularExpression entity("&#([0-9]+);");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(written)) {
        text += written.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toInt());
        done = match.capturedEnd();
    }
    return text.append(written.mid(done)).replace("\\}", "}").replace("\\#", "#");
}

/// As Moodle reads them: a gap ends at a }, its answers are parted by ~, and a # that is not in an entity
/// starts their feedback.
std::vector<ReadGap> gapsIn(const QString& html) {
    static const QRegularExpression whole(R"(\{([0-9]*):([A-Z_]+):(.*?)(?<!\\)\})");
    static const QRegularExpression feedbackMark(R"((?<![\\&])#)");
    std::vector<ReadGap> gaps;
    for (const QRegularExpressionMatch& match : whole.globalMatch(html)) {
        ReadGap& read = gaps.emplace_back(ReadGap{match.captured(1).toInt(), match.captured(2)});
        for (const QString& alternative : match.captured(3).split(u'~')) {
            const QStringList halves = alternative.split(feedbackMark);
            if (alternative.startsWith(u'=')) {
                read.right << decodedInGap(halves.first().mid(1));
            } else {
                read.wrong << decodedInGap(halves.first());
                read.feedback << decodedInGap(halves.value(1));
            }
        }
    }
    return gaps;
}

/// What is wrong with the gap, or nothing.
QString faultOfGap(const ReadGap& read, const drills::Part& part) {
    const drills::Question& question = part.question;
    if (read.marks != part.marks || read.right.size() != 1 || read.feedback.contains(QString())) {
        return "its marks, its right answers or its feedback";
    }
    if (question.form == drills::Form::Number) {
        const QStringList range = read.right.first().split(u':');
        const bool isTrue =
            std::abs(range.first().toDouble() - question.answer) < question.tolerance / 1000 &&
            qFuzzyCompare(range.last().toDouble(), question.tolerance);
        return read.type == u"NUMERICAL" && isTrue ? "" : "its number";
    }
    const bool isTrue = read.right.first() == ui::htmlWithTex(question.answerText());
    return read.type.startsWith("MULTICHOICE_V") && isTrue && !read.wrong.isEmpty() ? "" : "its choices";
}

class MoodleXmlTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindKeepsItsAnswersFeedbackAndPictures() {
        const app::Worksheet sheet =
            app::makeWorksheet({app::chosenKinds({}), static_cast<int>(drills::allKinds().size())});
        const std::map<QString, XmlElement> bank = bankOf(sheet);
        QCOMPARE(bank.size(), drills::allKinds().size());
        for (const auto& [id, question] : sheet.versions.front().items) {
            const XmlElement& read = bank.at(id);
            const std::vector<XmlElement> answers = read.all("answer");
            const bool isTyped = question.choices.empty();
            QCOMPARE(read.attributes.value("type").toString(), isTyped ? "numerical" : "multichoice");
            QCOMPARE(answers.size(), isTyped ? 1 + question.slips.size() : 4);
            int pictures = picturesInField(read["questiontext"]);
            for (int index = 0; const XmlElement& answer : answers) {
                const bool isRight = index++ == (isTyped ? 0 : question.rightChoice());
                QCOMPARE(answer.attributes.value("fraction").toInt(), isRight ? 100 : 0);
                QCOMPARE(answer["feedback"].text().isEmpty(), isRight);
                pictures += picturesInField(answer);
            }
            QCOMPARE(pictures,
                     std::ssize(question.figures) - std::ranges::count_if(question.figures, app::isTable));
            QVERIFY(!isTyped || std::abs(answers[0].text().toDouble() - question.answer) <
                                    answers[0]["tolerance"].characters.toDouble() / 1000);
        }
    }

    void everyProblemHasAGapForEachPartOrIsAnEssay() {
        const app::Worksheet sheet =
            app::makeWorksheet({.count = 0,
                                .problemKinds = app::chosenProblemKinds({}),
                                .problemCount = static_cast<int>(drills::allProblemKinds().size())});
        const std::map<QString, XmlElement> bank = bankOf(sheet);
        for (const auto& [id, problem] : sheet.versions.front().problems) {
            const XmlElement& read = bank.at(id);
            const XmlElement text = read["questiontext"];
            const std::vector<ReadGap> gaps = gapsIn(text.text());
            if (read.attributes.value("type") == u"essay") {
                QVERIFY(gaps.empty() && problem.kind.startsWith("derive-"));
                QCOMPARE(read["defaultgrade"].characters.toInt(), drills::fullMarks(problem));
                QVERIFY(read["graderinfo"].text().contains(
                    ui::htmlWithTex(problem.parts.back().question.solution)));
                continue;
            }
            QVERIFY2(gaps.size() == problem.parts.size() && picturesInField(text) >= 0, qPrintable(id));
            for (std::size_t part = 0; part < gaps.size(); ++part) {
                const QString fault = faultOfGap(gaps[part], problem.parts[part]);
                QVERIFY2(fault.isEmpty(), qPrintable(id + ": " + fault));
            }
        }
    }

    void wordsStayWordsInAndAroundAGap() {
        const QString words = R"(=%50%{1:SA:=a} {#1} ~ \} \# </text>]]> <b>&amp; @@PLUGINFILE@@/ $x$ \)";
        const QString marked = ui::asMarked(words);
        const drills::Question question{.form = drills::Form::Choice,
                                        .prompt = marked,
                                        .choices = {{marked + "!", "sign-lost"}, {marked}}};
        const drills::Problem problem{.topic = "norms", .prompt = marked, .parts = {{question, 2}}};
        const XmlElement read = bankOf({1, {{"A", "A/1", {}, {{"id", problem}}}}}).at("id");
        QVERIFY(read.characters.startsWith("Sentei/A//1/"));
        const QString html = read["questiontext"].text();
        const auto shownAs = [](const QString& text) {
            return QTextDocumentFragment::fromHtml(text).toPlainText();
        };
        const std::vector<ReadGap> gaps = gapsIn(html);
        QCOMPARE(gaps.size(), 1);
        QCOMPARE(shownAs(gaps[0].right.value(0)), words);
        QCOMPARE(shownAs(gaps[0].wrong.value(0)), words + "!");
        const QString before = html.left(html.indexOf("{2:MULTICHOICE"));
        QCOMPARE(shownAs(before).count(words), 2);
        QVERIFY(!before.contains("{#") && !before.contains("@@"));
    }
};

} // namespace

SENTEI_TEST(MoodleXmlTest)

} // namespace sentei::test

#include "moodle_xml_test.moc"
