#pragma once

#include "app/tables/dataset.h"

#include <QAbstractTableModel>

#include <map>
#include <set>

namespace sentei::app {

enum class ColumnRole { Target, Feature, NotUsed };

/// One row for each column of a table: its name, type and role. What the user chose outlasts a new
/// reading of the same columns, and the rest follows the suggestions.
class ColumnModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { NameField, TypeField, RoleField, FieldCount };

    /// In the order of `ColumnType`.
    static QStringList typeNames(const Column& column);

    /// `isWhole` is false for a table's start, which proves nothing about the rest of a column.
    void setDataset(const DatasetPtr& dataset, bool isWhole);

    /// For `ReadOptions::types`.
    const std::map<int, ColumnType>& chosenTypes() const { return chosenTypes_; }
    ColumnRole roleOf(int column) const;
    /// −1 if there is none.
    int target() const { return target_; }
    std::vector<int> features() const;
    /// The table's, and those of its columns that the user's choices leave true.
    QStringList notices() const;

    /// There is one target: the last one becomes what it would have been.
    void setRole(int column, ColumnRole role);
    /// Makes the features those suggested, or none.
    void resetFeatures(bool toSuggested);

    /// Lets the next reading type the columns that became categories only by being used.
    void forgetImpliedTypes();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void choicesChanged();

private:
    void setType(int column, ColumnType type);
    void implyType(int column);
    void settle();
    QVariant choiceData(const QModelIndex& index, int role) const;

    DatasetPtr dataset_;
    bool isWhole_ = false;
    QStringList shortNames_;
    /// For each column, why it is not a feature by default.
    QStringList objections_;
    std::map<int, ColumnType> chosenTypes_;
    /// Those of `chosenTypes_` that come from giving a label a role.
    std::set<int> impliedTypes_;
    std::map<int, bool> chosenAsFeature_;
    int target_ = -1;
    /// Once a role or a type is chosen, the target no longer moves by itself.
    bool isTargetKept_ = false;
};

} // namespace sentei::app
