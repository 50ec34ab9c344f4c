#pragma once

#include "app/cli/invocation.h"
#include "app/labs/kit/lab.h"

#include <QCommandLineOption>

namespace sentei::app {

/// --data, --target, --features, --set, and the options of the table reader.
QList<QCommandLineOption> sceneOptions();

/// The table of that file or name, read with the call's options; null for an empty name.
DatasetPtr tableOf(const Invocation& call, const QString& fileOrName);

/// The lab's opening scene, on `table` unless that is null, with the call's columns and values.
labs::Scene sceneOf(const Invocation& call, const labs::Lab& lab, const DatasetPtr& table);

} // namespace sentei::app
