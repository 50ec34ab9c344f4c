#pragma once

#include "widgets/model/frame.h"

namespace sentei::ui {

// What a teacher lays over a Frame. None of it recomputes anything.

/// What stays hidden until the class has guessed.
struct Veil {
    /// The test points, curves and numbers.
    bool test = false;
    /// The sentence, the readouts, the formulas' values, the labels of results, and all that is an
    /// `answerPart`.
    bool answer = false;
    /// Leaves the parts of the answer in the figures, for a lesson, which asks what a change will do to them.
    /// The formulas, which would tell, go altogether.
    bool keepsWorking = false;

    bool operator==(const Veil&) const = default;
};

Frame veiled(Frame frame, const Veil& veil);

/// Adds the curves of `pinned` that have since moved, thin and dashed, to the plots that still have their
/// axes.
Frame withGhosts(Frame frame, const Frame& pinned);

} // namespace sentei::ui
