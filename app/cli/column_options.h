#pragma once

#include "app/cli/invocation.h"
#include "app/tables/selection.h"

#include <QCommandLineOption>
#include <QList>

// The options that make, type and choose columns once a table has been read.

namespace sentei::app {

/// --derive and --roles, which every table takes.
QList<QCommandLineOption> deriveAndRolesOptions();
/// --ignore and --categorical.
QList<QCommandLineOption> ignoreAndCategoricalOptions();

bool wantsAutoRoles(const Invocation& call);

/// The columns that the call names and the file must hold: a derived one stands for those in its formula.
QStringList namesAskedOfFile(const Invocation& call);

/// What the command makes of a table's target.
struct TargetUse {
    /// Empty if the user named none.
    QString name;
    /// False where the model, or the user, needs it to stay a number.
    bool mayBeClasses = true;
    /// Whether it is for a lab that predicts only numbers.
    bool needsNumbers = false;
};

/// With --derive, --categorical, --ignore and, if `hasAutoRoles`, the import dialog's roles, as changes to
/// the table, so that a scene keeps them. The same table if they change nothing.
DatasetPtr withColumnOptions(const Invocation& call, const DatasetPtr& table, const TargetUse& target,
                             bool hasAutoRoles);

/// The sample that a `fit` asks for, with its notices printed. `table` gains the derived columns and roles.
Selection selectForFit(const Invocation& call, DatasetPtr& table, Task task, RowsWithGaps rowsWithGaps);

/// Says where `--roles auto` would not have taken this target, or these default features.
void pointOutRoles(const Invocation& call, const Dataset& table, const TargetUse& use, int target,
                   const std::vector<int>& features);

} // namespace sentei::app
