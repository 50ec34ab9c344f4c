#include "app/tables/reading/open_dataset.h"
#include "app/tables/table_limits.h"
#include "core/data/cancelled.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

#include <QDir>
#include <QTemporaryFile>

#include <algorithm>

using namespace sentei::app;
using namespace sentei::test;

class TableLoadingTest : public QObject {
    Q_OBJECT

    /// "長さ,b" and "1,2" in Shift_JIS.
    static QByteArray shiftJisTable() { return "\x92\xB7\x82\xB3,b\n1,2\n"; }

private slots:
    void decodesByName() {
        QCOMPARE(contentsOf(*readText(shiftJisTable(), {.encoding = "shift_jis"})), "長さ=1|b=2");
        QCOMPARE(contentsOf(*readText("\xE9,b\n\x80 1,2\n", {.encoding = "windows-1252"})), "é=1|b=2");
        const QByteArray bigEndian = QByteArray::fromHex("feff 0061 000a 0031");
        QCOMPARE(contentsOf(*readText(bigEndian, {.encoding = "utf-16"})), "a=1");
    }

    void invalidBytesNameTheEncodingOption() {
        const auto refusal = [](const QByteArray& bytes, const char* encoding) {
            return refusalOf([&] { readText(bytes, {.encoding = encoding}); });
        };
        VERIFY_HOLDS(refusal(shiftJisTable(), "utf-8"), "file’s encoding");
        VERIFY_HOLDS(refusal("a\nx\xE9\x95", "utf-8"), "file’s encoding");
        VERIFY_HOLDS(refusal("a\nx\x92", "shift_jis"), "file’s encoding");
        VERIFY_HOLDS(refusal("a\n\x82\n1\n", "shift_jis"), "file’s encoding");
        VERIFY_HOLDS(refusal(QByteArray::fromHex("6100 0a00 3100"), "utf-8"), "file’s encoding");
        VERIFY_HOLDS(refusal("a\n1\n", "klingon"), "klingon");
    }

    void refusesWhatIsPastALimit() {
        const auto refusal = [](const QByteArray& text) { return refusalOf([&] { readText(text); }); };
        QCOMPARE(readText(QByteArray("1,").repeated(maxColumns + 1).chopped(2) + ",,,")->columnCount(),
                 maxColumns);
        VERIFY_HOLDS(refusal(QByteArray("1,").repeated(maxColumns + 1)), "2,000 columns");
        VERIFY_HOLDS(refusal("a\n" + QByteArray("1\n").repeated(maxRows + 1)), "million rows");

        QTemporaryFile sparse;
        QVERIFY(sparse.open() && sparse.resize(maxFileBytes + 1));
        VERIFY_HOLDS(refusalOf([&] { readTable(sparse.fileName()); }), "200 MB");
    }

    void reportsRisingProgressAndStopsWhenAsked() {
        const QByteArray text = "a,b\n" + QByteArray("1,2\n").repeated(1000);
        std::vector<double> shares;
        readTable(text, "t", {}, {.report = [&](double share) { shares.push_back(share); }});
        QVERIFY(shares.size() > 10 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);

        const std::stop_source source;
        const ReadProgress stopping{.report = [&](double) { source.request_stop(); },
                                    .stop = source.get_token()};
        QVERIFY_THROWS_EXCEPTION(sentei::Cancelled, readTable(text, "t", {}, stopping));
    }

    void aPreviewReadsOnlyTheStart() {
        // Whatever the padding, the cut falls inside a quote, and for some inside a character.
        for (const int padding : {1, 2, 3}) {
            const QByteArray row = "\"" + QByteArray("長\n").repeated(500) + "\",1\n";
            const QByteArray text = QByteArray(padding, 'a') + ",b\n" + row.repeated(400) + "1,2,3\n";
            const TablePreview preview = previewTable(text, "t");
            QVERIFY(!preview.isWhole && !preview.error);
            QVERIFY(preview.dataset->rowCount() > 100 && preview.dataset->rowCount() < 400);
            QCOMPARE(preview.dataset->info[1].missing, 0);
        }
    }

    void aPreviewNamesTheRemedy() {
        QCOMPARE(previewTable(shiftJisTable(), "t").error->remedy(), Remedy::Encoding);
        const TablePreview pasted = previewTable(QByteArray("a\tb\n\n1,200\t2\n"), "t");
        QCOMPARE(pasted.error->remedy(), Remedy::Decimal);
        QCOMPARE(pasted.separator, '\t');
        QCOMPARE(pasted.rows.back().line, 3);
        QCOMPARE(pasted.rows.back().cells, (QStringList{"1,200", "2"}));
    }

    void bundledSetsHaveTheirPublishedSizes() {
        const std::map<QString, std::pair<int, int>> sizes{
            {"diabetes", {442, 11}}, {"iris", {150, 5}},   {"wine", {178, 14}},
            {"penguins", {344, 8}},  {"longley", {16, 7}}, {"anscombe", {11, 8}},
            {"whiteside", {56, 3}},  {"hills", {35, 4}},   {"cancer", {569, 31}}};
        for (const QString& name : bundledNames()) {
            const DatasetPtr dataset = openDataset(name);
            QCOMPARE(std::pair(dataset->rowCount(), dataset->columnCount()), sizes.at(name));
            QVERIFY(dataset->findColumn(dataset->defaultTarget) && !dataset->credit.isEmpty());
            QCOMPARE(dataset->allNotices().size(), name == u"hills" ? 1 : 0); // Its races are named.
        }
    }

    void whatCannotBeOpenedSaysSo() {
        VERIFY_HOLDS(refusalOf([] { openDataset("no_such.csv"); }), "penguins");
        VERIFY_HOLDS(refusalOf([] { openDataset(QDir::tempPath()); }), "cannot be opened");
    }
};

SENTEI_TEST(TableLoadingTest)
#include "loading_test.moc"
