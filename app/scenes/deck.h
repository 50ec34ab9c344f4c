#pragma once

#include "app/labs/kit/scene.h"
#include "app/scenes/local_text.h"
#include "widgets/model/staging.h"

#include <optional>

namespace sentei::app {

/// Which parts of its lab a slide shows, by their ids, and in what steps.
struct SlideParts {
    /// In their order on the slide. Empty for all.
    QStringList figures;
    /// Those shown in full screen. Absent for all.
    std::optional<QStringList> controls;
    bool hasReadouts = true;
    /// Whether the figures come one by one.
    bool isRevealed = false;
    /// A slider that the clicker plays to its end.
    QString sweep;

    bool operator==(const SlideParts&) const = default;
};

struct Slide {
    /// It has no lab on a slide of text.
    labs::Scene scene;
    LocalText title;
    LocalText notes;
    ui::Veil veil;
    /// The body of a slide of text, or the question above a lab.
    LocalText words;
    /// Under the text: a name from resources/formulas.
    QString formula;
    SlideParts parts;
    QString enlarged;
    /// The scene whose curves stay behind. It has the slide's lab and table.
    std::optional<labs::Scene> pinned;

    bool operator==(const Slide&) const = default;

    bool isText() const { return scene.lab.isEmpty(); }
};

/// Its own title or, for want of one, its lab's.
QString shownTitleOf(const Slide& slide);

/// What a `.sentei` file holds: one scene or more, in order. docs/scene-files.md gives the format.
using Deck = std::vector<Slide>;

inline const QString deckSuffix = QStringLiteral(".sentei");

/// These throw `UserError`. A deck that could not be opened again is not saved.
Deck openDeck(const QString& path);
void saveDeck(const Deck& deck, const QString& path);

} // namespace sentei::app
