#include "app/cli/command.h"
#include "app/cli/data_command.h"
#include "app/cli/fit_boost.h"
#include "app/cli/fit_forest.h"
#include "app/cli/fit_linear.h"
#include "app/cli/fit_tree.h"

#include <array>

namespace sentei::app {

std::span<const CommandEntry> commands() {
    static constexpr std::array table{
        CommandEntry{"data", dataCommand},
        CommandEntry{"fit linear", fitLinearCommand},
        CommandEntry{"fit tree", fitTreeCommand},
        CommandEntry{"fit forest", fitForestCommand},
        CommandEntry{"fit boost", fitBoostCommand},
    };
    return table;
}

} // namespace sentei::app
