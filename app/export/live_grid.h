#pragma once

#include "app/labs/kit/lab.h"

namespace sentei::app {

/// What an export of many frames runs under. Either function may throw `Cancelled`.
struct ExportJob {
    labs::Context context;
    /// Told the share of the work that is done.
    std::function<void(double)> progress = [](double) {};
    /// Runs a computation, perhaps on another thread, and waits for it.
    std::function<void(const std::function<void()>&)> offload = [](const auto& work) { work(); };

    /// Throws `UserError` for a scene that its lab cannot show.
    ui::Frame frameOf(const labs::Scene& scene);
};

/// A control that works away from Sentei, because each of its positions is computed ahead.
struct LiveControl {
    struct Position {
        /// As `--set` takes it.
        QString id;
        QString label;
        std::map<QString, ui::Value> values;
    };

    QString id;
    QString label;
    bool isSlider = false;
    std::vector<Position> positions;
    int opening = 0;
    /// Where it gives the values that had to be within reach.
    int goal = 0;
};

/// A scene for each combination of some controls' positions. The last control varies fastest.
struct LiveGrid {
    static constexpr int mostControls = 3;
    static constexpr int mostFrames = 1000;

    labs::Scene opening;
    std::vector<LiveControl> controls;

    int size() const;
    labs::Scene sceneAt(int index) const;
};

struct LiveRequest {
    /// Parameters' ids. `lambda:21` asks for 21 positions of a slider.
    QStringList controls;
    /// Sliders are thinned to keep within it.
    int frames = LiveGrid::mostFrames;
    /// Values that the controls must be able to reach.
    std::map<QString, ui::Value> goal;
};

/// `frame` is the scene's. Throws `UserError` for a control that cannot be live, and past the limits.
LiveGrid liveGrid(const labs::Scene& scene, const ui::Frame& frame, const LiveRequest& request);

/// The ids of the sliders and choices on show in the scene, the main one first: that which a figure's axis
/// sets, or else the first slider.
QStringList possibleLiveControls(const labs::Scene& scene, const ui::Frame& frame);

} // namespace sentei::app
