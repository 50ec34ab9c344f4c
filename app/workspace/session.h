#pragma once

#include "app/workspace/history.h"
#include "app/workspace/present_table.h"
#include "app/workspace/runner.h"

namespace sentei::app {

/// Each lab's scene, which lab is open, and the Frame on show. Every change to a scene goes through here, and
/// can be undone. A scene that cannot be shown gives way to the last one that could.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(labs::Scene opening);

    const std::vector<labs::Lab>& labs() const { return labs_; }
    const labs::Lab& lab() const { return labWithId(scene_.lab); }
    const labs::View& view() const { return lab().viewOf(scene_); }
    const labs::Scene& scene() const { return scene_; }
    /// As the user left it, or else as it opens, but on the present table.
    labs::Scene sceneAsLeft(const QString& lab) const;
    /// Of every lab visited, the open one last.
    std::vector<labs::Scene> scenes() const;
    /// The user's own tables, each with its latest choice.
    const std::vector<ChosenTable>& ownTables() const { return ownTables_; }
    /// The one that travels, though the open lab may be on its own example. Its dataset may be null.
    const ChosenTable& presentTable() const { return present_.chosen(); }
    History& history() { return history_; }

    /// The newest Frame, and its scene, which trails `scene()` while work runs.
    const ui::Frame& frame() const { return frame_; }
    const labs::Scene& frameScene() const { return frameScene_; }
    /// Whether the frame is the final one of the present scene.
    bool isSettled() const { return runner_.isIdle(); }

    void setScene(labs::Scene scene);
    /// For a scene that a lesson or a drill sets: it can be undone, but is no work of the user's to save.
    void visit(labs::Scene scene);
    void change(const labs::Changes& changes);
    /// All the changes of one drag are one step to undo.
    void setDragging(bool dragging);
    /// A number for the drag under way, or 0.
    int drag() const { return drag_; }
    /// As the user left it.
    void openLab(const QString& id);
    /// In the open lab if that suits the table, and otherwise in the one that shows it best. All others
    /// follow.
    void openTable(const ChosenTable& chosen);
    /// What the open scene, which must have a table, has chosen from it.
    ChosenTable chosenTable() const { return chosenIn(scene_, present_.chosen()); }
    /// In the open lab, which must take tables. All others follow.
    void changeTable(const ChosenTable& chosen);
    /// Words the labs and the frame anew.
    void changeLanguage(const QString& code);
    /// For the frame on show, if its lab offers scripts. `scripted` follows.
    void requestScript(ScriptLanguage language);
    /// What gives the CSV of new rows by the present scene's models. It waits, so call it off the GUI thread.
    std::function<QString(const Dataset&, const std::stop_token&)> predictor();
    /// Signals the whole state, for views that have just been made.
    void announce();

signals:
    void labChanged();
    void sceneChanged();
    /// `done` is the share of the work that the frame shows.
    void frameChanged(double done);
    void tablesChanged();
    void busyChanged(bool busy);
    void scripted(const QString& script);
    void failed(const QString& message);

private:
    const labs::Lab& labWithId(const QString& id) const;
    void show(labs::Scene scene);
    void showWith(const PresentTable& present, const labs::Scene& scene);
    void keepPresentTable();
    void takeFrame(const labs::Scene& scene, const ui::Frame& frame, double done);
    void fallBack(const labs::Scene& scene, const QString& message);

    std::vector<labs::Lab> labs_;
    labs::Scene scene_;
    /// The other labs' scenes.
    std::map<QString, labs::Scene> left_;
    labs::Scene frameScene_;
    ui::Frame frame_;
    PresentTable present_;
    std::vector<ChosenTable> ownTables_;
    History history_;
    /// Takes back the change that led to the present scene, should that fail. Empty for a drag or an undo.
    History::Action retract_;
    int drag_ = 0;
    Runner runner_;
};

} // namespace sentei::app
