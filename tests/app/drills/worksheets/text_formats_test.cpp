#include "app/drills/pools.h"
#include "app/drills/worksheets/question_html.h"
#include "app/drills/worksheets/text_formats.h"
#include "tests/support/test.h"
#include "widgets/model/marked_text.h"

#include <QRegularExpression>
#include <QSet>
#include <QTextDocumentFragment>

namespace sentei::test {
namespace {

const QString awkwardText = "[plain]%50% a = {b} ~ #1: <x> \\n & \"q\" -> ::\n\n// ####日本語";

QString textOfHtml(const QString& html) {
    return QTextDocumentFragment::fromHtml(html).toPlainText();
}

struct GiftAnswer {
    bool isRight = false;
    QString text;
    QString feedback;
};

struct GiftQuestion {
    QString category;
    QString name;
    QString prompt;
    bool isNumerical = false;
    std::vector<GiftAnswer> answers;
    QString generalFeedback;
};

/// An escaped character waits among the private-use ones while the text is split at the bare ones.
constexpr char16_t hiddenFrom = 0xE000;

QString withEscapesHidden(QString text) {
    for (qsizetype at = text.indexOf(u'\\'); at >= 0; at = text.indexOf(u'\\', at)) {
        text.replace(at, 2, QChar(hiddenFrom + (text[at + 1] == u'n' ? u'\n' : text[at + 1].unicode())));
    }
    return text;
}

QString readGiftText(QString text) {
    for (QChar& character : text) {
        if (character.row() == QChar(hiddenFrom).row()) {
            character = QChar(character.cell());
        }
    }
    text = text.trimmed();
    return text.startsWith(u"[html]") ? textOfHtml(text.mid(6)) : text;
}

std::vector<GiftQuestion> readGift(const QByteArray& bytes) {
    static const QRegularExpression comment("^\\s*//.*$", QRegularExpression::MultilineOption);
    static const QRegularExpression layout(R"(^::([^:]*)::([^{}~=#:]*)\{(#?)([^{}]*)####([^{}~=#:]*)\}$)");
    static const QRegularExpression answer("([=~])(%0%)?([^=~#]*)#?([^=~]*)");
    std::vector<GiftQuestion> questions;
    QString category;
    for (QString block : withEscapesHidden(QString::fromUtf8(bytes)).split("\n\n", Qt::SkipEmptyParts)) {
        if (block.startsWith(u"$CATEGORY:")) {
            category = block.mid(10).trimmed();
            continue;
        }
        block = block.remove(comment).trimmed();
        if (block.isEmpty()) {
            continue;
        }
        const QRegularExpressionMatch parts = layout.match(block);
        questions.push_back({category,
                             parts.captured(1),
                             readGiftText(parts.captured(2)),
                             parts.capturedLength(3) > 0,
                             {},
                             readGiftText(parts.captured(5))});
        for (const QRegularExpressionMatch& each : answer.globalMatch(parts.captured(4))) {
            questions.back().answers.push_back({each.captured(1) == u"=" && each.capturedLength(2) == 0,
                                                readGiftText(each.captured(3)),
                                                readGiftText(each.captured(4))});
        }
    }
    return questions;
}

QList<QStringList> readAnki(const QByteArray& bytes) {
    QList<QStringList> notes;
    for (const QString& line : QString::fromUtf8(bytes).split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith(u'#')) {
            notes.append(line.split(u'\t'));
        }
    }
    return notes;
}

app::Worksheet sheetOfOne(drills::Question question) {
    question.kind = "some-kind";
    question.topic = "norms";
    return {.versions = {{.items = {{"some-id", question}}}}};
}

class TextFormatsTest : public QObject {
    Q_OBJECT

    const drills::Question awkwardChoice_{
        .prompt = awkwardText,
        .choices = {{awkwardText, "factor-of-two"}, {"= right"}, {"~", "l1-l2-swapped"}},
        .solution = awkwardText};

private slots:
    void giftKeepsTextThatLooksLikeItsSyntax() {
        const std::vector<GiftQuestion> read = readGift(toGift(sheetOfOne(awkwardChoice_)));
        QCOMPARE(read.size(), 1U);
        QCOMPARE(read[0].name, "some-id");
        QVERIFY(read[0].category.startsWith(u"Sentei/"));
        QCOMPARE(read[0].prompt, awkwardText);
        QCOMPARE(read[0].generalFeedback, awkwardText);
        QCOMPARE(read[0].answers.size(), 3U);
        for (const int index : {0, 1, 2}) {
            QCOMPARE(read[0].answers[index].text, awkwardChoice_.choices[index].text);
            QCOMPARE(read[0].answers[index].isRight, index == 1);
        }
        QVERIFY(read[0].answers[0].feedback.endsWith(u"Differentiate the objective as it is written."));
    }

