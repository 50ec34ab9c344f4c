#include "app/common/language.h"
#include "app/labs/catalogue.h"
#include "app/scenes/deck.h"
#include "app/scenes/ready_decks.h"
#include "tests/support/test.h"
#include "widgets/model/parameter_text.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sentei::app {
namespace {

class ReadyDecksTest : public QObject {
    Q_OBJECT

    /// A line of deck_claims.txt.
    struct Claim {
        QString said;
        QString source;
        QStringList changes;
    };

    static std::vector<Claim> claimsOf(const QString& deck, std::size_t slide) {
        QFile file(test::inputPath("deck_claims.txt"));
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
            return {};
        }
        std::vector<Claim> claims;
        for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n')) {
            const QStringList cells = line.split(" | ");
            if (cells[0] == deck && cells[1] == QString::number(slide)) {
                claims.push_back({cells[2], cells[3], cells.value(4).split(u' ', Qt::SkipEmptyParts)});
            }
        }
        return claims;
    }

    static QString wordsOf(const Slide& slide, const QString& language) {
        QStringList words;
        for (const LocalText* text : {&slide.title, &slide.words, &slide.notes}) {
            if (!text->byLanguage.empty()) {
                words << text->byLanguage.at(language);
            }
        }
        return words.join(u'\n');
    }

    static QStringList decimalsIn(const QString& words) {
        static const QRegularExpression decimal(R"(\d+\.\d+)");
        QStringList found;
        for (const QRegularExpressionMatch& match : decimal.globalMatch(words)) {
            found << match.captured();
        }
        found.removeDuplicates();
        found.sort();
        return found;
    }

    static double shownValue(const labs::Scene& scene, const ui::Frame& frame, const QString& source) {
        const QString id = source.section(u'.', 0, 0);
        const auto readout = std::ranges::find(frame.readouts, id, &ui::Readout::id);
        if (readout == frame.readouts.end()) {
            return std::get<double>(scene.values.at(id));
        }
        const auto* list = std::get_if<std::vector<double>>(&readout->value);
        return list != nullptr ? list->at(source.section(u'.', 1).toUInt())
                               : std::get<double>(readout->value);
    }

    /// A 0 is meant exactly; any other number, to its last digit.
    static bool roundsTo(double value, QString said) {
        const double scaled = said.endsWith(u'%') ? 100 * value : value;
        said.remove(u'%').remove(u',').replace(u'−', u'-');
        const auto places = static_cast<double>(said.section(u'.', 1).size());
        return std::abs(scaled - said.toDouble()) <= (said == "0" ? 1e-6 : 0.5 * std::pow(10.0, -places));
    }

    void checkClaim(const Slide& slide, const Claim& claim, const QString& place) {
        const labs::Lab lab = labs::labNamed(slide.scene.lab);
        std::map<QString, ui::Value> changed;
        for (const QString& change : claim.changes) {
            const QString id = change.section(u'=', 0, 0);
            const auto value = ui::readValue(lab.setting(id).parameter, change.section(u'=', 1));
            if (!value) {
                QFAIL(qPrintable(place + change));
            }
            changed[id] = *value;
        }
        const labs::Scene scene = lab.withValues(slide.scene, changed);
        const ui::Frame frame = lab.compute(scene, context_);
        QVERIFY2(wordsOf(slide, "en").contains(claim.said), qPrintable(place + claim.said));
        if (claim.source == "sentence") {
            QVERIFY2(frame.sentence.contains(claim.said), qPrintable(place + frame.sentence));
            return;
        }
        const double value = shownValue(scene, frame, claim.source);
        QVERIFY2(roundsTo(value, claim.said),
                 qPrintable(place + claim.said + " is now " + QString::number(value)));
        QVERIFY2(wordsOf(slide, "ja").contains(claim.said), qPrintable(place + claim.said));
    }

    void checkFigures(const Slide& slide, const QString& place) {
        const ui::Frame frame = labs::labNamed(slide.scene.lab).compute(slide.scene, context_);
        QVERIFY2(!frame.sentence.isEmpty(), qPrintable(place));
        QVERIFY2(slide.parts.figures.size() == 1 || slide.parts.figures.size() == 2, qPrintable(place));
        for (const QString& id : slide.parts.figures) {
            QVERIFY2(std::ranges::count(frame.figures, id, &ui::Figure::id) == 1, qPrintable(place + id));
        }
    }

    static void addDecks() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("path");
        for (const ReadyDeck& deck : readyDecks()) {
            QTest::newRow(qPrintable(deck.id)) << deck.id << deck.path();
        }
    }

    /// Shared, so that a slide's slow work is done once.
    labs::Context context_;

private slots:
    void cleanup() { setLanguage("en"); }

    void everyBundledDeckIsOffered() {
        const QFileInfoList files = QDir(":/decks").entryInfoList(QDir::Files);
        QCOMPARE(static_cast<std::size_t>(files.size()), readyDecks().size());
        for (const QFileInfo& file : files) {
            QVERIFY(isReadyDeck(file.filePath()));
        }
        QVERIFY(!isReadyDeck("class.sentei"));
    }

    void aDeckOpensOnOnePictureAndLeavesTimeToSpare_data() { addDecks(); }
    void aDeckOpensOnOnePictureAndLeavesTimeToSpare() {
        QFETCH(QString, path);
        const Deck deck = openDeck(path);
        QCOMPARE(deck.front().parts.figures.size(), 1);
        QVERIFY(std::ranges::any_of(deck, [](const Slide& slide) { return slide.scene.table != nullptr; }));
        int start = 0;
        for (const Slide& slide : deck) {
            const QString notes = slide.notes.byLanguage.at("en");
            const int minutes = notes.section(u' ', 0, 0).toInt();
            const auto timing = [&](const QString& form) {
                return form.arg(minutes).arg(start).arg(start + minutes);
            };
            QVERIFY2(notes.startsWith(timing("%1 min (%2–%3)")), qPrintable(notes));
            QVERIFY2(slide.notes.byLanguage.at("ja").startsWith(timing("%1 分（%2〜%3 分）")),
                     qPrintable(notes));
            start += minutes;
            QVERIFY(slide.isText() || slide.veil.answer || !slide.title.text().startsWith("Exercise"));
        }
        QVERIFY(start <= 75);
    }

    void everySlideShowsWhatItSays_data() { addDecks(); }
    void everySlideShowsWhatItSays() {
        QFETCH(QString, id);
        QFETCH(QString, path);
        std::size_t number = 0;
        for (const Slide& slide : openDeck(path)) {
            const QString place = QString("slide %1: ").arg(++number);
            QCOMPARE(decimalsIn(wordsOf(slide, "ja")), decimalsIn(wordsOf(slide, "en")));
            if (slide.isText()) {
                continue;
            }
            for (const char* language : {"ja", "en"}) {
                setLanguage(language);
                checkFigures(slide, place);
            }
            QStringList pinned;
            for (const Claim& claim : claimsOf(id, number)) {
                checkClaim(slide, claim, place);
                pinned << decimalsIn(claim.said + u' ' + claim.changes.join(u' '));
            }
            for (const QString& decimal : decimalsIn(wordsOf(slide, "en"))) {
                QVERIFY2(pinned.contains(decimal),
                         qPrintable(place + decimal + " is not in deck_claims.txt"));
            }
        }
    }
};

} // namespace

SENTEI_TEST(ReadyDecksTest)

} // namespace sentei::app

#include "ready_decks_test.moc"
