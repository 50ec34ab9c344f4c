#include "widgets/controls/choice_controls.h"

#include "widgets/model/parameter_text.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QWidgetAction>

namespace sentei::ui {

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
    : Control(declared), button_(new QPushButton), list_(new QListWidget) {
    auto* menu = new QMenu(button_);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(list_);
    menu->addAction(holder);
    button_->setMenu(menu);
    button_->setAccessibleName(declared.label);
    addLabelledRow()->addWidget(button_);
    connect(list_, &QListWidget::itemChanged, this, &ColumnsControl::askForTicked);
}

void ColumnsControl::askForTicked() {
    QStringList ticked;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            ticked << columns_[row];
        }
    }
    emit edited(ticked);
}

void ColumnsControl::showValue(const Value& value, const ControlHint& hint) {
    const QSignalBlocker blocker(list_);
    if (hint.columns != columns_) {
        columns_ = hint.columns;
        list_->clear();
        list_->addItems(columns_);
    }
    const auto& ticked = std::get<QStringList>(value);
    const QSet<QString> isTicked(ticked.begin(), ticked.end());
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setCheckState(isTicked.contains(columns_[row]) ? Qt::Checked : Qt::Unchecked);
    }
    button_->setText(tr("%1 of %2").arg(ticked.size()).arg(columns_.size()));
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
