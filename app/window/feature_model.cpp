#include "app/window/feature_model.h"

#include "app/tables/import/choice_delegate.h"
#include "app/tables/import/role_look.h"
#include "app/tables/test_marks.h"
#include "app/window/table_edits.h"
#include "widgets/theme/theme.h"

namespace sentei::app {

void FeatureModel::setTable(const ChosenTable& chosen) {
    const QStringList columns = chosen.dataset->columnNames();
    if (columns != names()) {
        setNames({}, {}); // No view may look for an old row in the new table.
    }
    dataset_ = chosen.dataset;
    target_ = dataset_->column(chosen.target);
    marker_ = chosen.testRows.isEmpty() ? -1 : markingColumn(*dataset_, chosen.testRows);
    const QStringList usable = usableFeatures(*dataset_, chosen.target);
    usable_ = {usable.begin(), usable.end()};
    QStringList features = chosen.features;
    features.removeAll(columns.value(marker_));
    setNames(columns, features);
}

bool FeatureModel::isDerived(int row) const {
    return row >= 0 && row < rowCount() && !dataset_->info[row].formula.isEmpty();
}

bool FeatureModel::hasBox(int row) const {
    return row != target_ && row != marker_;
}

bool FeatureModel::belongsToAll(int row) const {
    return usable_.contains(names()[row]);
}

int FeatureModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

QVariant FeatureModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    if (row == target_ && role == Qt::BackgroundRole) {
        return roleLook(ColumnRole::Target, role);
    }
    switch (index.column()) {
    case NameField:
        return nameData(index, role);
    case TypeField:
        return typeData(row, role);
    default:
        return removalData(row, role);
    }
}

QVariant FeatureModel::nameData(const QModelIndex& index, int role) const {
    const int row = index.row();
    const ColumnInfo& info = dataset_->info[row];
    if (role == Qt::DisplayRole && !hasBox(row)) {
        return (row == target_ ? tr("%1 (target)") : tr("%1 (test rows)"))
            .arg(TickModel::data(index, role).toString());
    }
    if (role == Qt::ToolTipRole && isDerived(row)) {
        return ui::plainToolTip(names()[row] + " = " + info.formula);
    }
    if (role == Qt::ToolTipRole && !info.notice.isEmpty()) {
        return ui::plainToolTip(info.notice);
    }
    return TickModel::data(index, role);
}

QVariant FeatureModel::typeData(int row, int role) const {
    const auto type = static_cast<int>(dataset_->info[row].type);
    switch (role) {
    case Qt::DisplayRole:
        return ColumnModel::typeNames(dataset_->table.columns[row]).at(type);
    case Qt::EditRole:
        return type;
    case ChoiceDelegate::choicesRole:
        return ColumnModel::typeNames(dataset_->table.columns[row]);
    default:
        return {};
    }
}

QVariant FeatureModel::removalData(int row, int role) const {
    if (!isDerived(row)) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return QStringLiteral("×");
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return tr("Remove this column (Delete)");
    default:
        return {};
    }
}

Qt::ItemFlags FeatureModel::flags(const QModelIndex& index) const {
    return TickModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == TypeField);
}

bool FeatureModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != TypeField) {
        return TickModel::setData(index, value, role);
    }
    if (role != Qt::EditRole || value == data(index, role)) {
        return false;
    }
    emit typeAsked(index.row(), static_cast<ColumnType>(value.toInt()));
    return true;
}

} // namespace sentei::app
