#pragma once

#include "app/scenes/opening.h"
#include "app/window/runner.h"

namespace sentei::app {

/// The state behind the window: each lab's scene, which lab is open, and the Frame on show. Every change
/// goes through here. A scene that cannot be shown gives way to the last one that could.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    const std::vector<labs::Lab>& labs() const { return labs_; }
    const labs::Lab& lab() const { return labWithId(scene_.lab); }
    const labs::Scene& scene() const { return scene_; }

    /// The newest Frame of the open lab, and its scene, which trails `scene()` while work runs.
    const ui::Frame& frame() const { return frame_; }
    const labs::Scene& frameScene() const { return frameScene_; }
    /// Whether the frame is the final one of the present scene.
    bool isSettled() const { return runner_.isIdle(); }

    void setScene(labs::Scene scene);
    /// As the user left it.
    void openLab(const QString& id);
    void change(const labs::Changes& changes);
    /// In the open lab if that suits the table, and otherwise in the one that shows it best.
    void openTable(const ChosenTable& chosen);

    /// For the frame on show, if its lab offers scripts. `scripted` follows.
    void requestScript(ScriptLanguage language);

signals:
    void scripted(const QString& script);
    void labChanged();
    void sceneChanged();
    /// `done` is the share of the work that the frame shows.
    void frameChanged(double done);
    void busyChanged(bool busy);
    void failed(const QString& message);

private:
    const labs::Lab& labWithId(const QString& id) const;
    labs::Scene sceneAsLeft(const labs::Lab& lab) const;
    void takeFrame(const labs::Scene& scene, const ui::Frame& frame, double done);
    void fallBack(const labs::Scene& scene, const QString& message);

    std::vector<labs::Lab> labs_;
    labs::Scene scene_;
    labs::Scene frameScene_;
    ui::Frame frame_;
    /// For each lab visited, the last scene that gave a Frame.
    std::map<QString, labs::Scene> shown_;
    Runner runner_;
};

} // namespace sentei::app
