#include "app/cli/command.h"
#include "app/cli/scene_options.h"
#include "app/common/language.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/labs/catalogue.h"
#include "app/scenes/opening.h"
#include "app/window/file_commands.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/workspace/recovery.h"
#include "widgets/figure/transition.h"

#include <QApplication>
#include <QIcon>

namespace sentei::app {
namespace {

using labs::Scene;

Scene labScene(const Invocation& call) {
    if (call.has("data") && !call.argument().isEmpty()) {
        throw UserError(App::tr("Give the table once: as FILE, or with --data."));
    }
    return sceneForWindow(call, call.text("data").value_or(call.argument()));
}

/// A file that needs a choice, such as its encoding, is left for the import dialog, which can ask.
Scene labSceneOrImport(const Invocation& call, QString& toImport) {
    try {
        return labScene(call);
    } catch (const UserError& error) {
        if (error.remedy() == Remedy::None || QCoreApplication::arguments().size() > 2) {
            throw;
        }
        toImport = call.argument();
        return openingSceneOf(labs::allLabs().front());
    }
}

void runWindow(const Invocation& call) {
    if (!call.has("lang")) {
        setLanguage(preferredLanguage());
    }
    ui::setLook(lookOf(call).value_or(preferredLook()));
    ui::setTransitions(prefersTransitions());
    QApplication::setStyle(QStringLiteral("Fusion")); // Native styles ignore the theme's palette.
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/sentei.svg")));
    QGuiApplication::setDesktopFileName(QStringLiteral("sentei"));

    const bool isDeck = call.argument().endsWith(deckSuffix, Qt::CaseInsensitive);
    const DeckPlayer::File file = isDeck ? DeckPlayer::File::asItIsNow(call.argument()) : DeckPlayer::File();
    Deck deck = isDeck ? openDeck(call.argument()) : Deck();
    const auto first = std::ranges::find_if_not(deck, &Slide::isText);
    if (first != deck.end()) {
        first->scene = sceneWithOptions(call, labs::labNamed(first->scene.lab), first->scene,
                                        tableOf(call, call.text("data").value_or(QString())),
                                        wantsAutoRoles(call) || call.has("data"));
    }
    QString toImport;
    const Scene underDeck = first != deck.end() ? first->scene : openingSceneOf(labs::allLabs().front());
    MainWindow window(isDeck ? underDeck : labSceneOrImport(call, toImport));
    if (!deck.empty()) {
        window.workspace().deck.load(deck, file);
    }
    if (const auto lesson = call.text("lesson")) {
        window.workspace().lesson.start(*lesson);
    }
    window.goTo(call.has("drills") ? MainWindow::Place::Drills : MainWindow::Place::Lab);
    window.setPresenting(call.has("present"));
    window.show();
    window.files().open(toImport);

    Recovery recovery(window.workspace());
    const bool asksForScene = !call.argument().isEmpty() ||
                              std::ranges::any_of(QStringList{"lab", "lesson", "drills", "data", "set"},
                                                  [&](const QString& option) { return call.has(option); });
    window.recoverWith(recovery, asksForScene ? MainWindow::Restore::OnRequest : MainWindow::Restore::AtOnce);
    if (!asksForScene) {
        window.offerWaysIn();
    }
    QCoreApplication::exec();
}

} // namespace

Command windowCommand() {
    return {App::tr("Open the window. FILE is a table, or a .sentei file of scenes."), "[FILE]",
            QList<QCommandLineOption>{{"lab", App::tr("The lab to open."), "ID"},
                                      {"lesson", App::tr("The lesson to start."), "ID|FILE"},
                                      {"drills", App::tr("Open the drills.")},
                                      {"present", App::tr("Start in full screen, with large type.")}} +
                sceneOptions(),
            runWindow};
}

} // namespace sentei::app
