#include "app/workspace/recovery.h"

#include "app/data/user_error.h"
#include "app/workspace/workspace.h"

#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace sentei::app {
namespace {

const QString recoveredLabs = QStringLiteral("labs.sentei");
const QString recoveredDeck = QStringLiteral("deck.sentei");
const QString recoveredPlace = QStringLiteral("place.ini");
const QString recoveryLock = QStringLiteral("lock");

QDir recoveryRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace), folder_(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(folder_.filePath(recoveryLock)) {
    constexpr int delayMs = 1000;
    if (!folder_.mkpath(".") || !lock_.tryLock(0)) {
        return;
    }
    writer_.setMaxThreadCount(1);
    soon_.setSingleShot(true);
    soon_.setInterval(delayMs);
    soon_.callOnTimeout([this] { saveCopy(); });
    QObject::connect(&workspace.session, &Session::sceneChanged, &soon_, qOverload<>(&QTimer::start));
    QObject::connect(&workspace.deck, &DeckPlayer::changed, &soon_, qOverload<>(&QTimer::start));
}

Recovery::~Recovery() {
    writer_.clear();
    writer_.waitForDone();
    lock_.unlock();
    folder_.removeRecursively();
}

void Recovery::saveCopy() {
    std::map<QString, Deck> files{{recoveredLabs, {}}, {recoveredDeck, {}}};
    if (workspace_.hasUnsavedWork()) {
        for (const labs::Scene& scene : workspace_.session.scenes()) {
            files[recoveredLabs].push_back({scene});
        }
        files[recoveredDeck] = workspace_.deck.slides();
    }
    QSettings place(folder_.filePath(recoveredPlace), QSettings::IniFormat);
    place.setValue("slide", workspace_.deck.index());
    place.setValue("path", workspace_.deck.path());
    writer_.clear();
    writer_.start([folder = folder_.path(), files] {
        try {
            for (const auto& [name, deck] : files) {
                const QString path = folder + u'/' + name;
                deck.empty() ? static_cast<void>(QFile::remove(path)) : saveDeck(deck, path);
            }
        } catch (const UserError& error) {
            qWarning("%s", error.what());
        }
    });
}

bool Recovery::restoreFrom(const QDir& abandoned) {
    if (!abandoned.exists(recoveredLabs)) {
        return false;
    }
    const Deck labs = openDeck(abandoned.filePath(recoveredLabs));
    const QSettings place(abandoned.filePath(recoveredPlace), QSettings::IniFormat);
    workspace_.deck.recover(abandoned.exists(recoveredDeck) ? openDeck(abandoned.filePath(recoveredDeck))
                                                            : Deck(),
                            place.value("slide").toInt(), place.value("path").toString());
    for (const Slide& slide : labs) {
        workspace_.session.setScene(slide.scene);
    }
    saveCopy();
    writer_.waitForDone();
    return true;
}

bool Recovery::restore() {
    for (const QFileInfo& entry :
         recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QDir abandoned(entry.filePath());
        QLockFile lock(abandoned.filePath(recoveryLock));
        lock.setStaleLockTime(0); // However old, a lock holds while its program runs.
        if (!lock.tryLock(0)) {
            continue;
        }
        try {
            const bool restored = restoreFrom(abandoned);
            lock.unlock();
            abandoned.removeRecursively();
            if (restored) {
                return true;
            }
        } catch (const UserError& error) {
            qWarning("%s", error.what()); // It stays, since a newer version may have written it.
        }
    }
    return false;
}

} // namespace sentei::app
