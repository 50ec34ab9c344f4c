#pragma once

#include "widgets/model/maths_tree.h"

namespace sentei::ui {

/// TeX with the AMS commands, as MathJax reads it. It has no delimiters, and is not escaped for HTML.
QString texOf(const MathsNode& node);
/// A <math> element of MathML Core.
QString mathMlOf(const MathsNode& node);

} // namespace sentei::ui
