#pragma once

#include "widgets/theme/theme.h"

namespace sentei::app {

// The window's settings. Their keys and values stay readable in every later version.

/// `light`, `dark` and `high-contrast`, in the order of `ui::Look`.
QStringList lookIds();
ui::Look preferredLook();
/// False, here and below, if the choice could not be stored.
bool preferLook(ui::Look look);

/// Whether pruning is animated. It is, until the user says otherwise.
bool prefersTransitions();
bool preferTransitions(bool on);

/// Until the user has taken one of the ways in, or any lesson.
bool isFirstStart();
bool rememberStart();

/// The system's, until the user chooses one.
QString preferredLanguage();
bool preferLanguage(const QString& code);

} // namespace sentei::app
