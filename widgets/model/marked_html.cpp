#include "widgets/model/marked_html.h"

#include "widgets/model/marked_text.h"
#include "widgets/model/maths_markup.h"

namespace sentei::ui {
namespace {

QString escapedOnOneLine(const QString& text) {
    // A backslash of the words must not open mathematics for MathJax, which joins text across no element.
    return text.toHtmlEscaped()
        .remove(u'\r')
        .replace(u'\n', "<br>")
        .replace(u'\t', u' ')
        .replace("\\(", "<span>\\</span>(")
        .replace("\\[", "<span>\\</span>[")
        .replace("$$", "<span>$</span><span>$</span>");
}

QString htmlOfRuns(const QString& marked, QString (*htmlOfMaths)(const QString&)) {
    QString html;
    for (const TextRun& run : runsOf(marked)) {
        switch (run.kind) {
        case TextRun::Kind::Words:
            html += escapedOnOneLine(run.text);
            break;
        case TextRun::Kind::Maths:
            html += htmlOfMaths(run.text);
            break;
        case TextRun::Kind::Code:
            html += "<code>" + escapedOnOneLine(run.text) + "</code>";
            break;
        case TextRun::Kind::Listing:
            html += "<pre>" + escapedOnOneLine(run.text) + "</pre>";
            break;
        }
    }
    return html.replace("<br><pre>", "<pre>").replace("</pre><br>", "</pre>");
}

/// MathJax breaks no line inside a formula, so long working is cut before each relation.
QString delimitedTex(const QString& source) {
    constexpr qsizetype longestWhole = 40;
    QString tex;
    for (const MathsNode& node : parseMaths(source).parts) {
        if (node.kind == MathsNode::Kind::Relation && source.size() > longestWhole && !tex.isEmpty()) {
            tex += R"(\) \()";
        }
        tex += texOf(node);
    }
    return R"(\()" + tex.trimmed().toHtmlEscaped() + R"(\))";
}

/// Nor does a browser, so what is too long for a phone is cut after each relation, + and −.
QString breakableMathMl(const QString& source) {
    constexpr qsizetype longestWhole = 24;
    QString html;
    MathsNode piece;
    for (const MathsNode& node : parseMaths(source).parts) {
        piece.parts.push_back(node);
        const bool isSum = node.kind == MathsNode::Kind::Operator && QStringView(u"+−").contains(node.text);
        if ((isSum || node.kind == MathsNode::Kind::Relation) && source.size() > longestWhole) {
            html += mathMlOf(piece) + "<wbr>";
            piece.parts.clear();
        }
    }
    return html + mathMlOf(piece);
}

} // namespace

QString htmlWithTex(const QString& marked) {
    return htmlOfRuns(marked, delimitedTex);
}

QString htmlWithMathMl(const QString& marked) {
    return htmlOfRuns(marked, breakableMathMl);
}

} // namespace sentei::ui
