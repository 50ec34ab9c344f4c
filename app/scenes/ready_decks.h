#pragma once

#include <QString>

#include <vector>

namespace sentei::app {

/// A deck that comes with Sentei, for a class of 90 minutes.
struct ReadyDeck {
    QString id;
    QString title;

    QString path() const { return ":/decks/" + id + ".sentei"; }
};

/// In the order of the course.
std::vector<ReadyDeck> readyDecks();

bool isReadyDeck(const QString& path);

} // namespace sentei::app
