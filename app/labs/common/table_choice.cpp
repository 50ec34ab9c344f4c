#include "app/labs/common/table_choice.h"

#include "app/tables/derived_columns.h"
#include "app/tables/painting.h"
#include "app/tables/test_marks.h"
#include "core/data/moments.h"

#include <algorithm>

namespace sentei::labs {
namespace {

using app::SelectionOptions;

bool holdsNumbers(const Dataset& table, int column) {
    return !table.table.columns[column].isCategory();
}

/// Whether it could be used without the user asking for it by name.
bool isSoundColumn(const Dataset& table, int column) {
    return table.info[column].isDefaultFeature && table.info[column].strays.empty();
}

QStringList namesWhere(const Dataset& table, const std::function<bool(int)>& isWanted) {
    QStringList names;
    for (int column = 0; column < table.columnCount(); ++column) {
        if (isWanted(column)) {
            names << table.columnName(column);
        }
    }
    return names;
}

int unnamedTarget(const Dataset& table, bool needsNumbers, const QStringList& preferred = {}) {
    const auto suits = [&](int column) { return !needsNumbers || holdsNumbers(table, column); };
    if (const auto own = table.findColumn(table.defaultTarget); own && suits(*own)) {
        return *own;
    }
    const auto isSound = [&](int column) {
        return suits(column) && isSoundColumn(table, column) && table.info[column].formula.isEmpty();
    };
    const auto isPreferred = [&](int column) {
        return suits(column) && preferred.contains(table.columnName(column));
    };
    for (const QStringList& names :
         {namesWhere(table, isPreferred), namesWhere(table, isSound), namesWhere(table, suits)}) {
        if (!names.isEmpty()) {
            return table.column(names.last());
        }
    }
    throw UserError(tr("%1 has no column of numbers to predict.").arg(app::shownName(table)));
}

/// The columns that a lab takes for a choice.
struct TakenColumns {
    /// What the user chose to predict, and what the lab can.
    int wanted = 0;
    int target = 0;
    /// The column that marks the test rows, or −1.
    int marker = -1;
    /// None for all that are usable.
    QStringList features;
    /// Whether the lab picked its one feature from several.
    bool picksFeature = false;
};

/// The numeric feature that is most correlated with the target, and whether there were others.
void pickStrongestFeature(const Dataset& table, TakenColumns& taken) {
    const std::vector<int> preferred = table.columns(taken.features);
    const std::vector<int> tied = app::columnsTiedTo(table, taken.target);
    int strongest = -1;
    double most = -1;
    int candidates = 0;
    for (int column = 0; column < table.columnCount(); ++column) {
        const bool isPreferred = std::ranges::count(preferred, column) > 0;
        const bool isUsable = table.info[column].isDefaultFeature && std::ranges::count(tied, column) == 0;
        if (column == taken.target || column == taken.marker || !holdsNumbers(table, column) ||
            !(isPreferred || isUsable)) {
            continue;
        }
        candidates += isPreferred || preferred.empty() ? 1 : 0;
        const double r =
            correlation(table.table.columns[column].values, table.table.columns[taken.target].values);
        const double merit = (isGap(r) ? 0 : std::abs(r)) + (isPreferred ? 2 : 0) +
                             (table.info[column].strays.empty() ? 4 : 0);
        if (merit > most) {
            most = merit;
            strongest = column;
        }
    }
    if (strongest < 0) {
        throw UserError(tr("This lab needs a column of numbers besides the target, and %1 has none.")
                            .arg(app::shownName(table)));
    }
    taken.features = {table.columnName(strongest)};
    taken.picksFeature = candidates != 1 || preferred.size() > 1;
}

void takeOneFeature(const TableChoice& choice, const QString& name, TakenColumns& taken) {
    const Dataset& table = *choice.table;
    const int column = name.isEmpty() ? -1 : table.column(name);
    // A shared choice may have been made for another target, or before the column changed its type.
    const bool givesWay =
        choice.rows.isShared && column >= 0 && (column == taken.target || !holdsNumbers(table, column));
    if (column < 0 || givesWay) {
        pickStrongestFeature(table, taken);
    } else if (holdsNumbers(table, column)) {
        taken.features = {table.columnName(column)};
    } else {
        throw UserError(
            tr("This lab needs a feature of numbers, and “%1” holds text.").arg(table.columnName(column)));
    }
}

TakenColumns takeColumns(const TableChoice& choice, Task task) {
    const Dataset& table = *choice.table;
    const bool needsNumbers = task == Task::Regression;
    TakenColumns taken{.wanted = choice.target.isEmpty() ? unnamedTarget(table, false)
                                                         : table.column(choice.target)};
    const bool mayTakeAnother = choice.target.isEmpty() || choice.rows.isShared;
    const bool suits = !needsNumbers || holdsNumbers(table, taken.wanted);
    taken.target = suits || !mayTakeAnother
                       ? taken.wanted
                       : unnamedTarget(table, true, choice.rows.isShared ? choice.features : QStringList());
    if (!choice.rows.testRows.isEmpty()) {
        taken.marker = app::markingColumn(table, choice.rows.testRows);
    }
    taken.features = choice.features.isEmpty() ? table.defaultFeatures : choice.features;
    if (choice.features.isEmpty() || taken.target != taken.wanted) {
        taken.features.removeAll(table.columnName(taken.target));
        for (const int column : app::columnsTiedTo(table, taken.target)) {
            taken.features.removeAll(table.columnName(column));
        }
    }
    if (choice.feature) {
        takeOneFeature(choice, *choice.feature, taken);
    }
    return taken;
}

/// Empty if the lab took the target that was asked for.
QString targetNotice(const TableChoice& choice, const TakenColumns& taken) {
    const Dataset& table = *choice.table;
    if (taken.target == taken.wanted || (choice.target.isEmpty() && table.defaultTarget.isEmpty())) {
        return {};
    }
    return tr("“%1” holds classes and this lab predicts numbers, so the target is “%2”.")
        .arg(table.columnName(taken.wanted), table.columnName(taken.target));
}

/// Empty unless the lab picked one feature of several.
QString featureNotice(const TakenColumns& taken) {
    if (!taken.picksFeature) {
        return {};
    }
    return tr("This lab takes one feature of numbers, so it took “%1”, the most correlated with the target.")
        .arg(taken.features.first());
}

QStringList noticesAbout(const TableChoice& choice, const TakenColumns& taken,
                         const SelectionOptions& options) {
    const Dataset& table = *choice.table;
    QStringList notices = table.notices;
    if (table.totalRow && std::ranges::binary_search(options.leftOutRows, *table.totalRow)) {
        notices.last() = tr("The row of totals is left out."); // The reader's last notice warns of it.
    }
    for (const QString& notice : {featureNotice(taken), targetNotice(choice, taken)}) {
        if (!notice.isEmpty()) {
            notices.prepend(notice);
        }
    }
    return notices;
}

std::map<QString, ControlHint> columnHints(const TableChoice& choice, bool needsNumbers,
                                           const TakenColumns& taken, const QStringList& used) {
    const Dataset& table = *choice.table;
    std::map<QString, ControlHint> hints;
    hints[targetKey.id] = {.value = table.columnName(taken.target),
                           .columns = namesWhere(table, [&](int column) {
                               return column == taken.target || holdsNumbers(table, column) ||
                                      (!needsNumbers && table.info[column].type == app::ColumnType::Category);
                           })};
    hints[choice.feature ? featureKey.id : featuresKey.id] = {
        .value = choice.feature ? Value(used.first()) : Value(used),
        .columns = namesWhere(table, [&](int column) {
            return column != taken.target && column != taken.marker &&
                   (!choice.feature || holdsNumbers(table, column));
        })};
    if (choice.rows.isShared) {
        hints[targetKey.id].note = targetNotice(choice, taken);
        hints[choice.feature ? featureKey.id : featuresKey.id].note = featureNotice(taken);
    }
    return hints;
}

std::shared_ptr<const TableSplit> splitOfTable(const Column& target, const std::vector<int>& heldOut,
                                               const std::vector<int>& leftOut) {
    RowSplit rows;
    for (int row = 0; row < std::ssize(target.values); ++row) {
        if (!isGap(target.values[row]) && !std::ranges::binary_search(leftOut, row)) {
            (std::ranges::binary_search(heldOut, row) ? rows.test : rows.train).push_back(row);
        }
    }
    if (rows.train.empty()) {
        return nullptr;
    }
    return std::make_shared<const TableSplit>(TableSplit{rows, takeRows(target, rows.train)});
}

} // namespace

TableChoice TableChoice::ofFeatures(const Scene& scene) {
    return {scene.table, scene[targetKey], scene[featuresKey], std::nullopt, RowChoice::of(scene)};
}

TableChoice TableChoice::ofOneFeature(const Scene& scene) {
    return {scene.table, scene[targetKey], scene[featuresKey], scene[featureKey], RowChoice::of(scene)};
}

SplitSample chooseFromTable(const TableChoice& choice, Task task, RowsWithGaps gaps) {
    const Dataset& table = *choice.table;
    const TakenColumns taken = takeColumns(choice, task);
    const SelectionOptions options{.target = table.columnName(taken.target),
                                   .features = taken.features,
                                   .ignore =
                                       namesWhere(table, [&](int column) { return column == taken.marker; }),
                                   .task = task,
                                   .rowsWithGaps = gaps,
                                   .leftOutRows = leftOutAmong(choice.rows, table.rowCount())};
    const app::Selection selection = selectSample(table, options);

    const Column& strata = table.table.columns[choice.rows.isShared ? taken.wanted : taken.target];
    const std::vector<int> heldOut =
        taken.marker < 0 ? heldOutShare(choice.rows, strata) : app::markedRows(table, choice.rows.testRows);
    SplitSample result = splitRows(selection.sample, selection.rows, heldOut);
    if (choice.rows.isShared) {
        result.shared = splitOfTable(strata, heldOut, options.leftOutRows);
    }
    result.notices = noticesAbout(choice, taken, options) + selection.notices;
    result.choice = options;
    result.tableName = app::shownName(table);

    QStringList used;
    for (const int column : selection.featureColumns) {
        used << table.columnName(column);
    }
    result.hints = columnHints(choice, task == Task::Regression, taken, used);
    return result;
}

std::map<QString, ControlHint> columnHintsFor(const TableChoice& choice, Task task) {
    const Dataset& table = *choice.table;
    const TakenColumns taken = takeColumns(choice, task);
    const std::vector<int> named = table.columns(taken.features);
    const std::vector<int> tied = app::columnsTiedTo(table, taken.target);
    return columnHints(choice, task == Task::Regression, taken, namesWhere(table, [&](int column) {
                           return named.empty()
                                      ? column != taken.target && table.info[column].isDefaultFeature &&
                                            !std::ranges::binary_search(tied, column)
                                      : std::ranges::find(named, column) != named.end();
                       }));
}

int featureNamed(const Table& features, const QString& name) {
    Table names;
    for (const Column& column : features.columns) {
        names.columns.push_back({.name = column.name});
    }
    return name.isEmpty() ? -1 : app::makeDataset(tr("The model"), names)->column(name);
}

} // namespace sentei::labs
