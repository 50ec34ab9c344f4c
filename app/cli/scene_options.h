#pragma once

#include "app/cli/column_options.h"
#include "app/labs/kit/lab.h"

#include <QCommandLineOption>

namespace sentei::ui {
enum class Look;
}

namespace sentei::app {

/// --data, --target, --features, --ignore, --categorical, --set, --theme, and the options of any table.
QList<QCommandLineOption> sceneOptions();

/// The table of that file or name, as read with the call's options; null for an empty name.
DatasetPtr tableOf(const Invocation& call, const QString& fileOrName);

/// What the call asks of the target. `lab` is null where it is yet to be chosen.
TargetUse targetUseOf(const Invocation& call, const labs::Lab* lab);

/// `base`, on `table` unless that is null, with the call's changes to the table, and its columns and values.
/// With `hasAutoRoles`, the table starts from the import dialog's roles.
labs::Scene sceneWithOptions(const Invocation& call, const labs::Lab& lab, labs::Scene base,
                             const DatasetPtr& table, bool hasAutoRoles);

/// What the window opens on: the call's lab, or one that suits the table, which starts as the import dialog
/// would give it. `fileOrName` may be empty.
labs::Scene sceneForWindow(const Invocation& call, const QString& fileOrName);

std::optional<ui::Look> lookOf(const Invocation& call);

} // namespace sentei::app
