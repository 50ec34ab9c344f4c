#include "app/common/save_file.h"
#include "app/labs/catalogue.h"
#include "app/scenes/deck.h"
#include "app/scenes/opening.h"
#include "app/tables/reading/read_table.h"
#include "tests/support/test.h"

#include <QFile>
#include <QTemporaryDir>

namespace sentei::app {
namespace {

class DeckTest : public QObject {
    Q_OBJECT

    static ui::Frame frameOf(const labs::Scene& scene) {
        labs::Context context;
        return labs::labNamed(scene.lab).compute(scene, context);
    }

    static QString errorOpening(const QString& path) {
        try {
            openDeck(path);
        } catch (const UserError& error) {
            return error.message();
        }
        return {};
    }

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("a.sentei");

private slots:
    void everyLabsSceneComesBackTheSame() {
        Deck deck;
        for (const labs::Lab& lab : labs::allLabs()) {
            deck.push_back({openingSceneOf(lab),
                            {{{"en", "a"}, {"ja", "あ"}}},
                            {{{"", "two\nlines"}}},
                            {.answer = true}});
        }
        saveDeck(deck, path_);
        Deck opened = openDeck(path_);
        QCOMPARE(opened.size(), deck.size());
        for (std::size_t index = 0; index < deck.size(); ++index) {
            QCOMPARE(opened[index].scene.table == nullptr, deck[index].scene.table == nullptr);
            opened[index].scene.table = deck[index].scene.table;
        }
        QVERIFY(opened == deck);
    }

    void theUsersTableTravelsWithTheSceneOnce() {
        const labs::Lab lab = labs::labNamed("pruning");
        const DatasetPtr table = readTable(test::inputPath("awkward_names.csv"));
        const labs::Scene scene = lab.withValues(lab.openingScene(table),
                                                 {{"target", QString("\"; x")},
                                                  {"features", QStringList{"<b>x</b>", "a<b", "=1+1", "x"}},
                                                  {"min_leaf", 1.0},
                                                  {"left_out", std::vector{2}}});
        saveDeck({{scene}, {scene}}, path_);
        const Deck opened = openDeck(path_);
        QCOMPARE(opened[0].scene.table, opened[1].scene.table);
        QVERIFY(opened[0].scene.table->path.isEmpty());
        QCOMPARE(opened[0].scene.table->info[5].strays.at(0).text, "oops");
        QCOMPARE(opened[0].scene.table->info[3].missing, 1);
        QCOMPARE(frameOf(opened[0].scene).sentence, frameOf(scene).sentence);
        QVERIFY(frameOf(opened[0].scene).figures[0] == frameOf(scene).figures[0]);
    }

    void datesStayDates() {
        const DatasetPtr table =
            readTable(QByteArray("day,y\n2030-01-05,1\n2030-01-05,2\n2030-01-07,4\n"), "t.csv");
        saveDeck({{labs::labNamed("pruning").openingScene(table)}}, path_);
        const Table opened = openDeck(path_)[0].scene.table->table;
        QVERIFY(opened.columns[0].isDate && !opened.columns[1].isDate);
        QCOMPARE(opened.columns[0].values, (std::vector<double>{21919, 21919, 21921}));
    }

    /// This file must open for good. Its line through (1, 3), (2, 5) and (4, 9) is y = 1 + 2x.
    void format1StillOpens() {
        const Deck deck = openDeck(test::inputPath("format_1.sentei"));
        QCOMPARE(deck.size(), 2U);
        QCOMPARE(deck[0].title.text(), "A line");
        QVERIFY(deck[0].veil.test && !deck[0].veil.answer);
        const std::vector<ui::Readout> readouts = frameOf(deck[0].scene).readouts;
        const auto weights =
            std::get<std::vector<double>>(std::ranges::find(readouts, "weights", &ui::Readout::id)->value);
        VERIFY_NEAR(weights.at(0), 6, 1e-12);
        VERIFY_NEAR(weights.at(1), 3, 1e-12);
        QCOMPARE(deck[1].scene.table->name, "iris");
        QCOMPARE(deck[1].scene[labs::Key<QStringList>("cuts")], QStringList("R"));
    }

