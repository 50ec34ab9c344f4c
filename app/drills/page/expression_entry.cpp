#include "app/drills/page/expression_entry.h"

#include "app/drills/expression/expression_key.h"
#include "app/drills/expression/printing.h"
#include "app/drills/expression/reading.h"
#include "app/drills/expression/shapes.h"
#include "app/drills/page/parts.h"
#include "widgets/controls/control.h"
#include "widgets/frame/marked_label.h"
#include "widgets/model/marked_text.h"

#include <QLineEdit>

#include <algorithm>

namespace sentei::app {

namespace algebra = drills::algebra;

ExpressionEntry::ExpressionEntry(std::shared_ptr<const drills::ExpressionKey> key, const QString& draft,
                                 int em)
    : key_(std::move(key)), field_(new QLineEdit(draft)), fieldRow_(new QHBoxLayout),
      reading_(new ui::MarkedLabel({}, "prompt")), refusal_(new ui::MarkedLabel({}, "error")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(em / 3);
    field_->setObjectName("answer");
    field_->setAccessibleName(tr("Your expression for %1").arg(ui::unmarked(key_->lead)));
    field_->setPlaceholderText(tr("Your expression"));
    fieldRow_->addWidget(field_, 1);
    column->addLayout(fieldRow_);
    addPalette(column, em);

    // Room for a fraction, so that what is below stays still during typing.
    reading_->setMinimumHeight(3 * em);
    reading_->setObjectName("reading");
    refusal_->setObjectName("unreadable");
    column->addWidget(reading_);
    column->addWidget(refusal_);

    QStringList legend;
    for (const algebra::Symbol& symbol : key_->symbols) {
        legend << tr("%1: %2").arg(drills::symbolText(symbol), symbol.meaning);
    }
    column->addWidget(new ui::MarkedLabel(legend.join(u"  ·  ")));
    column->addWidget(new ui::MarkedLabel(
        tr("Any equivalent form is right. Type `^` for a power, `'` for a transpose, and a Greek letter by its "
           "name, such as `sigma`."),
        "note"));

    setFocusProxy(field_);
    connect(field_, &QLineEdit::textChanged, this, &ExpressionEntry::showReading);
    showReading();
}

void ExpressionEntry::askAgain() {
    refusal_->setMarkedText(algebra::readExpression(field_->text(), key_->symbols).reason);
    reading_->setMarkedText(key_->lead + " ?");
    refusal_->show();
    field_->setFocus();
}

void ExpressionEntry::addPalette(QBoxLayout* column, int em) {
    auto* letters = new QHBoxLayout;
    auto* operators = new QHBoxLayout;
    for (const algebra::Symbol& symbol : key_->symbols) {
        addKey(letters, symbol.name, symbol.name)->setAccessibleDescription(ui::unmarked(symbol.meaning));
    }
    letters->addSpacing(em / 2);
    for (const char* sign : {"+", "−", "/"}) {
        addKey(letters, sign, sign);
    }
    addKey(letters, "( )", "(", ")");
    addKey(operators, "□²", "²");
    const auto isScalar = [](const algebra::Symbol& symbol) { return symbol.shape.isScalar(); };
    if (std::ranges::all_of(key_->symbols, isScalar)) {
        addKey(operators, "|□|", "|", "|");
        addKey(operators, "sign", "sign(", ")");
        addKey(operators, "max", "max(", ", )");
    } else {
        addKey(operators, "□ᵀ", "ᵀ");
        addKey(operators, "□⁻¹", "⁻¹");
        addKey(operators, "‖□‖", "‖", "‖");
        addKey(operators, "‖□‖₁", "‖", "‖₁");
    }
    if (algebra::checkShapes(key_->answer).shape.isScalar()) {
        for (const QString function : {"√", "ln", "exp"}) {
            addKey(operators, function, function + u'(', ")");
        }
    }
    for (QBoxLayout* row : {letters, operators}) {
        row->setSpacing(em / 4);
        row->addStretch();
        column->addLayout(row);
    }
}

QWidget* ExpressionEntry::addKey(QBoxLayout* row, const QString& label, const QString& before,
                                 const QString& after) {
    QAbstractButton* button = addDrillButton(row, "key-" + label, label);
    // All can be typed as well, so the field keeps its cursor and Tab passes these by.
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QAbstractButton::clicked, this, [this, before, after] {
        const QString inside = after.isEmpty() ? QString() : field_->selectedText();
        field_->insert(before + inside + after);
        field_->cursorBackward(false, inside.isEmpty() ? static_cast<int>(after.size()) : 0);
        field_->setFocus();
    });
    return button;
}

void ExpressionEntry::showReading() {
    const algebra::Reading reading = algebra::readExpression(field_->text(), key_->symbols);
    const QString unread = field_->text().isEmpty() ? QString("?") : "?\u2003" + reading.reason;
    reading_->setMarkedText(key_->lead + u' ' +
                            (reading.expression ? algebra::markedText(*reading.expression) : unread));
    refusal_->hide();
}

} // namespace sentei::app
