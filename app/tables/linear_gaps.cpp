#include "app/tables/linear_gaps.h"

#include "app/common/translation.h"
#include "app/tables/levels.h"

#include <algorithm>

namespace sentei::app {
namespace {

/// "Age (177), Fare (1)", of the categories or of the numbers.
QString gapCountsText(const Table& features, bool ofCategories) {
    QStringList counts;
    for (const Column& feature : features.columns) {
        const auto gaps = std::ranges::count_if(feature.values, isGap);
        if (gaps > 0 && feature.isCategory() == ofCategories) {
            counts << QStringLiteral("%1 (%2)").arg(QString::fromStdString(feature.name),
                                                    QString::number(gaps));
        }
    }
    return namesOfAFew(counts);
}

} // namespace

QStringList fillingNotices(const Table& training) {
    QStringList notices;
    if (const QString numbers = gapCountsText(training, false); !numbers.isEmpty()) {
        notices << App::tr("Gaps filled with the training rows’ mean: %1.").arg(numbers);
    }
    if (const QString categories = gapCountsText(training, true); !categories.isEmpty()) {
        notices << App::tr("Gaps taken as a level of their own: %1.").arg(categories);
    }
    return notices;
}

QStringList fillingNoticesOfTestRows(const Table& test) {
    const QString numbers = gapCountsText(test, false);
    return numbers.isEmpty()
               ? QStringList()
               : QStringList{
                     App::tr("Gaps in the test rows filled with the training rows’ mean: %1.").arg(numbers)};
}

QStringList gapLevelNotices(const Table& training, const Table& newRows) {
    Table concerned;
    for (std::size_t index = 0; index < training.columns.size(); ++index) {
        if (const Column& feature = training.columns[index];
            feature.isCategory() && std::ranges::any_of(feature.values, isGap)) {
            concerned.columns.push_back(newRows.columns.at(index));
        }
    }
    const QString counts = gapCountsText(concerned, true);
    if (counts.isEmpty()) {
        return {};
    }
    return {
        App::tr(
            "Test rows with a gap or an unseen level are predicted as the training rows with a gap are: %1.")
            .arg(counts)};
}

bool lacksRowsForGaps(const Column& target, const std::vector<int>& leftOutRows, std::size_t usedRows) {
    std::vector<double> values = target.values;
    for (const int row : leftOutRows) {
        values.at(row) = gap;
    }
    std::erase_if(values, isGap);
    return values.size() > usedRows;
}

} // namespace sentei::app
