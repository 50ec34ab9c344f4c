#include "widgets/controls/control_panel.h"

#include "widgets/controls/control.h"
#include "widgets/controls/steady_note.h"
#include "widgets/model/printable.h"

#include <QEvent>
#include <QLabel>
#include <QStyle>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace sentei::ui {
namespace {

void collectTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            stops << widget;
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : item->layout()) {
            collectTabStops(*inner, stops);
        }
    }
}

} // namespace

void orderTabStopsOf(const QLayout& layout) {
    QWidgetList stops;
    collectTabStops(layout, stops);
    for (qsizetype index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
}

ControlPanel::ControlPanel()
    : column_(new QVBoxLayout), main_(new QVBoxLayout), moreRow_(new QHBoxLayout), more_(new QWidget),
      moreButton_(new QToolButton), noticeColumn_(new QVBoxLayout) {
    auto* content = new QWidget;
    content->setObjectName("panel");
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    content->setLayout(column_);
    column_->addLayout(main_);
    column_->addLayout(moreRow_);
    column_->addWidget(more_);
    column_->addLayout(noticeColumn_);
    column_->addStretch();
    moreRow_->addWidget(moreButton_);
    moreRow_->addStretch();
    (new QVBoxLayout(more_))->setContentsMargins({});

    moreButton_->setObjectName("more");
    moreButton_->setProperty("kind", "flat");
    connect(moreButton_, &QToolButton::clicked, this, [this] { showMore(more_->isHidden()); });
    showMore(false);

    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fitToFont();
}

void ControlPanel::addAtTop(QWidget* lasting) {
    column_->insertWidget(0, lasting);
}

void ControlPanel::addAbove(QWidget* lasting) {
    column_->insertWidget(column_->indexOf(main_), lasting);
}

void ControlPanel::addBesideMore(QWidget* lasting) {
    moreRow_->addWidget(lasting);
}

void ControlPanel::addBelow(QWidget* lasting) {
    column_->insertWidget(column_->indexOf(noticeColumn_), lasting);
}

void ControlPanel::showMore(bool shown) {
    more_->setVisible(shown);
    moreButton_->setText(shown ? tr("Less ▴") : tr("More ▾"));
}

void ControlPanel::clear() {
    for (Control* control : controls_) {
        // Not deleted at once: its own signal may be what led here.
        control->hide();
        control->disconnect(this);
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

void ControlPanel::orderTabStops() {
    orderTabStopsOf(*column_);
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

void ControlPanel::shade(const QStringList& ids) {
    for (Control* control : controls_) {
        const bool isShaded = ids.contains(control->parameter().id);
        if (control->property("shaded").toBool() != isShaded) {
            control->setProperty("shaded", isShaded);
            control->setAttribute(Qt::WA_StyledBackground, isShaded);
            control->style()->unpolish(control);
            control->style()->polish(control);
            control->update();
        }
    }
}

// A label for each, so that one whose number changes in a drag does not have the others set again.
void ControlPanel::setNotices(const QStringList& notices) {
    while (notices_.size() < notices.size()) {
        QLabel* label = notices_.emplaceBack(plainLabel({}, "note"));
        label->setObjectName("notice-text");
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        noticeColumn_->addWidget(new SteadyNote(label));
    }
    for (qsizetype index = 0; index < notices_.size(); ++index) {
        if (index < notices.size()) {
            notices_[index]->setText(withLongWordsBreakable(notices[index]));
        }
        notices_[index]->setVisible(index < notices.size());
    }
}

void ControlPanel::play(const QString& id) {
    for (Control* control : controls_) {
        control->setPlaying(false);
    }
    for (Control* control : controls_) {
        control->setPlaying(control->parameter().id == id && !control->isHidden());
    }
}

void ControlPanel::setWide(bool wide) {
    if (std::exchange(wide_, wide) != wide) {
        fitToFont();
    }
}

void ControlPanel::fitToFont() {
    const int em = std::max(font().pixelSize(), 1);
    setFixedWidth((wide_ ? 28 : 17) * em);
    column_->setContentsMargins(3 * em / 4, 3 * em / 4, 3 * em / 4, em / 2);
    for (QLayout* layout : std::initializer_list<QLayout*>{column_, main_, more_->layout(), noticeColumn_}) {
        layout->setSpacing(2 * em / 3);
    }
}

void ControlPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && widget() != nullptr) {
        fitToFont();
    }
    QScrollArea::changeEvent(event);
}

} // namespace sentei::ui
