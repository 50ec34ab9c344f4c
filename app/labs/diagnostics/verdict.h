#pragma once

#include "app/labs/diagnostics/figures.h"

namespace sentei::labs::diagnostics_lab {

enum class Finding { Forced, Influential, Bend, Spread, Tails, Skew, Outlier };

/// What is wrong with the fit, gravest first. One fault fakes the lesser ones, as a bend or a funnel does
/// heavy tails, and those are left out until it is mended.
std::vector<Finding> findingsOf(const CheckedFit& fit);
/// "curvature, outlier".
QString findingIds(const std::vector<Finding>& findings);

/// Reads the picked row if there is one, and otherwise the findings.
QString verdictSentence(const Shown& shown);
/// How to give a table the columns that the sentence suggests. Empty if it suggests none.
QString remedyNotice(const Shown& shown);

} // namespace sentei::labs::diagnostics_lab
