#include "app/window/sweep_menu.h"

#include "app/common/translation.h"
#include "app/scenes/slide_parts.h"
#include "widgets/controls/control.h"

#include <QMenu>

namespace sentei::app {

void offerSweeps(QWidget* panel, const std::function<void(const QString& parameter)>& exportSweep) {
    panel->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(panel, &QWidget::customContextMenuRequested, panel, [panel, exportSweep](QPoint at) {
        for (const ui::Control* control : panel->findChildren<ui::Control*>()) {
            if (control->isVisible() && canSweep(control->parameter()) &&
                control->rect().contains(control->mapFrom(panel, at))) {
                auto* menu = new QMenu(panel);
                menu->setAttribute(Qt::WA_DeleteOnClose);
                menu->addAction(App::tr("Export its sweep as a GIF…"), panel,
                                [exportSweep, id = control->parameter().id] { exportSweep(id); });
                menu->popup(panel->mapToGlobal(at));
            }
        }
    });
}

} // namespace sentei::app
