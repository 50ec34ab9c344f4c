#include "app/drills/drawing.h"

namespace sentei::drills {

std::vector<Kind> treeKinds() {
    return {};
}

} // namespace sentei::drills
