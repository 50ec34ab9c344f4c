#include "app/tables/selection.h"

#include "app/tables/derived_columns.h"
#include "app/tables/levels.h"
#include "app/tables/table_limits.h"

#include <QCoreApplication>

#include <algorithm>
#include <functional>
#include <map>

namespace sentei::app {
namespace {

bool holdsColumn(const std::vector<int>& columns, int column) {
    return std::ranges::find(columns, column) != columns.end();
}

/// The steps of `selectSample` and `matchToSample`, on one dataset.
class Selector {
    Q_DECLARE_TR_FUNCTIONS(Selector)

public:
    explicit Selector(const Dataset& dataset) : dataset_(dataset), isKept_(dataset.rowCount(), true) {}

    Selection select(const SelectionOptions& options) {
        for (const int row : options.leftOutRows) {
            if (row >= 0 && row < dataset_.rowCount()) {
                isKept_[row] = false;
            }
        }
        categorical_ = dataset_.columns(options.categorical);
        Selection selection{.targetColumn = targetColumn(options)};
        const int foldColumn = options.foldColumn.isEmpty() ? -1 : dataset_.column(options.foldColumn);
        selection.featureColumns = featureColumns(options, selection.targetColumn, foldColumn);

        Sample& sample = selection.sample;
        sample.target = targetValues(selection.targetColumn, options.task);
        for (const int column : selection.featureColumns) {
            sample.features.columns.push_back(valuesOf(column, holdsColumn(categorical_, column)));
        }
        selection.rowsDropped = dropRowsWithoutTarget(sample.target);
        if (options.rowsWithGaps == RowsWithGaps::Drop) {
            if (options.features.isEmpty()) {
                makeRoomForRows(selection);
            }
            selection.rowsDropped += dropRowsWithGaps(sample.features);
        }
        selection.rows = keptRows();
        keepOnly(selection.rows, sample.target);
        for (Column& feature : sample.features.columns) {
            keepOnly(selection.rows, feature);
        }
        if (foldColumn >= 0) {
            selection.foldLabels = foldLabels(foldColumn, selection.rows);
        }
        selection.notices = notices_;
        return selection;
    }

    NewRows match(const Sample& sample) {
        NewRows rows;
        for (const Column& feature : sample.features.columns) {
            Column matched = matchColumn(dataset_.column(QString::fromStdString(feature.name)), feature);
            forgetUnseenLevels(matched, feature.levels.size());
            rows.features.columns.push_back(std::move(matched));
        }
        const QString targetName = QString::fromStdString(sample.target.name);
        const std::optional<int> target = dataset_.findColumn(targetName);
        // A feature "x" must not stand in for an absent target "X".
        if (target && std::ranges::find(sample.features.columns, dataset_.table.columns[*target].name,
                                        &Column::name) == sample.features.columns.end()) {
            rows.target = matchColumn(*target, sample.target);
        }
        rows.notices = notices_;
        return rows;
    }

private:
    int targetColumn(const SelectionOptions& options) {
        const QString name = options.target.isEmpty() ? dataset_.defaultTarget : options.target;
        if (name.isEmpty()) {
            throw UserError(tr("Choose the column to predict. The columns of %1 are: %2.")
                                .arg(dataset_.name, dataset_.columnNames().join(QStringLiteral(", "))),
                            Remedy::Target);
        }
        const int target = dataset_.column(name);
        noteOddities(target);
        return target;
    }

    std::vector<int> featureColumns(const SelectionOptions& options, int target, int foldColumn) {
        if (foldColumn == target) {
            throw UserError(
                tr("“%1” cannot be both the target and the fold column.").arg(dataset_.columnName(target)));
        }
        std::vector<int> barred = dataset_.columns(options.ignore);
        barred.push_back(foldColumn);
        std::vector<int> features = dataset_.columns(options.features);
        if (holdsColumn(features, target)) {
            throw UserError(
                tr("“%1” cannot be both the target and a feature.").arg(dataset_.columnName(target)));
        }
        if (features.empty() && !dataset_.defaultFeatures.isEmpty() &&
            dataset_.columnName(target) == dataset_.defaultTarget) {
            features = dataset_.columns(dataset_.defaultFeatures);
        }
        if (features.empty()) {
            barred.push_back(target);
            features = usableColumns(barred);
        }
        if (options.features.isEmpty()) {
            leaveOutTiedColumns(features, target);
        }
        std::erase_if(features, [&](int column) { return holdsColumn(barred, column); });
        if (features.empty()) {
            notices_.prepend(tr("%1 has no column left to use as a feature.").arg(dataset_.name));
            throw UserError(notices_.join(u'\n'));
        }
        for (const int column : features) {
            noteOddities(column);
        }
        return features;
    }

    std::vector<int> usableColumns(const std::vector<int>& barred) {
        std::vector<int> usable;
        for (int column = 0; column < dataset_.columnCount(); ++column) {
            const ColumnInfo& info = dataset_.info[column];
            if (holdsColumn(barred, column)) {
                continue;
            }
            if (info.isDefaultFeature || holdsColumn(categorical_, column)) {
                usable.push_back(column);
            } else if (!info.notice.isEmpty()) {
                notices_ << info.notice;
            }
        }
        return usable;
    }

