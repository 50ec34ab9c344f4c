#include "app/workspace/history.h"

#include <utility>

namespace sentei::app {
namespace {

class HistoryStep : public QUndoCommand {
public:
    HistoryStep(History::Action undoIt, History::Action redoIt, int run)
        : undo_(std::move(undoIt)), redo_(std::move(redoIt)), run_(run) {}

    void undo() override { undo_(); }
    void redo() override {
        // Pushing calls this, and by then the change has been made.
        if (std::exchange(pushed_, true)) {
            redo_();
        }
    }
    int id() const override { return run_ == 0 ? -1 : run_; }
    bool mergeWith(const QUndoCommand* later) override {
        redo_ = static_cast<const HistoryStep*>(later)->redo_;
        return true;
    }

private:
    History::Action undo_;
    History::Action redo_;
    int run_;
    bool pushed_ = false;
};

} // namespace

void History::record(Action undoIt, Action redoIt, int run) {
    push(new HistoryStep(std::move(undoIt), std::move(redoIt), run));
}

void History::forgetLast() {
    if (canUndo()) {
        const_cast<QUndoCommand*>(command(index() - 1))->setObsolete(true);
        undo();
    }
}

} // namespace sentei::app
