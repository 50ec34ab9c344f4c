#include "app/window/lab_panel.h"

#include "app/window/session.h"

namespace sentei::app {

using labs::Setting;

LabPanel::LabPanel(Session& session, QWidget* header) : ControlPanel(header), session_(session) {
    connect(&session, &Session::labChanged, this, &LabPanel::fill);
    connect(&session, &Session::sceneChanged, this, &LabPanel::showScene);
    connect(&session, &Session::frameChanged, this, &LabPanel::showScene);
    connect(this, &ControlPanel::edited, this,
            [this](const QString& id, const ui::Value& value) { session_.change({{id, value}}); });
    connect(this, &ControlPanel::resetAsked, this,
            [this](const QString& id) { session_.change(session_.lab().resetOf(id)); });
}

void LabPanel::fill() {
    clear();
    for (const Setting& setting : session_.lab().settings) {
        if (setting.place != Setting::Place::DataList) {
            addControl(setting.parameter, setting.place == Setting::Place::More);
        }
    }
}

void LabPanel::showScene() {
    const labs::Scene& scene = session_.scene();
    const ui::Frame none;
    const ui::Frame& frame = session_.frameScene().lab == scene.lab ? session_.frame() : none;
    for (const Setting& setting : session_.lab().settings) {
        const QString& id = setting.parameter.id;
        const ui::ControlHint hint = frame.controls.contains(id) ? frame.controls.at(id) : ui::ControlHint();
        // What the lab chose gives way at once to what the user has set since.
        const bool labChose = hint.value && session_.frameScene().at(id) == scene.at(id);
        setState(id, hint.applies && setting.appliesTo(scene), labChose ? *hint.value : scene.at(id), hint);
    }
    setNotices(QStringList(session_.lab().tips) + frame.notices);
}

} // namespace sentei::app
