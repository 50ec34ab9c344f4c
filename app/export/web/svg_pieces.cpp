#include "app/export/web/svg_pieces.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>
#include <set>

namespace sentei::web {
namespace {

/// To a tenth of a pixel.
QString withShortNumbers(const QString& geometry) {
    static const QRegularExpression number(QStringLiteral(R"(-?[\d.]+(e[-+]?\d+)?)"));
    QString shortened;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(geometry)) {
        shortened += geometry.mid(done, match.capturedStart() - done);
        shortened += QString::number(std::round(10 * match.capturedView().toDouble()) / 10 + 0.0);
        done = match.capturedEnd();
    }
    return (shortened + geometry.mid(done)).trimmed();
}

QString attributeText(const QXmlStreamAttributes& attributes, bool isOfText = false) {
    static const std::set<QStringView> geometry{u"d",  u"points", u"x",     u"y",
                                                u"cx", u"cy",     u"width", u"height"};
    static const std::set<std::pair<QStringView, QStringView>> defaults{
        {u"fill-opacity", u"1"},
        {u"stroke-opacity", u"1"},
        {u"fill-rule", u"evenodd"},
        {u"font-weight", u"400"},
        {u"font-style", u"normal"},
        {u"vector-effect", u"none"},
        {u"stroke-linecap", u"square"},
        {u"stroke-linejoin", u"bevel"},
        {u"transform", u"matrix(1,0,0,1,0,0)"}};
    QString text;
    for (const QXmlStreamAttribute& attribute : attributes) {
        const QStringView name = attribute.qualifiedName();
        // A text repeats its group's font, and the page chooses the family.
        const bool isNeedless =
            name == u"font-family" || name == u"xml:space" || (name.startsWith(u"font") && !isOfText);
        if (!isNeedless && !defaults.contains({name, attribute.value()})) {
            const QString value = attribute.value().toString();
            text.append(u' ').append(name).append(u"=\"");
            text.append(geometry.contains(name) ? withShortNumbers(value) : value.toHtmlEscaped())
                .append(u'"');
        }
    }
    return text;
}

/// Reads the element to its end.
QString textElement(QXmlStreamReader& reader) {
    const QXmlStreamAttributes attributes = reader.attributes();
    QFont font(attributes.value("font-family").toString());
    font.setPixelSize(std::max(1, qRound(attributes.value("font-size").toDouble())));
    font.setWeight(static_cast<QFont::Weight>(attributes.value("font-weight").toInt()));
    const QString start = "<text" + attributeText(attributes, true);
    const QString words = reader.readElementText();
    return start + " textLength=\"" + QString::number(QFontMetricsF(font).horizontalAdvance(words), 'f', 1) +
           R"(" lengthAdjust="spacingAndGlyphs">)" + words.toHtmlEscaped() + "</text>";
}

/// Reads the present element to its end, and gives what it holds.
QString contentsOf(QXmlStreamReader& reader) {
    QString contents;
    while (reader.readNextStartElement()) {
        const QString name = reader.name().toString();
        if (name == u"text") {
            contents += textElement(reader);
            continue;
        }
        contents += u'<' + name + attributeText(reader.attributes());
        const QString inner = contentsOf(reader);
        contents += inner.isEmpty() ? "/>" : u'>' + inner + "</" + name + u'>';
    }
    return contents;
}

/// Qt opens a group whenever the painter is touched, so most are empty or like the one before.
QStringList mergedGroups(QXmlStreamReader& reader) {
    QStringList groups;
    QString latest;
    while (reader.readNextStartElement()) {
        const QXmlStreamAttributes attributes = reader.attributes();
        const QString contents = contentsOf(reader);
        if (contents.isEmpty()) {
            continue;
        }
        if (const QString start = "<g" + attributeText(attributes) + u'>';
            std::exchange(latest, start) != start) {
            groups << start;
        }
        groups.back() += contents;
    }
    for (QString& group : groups) {
        group += u"</g>";
    }
    return groups;
}

} // namespace

QStringList svgPieces(const QByteArray& svg) {
    QXmlStreamReader reader(svg);
    reader.readNextStartElement();
    QStringList pieces;
    while (reader.readNextStartElement()) {
        if (reader.name() == u"g") {
            pieces << mergedGroups(reader);
        } else {
            reader.skipCurrentElement();
        }
    }
    return pieces;
}

} // namespace sentei::web
