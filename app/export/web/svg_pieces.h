#pragma once

#include "app/export/web/web_page.h"

#include <QStringList>

namespace sentei::web {

/// What `QSvgGenerator` drew, as a list of short elements without its defaults and needless digits. Each text
/// keeps its width, whatever fonts the reader has. The styles of `.drawing` in page.css are its defaults.
QStringList svgPieces(const QByteArray& svg);

} // namespace sentei::web
