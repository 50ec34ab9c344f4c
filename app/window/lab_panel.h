#pragma once

#include "widgets/controls/control_panel.h"

namespace sentei::app {

class Session;

/// The open lab's controls, kept in step with its scene.
class LabPanel : public ui::ControlPanel {
    Q_OBJECT

public:
    LabPanel(Session& session, QWidget* header);

private:
    void fill();
    void showScene();

    Session& session_;
};

} // namespace sentei::app
