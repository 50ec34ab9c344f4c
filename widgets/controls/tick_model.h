#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace sentei::ui {

/// Names with a tick each, of which at least one is needed. Having none is a passing state of its own:
/// nothing is asked for until one is ticked.
class TickModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Setting it ticks the row and clears all others.
    static constexpr int aloneRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    /// Having none outlasts this, unless it brings news.
    void setNames(const QStringList& names, const QStringList& ticked);
    const QStringList& names() const { return names_; }
    QStringList ticked() const;
    bool hasNone() const;
    /// Back to what was last set.
    void forgetNone();

    /// Ticks those of the rows that belong to all, or clears them all.
    void tickAll(const std::vector<int>& rows, bool on);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Never empty.
    void edited(const QStringList& ticked);

protected:
    virtual bool hasBox(int /*row*/) const { return true; }
    virtual bool belongsToAll(int /*row*/) const { return true; }
    bool isTicked(int row) const { return isTicked_[row]; }

private:
    void announce();
    void ask();

    QStringList names_;
    std::vector<bool> isTicked_;
    std::vector<bool> lastSet_;
};

} // namespace sentei::ui
