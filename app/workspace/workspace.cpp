#include "app/workspace/workspace.h"

#include <algorithm>
#include <utility>

namespace sentei::app {

Workspace::Workspace(labs::Scene opening) : session(std::move(opening)), overlaidLab_(session.scene().lab) {
    QObject::connect(&session, &Session::labChanged, &overlay, [this] {
        // It is signalled again when the window is made anew.
        if (std::exchange(overlaidLab_, session.scene().lab) != session.scene().lab) {
            overlay.pinned().request({});
            overlay.setEnlarged({});
        }
    });
    QObject::connect(&lesson, &LessonPlayer::stepChanged, &deck,
                     [this] { deck.setSuspended(lesson.isActive()); });
}

void Workspace::changeLanguage(const QString& code) {
    overlay.pinned().stop();
    nextFrame.stop();
    session.changeLanguage(code);
    overlay.pinned().computeAgain();
    nextFrame.computeAgain();
}

bool Workspace::hasUnsavedWork() {
    return deck.hasUnsavedSlides() ||
           (deck.slides().empty() && !lesson.isActive() && !session.history().isClean());
}

QStringList Workspace::tableFiles() const {
    QStringList paths;
    for (const ChosenTable& own : session.ownTables()) {
        paths << own.dataset->path;
    }
    return paths;
}

void Workspace::turnPage(int by) {
    if (by > 0 && deck.takeStep()) {
        return;
    }
    if (lesson.isActive()) {
        by > 0 ? lesson.advance() : lesson.goTo(lesson.index() - 1);
    } else if (by > 0 && overlay.veil() != ui::Veil()) {
        overlay.setVeil({});
    } else if (!deck.slides().empty()) {
        by > 0 ? deck.show(deck.index() + 1) : deck.goBack();
    } else {
        const std::vector<labs::Lab>& all = session.labs();
        const auto open = std::ranges::find(all, session.scene().lab, &labs::Lab::id) - all.begin();
        session.openLab(all[std::clamp<std::ptrdiff_t>(open + by, 0, std::ssize(all) - 1)].id);
    }
}

} // namespace sentei::app
