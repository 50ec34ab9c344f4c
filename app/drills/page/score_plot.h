#pragma once

#include "app/drills/study/mock.h"

class QWidget;

namespace sentei::app {

QString difficultyName(study::Difficulty difficulty);

/// Each mock exam's score in turn, with a line for each difficulty.
QWidget* scorePlot(const std::vector<study::MockScore>& scores, int em);

} // namespace sentei::app
