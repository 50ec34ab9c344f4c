#include "widgets/typeset/maths_shapes.h"

#include <QFontMetricsF>
#include <QPainterPathStroker>

#include <algorithm>

namespace sentei::ui {
namespace {

/// Letters are measured at one size and scaled, since a font's size is a whole number of pixels.
constexpr int measuredSize = 60;

QFont mathsFont(bool isItalic) {
    QFont font({"STIXGeneral", "STIX Two Text", "Times New Roman", "Noto Sans CJK JP", "serif"}, -1,
               QFont::Normal, isItalic);
    font.setPixelSize(measuredSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setKerning(false);
    return font;
}

QPainterPath strokeThrough(const QPolygonF& points, double thickness) {
    QPainterPath line;
    line.addPolygon(points);
    return QPainterPathStroker(QPen(Qt::black, thickness, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin))
        .createStroke(line);
}

/// The outline of the font's own bracket, stretched over `room`.
QPainterPath stretchedGlyph(QChar bracket, const QRectF& room) {
    QPainterPath glyph;
    glyph.addText({}, mathsFont(false), bracket);
    QTransform stretch;
    QTransform::quadToQuad(QPolygonF(glyph.boundingRect()).first(4), QPolygonF(room).first(4), stretch);
    return stretch.map(glyph);
}

} // namespace

TypeBox mathsLetters(const QString& text, double em, bool isItalic) {
    const QFont font = mathsFont(isItalic);
    const QFontMetricsF metrics(font);
    const QRectF ink = metrics.tightBoundingRect(text);
    const double left = isItalic ? std::max(0.0, -0.7 * ink.left()) : 0;
    const double width = std::max(metrics.horizontalAdvance(text), isItalic ? ink.right() : 0);
    // Kanji fill their square, and would tower over the words round the formula.
    const double size = !text.isEmpty() && text[0].category() == QChar::Letter_Other ? 0.82 * em : em;
    return TypeBox{
        left + width, std::max(0.0, -ink.top()), std::max(0.0, ink.bottom()), {{{left, 0}, text, font}}}
        .scaled(size / measuredSize);
}

TypeBox mathsRule(double width, double height, double em) {
    TypeBox box;
    box.draw(strokeThrough({{0, -height}, {width, -height}}, mathsRuleThickness * em));
    return box;
}

TypeBox underAccent(const TypeBox& letter, const QString& accent, double em) {
    constexpr double xHeight = 0.45;
    constexpr double slant = 0.14;
    const TypeBox mark = mathsLetters(accent, em);
    TypeBox box = letter;
    box.place(mark, {(letter.width - mark.width) / 2 + slant * letter.ascent,
                     std::min(0.0, xHeight * em - letter.ascent)});
    box.width = letter.width;
    return box;
}

TypeBox underRadical(const TypeBox& inside, double em) {
    const double top = -std::max(inside.ascent, 0.6 * em) - 0.14 * em;
    const double bottom = std::max(inside.descent, 0.06 * em);
    const double hook = bottom - std::min(0.45 * (bottom - top), 0.6 * em);
    const double left = 0.64 * em;
    TypeBox box;
    box.draw(strokeThrough({{0.06 * em, hook + 0.07 * em},
                            {0.17 * em, hook},
                            {0.34 * em, bottom},
                            {0.6 * em, top},
                            {left + inside.width + 0.06 * em, top}},
                           0.9 * mathsRuleThickness * em));
    box.draw(strokeThrough({{0.16 * em, hook + 0.01 * em}, {0.32 * em, bottom - 0.04 * em}}, 0.085 * em));
    box.place(inside, {left, 0});
    box.width += 0.06 * em;
    return box;
}

TypeBox tallBracket(QChar bracket, double reach, double em) {
    const double thickness = mathsRuleThickness * em;
    const double side = 0.09 * em;
    const QRectF room(side, -mathsAxis * em - reach, 0.24 * em, 2 * reach);
    TypeBox box;
    if (bracket == u'[') {
        box.draw(strokeThrough({room.topRight(), room.topLeft(), room.bottomLeft(), room.bottomRight()},
                               thickness));
    } else if (bracket == u']') {
        box.draw(strokeThrough({room.topLeft(), room.topRight(), room.bottomRight(), room.bottomLeft()},
                               thickness));
    } else if (bracket == u'|' || bracket == u'‖') {
        box.draw(strokeThrough({room.topLeft(), room.bottomLeft()}, thickness));
        if (bracket == u'‖') {
            box.place(TypeBox(box), {0.16 * em, 0});
        }
    } else {
        box.draw(stretchedGlyph(bracket, room.adjusted(0, 0, 0.08 * em, 0)));
    }
    box.width += side;
    return box;
}

} // namespace sentei::ui
