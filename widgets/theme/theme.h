#pragma once

#include "widgets/model/style.h"

#include <QColor>
#include <QFont>
#include <QFontMetricsF>
#include <QPalette>
#include <QPen>

namespace sentei::ui {

/// The colours of everything that is not a mark.
struct Theme {
    QColor paper;
    QColor panel;
    QColor ink;
    QColor quietInk;
    QColor rule;
    QColor grid;
    QColor accent;
    QColor highlight;
    QColor warning;
};

enum class Look { Light, Dark, HighContrast };

/// For views made from now on.
void setLook(Look chosen);
Look look();
/// Thicker lines, for the back of a room.
void setBoldLines(bool bold);

const Theme& theme();
/// For what the style sheet leaves to Qt's own style.
QPalette themePalette();

/// A mark's colour, from the Okabe–Ito set.
QColor markColour(const Style& style);
/// The same, dark enough to read as text.
QColor textColour(const Style& style);
/// The same, as an opaque tint for areas.
QColor fillColour(const Style& style);
/// `em` is the font's size in pixels: all sizes follow it.
QPen markPen(const Style& style, double em);

/// `base` at `factor` times its size.
QFont scaledFont(const QFont& base, double factor, QFont::Weight weight = QFont::Normal);

/// Shortened to fit. Of `column=level` the level is kept, since that tells it from its neighbours.
QString shortenedName(const QString& name, const QFontMetricsF& metrics, double width);

/// The font size that suits a window of this size, so that a larger screen reads from further back.
int emForWindow(QSize size);

/// The style sheet for a top-level widget whose text is `em` pixels high.
QString windowStyleSheet(int em);

/// Tool tips read HTML, so all text goes into them through this.
QString plainToolTip(const QString& text);

} // namespace sentei::ui
