#pragma once

#include "app/cli/command.h"

namespace sentei::app {

/// What `main` must set up before `runCommandLine`. Help and bad usage never need a display.
/// `arguments` leave out the program's name, here and below.
Needs needsOf(const QStringList& arguments);

/// Runs one command and gives the exit status: 0, 2 for bad usage or input, or 1.
int runCommandLine(const QStringList& arguments, const Console& console);

/// Says that the window cannot open, and what to use instead.
QString noDisplayMessage();

} // namespace sentei::app
