#include "app/drills/kinds/tree_drawing.h"

#include <algorithm>

namespace sentei::drills {

std::vector<Kind> treeKinds() {
    std::vector<Kind> kinds;
    for (const auto source :
         {impurityKinds, treeSplitKinds, treePruningKinds, subtreeKinds, surrogateKinds, treeEnsembleKinds}) {
        std::ranges::move(source(), std::back_inserter(kinds));
    }
    return kinds;
}

} // namespace sentei::drills
