#include "widgets/model/marked_html.h"

#include "widgets/model/marked_text.h"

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

} // namespace

QString htmlWithTex(const QString& marked) {
    return htmlOfRuns(marked, escapedOnOneLine);
}

QString htmlWithMathMl(const QString& marked) {
    return htmlOfRuns(marked, escapedOnOneLine);
}

} // namespace sentei::ui
