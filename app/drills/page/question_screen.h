#pragma once

#include "app/drills/page/asking_screen.h"

namespace sentei::app {

/// A single question, with its figures or else its feedback beside it.
class QuestionScreen : public AskingScreen {
public:
    QuestionScreen(DrillPage& page, study::Study& study, int em);
};

} // namespace sentei::app
