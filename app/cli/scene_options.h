#pragma once

#include "app/cli/invocation.h"
#include "app/labs/kit/lab.h"

#include <QCommandLineOption>

namespace sentei::ui {
enum class Look;
}

namespace sentei::app {

/// --data, --target, --features, --set, --theme, and the options of the table reader.
QList<QCommandLineOption> sceneOptions();

/// The table of that file or name, read with the call's options; null for an empty name.
DatasetPtr tableOf(const Invocation& call, const QString& fileOrName);

/// `base`, on `table` unless that is null, with the call's columns and values.
labs::Scene sceneOf(const Invocation& call, const labs::Lab& lab, const labs::Scene& base,
                    const DatasetPtr& table);

std::optional<ui::Look> lookOf(const Invocation& call);

} // namespace sentei::app
