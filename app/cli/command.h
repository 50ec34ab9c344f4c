#pragma once

#include "app/cli/invocation.h"

#include <QCommandLineOption>
#include <QList>

#include <functional>
#include <span>

namespace sentei::app {

/// What a command takes and does. `--help`, `--version`, `--lang` and `--json` are added for it.
struct Command {
    /// One translated line.
    QString summary;
    /// As the usage line shows it: "FILE|NAME", "[FILE]" if optional, "FILE..." for several, or empty for
    /// none.
    QString argument;
    QList<QCommandLineOption> options;
    /// Returning is success. `UserError` gives exit status 2, and any other exception 1.
    std::function<void(const Invocation&)> run;
};

/// `sentei` alone.
Command windowCommand();
Command labsCommand();
Command lessonsCommand();
Command showCommand();
Command dataCommand();
Command fitLinearCommand();
Command fitSubsetCommand();
Command fitLogisticCommand();
Command fitTreeCommand();
Command fitForestCommand();
Command fitBoostCommand();
Command compareCommand();
Command drillCommand();
Command reportCommand();

/// The application object that a command runs under.
enum class Needs { Core, Offscreen, Display };

struct CommandEntry {
    /// The words that call it: "data", "fit tree", or "" for the form with no command.
    const char* name;
    /// Called once the language is set.
    Command (*make)();
    Needs needs = Needs::Core;
};

/// Every command, in the order of the help. The table is in commands.cpp.
std::span<const CommandEntry> commands();

} // namespace sentei::app
