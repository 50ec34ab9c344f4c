#pragma once

#include "app/labs/kit/vocabulary.h"

namespace sentei::labs {

/// A rising linear axis of errors, changed where it would hide the least error of a curve: raised to hold it,
/// or made logarithmic where it would lie along the floor. An axis from 0 keeps its 0.
Axis showingMinimum(Axis axis, double least);

} // namespace sentei::labs
