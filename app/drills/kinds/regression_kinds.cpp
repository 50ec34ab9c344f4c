#include "app/drills/drawing.h"

namespace sentei::drills {

std::vector<Kind> regressionKinds() {
    return {};
}

} // namespace sentei::drills
