#pragma once

#include "widgets/controls/control_panel.h"

class QToolButton;

namespace sentei::app {

class DataPicker;
struct Workspace;

/// The open lab's controls, kept in step with its scene. A lesson shows its step around those that it needs.
class LabPanel : public ui::ControlPanel {
    Q_OBJECT

public:
    explicit LabPanel(Workspace& workspace);

    DataPicker& picker() const { return *picker_; }

signals:
    void lessonAsked(const QString& lab);

private:
    void change(const QString& id, const ui::Value& value);
    void fill();
    void showScene();

    Workspace& workspace_;
    DataPicker* picker_;
    QToolButton* lessonButton_;
};

} // namespace sentei::app
