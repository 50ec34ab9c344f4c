#pragma once

#include "app/tables/chosen_table.h"
#include "widgets/controls/tick_model.h"

#include <QSet>

namespace sentei::app {

/// Every column of a chosen table: a tick if it is a feature, its type, and a cross if it can be removed.
class FeatureModel : public ui::TickModel {
    Q_OBJECT

public:
    enum Field { NameField, TypeField, RemovalField, FieldCount };

    /// Its target and features must be spelled out.
    void setTable(const ChosenTable& chosen);
    bool isDerived(int row) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void typeAsked(int column, sentei::app::ColumnType type);

protected:
    bool hasBox(int row) const override;
    bool belongsToAll(int row) const override;

private:
    QVariant nameData(const QModelIndex& index, int role) const;
    QVariant typeData(int row, int role) const;
    QVariant removalData(int row, int role) const;

    DatasetPtr dataset_;
    int target_ = -1;
    /// The column that marks the test rows, or −1.
    int marker_ = -1;
    QSet<QString> usable_;
};

} // namespace sentei::app
