#include "app/window/new_column_box.h"

#include "app/tables/derived_columns.h"
#include "app/tables/suggested_roles.h"
#include "app/window/link_button.h"
#include "widgets/controls/choice_controls.h"
#include "widgets/model/number_text.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace sentei::app {
namespace {

/// In brackets, unless it is one word or a function of one, so that `(a×b)^2` is not read as `a×b^2`.
QString nameAsFactor(const QString& name) {
    const bool isWhole =
        nameInFormula(name) == name || (name.startsWith(u"log(") && name.indexOf(u')') == name.size() - 1);
    return isWhole ? name : u'(' + name + u')';
}

NewColumn squareOf(const QString& name) {
    return {nameAsFactor(name) + "^2", nameInFormula(name) + "^2"};
}

} // namespace

NewColumnBox::NewColumnBox()
    : source_(ui::narrowComboBox()), factor_(ui::narrowComboBox()),
      toggle_(linkButton("type-formula", {}, tr("Type any formula over the columns"))),
      formula_(new QLineEdit), name_(new QLineEdit), preview_(ui::plainLabel({}, "note")),
      oneClick_(makeOneClickRow()), form_(makeFormulaForm()) {
    auto* top = new QHBoxLayout;
    top->addWidget(ui::plainLabel(tr("New column")), 1);
    top->addWidget(toggle_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(oneClick_);
    column->addWidget(form_);
    connect(toggle_, &QToolButton::clicked, this,
            [this] { form_->isHidden() ? openFormula() : closeFormula(); });
    closeFormula();
}

QWidget* NewColumnBox::makeOneClickRow() {
    source_->setObjectName("source");
    source_->setAccessibleName(tr("The column to start from"));
    source_->setToolTip(source_->accessibleName());
    factor_->setObjectName("factor");
    factor_->setPlaceholderText(tr("times…"));
    factor_->setAccessibleName(tr("Add its product with another column"));
    factor_->setToolTip(factor_->accessibleName());
    QToolButton* log =
        linkButton("log", QStringLiteral("log"),
                   tr("Add its natural logarithm. That of the target becomes the target."), "roomy");
    QToolButton* square = linkButton("square", QStringLiteral("x²"), tr("Add its square"), "roomy");
    square->setAccessibleName(square->toolTip());
    connect(log, &QToolButton::clicked, this,
            [this] { emit asked({"log(" + source() + u')', "log(" + nameInFormula(source()) + u')'}); });
    connect(square, &QToolButton::clicked, this, [this] { emit asked(squareOf(source())); });
    connect(factor_, &QComboBox::textActivated, this, &NewColumnBox::askForProduct);

    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(source_, 5);
    row->addWidget(log);
    row->addWidget(square);
    row->addWidget(factor_, 4);
    return strip;
}

QWidget* NewColumnBox::makeFormulaForm() {
    formula_->setObjectName("formula");
    formula_->setAccessibleName(tr("Formula"));
    formula_->setToolTip(ui::plainToolTip(tr(
        "Use + − * / ^, comparisons, log, log10, exp, sqrt and abs. Put a name that holds spaces or signs in `backticks`.")));
    name_->setObjectName("column-name");
    name_->setAccessibleName(tr("Name"));
    name_->setPlaceholderText(tr("Name (or else the formula)"));
    preview_->setObjectName("formula-preview");
    QToolButton* add = linkButton("add-column", tr("Add"), {}, "roomy");
    connect(formula_, &QLineEdit::textChanged, this, &NewColumnBox::showPreview);
    connect(formula_, &QLineEdit::returnPressed, this, &NewColumnBox::askForFormula);
    connect(name_, &QLineEdit::returnPressed, this, &NewColumnBox::askForFormula);
    connect(add, &QToolButton::clicked, this, &NewColumnBox::askForFormula);

    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(formula_, 0, 0, 1, 2);
    grid->addWidget(name_, 1, 0);
    grid->addWidget(add, 1, 1);
    grid->addWidget(preview_, 2, 0, 1, 2);
    return form;
}

void NewColumnBox::setTable(const DatasetPtr& dataset, const QString& target) {
    const QString start = std::exchange(target_, target) == target ? source() : target;
    dataset_ = dataset;
    QStringList numeric;
    for (int column = 0; column < dataset->columnCount(); ++column) {
        if (dataset->info[column].type == ColumnType::Number) {
            numeric << dataset->columnName(column);
        }
    }
    for (QComboBox* box : {source_, factor_}) {
        box->clear();
        box->addItems(numeric);
    }
    auto first = std::ranges::find(numeric, start);
    if (first == numeric.end()) {
        first = std::ranges::find_if(numeric, [&](const QString& name) {
            return whyNotAFeature(*dataset, dataset->column(name)).isEmpty();
        });
    }
    source_->setCurrentIndex(first == numeric.end() ? 0 : static_cast<int>(first - numeric.begin()));
    factor_->setCurrentIndex(-1);
    oneClick_->setEnabled(!numeric.isEmpty());
    showPreview();
}

QString NewColumnBox::source() const {
    return source_->currentText();
}

void NewColumnBox::askForProduct(const QString& other) {
    factor_->setCurrentIndex(-1);
    emit asked(other == source() ? squareOf(other)
                                 : NewColumn{nameAsFactor(source()) + u'×' + nameAsFactor(other),
                                             nameInFormula(source()) + " * " + nameInFormula(other)});
}

void NewColumnBox::openFormula() {
    form_->show();
    oneClick_->hide();
    toggle_->setText(tr("Cancel"));
    formula_->setText(source().isEmpty() ? QString() : nameInFormula(source()));
    formula_->selectAll();
    formula_->setFocus();
}

void NewColumnBox::closeFormula() {
    if (form_->isAncestorOf(focusWidget())) {
        toggle_->setFocus();
    }
    form_->hide();
    oneClick_->show();
    toggle_->setText(tr("By a formula…"));
    formula_->clear();
    name_->clear();
}

void NewColumnBox::showPreview() {
    constexpr int rows = 5;
    constexpr qsizetype longestMessage = 160; // It may go on to list every column.
    mistakeAt_ = -1;
    QString text = tr("For example: log(a) − 2 * b^2");
    try {
        if (dataset_ && !formula_->text().trimmed().isEmpty()) {
            QStringList values;
            for (const double value : previewFormula(*dataset_, formula_->text(), rows)) {
                values << (isGap(value) ? QStringLiteral("—") : ui::numberText(value, 4));
            }
            text = tr("First rows: %1").arg(values.join(u";  "));
        }
    } catch (const FormulaError& error) {
        mistakeAt_ = static_cast<int>(error.position());
        text = error.message();
    } catch (const UserError& error) {
        mistakeAt_ = 0;
        text = error.message();
    }
    preview_->setText(text.size() > longestMessage ? text.left(longestMessage) + u'…' : text);
    preview_->setStyleSheet(mistakeAt_ < 0 ? QString() : "color: " + ui::theme().warning.name());
}

void NewColumnBox::askForFormula() {
    if (mistakeAt_ >= 0 || formula_->text().trimmed().isEmpty()) {
        formula_->setFocus();
        formula_->setCursorPosition(std::max(mistakeAt_, 0));
        return;
    }
    const QString name = name_->text().trimmed();
    emit asked({name.isEmpty() ? formula_->text().remove(u'`') : name, formula_->text()});
}

void NewColumnBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !form_->isHidden()) {
        closeFormula();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace sentei::app
