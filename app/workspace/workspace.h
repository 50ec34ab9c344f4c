#pragma once

#include "app/drills/study/study.h"
#include "app/workspace/deck_player.h"
#include "app/workspace/lesson_player.h"
#include "app/workspace/overlay.h"
#include "app/workspace/session.h"

namespace sentei::app {

/// All the state behind the window. The widgets hold none, so they can be made anew in another language or
/// theme.
struct Workspace {
    explicit Workspace(labs::Scene opening);

    /// What a lesson does to the scene is not work to save.
    bool hasUnsavedWork();
    /// The files that the user's tables were read from; and those with the deck's.
    QStringList tableFiles() const;
    QStringList sourceFiles() const { return tableFiles() << deck.path(); }
    /// A clicker's keys: through the lesson, or else the deck, or else the labs.
    void turnPage(int by);
    void changeLanguage(const QString& code);

    Session session;
    Overlay overlay;
    DeckPlayer deck{session, overlay};
    LessonPlayer lesson{session, overlay};
    study::Study study;
    /// Of the slide after the present one, while the presenter's screen asks for it.
    SideFrame nextFrame;

private:
    QString overlaidLab_;
};

} // namespace sentei::app
