#include "app/drills/kinds/linear_drawing.h"

#include <algorithm>

namespace sentei::drills {

std::vector<Kind> penaltyKinds() {
    std::vector<Kind> kinds;
    for (const auto source :
         {linear::normKinds, linear::shrinkageKinds, linear::pathKinds, linear::priorKinds}) {
        std::ranges::move(source(), std::back_inserter(kinds));
    }
    return kinds;
}

} // namespace sentei::drills
