#include "widgets/controls/control_panel.h"

#include "widgets/controls/control.h"

#include <QEvent>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace sentei::ui {

ControlPanel::ControlPanel(QWidget* header, QWidget* parent)
    : QScrollArea(parent), main_(new QVBoxLayout), more_(new QWidget), moreButton_(new QToolButton),
      notices_(plainLabel({}, "note")) {
    auto* content = new QWidget;
    content->setObjectName("panel");
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(content);
    column->addWidget(header);
    column->addLayout(main_);
    column->addWidget(moreButton_);
    column->addWidget(more_);
    column->addWidget(notices_);
    column->addStretch();
    (new QVBoxLayout(more_))->setContentsMargins({});
    notices_->setObjectName("notices");
    notices_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    moreButton_->setObjectName("more");
    moreButton_->setProperty("kind", "flat");
    connect(moreButton_, &QToolButton::clicked, this, [this] { showMore(more_->isHidden()); });
    showMore(false);

    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ControlPanel::showMore(bool shown) {
    more_->setVisible(shown);
    moreButton_->setText(shown ? tr("Less ▴") : tr("More ▾"));
}

void ControlPanel::clear() {
    for (Control* control : controls_) {
        // Not deleted at once: its own signal may be what led here.
        control->disconnect(this);
        control->hide();
        control->setObjectName(QString());
        control->deleteLater();
    }
    controls_.clear();
    moreButton_->hide();
    showMore(false);
}

void ControlPanel::addControl(const Parameter& parameter, bool underMore) {
    Control* control = Control::create(parameter);
    controls_.push_back(control);
    (underMore ? more_->layout() : main_)->addWidget(control);
    if (underMore) {
        moreButton_->show();
    }
    connect(control, &Control::edited, this,
            [this, id = parameter.id](const Value& value) { emit edited(id, value); });
    connect(control, &Control::resetAsked, this, [this, id = parameter.id] { emit resetAsked(id); });
    connect(control, &Control::dragChanged, this, &ControlPanel::dragChanged);
    connect(control, &Control::refused, this, &ControlPanel::refused);
}

void ControlPanel::setState(const QString& id, bool applies, const Value& value, const ControlHint& hint) {
    const auto found =
        std::ranges::find(controls_, id, [](const Control* control) { return control->parameter().id; });
    if (found == controls_.end()) {
        return;
    }
    (*found)->setVisible(applies);
    if (applies) {
        (*found)->setState(value, hint);
    }
}

void ControlPanel::setNotices(const QStringList& notices) {
    notices_->setText(notices.join(u"\n\n"));
}

void ControlPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && widget() != nullptr) {
        const int em = font().pixelSize();
        setFixedWidth(17 * em);
        widget()->layout()->setContentsMargins(3 * em / 4, 3 * em / 4, 3 * em / 4, em / 2);
        for (QLayout* layout : {widget()->layout(), static_cast<QLayout*>(main_), more_->layout()}) {
            layout->setSpacing(3 * em / 4);
        }
    }
    QScrollArea::changeEvent(event);
}

} // namespace sentei::ui
