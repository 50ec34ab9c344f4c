#include "app/workspace/side_frame.h"

#include "app/labs/catalogue.h"

namespace sentei::app {

SideFrame::SideFrame() {
    connect(&runner_, &Runner::framed, this, [this](const labs::Scene& scene, const ui::Frame& frame) {
        if (scene == scene_ && frame.progress == ui::Frame::Progress::Final) {
            take(scene, frame);
        }
    });
}

void SideFrame::request(const std::optional<labs::Scene>& scene) {
    if (scene != scene_) {
        scene_ = scene;
        frame_ = {};
        computeAgain();
        emit changed();
    }
}

void SideFrame::take(const labs::Scene& scene, const ui::Frame& frame) {
    scene_ = scene;
    frame_ = frame;
    emit changed();
}

void SideFrame::computeAgain() {
    if (scene_) {
        runner_.request(labs_.try_emplace(scene_->lab, labs::labNamed(scene_->lab)).first->second, *scene_);
    }
}

} // namespace sentei::app
