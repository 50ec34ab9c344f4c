#pragma once

#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace sentei::app {

struct Workspace;

/// Keeps a copy of unsaved work in the user's data folder, and removes it on a clean exit. A copy whose lock
/// belongs to no running program is what a crash left.
class Recovery {
public:
    explicit Recovery(Workspace& workspace);
    ~Recovery();

    /// Whether there was work left by a crash, which is now in the workspace.
    bool restore();

private:
    void saveCopy();
    bool restoreFrom(const QDir& abandoned);

    Workspace& workspace_;
    QDir folder_;
    QLockFile lock_;
    QTimer soon_;
    QThreadPool writer_;
};

} // namespace sentei::app
