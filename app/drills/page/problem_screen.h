#pragma once

#include "app/drills/page/asking_screen.h"

class QAbstractButton;

namespace sentei::app {

/// A problem's stem and data at the left. At the right are the parts so far, and under them the one on show.
class ProblemScreen : public AskingScreen {
    Q_DECLARE_TR_FUNCTIONS(ProblemScreen)

public:
    ProblemScreen(DrillPage& page, study::Study& study, int em);

private:
    void addStem(QBoxLayout* column) const;
    QAbstractButton* earlierPart(int index) const;
    QWidget* presentPart();
    /// Its marks, and those earned once it is marked.
    static QLabel* creditLabel(const study::Answer& answer);
};

} // namespace sentei::app
