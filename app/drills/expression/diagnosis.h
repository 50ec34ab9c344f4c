#pragma once

#include "app/drills/expression/shapes.h"
#include "app/drills/expression/trials.h"

namespace sentei::drills::algebra {

/// Why `given` is not `answer`: its shapes, or the one small change that would put it right. It is empty if
/// there is nothing certain to say.
Fault diagnose(const Expression& given, const Expression& answer, const Trials& trials);

/// For an answer that is right only with a longer denominator, which makes it `meant`.
QString remarkOnDenominator(const Expression& meant);

} // namespace sentei::drills::algebra
