#pragma once

#include "widgets/model/style.h"

#include <algorithm>
#include <cmath>

namespace sentei::ui {

/// `Role::Heat` has two scales. The plain one parts blue from red at ½, for a sign or for two classes.
/// This one is for an amount: it grows lighter from 0 to 1, in steps that look equal.
inline Style amountStyle(double level) {
    return {.role = Role::Heat, .index = 1, .level = level};
}

/// The second of two classes' share, from 0 to 1, pale enough for their dots to stand out from it.
inline Style shareStyle(double share) {
    return {.role = Role::Heat,
            .emphasis = Emphasis::Light,
            .level = std::lerp(0.15, 0.85, std::clamp(share, 0.0, 1.0))};
}

inline bool isAmount(const Style& style) {
    return style.role == Role::Heat && style.index == amountStyle(0).index;
}

} // namespace sentei::ui
