#include "widgets/controls/tick_model.h"

#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QSet>

#include <algorithm>

namespace sentei::ui {

void TickModel::setNames(const QStringList& names, const QStringList& ticked) {
    const QSet<QString> wanted(ticked.begin(), ticked.end());
    std::vector<bool> ticks;
    ticks.reserve(names.size());
    for (const QString& name : names) {
        ticks.push_back(wanted.contains(name));
    }
    if (names != names_) {
        beginResetModel();
        names_ = names;
        isTicked_ = lastSet_ = ticks;
        endResetModel();
    } else if (ticks != lastSet_ || !hasNone()) {
        isTicked_ = lastSet_ = ticks;
    }
    announce();
}

QStringList TickModel::ticked() const {
    QStringList found;
    for (int row = 0; row < names_.size(); ++row) {
        if (isTicked_[row]) {
            found << names_[row];
        }
    }
    return found;
}

bool TickModel::hasNone() const {
    return std::ranges::count(isTicked_, true) == 0;
}

void TickModel::forgetNone() {
    isTicked_ = lastSet_;
    announce();
}

void TickModel::tickAll(const std::vector<int>& rows, bool on) {
    for (const int row : rows) {
        isTicked_[row] = on && (isTicked_[row] || (hasBox(row) && belongsToAll(row)));
    }
    ask();
}

void TickModel::announce() {
    if (!names_.isEmpty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void TickModel::ask() {
    announce();
    if (!hasNone()) {
        emit edited(ticked());
    }
}

int TickModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(names_.size());
}

int TickModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 1;
}

QVariant TickModel::data(const QModelIndex& index, int role) const {
    constexpr qsizetype longest = 1000;
    const int row = index.row();
    switch (role) {
    case Qt::DisplayRole:
        return printable(names_[row].left(longest));
    case Qt::ToolTipRole:
        return plainToolTip(names_[row].left(longest));
    case Qt::CheckStateRole:
        return hasBox(row) ? QVariant(isTicked_[row] ? Qt::Checked : Qt::Unchecked) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags TickModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     index.column() == 0 && hasBox(index.row()));
}

bool TickModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if ((role != Qt::CheckStateRole && role != aloneRole) ||
        !flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        return false;
    }
    if (role == aloneRole) {
        isTicked_.assign(isTicked_.size(), false);
    }
    isTicked_[index.row()] = role == aloneRole || value.toInt() == Qt::Checked;
    ask();
    return true;
}

} // namespace sentei::ui
