#include "app/workspace/runner.h"

#include "app/common/user_error.h"
#include "app/scenes/new_rows.h"
#include "core/data/cancelled.h"

#include <QCoreApplication>
#include <QSemaphore>

#include <future>
#include <utility>

namespace sentei::app {
namespace {

/// Posted behind the window's requests to repaint, it opens the semaphore once they have been met.
class AfterPainting : public QEvent {
public:
    explicit AfterPainting(std::shared_ptr<QSemaphore> painted)
        : QEvent(User), painted_(std::move(painted)) {}
    ~AfterPainting() override { painted_->release(); }

private:
    std::shared_ptr<QSemaphore> painted_;
};

} // namespace

Runner::Runner(QObject* parent) : QObject(parent) {
    constexpr int longestShortJobMs = 150;
    worker_.setMaxThreadCount(1);
    whileShort_.setSingleShot(true);
    whileShort_.setInterval(longestShortJobMs);
    connect(&whileShort_, &QTimer::timeout, this, &Runner::treatAsLong);
}

Runner::~Runner() {
    stop_.request_stop();
    worker_.waitForDone();
}

void Runner::request(const labs::Lab& lab, labs::Scene scene) {
    next_ = Job{&lab, std::move(scene)};
    if (!running_) {
        startNext();
    } else if (!whileShort_.isActive()) {
        stop_.request_stop();
    }
}

void Runner::requestScript(const labs::Lab& lab, const labs::Scene& scene, ScriptLanguage language) {
    worker_.start([this, &lab, scene, language] {
        context_.stop = {};
        context_.publish = labs::Context().publish;
        emit scripted(lab.script(scene, context_, language));
    });
}

QString Runner::awaitPredictions(const labs::Lab& lab, const labs::Scene& scene, const Dataset& newRows,
                                 const std::stop_token& stop) {
    const auto task = std::make_shared<std::packaged_task<QString()>>([&] {
        context_.stop = stop;
        context_.publish = labs::Context().publish;
        return predictNewRows(lab, scene, context_, newRows);
    });
    std::future<QString> result = task->get_future();
    worker_.start([task] { (*task)(); });
    return result.get();
}

void Runner::stopAndForget() {
    stop_.request_stop();
    worker_.waitForDone();
    context_ = {};
}

void Runner::treatAsLong() {
    whileShort_.stop();
    emit busyChanged(true);
    if (next_) {
        stop_.request_stop();
    }
}

void Runner::startNext() {
    running_ = next_.has_value();
    if (!running_) {
        whileShort_.stop();
        emit busyChanged(false);
        return;
    }
    stop_ = {};
    whileShort_.start();
    worker_.start(
        [this, job = *std::exchange(next_, std::nullopt), stop = stop_.get_token()] { run(job, stop); });
}

void Runner::run(const Job& job, const std::stop_token& stop) {
    constexpr int longestPaintMs = 20;
    const auto onGuiThread = [this](auto action) { QMetaObject::invokeMethod(this, std::move(action)); };
    // The next job starts before this one is painted, so that the two overlap.
    const auto endWith = [&](auto report) {
        onGuiThread([this, report = std::move(report)] {
            startNext();
            report();
        });
    };
    const auto fail = [&](const QString& message) {
        endWith([this, scene = job.scene, message] { emit failed(scene, message); });
    };

    context_.stop = stop;
    context_.publish = [&](ui::Frame frame, double done) {
        // With few cores, computing on would hold up the painting of this very frame.
        const auto painted = std::make_shared<QSemaphore>();
        onGuiThread([this, scene = job.scene, frame = std::move(frame), done, painted] {
            treatAsLong();
            emit framed(scene, frame, done);
            QCoreApplication::postEvent(this, new AfterPainting(painted), Qt::LowEventPriority - 1);
        });
        const std::stop_callback wake(stop, [painted] { painted->release(); });
        painted->tryAcquire(1, longestPaintMs);
        // A move that came during the painting cancels this work now, and need not wait out a step of it.
        if (!stop.stop_requested()) {
            painted->tryAcquire(1, 1);
        }
    };
    try {
        endWith([this, scene = job.scene, frame = job.lab->compute(job.scene, context_)] {
            emit framed(scene, frame, 1);
        });
    } catch (const Cancelled&) {
        endWith([] {});
    } catch (const UserError& error) {
        fail(error.message());
    } catch (const std::bad_alloc&) {
        fail(tr("There is not enough memory for that."));
    } catch (const std::exception& error) {
        fail(tr("That could not be computed: %1").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace sentei::app
