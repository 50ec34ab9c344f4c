#include "app/export/handout.h"
#include "app/scenes/deck.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QFile>
#include <QTemporaryDir>

#include <algorithm>

namespace sentei::test {
namespace {

class SlidesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString talk_ = inputPath("talk.sentei");

private slots:
    void everyKeyOfASlideIsSavedAgain() {
        const QString copy = folder_.filePath("copy.sentei");
        QCOMPARE(runCommand({"show", talk_, "--save", copy}).status, 0);
        QVERIFY(app::openDeck(copy) == app::openDeck(talk_));
    }

    void aSlideOfTextHasNoLab() {
        QCOMPARE(runCommand({"show", talk_, "--json"}).json()["title"].toString(), "Today <b>");
        QVERIFY(runCommand({"show", talk_, "--set", "degree=2"}).err.contains("slide of text"));
        QVERIFY(
            runCommand({"show", talk_, "--export", folder_.filePath("a.csv")}).err.contains("no numbers"));
    }

    void theHandoutsFollowTheSlides() {
        const app::Deck deck = app::openDeck(talk_);
        QCOMPARE(app::handoutPages(deck).at(1).notes, "The answer is three.");
        const std::vector<app::HandoutPage> pages = app::handoutPages(deck, app::Readers::Students);
        QVERIFY(std::ranges::all_of(pages, &QString::isEmpty, &app::HandoutPage::notes));
        QCOMPARE(pages.at(0).picture.dress.page->formula, "split-gain");
        QCOMPARE(pages.at(1).picture.dress.question, "Which degree predicts best?");
        const std::vector<ui::Figure>& figures = pages.at(1).picture.frame.figures;
        QCOMPARE(figures.size(), 2U);
        QCOMPARE(std::get<ui::Plot>(figures.front().content).curves.front().name, "pinned");
        for (const ui::Curve& curve : std::get<ui::Plot>(figures.back().content).curves) {
            QVERIFY(curve.style.role != ui::Role::Test);
        }
        QCOMPARE(pages.at(2).picture.frame.figures.size(), 1U);

        const QString path = folder_.filePath("students.pdf");
        QVERIFY(runCommand({"show", talk_, "--students"}).err.contains("--export"));
        QCOMPARE(runCommand({"show", talk_, "--students", "--export", path}).status, 0);
        QVERIFY(QFile(path).size() > 1000);
    }

    void studentsDoNotGetTheFigureThatAnswersAQuestion() {
        app::Deck deck{app::openDeck(talk_).at(1)};
        const auto figuresFor = [&](app::Readers readers) {
            return app::handoutPages(deck, readers).front().picture.frame.figures.size();
        };
        deck.front().parts.isRevealed = true;
        deck.front().veil.answer = true;
        QCOMPARE(figuresFor(app::Readers::Students), 1U);
        QCOMPARE(figuresFor(app::Readers::Teacher), 2U);
        deck.front().veil.answer = false;
        QCOMPARE(figuresFor(app::Readers::Students), 2U);
    }

    void aWrongSlideIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("slide");
        QTest::addColumn<QString>("reason");
        QTest::newRow("control") << QByteArray(R"("lab": "polynomial", "controls": ["knob"])") << "“knob”";
        QTest::newRow("sweep") << QByteArray(R"("lab": "polynomial", "sweep": "seed")") << "Only a slider";
        QTest::newRow("pinned") << QByteArray(R"("lab": "polynomial", "pinned": {"degree": 99})") << "pinned";
        QTest::newRow("formula") << QByteArray(R"("text": "", "formula": "../icons/sentei")") << "no formula";
        QTest::newRow("both") << QByteArray(R"("lab": "polynomial", "text": "a")") << "The keys here";
    }

    void aWrongSlideIsRefusedByName() {
        QFETCH(const QByteArray, slide);
        QFETCH(const QString, reason);
        QFile file(folder_.filePath("wrong.sentei"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(R"({"format": 2, "scenes": [{)" + slide + "}]}");
        file.close();
        const CommandRun run = runCommand({"show", file.fileName()});
        QVERIFY2(run.status != 0 && run.err.contains(reason), qPrintable(run.err));
    }
};

} // namespace

SENTEI_TEST(SlidesTest)

} // namespace sentei::test

#include "slides_test.moc"
