#pragma once

#include "app/labs/kit/vocabulary.h"

namespace sentei::labs {

/// The path of one of `count` coefficients. Its colour is its column's, whatever the penalty; its `rank` by
/// weight only decides whether it stands out. Columns that share a colour differ in dashes, up to sixteen.
inline Style termStyle(int column, int rank, std::size_t count) {
    constexpr int colours = 8;
    if (rank >= colours && count > 20) {
        return {Role::Neutral, Emphasis::Faint};
    }
    return {.role = Role::Category,
            .emphasis = rank < colours ? Emphasis::Normal : Emphasis::Light,
            .index = column % colours,
            .dashed = column / colours % 2 == 1};
}

} // namespace sentei::labs
