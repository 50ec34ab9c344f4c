#include "app/window/table_panel.h"

#include "app/labs/kit/table_settings.h"
#include "app/tables/import/choice_delegate.h"
#include "app/tables/painting.h"
#include "app/window/data_picker.h"
#include "app/window/feature_model.h"
#include "app/window/link_button.h"
#include "app/window/new_column_box.h"
#include "app/window/table_edits.h"
#include "app/workspace/session.h"
#include "widgets/controls/control.h"
#include "widgets/controls/control_panel.h"
#include "widgets/controls/tick_list.h"
#include "widgets/model/printable.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QTableView>

#include <algorithm>
#include <tuple>

namespace sentei::app {

using ui::Control;

namespace {

/// The first few by the numbers that the data panel gives them.
QString leftOutText(std::vector<int> rows) {
    constexpr int mostNamed = 3;
    if (rows.empty()) {
        return TablePanel::tr("No row is left out.");
    }
    std::ranges::sort(rows);
    QStringList numbers;
    for (int index = 0; index < std::ssize(rows) && index <= mostNamed; ++index) {
        numbers << (index < mostNamed ? QString::number(rows[index] + 1) : QStringLiteral("…"));
    }
    return TablePanel::tr("Rows left out: %1 (no. %2)")
        .arg(QString::number(rows.size()), numbers.join(u", "));
}

} // namespace

TablePanel::TablePanel(Session& session)
    : session_(session), column_(new QVBoxLayout), features_(new FeatureModel),
      list_(new ui::TickList(features_, tr("Features"))), newColumn_(new NewColumnBox) {
    setObjectName("table-panel");
    auto* content = new QWidget;
    content->setObjectName("panel");
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    content->setLayout(column_);
    addHeadline();
    addColumns();
    addNewColumnBox();
    addSplit();
    addLeftOut();
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setFocusProxy(list_);
    ui::orderTabStopsOf(*column_);

    connect(&session, &Session::sceneChanged, this, &TablePanel::showScene);
    connect(&session, &Session::frameChanged, this, &TablePanel::showTarget);
}

void TablePanel::addHeadline() {
    title_ = ui::plainLabel({}, "title");
    title_->setObjectName("table-name");
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* back = linkButton("close-table", tr("‹ Controls"), tr("Back to the lab’s controls (Esc)"));
    connect(back, &QToolButton::clicked, this, &TablePanel::closeAsked);
    auto* row = new QHBoxLayout;
    row->addWidget(back);
    row->addWidget(title_, 1);
    column_->addLayout(row);
}

Control* TablePanel::addControl(const ui::Parameter& parameter) {
    Control* control = Control::create(parameter);
    column_->addWidget(control);
    connect(control, &Control::dragChanged, this, &TablePanel::dragChanged);
    connect(control, &Control::refused, this, &TablePanel::refused);
    return control;
}

template <typename Number>
Control* TablePanel::addNumber(const ui::Parameter& parameter, Number ChosenTable::* field) {
    const auto set = [this, field](Number number) {
        edit([=](ChosenTable chosen) {
            chosen.*field = number;
            return chosen;
        });
    };
    Control* control = addControl(parameter);
    connect(control, &Control::edited, this,
            [set](const ui::Value& value) { set(static_cast<Number>(std::get<double>(value))); });
    connect(control, &Control::resetAsked, this, [set, field] { set(ChosenTable().*field); });
    return control;
}

void TablePanel::addColumns() {
    target_ = addControl(labs::targetSetting().parameter);
    connect(target_, &Control::edited, this, [this](const ui::Value& name) {
        edit([&](const ChosenTable& chosen) { return withTarget(chosen, std::get<QString>(name)); });
    });

    column_->addWidget(list_, 1);
    QTableView& view = list_->view();
    view.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // It shrinks before the panel scrolls.
    view.setItemDelegateForColumn(FeatureModel::TypeField, new ChoiceDelegate(&view));
    view.horizontalHeader()->setSectionResizeMode(FeatureModel::RemovalField, QHeaderView::Fixed);
    view.installEventFilter(this);
    connect(features_, &FeatureModel::edited, this, [this](const QStringList& ticked) {
        edit([&](const ChosenTable& chosen) { return withFeatures(chosen, ticked); });
    });
    connect(features_, &FeatureModel::typeAsked, this, [this](int column, ColumnType type) {
        edit([=](const ChosenTable& chosen) { return withType(chosen, column, type); });
    });
    connect(&view, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == FeatureModel::TypeField) {
            list_->view().edit(index);
        } else if (index.column() == FeatureModel::RemovalField) {
            removeColumn(list_->rowOf(index));
        }
    });
}

void TablePanel::addNewColumnBox() {
    column_->addWidget(newColumn_);
    connect(newColumn_, &NewColumnBox::asked, this, [this](const NewColumn& column) {
        const QString target = spelled_.target;
        if (!edit([&](const ChosenTable& chosen) { return withNewColumn(chosen, column); })) {
            return;
        }
        newColumn_->closeFormula();
        // A new target shows above the list, which is then left on the features to tick.
        if (spelled_.target == target) {
            QMetaObject::invokeMethod(&list_->view(), &QTableView::scrollToBottom, Qt::QueuedConnection);
        }
    });
}

