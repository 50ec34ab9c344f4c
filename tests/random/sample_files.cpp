#include "tests/random/sample_files.h"

#include "app/common/save_file.h"
#include "tests/random/hands.h"

#include <QDir>

#include <array>

namespace sentei::test {
namespace {

enum class CellKind { Smooth, Few, Constant, Huge, Tiny, Offset, Gappy, TwoClasses, Classes, Unique, Count };

QByteArray randomCell(Hands& hands, CellKind kind, int row) {
    QByteArray number = QByteArray::number(row % 17 + hands.below(1000) / 100.0 - 5);
    switch (kind) {
    case CellKind::Few:
        return QByteArray::number(hands.below(3));
    case CellKind::Constant:
        return "4";
    case CellKind::Huge:
        return number + "e90";
    case CellKind::Tiny:
        return number + "e-90";
    case CellKind::Offset:
        return "1700000000." + QByteArray::number(hands.below(1000));
    case CellKind::Gappy:
        return hands.oneIn(3) ? "NA" : number;
    case CellKind::TwoClasses:
        return hands.oneIn(4) ? "yes" : "no";
    case CellKind::Classes:
        return hands.oneOf(
            std::array{"red", "<i>green</i>", "青", "%1 & %2", "a rather long name for a level", ""});
    case CellKind::Unique:
        return "id" + QByteArray::number(row);
    default:
        return number;
    }
}

} // namespace

QByteArray randomTable(Hands& hands, int rows) {
    std::vector<CellKind> kinds(1 + hands.below(6));
    QByteArrayList cells;
    for (CellKind& kind : kinds) {
        kind = hands.oneIn(3) ? CellKind::Smooth
                              : static_cast<CellKind>(hands.below(static_cast<int>(CellKind::Count)));
        cells << hands.oneOf(std::array{"x", "価格", "<b>w"}) + QByteArray::number(cells.size());
    }
    QByteArray text = cells.join(',') + '\n';
    for (int row = 0; row < rows; ++row) {
        std::ranges::transform(kinds, cells.begin(),
                               [&](CellKind kind) { return randomCell(hands, kind, row); });
        text += cells.join(',') + '\n';
    }
    return text;
}

void writeSampleFiles(Hands& hands) {
    for (const QFileInfo& input : QDir(SENTEI_TEST_INPUTS).entryInfoList({"*.csv", "*.json", "*.sentei"})) {
        QFile::copy(input.filePath(), input.fileName());
    }
    for (const int rows : {1, 2, 3, 5, 12, 30, 60, 200}) {
        app::saveFile(QStringLiteral("rows_%1.csv").arg(rows), randomTable(hands, rows));
    }
    app::saveFile("not_utf8.csv", "gr\xF6\xDF"
                                  "e;preis\n1,5;2\n2,5;3\n4;7\n");
    app::saveFile("empty.csv", "");
    app::saveFile("cut_short.sentei", R"({"format": 1, "scenes": [)");
}

QStringList sampleFiles() {
    return QDir().entryList({"*.csv", "*.json", "*.sentei", "*.html", "result_*"}, QDir::Files, QDir::Name);
}

} // namespace sentei::test
