#pragma once

#include "app/labs/kit/lab.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace sentei::app {

/// Computes Frames off the GUI thread, one at a time. A short job finishes and is shown, and then the
/// newest request runs; a long job is cancelled as soon as there is a newer request.
class Runner : public QObject {
    Q_OBJECT

public:
    explicit Runner(QObject* parent = nullptr);
    ~Runner() override;

    /// A lab must last until its work is done, or until `stopAndForget`.
    void request(const labs::Lab& lab, labs::Scene scene);
    /// After whatever is running. The scene must be one that gave a Frame.
    void requestScript(const labs::Lab& lab, const labs::Scene& scene, ScriptLanguage language);
    /// The same for `predictNewRows`, but it waits for the result and throws what that throws. So it is for
    /// another thread to call.
    QString awaitPredictions(const labs::Lab& lab, const labs::Scene& scene, const Dataset& newRows,
                             const std::stop_token& stop);
    /// Waits until the worker is still, and empties the memo.
    void stopAndForget();
    bool isIdle() const { return !running_; }

signals:
    /// `done` is the share of the work that the frame shows; 1 for the final one.
    void framed(const sentei::labs::Scene& scene, const sentei::ui::Frame& frame, double done);
    void failed(const sentei::labs::Scene& scene, const QString& message);
    void scripted(const QString& script);
    /// True once a job has turned out to be long, and false when none is left.
    void busyChanged(bool busy);

private:
    struct Job {
        const labs::Lab* lab = nullptr;
        labs::Scene scene;
    };

    void startNext();
    /// On the worker thread.
    void run(const Job& job, const std::stop_token& stop);
    void treatAsLong();

    /// Touched only by the worker.
    labs::Context context_;
    std::optional<Job> next_;
    std::stop_source stop_;
    bool running_ = false;
    QTimer whileShort_;
    QThreadPool worker_;
};

} // namespace sentei::app