void TablePanel::addSplit() {
    const std::vector<labs::Setting> travelling = labs::travellingSettings();
    testRows_ = addControl(
        std::ranges::find(travelling, QString(labs::testRowsKey.id), &labs::Setting::id)->parameter);
    connect(testRows_, &Control::edited, this, [this](const ui::Value& value) {
        edit([&](ChosenTable chosen) {
            const auto& mark = std::get<QString>(value);
            chosen.testRows = testMarks_.contains(mark) ? mark : QString();
            return chosen;
        });
    });
    holdout_ = addNumber(labs::holdoutSetting().parameter, &ChosenTable::holdout);
    folds_ = addNumber(labs::foldsSetting().parameter, &ChosenTable::folds);
    seed_ = addNumber(labs::seedSetting(1).parameter, &ChosenTable::seed);
}

void TablePanel::addLeftOut() {
    leftOut_ = ui::plainLabel({});
    leftOut_->setObjectName("left-out");
    restore_ = linkButton("restore-rows", tr("Put back"), tr("Use every row again"));
    QToolButton* rows = linkButton("show-rows-link", tr("Rows"), tr("Show or hide the rows of the data"));
    connect(rows, &QToolButton::clicked, this, &TablePanel::rowsAsked);
    connect(restore_, &QToolButton::clicked, this, [this] {
        edit([](ChosenTable chosen) {
            chosen.leftOutRows.clear();
            return chosen;
        });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(leftOut_, 1);
    row->addWidget(restore_);
    row->addWidget(rows);
    column_->addLayout(row);
}

bool TablePanel::edit(const Edit& change) {
    // A field that loses the focus as the panel closes still reports.
    if (!isVisible() || !showsTable(session_)) {
        return false;
    }
    try {
        session_.changeTable(change(session_.chosenTable()));
        return true;
    } catch (const UserError& error) {
        showTarget();
        emit refused(error.message());
        return false;
    }
}

void TablePanel::removeColumn(int column) {
    if (features_->isDerived(column)) {
        edit([column](const ChosenTable& chosen) { return withoutColumn(chosen, column); });
    }
}

void TablePanel::showScene() {
    if (!isVisible() || !showsTable(session_)) {
        return;
    }
    const ChosenTable chosen = session_.chosenTable();
    try {
        showColumns(chosen);
    } catch (const UserError&) {
        return; // The lab is about to report it, and to go back to a scene that it can show.
    }
    showTarget();
    showSplit(chosen);
}

void TablePanel::showColumns(const ChosenTable& chosen) {
    const auto columnsOf = [](const ChosenTable& table) {
        return std::tie(table.dataset, table.target, table.features, table.testRows);
    };
    if (columnsOf(chosen) == columnsOf(listed_)) {
        return;
    }
    const ChosenTable spelled = spelledOut(chosen);
    features_->setTable(spelled);
    if (spelled.dataset != spelled_.dataset || spelled.target != spelled_.target) {
        testMarks_ = testMarksFor(spelled);
        newColumn_->setTable(spelled.dataset, spelled.target);
    }
    listed_ = chosen;
    spelled_ = spelled;

    const Dataset& table = *chosen.dataset;
    const bool hasDerived =
        std::ranges::any_of(table.info, [](auto& info) { return !info.formula.isEmpty(); });
    list_->view().setColumnWidth(FeatureModel::RemovalField, fontMetrics().height() * 5 / 4);
    list_->view().setColumnHidden(FeatureModel::RemovalField, !hasDerived);
}

/// With what the open lab took in its place, if anything.
void TablePanel::showTarget() {
    if (!isVisible() || !spelled_.dataset) {
        return;
    }
    QStringList taken;
    for (const auto& [id, hint] : session_.frame().controls) {
        if (id == labs::targetKey.id || id == labs::featureKey.id) {
            taken.prepend(hint.note);
        }
    }
    taken.removeAll(QString());
    target_->setState(spelled_.target, {.columns = possibleTargets(spelled_), .note = taken.join(u' ')});
    const QFontMetrics metrics = title_->fontMetrics();
    title_->setText(
        metrics.elidedText(ui::printable(shownName(*spelled_.dataset)), Qt::ElideMiddle, width() * 3 / 5));
}

void TablePanel::showSplit(const ChosenTable& chosen) {
    const QString atRandom = tr("A share, drawn at random");
    testRows_->setState(chosen.testRows.isEmpty() ? atRandom : chosen.testRows,
                        {.columns = QStringList(atRandom) + testMarks_});
    testRows_->setVisible(!testMarks_.isEmpty());
    holdout_->setVisible(chosen.testRows.isEmpty());
    holdout_->setState(chosen.holdout, {});
    folds_->setState(static_cast<double>(chosen.folds), {});
    seed_->setState(static_cast<double>(chosen.seed), {});
    leftOut_->setText(leftOutText(chosen.leftOutRows));
    restore_->setVisible(!chosen.leftOutRows.empty());
}

void TablePanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    showScene();
}

void TablePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && widget() != nullptr) {
        const int em = std::max(font().pixelSize(), 1);
        setFixedWidth(21 * em);
        column_->setContentsMargins(3 * em / 4, em / 2, 3 * em / 4, em / 2);
        column_->setSpacing(em / 2);
    }
    QScrollArea::changeEvent(event);
}

bool TablePanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &list_->view() && event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete) {
        removeColumn(list_->rowOf(list_->view().currentIndex()));
        return true;
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace sentei::app
