#pragma once

#include "app/labs/kit/lab.h"

#include <QSize>

namespace sentei::app {

/// Saves a lab's headline, figures and readouts as PNG. Throws `UserError` if the file cannot be
/// written, and then any old file is left whole.
void exportPicture(const labs::Lab& lab, const ui::Frame& frame, QSize size, const QString& path);

} // namespace sentei::app
