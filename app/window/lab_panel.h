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
    /// Below the controls, except on a slide that has chosen its own.
    void addExtra(QWidget* lasting);
    /// In full screen there are no tips, and a slide has only the controls that it has chosen.
    void setPresenting(bool presenting);
    bool hasAnythingToShow() const;

signals:
    void lessonAsked(const QString& lab);
    void drillsAsked(const QString& lab);

private:
    void change(const QString& id, const ui::Value& value);
    /// Absent unless a slide in full screen has chosen some, or none.
    std::optional<QStringList> chosenControls() const;
    void followSlide();
    void fill();
    QStringList noticesToShow() const;
    void showScene();

    Workspace& workspace_;
    DataPicker* picker_;
    QToolButton* lessonButton_;
    QWidget* extras_;
    /// What `chosenControls` gave when the panel was last filled.
    std::optional<QStringList> chosen_;
    bool presenting_ = false;
};

} // namespace sentei::app
