#pragma once

#include "widgets/typeset/type_box.h"

namespace sentei::ui {

// What formulas are built of. `em` is the size of their type in pixels.

/// In ems above the baseline: the height of a minus sign, on which fractions and brackets are centred.
constexpr double mathsAxis = 0.253;
/// In ems.
constexpr double mathsRuleThickness = 0.055;

/// As high and as deep as its ink, and wide enough for the overhang of an italic.
TypeBox mathsLetters(const QString& text, double em, bool isItalic = false);
/// Centred on the line `height` above the baseline.
TypeBox mathsRule(double width, double height, double em);
/// `accent` is a character that stands alone, such as ˆ.
TypeBox underAccent(const TypeBox& letter, const QString& accent, double em);
TypeBox underRadical(const TypeBox& inside, double em);
/// A bracket or a bar that reaches `reach` above and below the axis.
TypeBox tallBracket(QChar bracket, double reach, double em);

} // namespace sentei::ui
