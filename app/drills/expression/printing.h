#pragma once

#include "app/drills/expression/expression.h"

namespace sentei::drills::algebra {

/// As marked mathematics, which `readExpression` reads back.
QString markedText(const Expression& expression);
/// Such as `$N×D$`.
QString markedText(Shape shape);

} // namespace sentei::drills::algebra
