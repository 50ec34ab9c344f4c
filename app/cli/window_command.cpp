#include "app/cli/lab_commands.h"
#include "app/cli/scene_options.h"
#include "app/data/user_error.h"
#include "app/labs/catalogue.h"
#include "app/window/main_window.h"

namespace sentei::app {
namespace {

class WindowCommand {
    Q_DECLARE_TR_FUNCTIONS(WindowCommand)

public:
    static Command declare() {
        return {tr("Open the window. FILE is a table."), "[FILE]",
                QList{QCommandLineOption("lab", tr("The lab to open."), "ID")} + sceneOptions(), run};
    }

private:
    static labs::Lab openingLab(const Invocation& call, const DatasetPtr& table) {
        if (const auto id = call.text("lab")) {
            return labs::labNamed(*id);
        }
        const ChosenTable chosen{table, call.text("target").value_or(QString()), call.list("features")};
        const std::vector<labs::Lab> all = labs::allLabs();
        return table ? labFor(chosen, all) : all.front();
    }

    static void run(const Invocation& call) {
        if (call.has("data") && !call.argument().isEmpty()) {
            throw UserError(tr("Give the table once: as FILE, or with --data."));
        }
        const DatasetPtr table = tableOf(call, call.text("data").value_or(call.argument()));
        MainWindow window(sceneOf(call, openingLab(call, table), table));
        window.show();
        QCoreApplication::exec();
    }
};

} // namespace

Command windowCommand() {
    return WindowCommand::declare();
}

} // namespace sentei::app
