#include "app/export/picture.h"

#include "app/data/user_error.h"
#include "widgets/frame/frame_view.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QSaveFile>

namespace sentei::app {

void exportPicture(const labs::Lab& lab, const ui::Frame& frame, QSize size, const QString& path) {
    if (!path.endsWith(u".png", Qt::CaseInsensitive)) {
        throw UserError(QCoreApplication::translate("Picture", "The name %1 must end in .png.").arg(path));
    }
    ui::FrameView view;
    view.setAttribute(Qt::WA_DontShowOnScreen);
    // With no panels beside them, the figures have the room of a window a fifth larger.
    view.setStyleSheet(ui::windowStyleSheet(ui::emForWindow(1.2 * size)));
    view.setFixedSize(size);
    view.setTitle(lab.title, lab.question);
    view.setFrame(frame);
    view.show();

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !view.grab().save(&file, "PNG") || !file.commit()) {
        throw UserError(QCoreApplication::translate("Picture", "%1 could not be written: %2")
                            .arg(path, file.errorString()));
    }
}

} // namespace sentei::app