    void leaveOutTiedColumns(std::vector<int>& features, int target) {
        QStringList names;
        for (const int column : columnsTiedTo(dataset_, target)) {
            if (std::erase(features, column) > 0) {
                names << dataset_.columnName(column);
            }
        }
        if (!names.isEmpty()) {
            notices_ << tr("A formula ties these columns to the target “%1”, so they are not features: %2.")
                            .arg(dataset_.columnName(target), namesOfAFew(names));
        }
    }

    /// Why a column is left out by default is no news to one who asks for it; other notices are.
    void noteOddities(int column) {
        const ColumnInfo& info = dataset_.info[column];
        // The gaps that a derived column inherits are told of as any other column's are.
        const QString notice = info.formula.isEmpty() ? info.notice : undefinedRowsNotice(dataset_, column);
        if (info.isDefaultFeature && info.strays.empty() && !notice.isEmpty()) {
            notices_ << notice;
        }
    }

    Column targetValues(int column, Task task) const {
        Column target = valuesOf(column, task == Task::Classification || holdsColumn(categorical_, column));
        if (task == Task::Regression && target.isCategory()) {
            throw UserError(
                tr("Regression needs a target of numbers, but “%1” holds categories, such as “%2”.")
                    .arg(dataset_.columnName(column), excerpt(target.levels.back())));
        }
        return target;
    }

    Column valuesOf(int column, bool asLevels) const {
        const Column& values = dataset_.table.columns[column];
        const std::vector<StrayCell>& strays = dataset_.info[column].strays;
        if (asLevels && !values.isCategory()) {
            return asCategory(values, strays);
        }
        const auto stray = std::ranges::find_if(strays, [&](const StrayCell& c) { return isKept_[c.row]; });
        if (stray != strays.end()) {
            throw strayCellError(dataset_, column, *stray);
        }
        return values;
    }

    int dropGapsOf(const Column& column) {
        int dropped = 0;
        for (int row = 0; row < dataset_.rowCount(); ++row) {
            if (isKept_[row] && isGap(column.values[row])) {
                isKept_[row] = false;
                ++dropped;
            }
        }
        return dropped;
    }

    int dropRowsWithoutTarget(const Column& target) {
        const int dropped = dropGapsOf(target);
        if (dropped > 0) {
            notices_ << tr("Rows dropped for having no “%1”: %2.")
                            .arg(QString::fromStdString(target.name), QString::number(dropped));
        }
        return dropped;
    }

    int gapsAmongKept(const Column& column) const {
        int gaps = 0;
        for (int row = 0; row < dataset_.rowCount(); ++row) {
            gaps += isKept_[row] && isGap(column.values[row]) ? 1 : 0;
        }
        return gaps;
    }

    bool hasWholeRow(const Table& features) const {
        for (int row = 0; row < dataset_.rowCount(); ++row) {
            const auto lacks = [row](const Column& feature) { return isGap(feature.values[row]); };
            if (isKept_[row] && std::ranges::none_of(features.columns, lacks)) {
                return true;
            }
        }
        return false;
    }

    /// Where every row has a gap, leaves out the mostly empty features, unless all are so.
    void makeRoomForRows(Selection& selection) {
        std::vector<Column>& features = selection.sample.features.columns;
        const auto rows = std::ranges::count(isKept_, true);
        const auto isMostlyEmpty = [&](const Column& feature) { return 2 * gapsAmongKept(feature) > rows; };
        if (hasWholeRow(selection.sample.features) || std::ranges::all_of(features, isMostlyEmpty)) {
            return;
        }
        QStringList leftOut;
        for (auto index = std::ssize(features) - 1; index >= 0; --index) {
            if (isMostlyEmpty(features[index])) {
                leftOut.prepend(QString::fromStdString(features[index].name));
                features.erase(features.begin() + index);
                selection.featureColumns.erase(selection.featureColumns.begin() + index);
            }
        }
        if (!leftOut.isEmpty()) {
            notices_ << tr("Every row has a gap, so the mostly empty columns are left out: %1.")
                            .arg(leftOut.join(QStringLiteral(", ")));
        }
    }

    int dropRowsWithGaps(const Table& features) {
        std::multimap<int, QString, std::greater<>> namesByGaps;
        for (const Column& feature : features.columns) {
            if (const int gaps = gapsAmongKept(feature); gaps > 0) {
                namesByGaps.emplace(gaps, QString::fromStdString(feature.name));
            }
        }
        int dropped = 0;
        for (const Column& feature : features.columns) {
            dropped += dropGapsOf(feature);
        }
        QStringList causes;
        for (const auto& [gaps, name] : namesByGaps) {
            causes << QStringLiteral("%1 (%2)").arg(name, QString::number(gaps));
        }
        if (dropped > 0) {
            notices_ << tr("Rows dropped for a gap in a feature: %1. Gaps by column: %2.")
                            .arg(QString::number(dropped), namesOfAFew(causes));
        }
        return dropped;
    }

