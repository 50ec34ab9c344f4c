#include "app/cli/shell.h"
#include "app/terminal.h"

#include <QApplication>

#include <cstdlib>
#include <iostream>
#include <memory>

namespace {

/// Qt aborts if it can reach no display. While it looks for one, its warnings are held back: they are of
/// use only if it fails, and otherwise tell of a desktop session that Sentei does not need.
void refuseIfNoDisplay() {
    static const std::string refusal = sentei::app::noDisplayMessage().toStdString();
    static std::string warnings;
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            std::cerr << warnings << "sentei: " << refusal << '\n';
            std::_Exit(EXIT_FAILURE);
        }
        if (type == QtDebugMsg) {
            std::cerr << message.toStdString() << '\n';
        } else {
            warnings += "Qt: " + message.trimmed().toStdString() + '\n';
        }
    });
}

} // namespace

int main(int argc, char** argv) {
    using namespace sentei::app;

    const Terminal terminal;
    // Which application to make depends on the arguments, and it takes one to decode them portably.
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    if (const Needs needs = needsOf(QCoreApplication::arguments().mid(1)); needs != Needs::Core) {
#ifndef Q_OS_WIN // There the offscreen platform finds no fonts, and the usual one needs no display.
        if (needs == Needs::Offscreen) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
#endif
        refuseIfNoDisplay();
        application.reset();
        application = std::make_unique<QApplication>(argc, argv);
        qInstallMessageHandler(nullptr);
    }
    QCoreApplication::setOrganizationName(QStringLiteral("Sentei"));
    QCoreApplication::setApplicationName(QStringLiteral("Sentei"));
    QCoreApplication::setApplicationVersion(QStringLiteral(SENTEI_VERSION));

    return runCommandLine(QCoreApplication::arguments().mid(1),
                          {.out = std::cout, .err = std::cerr, .errIsTerminal = terminal.showsErrors()});
}
