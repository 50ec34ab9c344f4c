#pragma once

#include "app/drills/study/run.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace sentei::ui {
class MarkedLabel;
}

namespace sentei::app {

/// Keeps a question in sight beside the lab that “Show me” has opened, and says where to look.
class ShowMeCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ShowMeCard)

public:
    ShowMeCard();

    /// Takes what the run has on show, which is marked, and appears.
    void setQuestion(const study::Run& run);
    /// Hides, and points to nothing.
    void clear();
    /// Points to the readout that answers the question, if the frame has it, or else to the shaded controls.
    void followFrame(const ui::Frame& frame, bool hasShadedControls);

    /// The readout to mark; empty for none.
    QString readout() const { return showMe_.readout.section(u'[', 0, 0); }
    /// Where no readout answers the question, the parameters that it has set.
    QStringList controls() const;

private:
    ui::MarkedLabel* prompt_;
    ui::MarkedLabel* answers_;
    QLabel* pointer_;
    drills::ShowMe showMe_;
};

} // namespace sentei::app
