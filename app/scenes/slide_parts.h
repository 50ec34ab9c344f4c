#pragma once

#include "app/scenes/deck.h"
#include "widgets/model/slide_dress.h"

namespace sentei::app {

/// The frame with only the chosen figures, which share all the room. If it has none of them, it keeps its
/// own.
ui::Frame withChosenParts(ui::Frame frame, const SlideParts& parts);

/// For a picture, in which nothing can be enlarged: the frame with that figure alone, if it has it.
ui::Frame withOnlyEnlarged(ui::Frame frame, const QString& figure);

ui::SlideDress dressOf(const Slide& slide);

/// Whether the parameter has a slider to play.
bool canSweep(const ui::Parameter& parameter);

/// The formulas that a slide of text can show, in alphabetical order.
QStringList formulaNames();

} // namespace sentei::app
