#pragma once

#include "app/drills/kind.h"
#include "app/scenes/local_text.h"

namespace sentei::drills {

// What resources/drills/*.json holds: named mistakes, and the conceptual kinds. docs/writing-drills.md
// gives the format.

/// Its id is stored in study histories, so it never changes.
struct Mistake {
    QString id;
    /// The lab whose lesson cures it.
    QString lab;
    app::LocalText name;
    /// Why it is wrong, and what is right.
    app::LocalText why;
};

/// Null for an id that this version lacks.
const Mistake* mistakeNamed(const QString& id);

std::vector<Kind> pooledKinds();

} // namespace sentei::drills
