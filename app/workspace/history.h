#pragma once

#include <QUndoStack>

#include <functional>

namespace sentei::app {

/// Undo and redo. A change is recorded after it has been made.
class History : public QUndoStack {
public:
    using Action = std::function<void()>;

    /// Changes in a row with the same `run` are one step; 0 stands alone.
    void record(Action undoIt, Action redoIt, int run = 0);
    /// A number that no run has had.
    int newRun() { return ++runs_; }
    /// Drops the last step without undoing it.
    void forgetLast();

private:
    int runs_ = 0;
};

} // namespace sentei::app
