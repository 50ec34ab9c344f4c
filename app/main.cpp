#include "app/cli/shell.h"

#include <QApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <array>
#include <iostream>
#include <memory>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
    using namespace sentei::app;

    // Which application to make depends on the arguments, and it takes one to decode them portably.
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    if (const Needs needs = needsOf(QCoreApplication::arguments().mid(1)); needs != Needs::Core) {
        if (needs == Needs::Offscreen) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            // Qt looks for a desktop even so, and warns if the user has no session.
            QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
        }
#ifdef Q_OS_LINUX
        // Qt would abort.
        if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty)) {
            return refuseWithoutDisplay(std::cerr);
        }
#endif
        application.reset();
        application = std::make_unique<QApplication>(argc, argv);
        QLoggingCategory::setFilterRules({});
    }
    QCoreApplication::setOrganizationName(QStringLiteral("Sentei"));
    QCoreApplication::setApplicationName(QStringLiteral("Sentei"));
    QCoreApplication::setApplicationVersion(QStringLiteral(SENTEI_VERSION));

    constexpr int standardError = 2;
    return runCommandLine(QCoreApplication::arguments().mid(1),
                          {.out = std::cout, .err = std::cerr, .errIsTerminal = isatty(standardError) != 0});
}
