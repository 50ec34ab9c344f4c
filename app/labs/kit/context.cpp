#include "app/labs/kit/context.h"

#include "core/data/cancelled.h"

#include <QScopeGuard>

#include <exception>
#include <utility>

namespace sentei::labs {
namespace {

using namespace std::chrono_literals;

/// Work that takes longer than drawing a frame would hold up a drag.
constexpr auto longestUnseenWork = 2500us;

} // namespace

Frame sketchOf(std::vector<Figure> figures) {
    return {.figures = std::move(figures), .progress = Frame::Progress::Sketch};
}

Context::Run::Run(Context& context, const Scene& scene, const QString& view) : context_(context) {
    LabMemory& lab = context.labs_[scene.lab];
    if (lab.table != scene.table) {
        lab = {scene.table}; // Or each view would keep a table of its own alive.
    }
    context.lab_ = &lab;
    context.view_ = &lab.views[view];
    context.hasNewWork_ = false;
    context.runStart_ = Clock::now();
    context.spentWorking_ = {};
}

Context::Run::~Run() {
    ViewMemory& view = *context_.view_;
    view.ofBrokenRun = std::exchange(context_.used_, {});
    if (std::uncaught_exceptions() == 0) {
        view.ofFinishedRun = std::exchange(view.ofBrokenRun, {});
    }
}

std::shared_ptr<const void> Context::find(const void* stage, const std::function<bool(const void*)>& isSame) {
    const auto matches = [&](const Entry& entry) {
        return entry.stage == stage && isSame(entry.inputs.get());
    };
    if (const auto found = std::ranges::find_if(used_, matches); found != used_.end()) {
        return found->result;
    }
    for (const auto& [id, view] : lab_->views) {
        for (const std::vector<Entry>* entries : {&view.ofFinishedRun, &view.ofBrokenRun}) {
            if (const auto found = std::ranges::find_if(*entries, matches); found != entries->end()) {
                return used_.emplace_back(*found).result;
            }
        }
    }
    return nullptr;
}

void Context::beginNewWork() {
    hasNewWork_ = true;
    if (const auto sketch = std::exchange(sketch_, nullptr)) {
        if (std::vector<Figure> figures = sketch(); !figures.empty()) {
            show(sketchOf(std::move(figures)), 0);
        }
    }
}

void Context::show(Frame frame, double done) {
    const Clock::time_point start = Clock::now();
    frame.progress = std::min(frame.progress, Frame::Progress::Partial);
    publish(std::move(frame), done);
    spentShowing_ += Clock::now() - start;
    throwIfStopped(stop);
}

/// The first frame comes in time for the next refresh of the screen, the next few quickly, while the picture
/// still changes much, and then ten a second. None is shown if the rest would take hardly longer.
void Context::takeSteps(const SlowWork& work) {
    constexpr int stepsForAllCores = 8;
    Clock::time_point before = Clock::now();
    constexpr auto firstPause = 1ms;
    Clock::time_point due = runStart_ + firstPause;
    std::chrono::milliseconds pause = 12ms;
    int stride = 1;
    for (int step = std::max(work.firstStep, work.stepsTaken); step < work.lastStep; step += stride) {
        throwIfStopped(stop);
        work.advanceTo(step);
        const Clock::time_point now = Clock::now();
        const Clock::duration rest = (now - std::exchange(before, now)) * (work.lastStep - step) / stride;
        const bool takesUpSlowWork = step == work.stepsTaken && view_->slowWork > longestUnseenWork;
        if (takesUpSlowWork || (now >= due && rest > longestUnseenWork - firstPause)) {
            show(work.draw(step), static_cast<double>(step) / work.lastStep);
            before = Clock::now();
            due = before + pause;
            pause = std::min(2 * pause, 100ms);
            stride = std::min(2 * stride, stepsForAllCores);
        }
    }
    work.advanceTo(work.lastStep);
}

Frame Context::finish(const SlowWork& work) {
    spentShowing_ = {};
    const auto atEnd = qScopeGuard([this, start = Clock::now()] {
        sketch_ = nullptr;
        // A cancelled run shows only that the work takes at least so long.
        const Clock::duration atLeast = std::uncaught_exceptions() > 0 ? view_->slowWork : 0ms;
        if (hasNewWork_) {
            spentWorking_ += Clock::now() - start - spentShowing_;
            view_->slowWork = std::max(spentWorking_, atLeast);
        }
    });
    // Less work will do where getting this far has already used up much of the frame's time.
    const Clock::duration late = std::clamp<Clock::duration>(Clock::now() - runStart_ - 500us, 0ms, 1500us);
    sketch_ = work.isErratic || view_->slowWork + late > longestUnseenWork ? work.sketch : nullptr;
    if (hasNewWork_) {
        beginNewWork();
    }
    takeSteps(work);
    return work.draw(work.lastStep);
}

} // namespace sentei::labs
