#include "app/labs/logistic/two_classes.h"

#include "app/labs/common/linear_rows.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/tree_data.h"
#include "app/tables/linear_gaps.h"
#include "core/data/class_examples.h"
#include "core/data/moments.h"
#include "core/data/sample_parts.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <set>
#include <utility>

namespace sentei::labs::logistic_lab {
namespace {

void relabel(SplitSample& rows, const QString& negative, const QString& positive,
             const std::function<bool(double)>& isPositive) {
    for (Column* target : {&rows.train.target, &rows.test.target}) {
        std::ranges::transform(target->values, target->values.begin(), isPositive);
        target->levels = {negative.toStdString(), positive.toStdString()};
        target->isDate = false;
    }
}

void takeOneAgainstTheRest(SplitSample& rows, const QString& wanted) {
    const Column& target = rows.train.target;
    QStringList names;
    for (int level = 0; level < std::ssize(target.levels); ++level) {
        names << className(target, level);
    }
    std::vector<int> counts(names.size());
    for (const double level : target.values) {
        ++counts[static_cast<std::size_t>(level)];
    }
    const auto level =
        wanted.isEmpty() ? std::ranges::max_element(counts) - counts.begin() : names.indexOf(wanted);
    if (level < 0) {
        throw UserError(tr("“%1” has no class “%2”.").arg(rows.choice.target, wanted));
    }
    rows.hints[positiveKey.id] = {.value = names[level], .columns = names};
    rows.notices.prepend(tr("“%1” has %2 classes and this lab takes two, so it sets “%3” against the rest.")
                             .arg(rows.choice.target, QString::number(names.size()), names[level]));
    relabel(rows, tr("the rest"), names[level],
            [&](double value) { return value == static_cast<double>(level); });
}

void takeNumbersAsClasses(SplitSample& rows) {
    const std::vector<double>& y = rows.train.target.values;
    std::set<double> distinct(y.begin(), y.end());
    distinct.insert(rows.test.target.values.begin(), rows.test.target.values.end());
    if (distinct.size() == 2) {
        const double low = *distinct.begin();
        const double high = *distinct.rbegin();
        const int digits = digitsThatTellApart(low, high);
        relabel(rows, numberText(low, digits), numberText(high, digits),
                [&](double value) { return value == high; });
        return;
    }
    const double middle = median(y);
    // Where most rows hold the largest value, none is above the median.
    const bool includesMedian = middle == std::ranges::max(y);
    rows.notices.prepend(
        (includesMedian
             ? tr("“%1” holds numbers and this lab takes two classes, so “high” is at least the training rows’ median, %2.")
             : tr("“%1” holds numbers and this lab takes two classes, so “high” is above the training rows’ median, %2."))
            .arg(rows.choice.target, numberText(middle, 6)));
    relabel(rows, tr("low"), tr("high"),
            [&](double value) { return includesMedian ? value >= middle : value > middle; });
}

/// Leaves out the features that would make every fit slow, and names them.
void keepQuickFeatures(SplitSample& rows) {
    constexpr std::size_t mostLevels = 30;
    constexpr std::size_t mostColumns = 100;
    constexpr qsizetype mostNames = 5;
    const Table& features = rows.train.features;
    std::vector<int> kept;
    QStringList dropped;
    std::size_t columns = 0;
    for (int index = 0; index < std::ssize(features.columns); ++index) {
        const std::size_t levels = features.columns[index].levels.size();
        const std::size_t width = std::max<std::size_t>(levels, 2) - 1;
        if (levels > mostLevels || columns + width > mostColumns) {
            dropped << featureName(features, index);
        } else {
            kept.push_back(index);
            columns += width;
        }
    }
    if (dropped.isEmpty()) {
        return;
    }
    const QString notice =
        tr("Logistic regression here takes up to %1 coded columns, and %2 levels in a category. It leaves out: %3.")
            .arg(QString::number(mostColumns), QString::number(mostLevels),
                 dropped.mid(0, mostNames).join(u", ") + (dropped.size() > mostNames ? ", …" : ""));
    if (kept.empty()) {
        throw UserError(notice);
    }
    rows.notices << notice;
    rows.train = takeFeatures(rows.train, kept);
    rows.test = takeFeatures(rows.test, kept);
}

void requireBothClasses(const SplitSample& rows) {
    if (!holdsBothClasses(rows.train.target)) {
        throw UserError(tr("This lab needs two classes, and the training rows all have the same."));
    }
}

/// With no distance between them. It is a stage of its own, so that a drag does not draw it again.
Sample coincidentClasses(std::size_t features, int rows, int seed) {
    return inPresentLanguage(normalClassesSample(std::vector<double>(features), rows, seed));
}

SplitSample movedApart(const Sample& coincident, std::vector<double> direction, double distance,
                       const RowChoice& choice) {
    for (double& along : direction) {
        along *= distance;
    }
    SplitSample split = splitGenerated(withClassesShifted(coincident, direction), choice);
    requireBothClasses(split);
    return split;
}

} // namespace

SplitSample twoClassesOfTable(const TableChoice& choice, const QString& positive, RowsWithGaps gaps) {
    SplitSample rows = chooseFromTable(choice, Task::ByTarget, gaps);
    rows.hints[positiveKey.id].applies = false;
    if (rows.train.target.levels.size() > 2) {
        takeOneAgainstTheRest(rows, positive);
    } else if (!rows.train.target.isCategory()) {
        takeNumbersAsClasses(rows);
    }
    requireBothClasses(rows);
    return rows;
}

Staged<SplitSample> normalClassRows(const Scene& scene, Context& context,
                                    const std::vector<double>& direction, double distance, int rows,
                                    const RowChoice& choice) {
    const auto coincident = context.stage<coincidentClasses>(direction.size(), rows, scene[seedKey]);
    return context.stage<movedApart>(coincident, direction, distance, choice);
}

Staged<SplitSample> classRows(const Scene& scene, Context& context, const std::vector<double>& direction,
                              int rows) {
    return scene.table ? context.stage<twoClassesOfTable>(TableChoice::ofFeatures(scene), scene[positiveKey],
                                                          RowsWithGaps::Keep)
                       : normalClassRows(scene, context, direction, scene[distanceKey], rows,
                                         RowChoice::split(scene));
}

SplitSample rowsForLogistic(const SplitSample& rows, int mostRows, int seed) {
    SplitSample ready = rows;
    if (std::ssize(rows.trainRows) > mostRows) {
        ready.keepFirstRows(mostRows, seed);
        ready.test = rows.test;
        ready.testRows = rows.testRows;
        ready.notices
            << tr("Logistic regression here learns from %1 of the %2 training rows, drawn at random.")
                   .arg(numberText(mostRows), numberText(static_cast<double>(rows.trainRows.size())));
        requireBothClasses(ready);
    }
    keepQuickFeatures(ready);
    return withGapsFilled(std::move(ready));
}

Sample trainingRowsBeforeFilling(const SplitSample& given, const SplitSample& ready) {
    std::vector<int> places = ready.trainRows;
    for (int& row : places) {
        row = static_cast<int>(std::ranges::lower_bound(given.trainRows, row) - given.trainRows.begin());
    }
    Sample sample = takeRows(given.train, places);
    const QStringList kept = featureNames(ready.train.features);
    std::erase_if(sample.features.columns,
                  [&](const Column& column) { return !kept.contains(QString::fromStdString(column.name)); });
    return sample;
}

SplitSample withPlacedClasses(const SplitSample& rows, const std::vector<PlacedPoint>& placed) {
    SplitSample moved = rows;
    placePoints(placed, std::numeric_limits<int>::max(), moved);
    for (double& y : moved.train.target.values) {
        y = y > 0.5 ? 1 : 0;
    }
    return moved;
}

Changes dragPoint(const Scene& scene, const Gesture& gesture) {
    return gesture.kind == Gesture::Kind::Drag ? editPoints(scene, gesture, 0) : Changes();
}

QString className(const Column& target, int level) {
    return QString::fromStdString(target.levels[level]);
}

bool holdsBothClasses(const Column& target) {
    return std::ranges::count(target.values, 0) > 0 && std::ranges::count(target.values, 1) > 0;
}

} // namespace sentei::labs::logistic_lab
