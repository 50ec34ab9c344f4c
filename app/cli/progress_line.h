#pragma once

#include <QString>

#include <chrono>
#include <condition_variable>
#include <iosfwd>
#include <mutex>
#include <thread>

namespace sentei::app {

/// A terminal's last line while a command works: the step, its share if that is known, and the seconds so
/// far. A thread of its own redraws it, so that a step that cannot report shows life all the same.
class ProgressLine {
public:
    explicit ProgressLine(std::ostream& terminal);
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// A share of 1 ends the step.
    void setStep(const QString& label, double share);
    /// Clears the line, and keeps it clear while the lock is held, for other text to be written.
    [[nodiscard]] std::unique_lock<std::mutex> makeWay();

private:
    void keepDrawing(const std::stop_token& stop);

    std::ostream& terminal_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    QString working_;
    QString step_;
    bool isDrawn_ = false;
    std::jthread drawer_;
};

} // namespace sentei::app
