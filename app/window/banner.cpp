#include "app/window/banner.h"

#include "widgets/controls/control.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <utility>

namespace sentei::app {

Banner::Banner(const QString& name) : message_(ui::plainLabel({}, "error")), offer_(new QToolButton) {
    setObjectName("banner");
    message_->setObjectName(name);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setMinimumWidth(1); // Or a long path would widen the window.
    offer_->setObjectName("offer");
    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->addWidget(message_, 1);
    row->addWidget(offer_, 0, Qt::AlignTop);
    row->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(offer_, &QToolButton::clicked, this, [this] {
        hide();
        std::exchange(action_, [] {})();
    });
}

void Banner::say(const QString& message) {
    offer(message, {}, [] {});
}

void Banner::offer(const QString& message, const QString& button, std::function<void()> action) {
    message_->setText(message);
    offer_->setText(button);
    offer_->setHidden(button.isEmpty());
    action_ = std::move(action);
    isWaiting_ = isWithheld_;
    setHidden(isWithheld_);
}

void Banner::setWithheld(bool withheld) {
    const bool hasMessage = isWaiting_ || !isHidden();
    isWithheld_ = withheld;
    isWaiting_ = hasMessage && withheld;
    setVisible(hasMessage && !withheld);
}

void Banner::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && font().pixelSize() > 0) {
        setMaximumHeight(12 * font().pixelSize());
    }
    QFrame::changeEvent(event);
}

} // namespace sentei::app
