#include "app/window/session.h"

#include "app/labs/catalogue.h"

#include <algorithm>

namespace sentei::app {

using labs::Lab;
using labs::Scene;

Session::Session(QObject* parent) : QObject(parent), labs_(labs::allLabs()) {
    connect(&runner_, &Runner::framed, this, &Session::takeFrame);
    connect(&runner_, &Runner::scripted, this, &Session::scripted);
    connect(&runner_, &Runner::failed, this, &Session::fallBack);
    connect(&runner_, &Runner::busyChanged, this, &Session::busyChanged);
}

const Lab& Session::labWithId(const QString& id) const {
    return *std::ranges::find(labs_, id, &Lab::id);
}

Scene Session::sceneAsLeft(const Lab& lab) const {
    if (lab.id == scene_.lab) {
        return scene_;
    }
    return shown_.contains(lab.id) ? shown_.at(lab.id) : openingSceneOf(lab);
}

void Session::setScene(Scene scene) {
    if (scene == scene_) {
        return;
    }
    const bool isAnotherLab = scene.lab != scene_.lab;
    scene_ = std::move(scene);
    runner_.request(lab(), scene_);
    if (isAnotherLab) {
        emit labChanged();
    }
    emit sceneChanged();
}

void Session::openLab(const QString& id) {
    setScene(sceneAsLeft(labWithId(id)));
}

void Session::change(const labs::Changes& changes) {
    setScene(lab().changed(scene_, changes));
}

void Session::openTable(const ChosenTable& chosen) {
    const Lab& suitable = suits(lab(), chosen) ? lab() : labFor(chosen, labs_);
    setScene(sceneOnTable(suitable, sceneAsLeft(suitable), chosen));
}

void Session::requestScript(ScriptLanguage language) {
    if (frameScene_.lab == scene_.lab && lab().script != nullptr) {
        runner_.requestScript(lab(), frameScene_, language);
    }
}

void Session::takeFrame(const Scene& scene, const ui::Frame& frame, double done) {
    shown_[scene.lab] = scene;
    if (scene.lab == scene_.lab) {
        frameScene_ = scene;
        frame_ = frame;
        emit frameChanged(done);
    }
}

void Session::fallBack(const Scene& scene, const QString& message) {
    if (scene == scene_) {
        setScene(frameScene_.lab.isEmpty() ? openingSceneOf(lab()) : frameScene_);
        emit failed(message);
    }
}

} // namespace sentei::app