    void aBadFileSaysWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto withScene = [](const QByteArray& scene) {
            return R"({"format":1,"scenes":[)" + scene + "]}";
        };
        const auto withColumn = [](const QByteArray& column) {
            return R"({"format":1,"tables":[{"name":"t","columns":[{"name":"a","label":false,"feature":true,)" +
                   column + "}]}]}";
        };
        QTest::newRow("empty") << QByteArray() << "not JSON";
        QTest::newRow("cut short") << QByteArray("{\n\"format\": 1,\n\"scenes\": [") << "line 3";
        QTest::newRow("deep") << QByteArray(17, '[') << "16 levels";
        QTest::newRow("as deep as may be") << QByteArray(16, '[') + QByteArray(16, ']') << "/format";
        QTest::newRow("brackets in text")
            << QByteArray("[\"") + '\\' + '"' + QByteArray(17, '[') + "\"]" << "/format";
        QTest::newRow("many lists") << '[' + QByteArray("[],").repeated(1'000'000) << "lists and objects";
        QTest::newRow("many keys") << '{' + QByteArray(R"("a":0,)").repeated(1001) << "more keys";
        QTest::newRow("many values") << QByteArray(25'000'001, ',') << "keys and values";
        QTest::newRow("long text") << '"' + QByteArray(100'001, 'a') + '"' << "100000 bytes";
        QTest::newRow("long name") << withScene(
                                          QByteArray(R"({"lab":"_"})").replace('_', QByteArray(9000, 'a')))
                                   << "a…a";
        QTest::newRow("other JSON") << QByteArray("[1]") << "/format";
        QTest::newRow("newer") << QByteArray(R"({"format":3})") << "newer";
        QTest::newRow("no scene") << withScene("") << "no scene";
        QTest::newRow("no such lab") << withScene(R"({"lab":"magic"})") << "magic";
        QTest::newRow("out of range")
            << withScene(R"({"lab":"geometry","params":{"rho":2}})") << "/scenes/0/params/rho";
        QTest::newRow("wrong type") << withScene(R"({"lab":"geometry","params":{"rho":"x"}})") << "number";
        QTest::newRow("no such table") << withScene(R"({"lab":"pruning","table":0})") << "/scenes/0/table";
        QTest::newRow("no such level") << withColumn(R"("levels":["p"],"values":[0,1])") << "values/1";
        QTest::newRow("stray off the end")
            << withColumn(R"("values":[0],"strays":[{"row":4,"text":"?"}])") << "strays/0/row";
    }

    void aBadFileSaysWhatIsWrong() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        saveFile(path_, bytes);
        QVERIFY2(errorOpening(path_).contains(words), qPrintable(errorOpening(path_)));
    }

    void anOversizedFileIsRefusedUnread() {
        saveFile(path_, "{}");
        QVERIFY(QFile::resize(path_, 251'000'000));
        QVERIFY(errorOpening(path_).contains("250 MB"));
    }

    void aRefusedSaveLeavesTheOldFile() {
        const Slide slide{openingSceneOf(labs::labNamed("geometry"))};
        saveDeck({slide}, path_);
        QVERIFY_THROWS_EXCEPTION(UserError, saveDeck(Deck(501, slide), path_));
        Slide wordy = slide;
        wordy.notes.setText(QString(100'001, u'a'));
        QVERIFY_THROWS_EXCEPTION(UserError, saveDeck({wordy}, path_));
        QCOMPARE(openDeck(path_).size(), 1U);
    }
};

} // namespace

SENTEI_TEST(DeckTest)

} // namespace sentei::app

#include "deck_test.moc"
