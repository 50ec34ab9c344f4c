#pragma once

#include "app/drills/problem.h"

namespace sentei::app {

// The syntax of Moodle's "embedded answers", as question/type/multianswer/questiontype.php reads it.

/// False for a derivation, since Moodle cannot compare algebra.
bool suitsCloze(const drills::Problem& problem);

/// HTML to stand between the gaps, in which Moodle will find none.
QString withoutClozeGaps(QString html);

/// The gap that takes the part's answer, with its marks and the feedback on its known mistakes.
QString clozeGap(const drills::Part& part);

} // namespace sentei::app
