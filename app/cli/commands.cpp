#include "app/cli/command.h"

#include <array>

namespace sentei::app {

std::span<const CommandEntry> commands() {
    static constexpr std::array table{
        CommandEntry{"", windowCommand, Needs::Display}, // One a line, in the order of the help.
        CommandEntry{"labs", labsCommand},
        CommandEntry{"lessons", lessonsCommand, Needs::Offscreen},
        CommandEntry{"show", showCommand, Needs::Offscreen},
        CommandEntry{"data", dataCommand},
        CommandEntry{"fit linear", fitLinearCommand},
        CommandEntry{"fit subset", fitSubsetCommand},
        CommandEntry{"fit logistic", fitLogisticCommand},
        CommandEntry{"fit tree", fitTreeCommand},
        CommandEntry{"fit forest", fitForestCommand},
        CommandEntry{"fit boost", fitBoostCommand},
        CommandEntry{"compare", compareCommand},
        CommandEntry{"drill", drillCommand, Needs::Offscreen},
        CommandEntry{"report", reportCommand},
    };
    return table;
}

} // namespace sentei::app
