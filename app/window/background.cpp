#include "app/window/background.h"

#include "core/data/cancelled.h"

#include <QProgressDialog>
#include <QScopeGuard>

#include <future>

namespace sentei::app {

bool waitInBackground(QWidget* window, const QString& label,
                      const std::function<void(const std::stop_token&)>& work) {
    constexpr std::chrono::milliseconds unnoticed(200);
    QProgressDialog dialog(window);
    dialog.setLabelText(label);
    dialog.setRange(0, 0);
    std::stop_source stop;
    std::future<void> done = std::async(std::launch::async, [&] {
        const auto closeDialog =
            qScopeGuard([&] { QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection); });
        work(stop.get_token());
    });
    if (done.wait_for(unnoticed) != std::future_status::ready && dialog.exec() != QDialog::Accepted) {
        stop.request_stop();
    }
    try {
        done.get();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

} // namespace sentei::app
