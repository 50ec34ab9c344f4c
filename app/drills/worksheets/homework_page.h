#pragma once

#include "app/drills/worksheets/worksheet.h"

namespace sentei::app {

/// Takes the derivations, which a page cannot mark, out of the plan. Throws `UserError` if it is no
/// homework's plan even so.
void fitToHomework(WorksheetPlan& plan);

/// One HTML file that marks itself, and holds the key from which results are marked. Throws `UserError`.
QByteArray toHomeworkPage(const Worksheet& sheet);

} // namespace sentei::app
