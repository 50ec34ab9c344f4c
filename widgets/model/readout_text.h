#pragma once

#include "widgets/model/frame.h"

namespace sentei::ui {

/// Its value as the window shows it.
QString readoutText(const Readout& readout);

} // namespace sentei::ui
