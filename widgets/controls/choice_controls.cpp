#include "widgets/controls/choice_controls.h"

#include "widgets/controls/tick_list.h"
#include "widgets/controls/tick_model.h"
#include "widgets/model/parameter_text.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QWidgetAction>

namespace sentei::ui {
namespace {

/// Tab goes through its widgets, and not from one action to the next.
class WidgetMenu : public QMenu {
public:
    using QMenu::QMenu;

protected:
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    bool focusNextPrevChild(bool next) override { return QWidget::focusNextPrevChild(next); }
};

} // namespace

QComboBox* narrowComboBox() {
    auto* box = new QComboBox;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMaxVisibleItems(20);
    return box;
}

bool SegmentControl::suits(const Parameter& parameter) {
    constexpr qsizetype mostLetters = 26;
    qsizetype letters = 0;
    for (const Choice& choice : parameter.choices) {
        // A Japanese character is twice as wide as a letter.
        letters += choice.label.size() +
                   std::ranges::count_if(choice.label, [](QChar each) { return each.unicode() >= 0x3000; });
    }
    return parameter.choices.size() <= 4 && letters <= mostLetters;
}

SegmentControl::SegmentControl(const Parameter& declared)
    : Control(declared), buttons_(new QButtonGroup(this)) {
    addLabelledRow();
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const Choice& choice : declared.choices) {
        auto* button = new QToolButton;
        button->setObjectName(choice.id);
        button->setText(choice.label);
        button->setCheckable(true);
        button->setProperty("kind", "segment");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons_->addButton(button);
        row->addWidget(button, button->fontMetrics().horizontalAdvance(choice.label + "nn"));
        connect(button, &QToolButton::clicked, this, [this, id = choice.id] { emit edited(id); });
    }
    addRow(strip);
}

void SegmentControl::showValue(const Value& value, const ControlHint& /*hint*/) {
    for (QAbstractButton* button : buttons_->buttons()) {
        if (button->objectName() == std::get<QString>(value)) {
            button->setChecked(true);
        }
    }
}

MenuControl::MenuControl(const Parameter& declared) : Control(declared), menu_(narrowComboBox()) {
    addLabelledRow();
    addRow(menu_);
    for (const Choice& choice : declared.choices) {
        menu_->addItem(choice.label, choice.id);
    }
    connect(menu_, &QComboBox::activated, this, [this] { emit edited(menu_->currentData().toString()); });
}

void MenuControl::showValue(const Value& value, const ControlHint& hint) {
    if (hint.columns != columns_) {
        columns_ = hint.columns;
        menu_->clear();
        for (const QString& column : hint.columns) {
            menu_->addItem(column, column);
        }
    }
    menu_->setCurrentIndex(menu_->findData(std::get<QString>(value)));
}

ColumnsControl::ColumnsControl(const Parameter& declared)
    : Control(declared), button_(new QPushButton), ticks_(new TickModel) {
    auto* list = new TickList(ticks_, declared.label);
    auto* menu = new WidgetMenu(button_);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(list);
    list->layout()->setContentsMargins(4, 4, 4, 4);
    menu->addAction(holder);
    button_->setMenu(menu);
    button_->setAccessibleName(declared.label);
    addLabelledRow()->addWidget(button_);
    connect(menu, &QMenu::aboutToShow, list, [list] { list->setFocus(); });
    connect(ticks_, &TickModel::edited, this, [this](const QStringList& ticked) { emit edited(ticked); });
}

void ColumnsControl::showValue(const Value& value, const ControlHint& hint) {
    const auto& ticked = std::get<QStringList>(value);
    ticks_->setNames(hint.columns, ticked);
    button_->setText(tr("%1 of %2").arg(ticked.size()).arg(hint.columns.size()));
}

ToggleControl::ToggleControl(const Parameter& declared)
    : Control(declared), box_(new QCheckBox(declared.label)) {
    addRow(box_);
    connect(box_, &QCheckBox::clicked, this, [this](bool on) { emit edited(on); });
}

void ToggleControl::showValue(const Value& value, const ControlHint& /*hint*/) {
    box_->setChecked(std::get<bool>(value));
}

ClearControl::ClearControl(const Parameter& declared) : Control(declared), button_(new QToolButton) {
    button_->setAccessibleName(tr("Clear: %1").arg(declared.label));
    addLabelledRow()->addWidget(button_);
    connect(button_, &QToolButton::clicked, this, &Control::resetAsked);
}

void ClearControl::showValue(const Value& value, const ControlHint& /*hint*/) {
    button_->setText(tr("Clear (%1)").arg(valueText(value).count(u',') + 1));
}

} // namespace sentei::ui
