#pragma once

#include <QString>

namespace sentei::ui {

// Marked text as HTML on one line: words are escaped, code is <code>, and a listing is <pre>, which a <p> may
// not hold.

/// With \(…\) round the mathematics, which Moodle and Anki give to MathJax.
QString htmlWithTex(const QString& marked);
/// With <math> elements, which a browser sets by itself.
QString htmlWithMathMl(const QString& marked);

} // namespace sentei::ui
