#pragma once

#include "widgets/model/maths_tree.h"

namespace sentei::ui {

struct MathsToken {
    /// A leaf, an accented letter or a fraction such as ½.
    MathsNode node;
    bool followsSpace = false;
    /// For an opening bracket, the place of the one that closes it; otherwise 0.
    std::size_t closedAt = 0;
};

/// Raised and lowered characters come out as ^(…) and _(…). Brackets are paired only so deep that a parser
/// may recurse on them.
std::vector<MathsToken> mathsTokensOf(const QString& source);

} // namespace sentei::ui
