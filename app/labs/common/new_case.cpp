#include "app/labs/common/new_case.h"

#include "app/tables/dates.h"
#include "app/tables/derived_columns.h"
#include "app/tables/levels.h"
#include "widgets/model/case_entries.h"

#include <algorithm>

namespace sentei::labs {
namespace {

/// A value that the column really holds, so that a count or a 0/1 column gets no half.
double typicalValue(const Column& column) {
    std::vector<double> held = column.values;
    std::erase_if(held, isGap);
    if (held.empty()) {
        return gap;
    }
    if (column.isCategory()) {
        std::vector<int> counts(column.levels.size());
        for (const double level : held) {
            ++counts[static_cast<int>(level)];
        }
        return static_cast<double>(std::ranges::max_element(counts) - counts.begin());
    }
    const auto middle = held.begin() + (std::ssize(held) - 1) / 2;
    std::ranges::nth_element(held, middle);
    return *middle;
}

QString caseCellText(const Column& column, double value) {
    if (isGap(value)) {
        return {};
    }
    if (column.isCategory()) {
        return QString::fromStdString(column.levels[static_cast<int>(value)]);
    }
    return column.isDate ? app::dateText(value) : app::numberName(value);
}

QStringList levelNamesOf(const Column& column) {
    QStringList names;
    for (const std::string& level : column.levels) {
        names << QString::fromStdString(level);
    }
    return names;
}

/// `gap` where the column cannot hold it.
double readCaseCell(const Column& column, const QString& text) {
    if (column.isCategory()) {
        const QStringList levels = levelNamesOf(column);
        auto found = std::ranges::find(levels, text);
        if (found == levels.end()) {
            found = std::ranges::find(levels, app::looseName(text), app::looseName);
        }
        return found == levels.end() ? gap : static_cast<double>(found - levels.begin());
    }
    if (!column.isDate) {
        return ui::readCaseNumber(text).value_or(gap);
    }
    const app::DateReading date = app::readDate(text.trimmed().toStdString());
    if (date.isAmbiguous()) {
        return gap;
    }
    return isGap(date.dayFirst) ? date.monthFirst : date.dayFirst;
}

UserError caseRefusal(const Column& column, const QString& text) {
    const QString name = QString::fromStdString(column.name);
    if (column.isCategory()) {
        return UserError(tr("%1 cannot be “%2”: it takes one of %3.")
                             .arg(name, text, app::namesOfAFew(levelNamesOf(column))));
    }
    return UserError(column.isDate
                         ? tr("%1 cannot be “%2”: it takes a date such as 2030-01-31.").arg(name, text)
                         : tr("%1 cannot be “%2”: it takes a number.").arg(name, text));
}

struct CaseEntry {
    int column = -1;
    QString text;
};

/// A name may hold the sign too, so the longest that fits is taken. The column is −1 if none does.
CaseEntry splitCaseEntry(const Dataset& names, const QString& entry) {
    for (qsizetype sign = entry.lastIndexOf(u'='); sign > 0; sign = entry.lastIndexOf(u'=', sign - 1)) {
        if (const std::optional<int> column = names.findColumn(entry.left(sign))) {
            return {*column, entry.mid(sign + 1)};
        }
    }
    return {};
}

/// `--set` splits its text at every comma, also at those within a name or a value.
QStringList rejoinedEntries(const Dataset& names, const QStringList& pieces) {
    QStringList entries;
    for (qsizetype first = 0; first < pieces.size();) {
        qsizetype last = first;
        while (!pieces[last].contains(u'=') && last + 1 < pieces.size()) {
            ++last;
        }
        const QString entry = pieces.mid(first, last - first + 1).join(u',');
        if (last > first ? splitCaseEntry(names, entry).column >= 0 : entry.contains(u'=')) {
            entries << entry;
            first = last + 1;
        } else if (entries.isEmpty()) {
            throw UserError(tr("A case is given as column=value, not as “%1”.").arg(pieces[first]));
        } else {
            entries.last() += u',' + pieces[first++];
        }
    }
    return entries;
}

/// Whether the entry would suit the table, though the model does not use that column or saw no such level.
bool suitsTable(const Dataset& table, const QString& entry) {
    const auto [column, text] = splitCaseEntry(table, entry);
    return column >= 0 && !isGap(readCaseCell(table.table.columns[column], text));
}

/// Sets the cells that the entries name, and gives the text of each column that they set.
QStringList fillCase(Table& row, const DatasetPtr& table, const QStringList& entries, QStringList& notices) {
    const DatasetPtr form = app::makeDataset(tr("The model"), row);
    QStringList given(form->columnCount());
    for (const QString& entry : rejoinedEntries(table ? *table : *form, entries)) {
        const auto [column, text] = splitCaseEntry(*form, entry);
        const double value = column < 0 ? gap : readCaseCell(row.columns[column], text);
        if (!isGap(value)) {
            row.columns[column].values = {value};
            given[column] = caseCellText(row.columns[column], value);
        } else if (table ? suitsTable(*table, entry) : column < 0) {
            notices << tr("The model has no use for “%1”, so the case goes without it.").arg(entry);
        } else if (column < 0) {
            const int named = table->column(entry.section(u'=', 0, 0));
            throw caseRefusal(table->table.columns[named], entry.section(u'=', 1));
        } else if (!text.trimmed().isEmpty()) {
            throw caseRefusal(row.columns[column], text);
        }
    }
    return given;
}

Column typicalCell(const Column& column) {
    return {column.name, {typicalValue(column)}, column.levels, column.isDate};
}

/// The table's column behind a feature, if a formula made it.
std::optional<int> derivedColumnOf(const DatasetPtr& table, const Column& feature) {
    const std::optional<int> column =
        table ? table->findColumn(QString::fromStdString(feature.name)) : std::nullopt;
    return column && !table->info[*column].formula.isEmpty() ? column : std::nullopt;
}

/// A typical cell for each field: the plain features, and then what else the derived ones are made from.
Table typicalFields(const DatasetPtr& table, const SplitSample& data) {
    Table fields;
    std::vector<int> derived;
    for (const Column& feature : data.train.features.columns) {
        if (const std::optional<int> column = derivedColumnOf(table, feature)) {
            derived.push_back(*column);
        } else {
            fields.columns.push_back(typicalCell(feature));
        }
    }
    for (const int source : derived.empty() ? derived : app::withSources(*table, derived)) {
        const Column& column = table->table.columns[source];
        if (table->info[source].formula.isEmpty() &&
            std::ranges::count(fields.columns, column.name, &Column::name) == 0) {
            fields.columns.push_back(typicalCell(takeRows(column, data.trainRows)));
        }
    }
    return fields;
}

/// The features' cells: the plain ones as `typicalFields` orders them, and the derived ones by their
/// formulas.
Table featuresOfFields(const Table& fields, const DatasetPtr& table, const Table& training,
                       QStringList& notices) {
    Sample wanted;
    for (const Column& feature : training.columns) {
        if (derivedColumnOf(table, feature)) {
            wanted.features.columns.push_back({feature.name, {}, feature.levels});
        }
    }
    if (wanted.features.columns.empty()) {
        return fields;
    }
    const Table derived =
        app::matchNewRows(*app::makeDataset(tr("New case"), fields), *table, wanted).features;
    Table row;
    auto nextField = fields.columns.begin();
    auto nextDerived = derived.columns.begin();
    for (const Column& feature : training.columns) {
        const bool isDerived = nextDerived != derived.columns.end() && nextDerived->name == feature.name;
        row.columns.push_back(isDerived ? *nextDerived++ : *nextField++);
        if (isDerived && isGap(row.columns.back().values.front())) {
            notices << tr("“%1” is undefined for this case, so it is a gap.")
                           .arg(QString::fromStdString(feature.name));
        }
    }
    return row;
}

QStringList featuresOutsideRange(const Table& row, const Table& training) {
    QStringList names;
    for (std::size_t index = 0; index < row.columns.size(); ++index) {
        const Column& seen = training.columns[index];
        const double value = row.columns[index].values.front();
        if (!seen.isCategory() && !isGap(value) &&
            (std::ranges::none_of(seen.values, [value](double each) { return each <= value; }) ||
             std::ranges::none_of(seen.values, [value](double each) { return each >= value; }))) {
            names << QString::fromStdString(seen.name);
        }
    }
    return names;
}

} // namespace

Setting caseSetting() {
    return Setting::newCase(caseKey, tr("New case"))
        .help(tr(
            "The row to predict. A field left empty takes the training rows’ median, or their most common level."))
        .resetBy({tableKey});
}

void NewCase::describeIn(Frame& frame) const {
    frame.controls[caseKey.id] = form;
    frame.notices = notices + frame.notices;
}

Change NewCase::with(const QString& name, double number) const {
    QStringList values = ui::givenValues(std::get<QStringList>(*form.value), form.fields);
    if (const auto field = std::ranges::find(form.fields, name, &ui::CaseField::name);
        field != form.fields.end() && field->levels.isEmpty()) {
        values[field - form.fields.begin()] =
            ui::readCaseNumber(field->value) ? app::numberName(number) : app::dateText(number);
    }
    return caseKey.to(ui::caseEntries(form.fields, values));
}

NewCase newCaseOf(const DatasetPtr& table, const SplitSample& data, const QStringList& entries) {
    NewCase result;
    Table fields = typicalFields(table, data);
    const QStringList given = fillCase(fields, table, entries, result.notices);
    result.row = featuresOfFields(fields, table, data.train.features, result.notices);
    for (const Column& cell : fields.columns) {
        result.form.fields.push_back(
            {QString::fromStdString(cell.name), caseCellText(cell, cell.values.front()), levelNamesOf(cell)});
    }
    result.form.value = ui::caseEntries(result.form.fields, given);
    result.outsideRange = featuresOutsideRange(result.row, data.train.features);
    return result;
}

} // namespace sentei::labs
