#include "app/cli/command.h"
#include "app/cli/data_command.h"

#include <array>

namespace sentei::app {

std::span<const CommandEntry> commands() {
    static constexpr std::array table{
        CommandEntry{"data", dataCommand},
    };
    return table;
}

} // namespace sentei::app
