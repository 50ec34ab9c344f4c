#pragma once

#include "widgets/model/style.h"

namespace sentei::ui {

/// `Role::Heat` has two scales. The plain one parts blue from red at ½, for a sign or for two classes.
/// This one is for an amount: it grows lighter from 0 to 1, in steps that look equal.
inline Style amountStyle(double level) {
    return {.role = Role::Heat, .index = 1, .level = level};
}

inline bool isAmount(const Style& style) {
    return style.role == Role::Heat && style.index == amountStyle(0).index;
}

} // namespace sentei::ui
