#include "app/window/table_edits.h"

#include "app/common/translation.h"
#include "app/labs/common/table_choice.h"
#include "app/tables/column_types.h"
#include "app/tables/derived_columns.h"
#include "app/tables/suggested_roles.h"
#include "app/tables/test_marks.h"

#include <QSet>

#include <algorithm>

namespace sentei::app {
namespace {

QStringList namesTiedTo(const Dataset& dataset, const QString& target) {
    const int column = dataset.column(target);
    QStringList names{dataset.columnName(column)};
    for (const int tied : columnsTiedTo(dataset, column)) {
        names << dataset.columnName(tied);
    }
    return names;
}

/// The usable ones that a table starts with: no ids, for example.
QStringList ordinaryFeatures(const Dataset& dataset, const QString& target) {
    QStringList names = usableFeatures(dataset, target);
    names.removeIf(
        [&](const QString& name) { return !whyNotAFeature(dataset, dataset.column(name)).isEmpty(); });
    return names;
}

bool usesAllFeatures(const ChosenTable& chosen) {
    const QSet<QString> used(chosen.features.begin(), chosen.features.end());
    return std::ranges::all_of(ordinaryFeatures(*chosen.dataset, chosen.target),
                               [&](const QString& name) { return used.contains(name); });
}

/// Drops a mark of the test rows that no longer holds, and finds features where none is left.
ChosenTable mended(ChosenTable chosen) {
    if (!chosen.testRows.isEmpty() && !testMarksFor(chosen).contains(chosen.testRows)) {
        chosen.testRows.clear();
    }
    const QStringList features =
        chosen.features.isEmpty() ? usableFeatures(*chosen.dataset, chosen.target) : chosen.features;
    if (features.isEmpty()) {
        throw UserError(App::tr("That would leave no column to predict “%1” from.").arg(chosen.target));
    }
    return withFeatures(chosen, features);
}

} // namespace

ChosenTable spelledOut(ChosenTable chosen) {
    const labs::TableChoice choice{
        .table = chosen.dataset, .target = chosen.target, .features = chosen.features};
    std::map<QString, ui::ControlHint> hints = labs::columnHintsFor(choice, Task::ByTarget);
    chosen.target = std::get<QString>(*hints[labs::targetKey.id].value);
    chosen.features = std::get<QStringList>(*hints[labs::featuresKey.id].value);
    return chosen;
}

QStringList usableFeatures(const Dataset& dataset, const QString& target) {
    const QStringList tied = namesTiedTo(dataset, target);
    QStringList names;
    for (int column = 0; column < dataset.columnCount(); ++column) {
        const ColumnInfo& info = dataset.info[column];
        if (info.type != ColumnType::Label && info.strays.empty() && info.missing < dataset.rowCount() &&
            !tied.contains(dataset.columnName(column))) {
            names << dataset.columnName(column);
        }
    }
    return names;
}

QStringList possibleTargets(const ChosenTable& chosen) {
    const Dataset& dataset = *chosen.dataset;
    QStringList names;
    for (int column = 0; column < dataset.columnCount(); ++column) {
        if (const QString name = dataset.columnName(column);
            name == chosen.target || dataset.info[column].type != ColumnType::Label) {
            names << name;
        }
    }
    return names;
}

QStringList testMarksFor(const ChosenTable& chosen) {
    QStringList marks = testMarksOf(*chosen.dataset);
    const int target = chosen.dataset->column(chosen.target);
    marks.removeIf([&](const QString& mark) {
        return mark.startsWith(chosen.target + u'=') && markingColumn(*chosen.dataset, mark) == target;
    });
    return marks;
}

ChosenTable withTarget(const ChosenTable& chosen, const QString& target) {
    const ChosenTable before = spelledOut(chosen);
    if (target == before.target) {
        return chosen;
    }
    ChosenTable after = before;
    after.target = target;
    after.task = Task::ByTarget;
    if (usesAllFeatures(before)) {
        after.features << ordinaryFeatures(*chosen.dataset, target);
        after.features.removeDuplicates();
    }
    const QStringList tied = namesTiedTo(*chosen.dataset, target);
    after.features.removeIf([&](const QString& name) { return tied.contains(name); });
    if (after.features.isEmpty() && !tied.contains(before.target)) {
        after.features << before.target;
    }
    return mended(after);
}

ChosenTable withFeatures(ChosenTable chosen, const QStringList& features) {
    // In the table's order, so that ties between features fall the same way however they were chosen.
    const QSet<QString> wanted(features.begin(), features.end());
    chosen.features = chosen.dataset->columnNames();
    chosen.features.removeIf([&](const QString& name) { return !wanted.contains(name); });
    if (!wanted.contains(chosen.feature)) {
        chosen.feature.clear();
    }
    return chosen;
}

ChosenTable withType(const ChosenTable& chosen, int column, ColumnType type) {
    ChosenTable after = spelledOut(chosen);
    const QString name = chosen.dataset->columnName(column);
    if (name == after.target && type == ColumnType::Label) {
        throw UserError(App::tr("A label cannot be predicted. Choose another target first."));
    }
    if (name == after.target) {
        after.task = Task::ByTarget;
    } else if (type == ColumnType::Label) {
        after.features.removeAll(name);
    }
    after.dataset = withColumnType(*chosen.dataset, column, type);
    return mended(after);
}

ChosenTable withNewColumn(const ChosenTable& chosen, const NewColumn& column) {
    ChosenTable after = spelledOut(chosen);
    const QString name = column.name.trimmed();
    const qsizetype present = chosen.dataset->columnNames().indexOf(name);
    const QString formula = column.formula.trimmed();
    if (present < 0 || formula.isEmpty() || chosen.dataset->info[present].formula != formula) {
        after.dataset = withDerivedColumn(*chosen.dataset, name, column.formula);
    }
    const Dataset& dataset = *after.dataset;
    if (dataset.info[dataset.column(name)].madeFrom == std::vector{dataset.column(after.target)}) {
        return withTarget(after, name);
    }
    if (namesTiedTo(dataset, after.target).contains(name)) {
        return after;
    }
    return withFeatures(after, after.features + QStringList(name));
}

ChosenTable withoutColumn(const ChosenTable& chosen, int column) {
    const Dataset& dataset = *chosen.dataset;
    const QString name = dataset.columnName(column);
    const DatasetPtr smaller = withoutDerivedColumn(dataset, column);
    ChosenTable after = spelledOut(chosen);
    if (name == after.target) {
        const std::vector<int>& sources = dataset.info[column].madeFrom;
        after = withTarget(after, dataset.columnName(sources.empty() ? 0 : sources.front()));
    }
    after.dataset = smaller;
    after.features.removeAll(name);
    return mended(after);
}

} // namespace sentei::app