    std::vector<int> keptRows() {
        std::vector<int> rows;
        for (int row = 0; row < dataset_.rowCount(); ++row) {
            if (isKept_[row]) {
                rows.push_back(row);
            }
        }
        if (rows.empty()) {
            notices_.prepend(tr("%1 has no row left to learn from.").arg(dataset_.name));
            throw UserError(notices_.join(u'\n'));
        }
        return rows;
    }

    static void keepOnly(const std::vector<int>& rows, Column& column) {
        if (rows.size() < column.values.size()) {
            column = takeRows(column, rows);
            tidyLevels(column);
        }
    }

    std::vector<double> foldLabels(int column, const std::vector<int>& rows) const {
        std::vector<double> labels = takeRows(valuesOf(column, false), rows).values;
        if (const auto missing = std::ranges::find_if(labels, isGap); missing != labels.end()) {
            const int line = dataset_.lineOfRow[rows[missing - labels.begin()]];
            throw UserError(tr("%1, line %2: the fold column “%3” has a gap.")
                                .arg(dataset_.name, QString::number(line), dataset_.columnName(column)));
        }
        return labels;
    }

    /// The column with the name and level numbers of `model`; its other levels follow those.
    Column matchColumn(int column, const Column& model) const {
        Column matched = valuesOf(column, model.isCategory());
        matched.name = model.name;
        if (!model.isCategory() && matched.isCategory()) {
            throw UserError(
                tr("%1: the column “%2” must hold numbers, but holds text, such as “%3”.")
                    .arg(dataset_.name, dataset_.columnName(column), excerpt(matched.levels.back())));
        }
        if (!model.isCategory()) {
            return matched;
        }
        std::vector<std::string> levels = model.levels;
        std::vector<double> renumbered;
        for (const std::string& level : matched.levels) {
            const auto known = std::ranges::lower_bound(model.levels, level);
            if (known != model.levels.end() && *known == level) {
                renumbered.push_back(static_cast<double>(known - model.levels.begin()));
            } else {
                renumbered.push_back(static_cast<double>(levels.size()));
                levels.push_back(level);
            }
        }
        for (double& value : matched.values) {
            value = isGap(value) ? gap : renumbered[static_cast<int>(value)];
        }
        matched.levels = std::move(levels);
        return matched;
    }

    void forgetUnseenLevels(Column& feature, std::size_t seen) {
        if (feature.levels.size() == seen) {
            return;
        }
        constexpr std::size_t mostListed = 5;
        QStringList unseen;
        for (std::size_t level = seen; level < std::min(feature.levels.size(), seen + mostListed); ++level) {
            unseen << excerpt(feature.levels[level]);
        }
        if (feature.levels.size() > seen + mostListed) {
            unseen << QStringLiteral("…");
        }
        notices_ << tr("%1: levels of “%2” unseen in training count as gaps: %3.")
                        .arg(dataset_.name, QString::fromStdString(feature.name),
                             unseen.join(QStringLiteral(", ")));
        std::ranges::replace_if(
            feature.values, [&](double v) { return v >= static_cast<double>(seen); }, gap);
        feature.levels.resize(seen);
    }

    const Dataset& dataset_;
    std::vector<bool> isKept_;
    std::vector<int> categorical_;
    QStringList notices_;
};

} // namespace

Selection selectSample(const Dataset& dataset, const SelectionOptions& options) {
    return Selector(dataset).select(options);
}

NewRows matchToSample(const Dataset& dataset, const Sample& sample) {
    return Selector(dataset).match(sample);
}

UserError strayCellError(const Dataset& dataset, int column, const StrayCell& cell) {
    const QString sentence =
        dataset.table.columns[column].isDate
            ? Selector::tr(
                  "%1, line %2: “%3” in the column “%4” is not a date in that column’s style. Mend the cell, name it as a gap, or leave the column out.")
            : Selector::tr(
                  "%1, line %2: “%3” in the column “%4” is not a finite number in that column’s style. Mend the cell, name it as a gap, or leave the column out.");
    return UserError(sentence.arg(dataset.name, QString::number(dataset.lineOfRow[cell.row]),
                                  excerpt(cell.text), dataset.columnName(column)),
                     Remedy::Gaps);
}

void checkCodedWidth(const Table& features) {
    const auto codedWidth = [](const Column& c) { return c.isCategory() ? c.levels.size() - 1 : 1; };
    std::size_t width = 0;
    for (const Column& feature : features.columns) {
        width += codedWidth(feature);
    }
    if (width > maxColumns) {
        const Column& widest = *std::ranges::max_element(features.columns, {}, codedWidth);
        throw UserError(
            Selector::tr(
                "Coding the categories gives %1 columns, past the limit of 2,000 columns. “%2” alone gives %3.")
                .arg(QString::number(width), QString::fromStdString(widest.name),
                     QString::number(codedWidth(widest))));
    }
}

} // namespace sentei::app
