#pragma once

#include "widgets/theme/theme.h"

namespace sentei::app {

// The window's settings. Their keys and values stay readable in every later version.

/// `light`, `dark` and `high-contrast`, in the order of `ui::Look`.
QStringList lookIds();
ui::Look preferredLook();
void preferLook(ui::Look look);

/// The system's, until the user chooses one.
QString preferredLanguage();
void preferLanguage(const QString& code);

} // namespace sentei::app
