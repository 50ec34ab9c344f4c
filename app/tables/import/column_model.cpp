#include "app/tables/import/column_model.h"

#include "app/tables/import/cell_text.h"
#include "app/tables/import/choice_delegate.h"
#include "app/tables/import/role_look.h"
#include "app/tables/import/short_names.h"
#include "app/tables/suggested_roles.h"

namespace sentei::app {

QStringList ColumnModel::typeNames(const Column& column) {
    return {column.isDate ? tr("Date") : tr("Number"), tr("Category"), tr("Label")};
}

void ColumnModel::setDataset(const DatasetPtr& dataset, bool isWhole) {
    const bool isNewSheet = dataset_ && dataset_->layout.sheet != dataset->layout.sheet;
    const bool isResized = isNewSheet || dataset->columnCount() != rowCount();
    if (isResized) {
        beginResetModel();
        // Later rows may add unnamed columns to the same table; another separator makes a new one.
        if (isNewSheet || (dataset_ && dataset_->columnName(0) != dataset->columnName(0))) {
            chosenTypes_.clear();
            impliedTypes_.clear();
            chosenAsFeature_.clear();
            isTargetKept_ = false;
        }
    }
    dataset_ = dataset;
    isWhole_ = isWhole;
    shortNames_ = shortNames(dataset->columnNames());
    objections_.clear();
    for (int column = 0; column < rowCount(); ++column) {
        objections_ << whyNotAFeature(*dataset, column);
    }
    if (!isTargetKept_ || target_ >= rowCount()) {
        target_ = suggestTarget(*dataset);
    }
    for (const int column : std::set(impliedTypes_)) {
        if (column < rowCount() && !chosenTypes_.contains(column)) {
            implyType(column);
        }
    }
    if (isResized) {
        endResetModel();
    }
    settle();
}

ColumnRole ColumnModel::roleOf(int column) const {
    if (column == target_) {
        return ColumnRole::Target;
    }
    if (column >= rowCount()) {
        return ColumnRole::NotUsed;
    }
    const auto chosen = chosenAsFeature_.find(column);
    const bool isFeature = chosen != chosenAsFeature_.end() ? chosen->second : objections_[column].isEmpty();
    return isFeature ? ColumnRole::Feature : ColumnRole::NotUsed;
}

std::vector<int> ColumnModel::features() const {
    std::vector<int> columns;
    for (int column = 0; column < rowCount(); ++column) {
        if (roleOf(column) == ColumnRole::Feature) {
            columns.push_back(column);
        }
    }
    return columns;
}

QStringList ColumnModel::notices() const {
    if (!dataset_) {
        return {};
    }
    QStringList all = dataset_->notices;
    for (const Doubt& doubt : dataset_->doubts) {
        all << (doubt.remedy == Remedy::Gaps ? tr("%1 If so, add it to “Gaps” above.")
                                             : tr("%1 Choose their order under “Dates” above."))
                   .arg(doubt.message);
    }
    for (int column = 0; column < rowCount(); ++column) {
        if (roleOf(column) == ColumnRole::NotUsed && !objections_[column].isEmpty()) {
            all << objections_[column];
        } else if (dataset_->info[column].isDefaultFeature) {
            all << dataset_->info[column].notice;
        }
    }
    all.removeAll(QString());
    return all;
}

void ColumnModel::setRole(int column, ColumnRole role) {
    isTargetKept_ = true;
    if (role == ColumnRole::Target) {
        target_ = column;
    } else {
        target_ = column == target_ ? -1 : target_;
        chosenAsFeature_[column] = role == ColumnRole::Feature;
    }
    if (role != ColumnRole::NotUsed) {
        implyType(column);
    }
    settle();
}

void ColumnModel::implyType(int column) {
    if (dataset_->info[column].type == ColumnType::Label) {
        impliedTypes_.insert(column);
        chosenTypes_[column] =
            dataset_->table.columns[column].isCategory() ? ColumnType::Category : ColumnType::Number;
    }
}

void ColumnModel::forgetImpliedTypes() {
    for (const int column : impliedTypes_) {
        chosenTypes_.erase(column);
    }
}

void ColumnModel::resetFeatures(bool toSuggested) {
    chosenAsFeature_.clear();
    for (int column = 0; column < rowCount() && !toSuggested; ++column) {
        chosenAsFeature_[column] = false;
    }
    settle();
}

void ColumnModel::setType(int column, ColumnType type) {
    isTargetKept_ = true;
    chosenTypes_[column] = type;
    impliedTypes_.erase(column);
    if (type == ColumnType::Label) {
        target_ = column == target_ ? -1 : target_;
        chosenAsFeature_.erase(column);
    }
    settle();
}

void ColumnModel::settle() {
    // A target of 0 and 1 means two classes, unless the user says that it is a number.
    if (isWhole_ && target_ >= 0 && holdsZerosAndOnes(dataset_->table.columns[target_])) {
        chosenTypes_.try_emplace(target_, ColumnType::Category);
        isTargetKept_ = true;
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1));
    emit choicesChanged();
}

int ColumnModel::rowCount(const QModelIndex& parent) const {
    return dataset_ && !parent.isValid() ? dataset_->columnCount() : 0;
}

int ColumnModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

QVariant ColumnModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::ToolTipRole) {
        return cellToolTip(dataset_->columnName(index.row()));
    }
    if (const QVariant look = roleLook(roleOf(index.row()), role); look.isValid()) {
        return look;
    }
    if (index.column() != NameField) {
        return choiceData(index, role);
    }
    return role == Qt::DisplayRole ? shortNames_[index.row()] : QVariant();
}

QVariant ColumnModel::choiceData(const QModelIndex& index, int role) const {
    const bool isType = index.column() == TypeField;
    const QStringList choices = isType ? typeNames(dataset_->table.columns[index.row()])
                                       : QStringList{tr("Target"), tr("Feature"), tr("Not used")};
    const auto chosenType = chosenTypes_.find(index.row());
    const ColumnType type =
        chosenType != chosenTypes_.end() ? chosenType->second : dataset_->info[index.row()].type;
    const int chosen = isType ? static_cast<int>(type) : static_cast<int>(roleOf(index.row()));
    switch (role) {
    case Qt::DisplayRole:
        return choices[chosen];
    case Qt::EditRole:
        return chosen;
    case ChoiceDelegate::choicesRole:
        return choices;
    default:
        return {};
    }
}

QVariant ColumnModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Column"), tr("Type"), tr("Role")}.value(section);
}

Qt::ItemFlags ColumnModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() > NameField);
}

bool ColumnModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || index.column() <= NameField || value == data(index, role)) {
        return false;
    }
    if (index.column() == TypeField) {
        setType(index.row(), static_cast<ColumnType>(value.toInt()));
    } else {
        setRole(index.row(), static_cast<ColumnRole>(value.toInt()));
    }
    return true;
}

} // namespace sentei::app
