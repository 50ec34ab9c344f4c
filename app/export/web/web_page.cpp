#include "app/export/web/web_page.h"

#include "app/common/language.h"
#include "widgets/model/printable.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace sentei::web {
namespace {

QString webResource(const QString& name) {
    QFile file(":/web/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The module after those that it imports, since a page cannot load them.
QString joinedModules(const QString& name, QStringList& joined) {
    static const QRegularExpression importLine(
        QStringLiteral(R"js(^import \{[^}]*\} from "\./([\w-]+\.js)";\n)js"),
        QRegularExpression::MultilineOption);
    if (joined.contains(name)) {
        return {};
    }
    joined << name;
    QString source = webResource(name);
    QString before;
    for (const QRegularExpressionMatch& match : importLine.globalMatch(source)) {
        before += joinedModules(match.captured(1), joined);
    }
    return before + source.remove(importLine);
}

QByteArray pageOf(const QString& title, const QString& head, const QString& body, const QString& script) {
    // The policy lets only this very script run, whatever else the page holds.
    const QByteArray hash = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
    return QStringLiteral(R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-%2'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>%3</title>
<style>
%4</style>
%5
</head>
<body>
%6
<script type="module">%7</script>
</body>
</html>
)")
        .arg(app::language(), QString::fromLatin1(hash), ui::printable(title).toHtmlEscaped(),
             webResource("page.css"), head, body, script)
        .toUtf8();
}

} // namespace

QByteArray stillPage(const QString& title, const QString& body) {
    return pageOf(title, {}, body, {});
}

QByteArray scriptedPage(const QString& title, const QString& script, const QJsonObject& data,
                        const QString& head) {
    constexpr qsizetype sizePrefix = 4; // What qCompress puts before the zlib stream.
    const QByteArray packed =
        qCompress(QJsonDocument(data).toJson(QJsonDocument::Compact), 9).mid(sizePrefix);
    const QString waiting = tr(
        "If this message stays, open the file in an up-to-date browser with JavaScript, rather than in a preview.");
    QStringList joined;
    return pageOf(
        title, head,
        QStringLiteral(
            "<main><p class=\"quiet\">%1</p></main>\n<script id=\"data\" type=\"text/plain\">%2</script>")
            .arg(waiting.toHtmlEscaped(), QString::fromLatin1(packed.toBase64())),
        joinedModules(script + ".js", joined));
}

} // namespace sentei::web
