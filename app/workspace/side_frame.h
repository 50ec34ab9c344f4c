#pragma once

#include "app/workspace/runner.h"

namespace sentei::app {

/// The final Frame of a scene other than the one on show, such as a pinned one, computed in the background.
class SideFrame : public QObject {
    Q_OBJECT

public:
    SideFrame();

    const std::optional<labs::Scene>& scene() const { return scene_; }
    /// Empty until it has been computed, and if it cannot be.
    const ui::Frame& frame() const { return frame_; }

    void request(const std::optional<labs::Scene>& scene);
    /// For a frame that is at hand.
    void take(const labs::Scene& scene, const ui::Frame& frame);
    /// Around a change of language.
    void stop() { runner_.stopAndForget(); }
    void computeAgain();

signals:
    void changed();

private:
    /// Those asked for so far, which must outlast the runner's work.
    std::map<QString, labs::Lab> labs_;
    std::optional<labs::Scene> scene_;
    ui::Frame frame_;
    Runner runner_;
};

} // namespace sentei::app
