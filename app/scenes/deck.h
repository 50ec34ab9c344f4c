#pragma once

#include "app/labs/kit/scene.h"
#include "app/scenes/local_text.h"
#include "widgets/model/staging.h"

namespace sentei::app {

struct Slide {
    labs::Scene scene;
    LocalText title;
    LocalText notes;
    ui::Veil veil;

    bool operator==(const Slide&) const = default;
};

/// What a `.sentei` file holds: one scene or more, in order. docs/teaching.md gives the format.
using Deck = std::vector<Slide>;

inline const QString deckSuffix = QStringLiteral(".sentei");
inline const QString readyDeckPath = QStringLiteral(":/decks/class.sentei");

/// These throw `UserError`. A deck that could not be opened again is not saved.
Deck openDeck(const QString& path);
void saveDeck(const Deck& deck, const QString& path);

} // namespace sentei::app
