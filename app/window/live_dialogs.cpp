#include "app/window/live_dialogs.h"

#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/labs/catalogue.h"
#include "core/data/cancelled.h"
#include "widgets/controls/control.h"

#include <QDialogButtonBox>
#include <QEventLoop>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QScopeGuard>
#include <QVBoxLayout>

#include <future>

namespace sentei::app {

QStringList askForLiveControls(QWidget* window, const labs::Scene& scene, const ui::Frame& frame, int most) {
    const QStringList ids = possibleLiveControls(scene, frame);
    QDialog dialog(window);
    dialog.setObjectName("live-controls");
    dialog.setWindowTitle(App::tr("Controls that move"));
    auto* list = new QListWidget;
    for (const QString& id : ids) {
        auto* item = new QListWidgetItem(labs::labNamed(scene.lab).setting(id).parameter.label, list);
        item->setCheckState(id == ids.front() ? Qt::Checked : Qt::Unchecked);
    }
    QLabel* count = ui::plainLabel({}, "note");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(ui::plainLabel(most == 1
                                         ? App::tr("Tick the control that the picture moves through.")
                                         : App::tr("Tick up to %1 controls to work on the page.").arg(most)));
    column->addWidget(list);
    column->addWidget(count);
    column->addWidget(buttons);

    QStringList ticked;
    const auto recount = [&] {
        ticked.clear();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                ticked << ids[row];
            }
        }
        bool isPossible = !ticked.isEmpty() && ticked.size() <= most;
        try {
            count->setText(isPossible
                               ? App::tr("Frames to compute: %1").arg(liveGrid(scene, frame, {ticked}).size())
                               : App::tr("Ticked: %1. The most is %2.").arg(ticked.size()).arg(most));
        } catch (const UserError& error) {
            count->setText(error.message());
            isPossible = false;
        }
        buttons->button(QDialogButtonBox::Ok)->setEnabled(isPossible);
    };
    recount();
    QObject::connect(list, &QListWidget::itemChanged, &dialog, recount);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? ticked : QStringList();
}

bool runExport(QWidget* window, const std::function<void(ExportJob&)>& work) {
    constexpr int notches = 1000;
    QProgressDialog dialog(window);
    dialog.setLabelText(App::tr("Computing and drawing the frames…"));
    dialog.setRange(0, notches + 1); // At its maximum it would close.
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();
    std::stop_source stop;
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&stop] { stop.request_stop(); });
    ExportJob job;
    job.context.stop = stop.get_token();
    job.progress = [&](double share) {
        throwIfStopped(stop.get_token());
        dialog.setValue(static_cast<int>(share * notches));
    };
    job.offload = [](const std::function<void()>& computation) {
        QEventLoop waiting;
        std::future<void> done = std::async(std::launch::async, [&] {
            const auto wake = qScopeGuard(
                [&] { QMetaObject::invokeMethod(&waiting, &QEventLoop::quit, Qt::QueuedConnection); });
            computation();
        });
        waiting.exec();
        done.get();
    };
    try {
        work(job);
    } catch (const Cancelled&) {
        return false;
    }
    return !stop.stop_requested();
}

bool confirmPage(QWidget* window, const web::Bulk& bulk, const QString& warning) {
    QMessageBox box(QMessageBox::Question, App::tr("Ready to save"),
                    (bulk.text() + "\n\n" + warning).trimmed(), QMessageBox::Save | QMessageBox::Cancel,
                    window);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Save;
}

} // namespace sentei::app