    void giftGivesANumberItsToleranceAndASlipNoMarks() {
        const GiftQuestion read =
            readGift(toGift(sheetOfOne(
                         {.answer = -0.1 - 0.2, .tolerance = 1e-5, .slips = {{2, "l1-l2-swapped"}}})))
                .at(0);
        QVERIFY(read.isNumerical);
        QCOMPARE(read.answers.size(), 2U);
        QCOMPARE(read.answers[0].text, "-0.3:0.00001");
        QVERIFY(read.answers[0].isRight);
        QCOMPARE(read.answers[1].text, "2:0.01");
        QVERIFY(!read.answers[1].isRight);
        QVERIFY(read.answers[1].feedback.startsWith(drills::mistakeNamed("l1-l2-swapped")->name.text()));
    }

    void ankiKeepsTextThatLooksLikeItsSyntax() {
        drills::Question question = awkwardChoice_;
        question.solution = "\"a\tb";
        const QByteArray bytes = toAnki(sheetOfOne(question));
        QVERIFY(bytes.startsWith("#separator:Tab\n#html:true\n"));
        QVERIFY(bytes.contains("\n#guid column:1\n"));
        QVERIFY(!bytes.contains('"'));
        const QList<QStringList> notes = readAnki(bytes);
        QCOMPARE(notes.size(), 1);
        QCOMPARE(notes[0].size(), 5);
        QCOMPARE(notes[0][0], "some-id");
        QCOMPARE(textOfHtml(notes[0][1]), awkwardText + "\n(A) " + awkwardText + "\n(B) = right\n(C) ~");
        QVERIFY(textOfHtml(notes[0][2]).startsWith(u"(B) = right\n\"a b\n"));
        QCOMPARE(notes[0][4], "sentei::norms::some-kind");
    }

    void aTableIsCarriedAndAPlotIsNot() {
        drills::Question question = awkwardChoice_;
        question.figures = {{.content = ui::Grid{{{{{"x < 1"}, {"{7}"}}}}}}};
        QVERIFY(readGift(toGift(sheetOfOne(question))).at(0).prompt.contains("x < 1\n{7}"));
        QVERIFY(readAnki(toAnki(sheetOfOne(question))).at(0).at(1).contains("x &lt; 1</td>"));
        question.figures.push_back({.content = ui::Plot()});
        QVERIFY(readGift(toGift(sheetOfOne(question))).empty());
        QVERIFY(readAnki(toAnki(sheetOfOne(question))).empty());
    }

    /// libmagic, which Moodle asks, looks for "<table" in the first 4,096 bytes.
    void giftIsNotSniffedAsHtml() {
        drills::Question question = awkwardChoice_;
        question.figures = {{.content = ui::Grid{{{{{"x"}}}}}}};
        for (const int promptLength : {0, 2000, 3950, 4000, 5000}) {
            question.prompt = QString(promptLength, u'a');
            const QByteArray bytes = toGift(sheetOfOne(question));
            QVERIFY(bytes.indexOf("<table") > 4096);
            QCOMPARE(readGift(bytes).size(), 1U);
        }
    }

    /// Anki matches named columns to fields by name alone, and a Japanese one has no Front or Back.
    void ankiColumnsHaveNoNames() { QVERIFY(!toAnki(sheetOfOne(awkwardChoice_)).contains("#columns")); }

    void everyKindWithoutAPictureIsReadBack() {
        const app::Worksheet sheet =
            app::makeWorksheet({app::chosenKinds({}), static_cast<int>(drills::allKinds().size())});
        const std::vector<GiftQuestion> gift = readGift(toGift(sheet));
        QSet<QString> ankiIds;
        for (const QStringList& note : readAnki(toAnki(sheet))) {
            QCOMPARE(note.size(), 5);
            ankiIds << note[0];
        }
        QCOMPARE(ankiIds.size(), std::ssize(gift));
        for (const auto& [id, question] : sheet.versions[0].items) {
            const auto read = std::ranges::find(gift, id, &GiftQuestion::name);
            QCOMPARE(read == gift.end(), app::needsPicture(question));
            if (read != gift.end()) {
                QVERIFY(ankiIds.contains(id));
                // Its mathematics has become TeX.
                const auto isCarried = [&](const ui::TextRun& run) {
                    return run.kind == ui::TextRun::Kind::Maths ||
                           read->prompt.simplified().contains(run.text.simplified());
                };
                QVERIFY2(std::ranges::all_of(ui::runsOf(question.prompt), isCarried), qPrintable(id));
                QCOMPARE(read->isNumerical, question.choices.empty());
                QCOMPARE(std::ranges::count(read->answers, true, &GiftAnswer::isRight), 1);
            }
        }
    }
};

} // namespace

SENTEI_TEST(TextFormatsTest)

} // namespace sentei::test

#include "text_formats_test.moc"
