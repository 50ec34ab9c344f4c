#pragma once

#include "app/cli/invocation.h"
#include "app/drills/own_table/table_kinds.h"

#include <QCommandLineOption>

namespace sentei::app {

/// --data, and the options that read it and choose its columns.
QList<QCommandLineOption> drillTableOptions();

/// The kinds on the table of --data, with their notices printed; nothing without that option.
std::optional<drills::TableKinds> tableKindsOf(const Invocation& call);

} // namespace sentei::app
