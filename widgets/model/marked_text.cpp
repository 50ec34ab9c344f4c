#include "widgets/model/marked_text.h"

#include <QRegularExpression>

namespace sentei::ui {

std::vector<TextRun> runsOf(const QString& marked) {
    // The groups are in the order of `TextRun::Kind`.
    static const QRegularExpression mark(
        QStringLiteral(R"(\\([$`\\])|\$([^$]+)\$|`([^`\n]+)`|```\n(.*?)\n```)"),
        QRegularExpression::DotMatchesEverythingOption);
    std::vector<TextRun> runs;
    const auto add = [&runs](TextRun::Kind kind, const QString& text) {
        if (kind == TextRun::Kind::Words && !runs.empty() && runs.back().kind == kind) {
            runs.back().text += text;
        } else if (!text.isEmpty()) {
            runs.push_back({kind, text});
        }
    };
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : mark.globalMatch(marked)) {
        add(TextRun::Kind::Words, marked.mid(done, match.capturedStart() - done));
        const int group = match.lastCapturedIndex();
        add(static_cast<TextRun::Kind>(group - 1), match.captured(group));
        done = match.capturedEnd();
    }
    add(TextRun::Kind::Words, marked.mid(done));
    return runs;
}

QString unmarked(const QString& marked) {
    QString plain;
    for (const TextRun& run : runsOf(marked)) {
        plain += run.text;
    }
    return plain;
}

QString asMarked(const QString& plain) {
    static const QRegularExpression mark(QStringLiteral(R"(([$`\\]))"));
    return QString(plain).replace(mark, QStringLiteral(R"(\\1)"));
}

} // namespace sentei::ui
