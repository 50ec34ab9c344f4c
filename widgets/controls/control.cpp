#include "widgets/controls/control.h"

#include "widgets/controls/case_control.h"
#include "widgets/controls/choice_controls.h"
#include "widgets/controls/number_control.h"
#include "widgets/controls/steady_note.h"
#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace sentei::ui {

QLabel* plainLabel(const QString& text, const char* kind) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("kind", kind);
    return label;
}

Control* Control::create(const Parameter& parameter) {
    switch (parameter.type) {
    case Parameter::Type::Number:
    case Parameter::Type::Integer:
        return new NumberControl(parameter);
    case Parameter::Type::Choice:
        if (SegmentControl::suits(parameter)) {
            return new SegmentControl(parameter);
        }
        return new MenuControl(parameter);
    case Parameter::Type::Column:
        return new MenuControl(parameter);
    case Parameter::Type::Columns:
        return new ColumnsControl(parameter);
    case Parameter::Type::Toggle:
        return new ToggleControl(parameter);
    case Parameter::Type::Case:
        return new CaseControl(parameter);
    case Parameter::Type::Nodes:
    case Parameter::Type::Rows:
    case Parameter::Type::Points:
        break;
    }
    return new ClearControl(parameter);
}

Control::Control(Parameter parameter)
    : parameter_(std::move(parameter)), column_(new QVBoxLayout(this)), note_(plainLabel({}, "note")) {
    setObjectName(parameter_.id);
    setToolTip(plainToolTip(parameter_.help));
    column_->setContentsMargins({});
    column_->setSpacing(2);
    // A slider's note must not gain a line in a drag.
    note_->setWordWrap(parameter_.type != Parameter::Type::Number &&
                       parameter_.type != Parameter::Type::Integer);
    column_->addWidget(new SteadyNote(note_));
    note_->hide();
}

QHBoxLayout* Control::addLabelledRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(plainLabel(parameter_.label), 1);
    column_->insertLayout(column_->count() - 1, row);
    return row;
}

void Control::addRow(QWidget* widget) {
    widget->setAccessibleName(parameter_.label);
    column_->insertWidget(column_->count() - 1, widget);
}

void Control::setState(const Value& value, const ControlHint& hint) {
    showValue(value, hint);
    note_->setText(withLongWordsBreakable(hint.note));
    note_->setHidden(hint.note.isEmpty());
}

} // namespace sentei::ui
