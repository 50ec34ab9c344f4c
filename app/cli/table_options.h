#pragma once

#include "app/cli/invocation.h"
#include "app/tables/reading/read_options.h"

#include <QCommandLineOption>
#include <QList>

namespace sentei::app {

/// --encoding, --separator, --decimal, --header-row, --sheet, --na, --derive and --roles.
QList<QCommandLineOption> tableOptions();

/// The values of those that concern reading. The columns that the call names become the wanted names.
ReadOptions readOptionsOf(const Invocation& call);

/// `openDataset` with progress on a terminal. It prints the notices about the file as a whole.
DatasetPtr openWithNotices(const Invocation& call, const QString& fileOrName, const ReadOptions& options);

} // namespace sentei::app
