#include "app/drills/kinds/linear_drawing.h"

#include <algorithm>

namespace sentei::drills {

std::vector<Kind> regressionKinds() {
    std::vector<Kind> kinds;
    for (const auto source : {linear::lineKinds, linear::correlationKinds, linear::descentKinds,
                              linear::complexityKinds, linear::collinearityKinds}) {
        std::ranges::move(source(), std::back_inserter(kinds));
    }
    return kinds;
}

} // namespace sentei::drills
