#include "app/tables/painting.h"

#include "app/common/translation.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::app {
namespace {

/// After `B` comes `C`. After words comes a number, in the first form that sorts after them.
std::string nextClassName(const std::vector<std::string>& levels) {
    const std::string& last = levels.back();
    if (last.size() == 1 && QChar::isLetterOrNumber(static_cast<char32_t>(last[0] + 1))) {
        return {static_cast<char>(last[0] + 1)};
    }
    for (const char16_t one : {u'①', u'１'}) {
        if (std::string name = QString(QChar(one + static_cast<int>(levels.size()))).toStdString();
            name > last) {
            return name;
        }
    }
    return last + '+';
}

/// Empty for any other table.
QString paintingNumber(const Dataset& table) {
    static const QRegularExpression name(QStringLiteral(R"(^painting (\d+)$)"));
    return table.path.isEmpty() ? name.match(table.name).captured(1) : QString();
}

} // namespace

void Painting::place(int row, double x, double y, double outcome) {
    table.columns.back().values[row] = outcome;
    table.columns[across].values[row] = x;
    Column& upwards = table.columns[up];
    upwards.values[row] = upwards.isCategory()
                              ? std::round(std::clamp(y, 0.0, static_cast<double>(upwards.levels.size() - 1)))
                              : y;
}

bool Painting::add(double x, double y, double outcome) {
    if (rowCount() >= mostPaintedRows) {
        return false;
    }
    for (Column& column : table.columns) {
        column.values.push_back(gap);
    }
    place(rowCount() - 1, x, y, outcome);
    return true;
}

bool Painting::erase(std::array<double, 2> centre, std::array<double, 2> reach) {
    // The rows of a class are drawn anywhere in its band.
    const bool isBanded = table.columns[up].isCategory();
    std::vector<int> kept;
    for (int row = 0; row < rowCount(); ++row) {
        const double rise = table.columns[up].values[row] - centre[1];
        const double height = isBanded ? std::round(rise) * 2 : rise / reach[1];
        if (std::hypot((table.columns[across].values[row] - centre[0]) / reach[0], height) > 1) {
            kept.push_back(row);
        }
    }
    if (std::ssize(kept) == rowCount()) {
        return false;
    }
    table = takeRows(table, kept);
    return true;
}

void Painting::addClass() {
    std::vector<std::string>& levels = table.columns.back().levels;
    if (!levels.empty() && std::ssize(levels) < mostPaintedClasses) {
        levels.push_back(nextClassName(levels));
    }
}

void Painting::clear() {
    for (Column& column : table.columns) {
        column.values.clear();
    }
    credit.clear();
    notices.clear();
}

DatasetPtr Painting::dataset() const {
    Table rows = table;
    for (Column& column : rows.columns) {
        column.values.resize(std::max(rowCount(), 1), gap);
    }
    Dataset made = *makeDataset(name, std::move(rows));
    made.defaultTarget = QString::fromStdString(target().name);
    made.credit = credit;
    made.notices = notices;
    return std::make_shared<const Dataset>(std::move(made));
}

Table wholeRowsOf(const Table& table) {
    std::vector<int> whole;
    for (int row = 0; std::cmp_less(row, table.rowCount()); ++row) {
        if (std::ranges::none_of(table.columns,
                                 [row](const Column& each) { return isGap(each.values[row]); })) {
            whole.push_back(row);
        }
    }
    return takeRows(table, whole);
}

QString paintingName(int number) {
    return QStringLiteral("painting %1").arg(number);
}

bool isPainting(const DatasetPtr& table) {
    return table && !paintingNumber(*table).isEmpty();
}

QString shownName(const Dataset& table) {
    const QString number = paintingNumber(table);
    return number.isEmpty() ? table.name : App::tr("painting %1").arg(number);
}

} // namespace sentei::app
