#include "app/cli/drill_table.h"

#include "app/cli/column_options.h"
#include "app/cli/table_options.h"
#include "app/common/save_file.h"
#include "app/common/translation.h"
#include "app/drills/worksheets/worksheet_files.h"

namespace sentei::app {

QList<QCommandLineOption> drillTableOptions() {
    const QList<QCommandLineOption> choice{
        {"data", App::tr("Ask about this table’s regression and tree."), "FILE|NAME"},
        {"target", App::tr("The column to predict."), "COL"},
        {"features", App::tr("The columns to predict from."), "A,B"}};
    return choice + ignoreAndCategoricalOptions() + tableOptions();
}

std::optional<drills::TableKinds> tableKindsOf(const Invocation& call) {
    if (!call.has("data")) {
        for (const QCommandLineOption& option : drillTableOptions()) {
            if (call.has(option.names().first())) {
                throw UserError(App::tr("--%1 needs a table: add --data FILE.").arg(option.names().first()));
            }
        }
        return std::nullopt;
    }
    if (call.has("problems")) {
        throw UserError(App::tr("Only single questions can be drawn on a table, so leave out --problems."));
    }
    const DatasetPtr read = openWithNotices(call, call.text("data").value_or(QString()), readOptionsOf(call));
    if (const std::optional<QString> path = call.text("export")) {
        for (const QString& file : worksheetFiles(*path)) {
            refuseToReplace(file, {read->path});
        }
    }
    const TargetUse use{call.text("target").value_or(QString())};
    const DatasetPtr table = withColumnOptions(call, read, use, wantsAutoRoles(call));
    drills::TableKinds found =
        drills::kindsOnTable({.dataset = table, .target = use.name, .features = call.list("features")});
    call.notices(found.notices);
    if (!wantsAutoRoles(call)) {
        pointOutRoles(call, *table, use, found.targetColumn, found.featureColumns);
    }
    return found;
}

} // namespace sentei::app
