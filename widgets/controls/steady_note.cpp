#include "widgets/controls/steady_note.h"

#include <QEvent>
#include <QLabel>

namespace sentei::ui {

SteadyNote::SteadyNote(QLabel* label) : label_(label) {
    label_->setParent(this);
    label_->installEventFilter(this);
    hide();
}

void SteadyNote::fit() {
    // A label that has never had a text gives −1 for any width.
    const bool wraps = label_->wordWrap() && !label_->text().isEmpty();
    setFixedHeight(wraps ? label_->heightForWidth(width()) : label_->sizeHint().height());
    label_->setGeometry(rect());
}

bool SteadyNote::event(QEvent* event) {
    // A label that has a new text or font asks its parent for a new layout.
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize ||
        event->type() == QEvent::Show) {
        fit();
    }
    return QWidget::event(event);
}

bool SteadyNote::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShowToParent) {
        fit();
        show();
    } else if (event->type() == QEvent::HideToParent) {
        hide();
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace sentei::ui
