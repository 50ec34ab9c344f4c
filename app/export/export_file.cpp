#include "app/export/export_file.h"

#include "app/common/save_file.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/figure_text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sentei::app {
namespace {

using ui::TreeDiagram;

const TreeDiagram& treeToExport(const Picture& picture) {
    for (const ui::Figure& figure : picture.frame.figures) {
        if (const auto* tree = std::get_if<ui::TreeDiagram>(&figure.content);
            tree && (picture.figure.isEmpty() || figure.id == picture.chosenFigure().id)) {
            return *tree;
        }
    }
    throw UserError(App::tr("Only a tree can be saved as rules or for Graphviz."));
}

/// Letters and digits in any script, and few enough that two such parts fit any file system's 255 bytes.
QString partOfFileName(QString text) {
    constexpr qsizetype longest = 24;
    static const QRegularExpression others(QStringLiteral(R"([^\p{L}\p{M}\p{N}]+)"));
    const QList<uint> letters = text.replace(others, " ").trimmed().toUcs4().mid(0, longest);
    const std::u32string kept(letters.begin(), letters.end());
    return QString::fromStdU32String(kept).trimmed().replace(u' ', u'_');
}

} // namespace

QString suggestedFileName(const QString& table, const QString& target, const QString& what) {
    const QString stem = table.contains(u'.') ? table.section(u'.', 0, -2) : table;
    QStringList parts{partOfFileName(stem), partOfFileName(target), what};
    parts.removeAll(QString());
    return parts.join(u'-');
}

void exportFile(const Picture& picture, const QString& path) {
    static const std::map<QString, QByteArray (*)(const Picture&)> writers{
        {"png", toPng},
        {"svg", toSvg},
        {"pdf", toPdf},
        {"csv",
         [](const Picture& shown) {
             return toCsv(shown.figure.isEmpty() ? shown.frame.figures.front() : shown.chosenFigure(),
                          shown.frame.source);
         }},
        {"txt", [](const Picture& shown) { return toRules(treeToExport(shown), shown.frame.source); }},
        {"dot", [](const Picture& shown) { return toDot(treeToExport(shown), shown.frame.source); }}};
    const auto writer = writers.find(QFileInfo(path).suffix().toLower());
    if (writer == writers.end()) {
        throw UserError(
            App::tr("The name %1 must end in .png, .svg, .pdf, .html, .gif, .csv, .txt or .dot.").arg(path));
    }
    if (picture.frame.figures.empty() && writer->first == u"csv") {
        throw UserError(App::tr("A slide of text has no numbers to export."));
    }
    saveFile(path, writer->second(picture));
}

} // namespace sentei::app
