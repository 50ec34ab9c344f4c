#include "widgets/controls/steady_note.h"

#include <QEvent>
#include <QLabel>

namespace sentei::ui {

SteadyNote::SteadyNote(QLabel* label) : label_(label) {
    label_->setParent(this);
    label_->installEventFilter(this);
    hide();
}

int SteadyNote::heightForWidth(int width) const {
    if (const std::pair present(label_->text(), label_->font()); present != measured_) {
        measured_ = present;
        heightsByWidth_.clear();
    }
    const auto [height, isNew] = heightsByWidth_.try_emplace(width);
    if (isNew) {
        // A label that has never had a text gives −1 for any width.
        const bool wraps = label_->wordWrap() && !label_->text().isEmpty();
        height->second = wraps ? label_->heightForWidth(width) : label_->sizeHint().height();
    }
    return height->second;
}

// It only asks for a new height: taking one in a resize could send a scroll area round in circles.
void SteadyNote::fit() {
    label_->setGeometry(rect());
    if (heightForWidth(width()) != height()) {
        updateGeometry();
    }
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
        show();
    } else if (event->type() == QEvent::HideToParent) {
        hide();
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace sentei::ui
