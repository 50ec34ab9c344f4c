#include "app/cli/progress_line.h"

#include "app/common/translation.h"
#include "widgets/model/printable.h"

#include <ostream>
#include <utility>

namespace sentei::app {
namespace {

constexpr auto eraseLine = "\r\x1b[K";

} // namespace

ProgressLine::ProgressLine(std::ostream& terminal)
    : terminal_(terminal), working_(App::tr("Working")),
      drawer_([this](const std::stop_token& stop) { keepDrawing(stop); }) {}

ProgressLine::~ProgressLine() {
    drawer_.request_stop();
    drawer_.join();
    const auto cleared = makeWay();
}

void ProgressLine::setStep(const QString& label, double share) {
    const std::scoped_lock lock(mutex_);
    step_ = share < 1 ? QStringLiteral("%1 %2%").arg(ui::printable(label),
                                                     QString::number(static_cast<int>(100 * share)))
                      : QString();
}

std::unique_lock<std::mutex> ProgressLine::makeWay() {
    std::unique_lock lock(mutex_);
    if (std::exchange(isDrawn_, false)) {
        terminal_ << eraseLine << std::flush;
    }
    return lock;
}

void ProgressLine::keepDrawing(const std::stop_token& stop) {
    using namespace std::chrono;
    const auto start = steady_clock::now();
    std::unique_lock lock(mutex_);
    while (!wake_.wait_for(lock, stop, 250ms, [&] { return stop.stop_requested(); })) {
        terminal_ << eraseLine << (step_.isEmpty() ? working_ : step_).toStdString() << " · "
                  << duration_cast<seconds>(steady_clock::now() - start).count() << " s" << std::flush;
        isDrawn_ = true;
    }
}

} // namespace sentei::app
