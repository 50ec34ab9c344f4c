#include "app/cli/column_options.h"
#include "app/cli/command.h"
#include "app/cli/table_options.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/tables/dates.h"
#include "app/tables/levels.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sentei::app {
namespace {

QJsonObject datasetJson(const Dataset& dataset) {
    QJsonArray columns;
    for (int column = 0; column < dataset.columnCount(); ++column) {
        const ColumnInfo& info = dataset.info[column];
        QJsonObject json{{"name", dataset.columnName(column)},
                         {"type", columnTypeId(info.type)},
                         {"date", dataset.table.columns[column].isDate},
                         {"missing", info.missing}};
        if (!info.formula.isEmpty()) {
            json["formula"] = info.formula;
        }
        columns.append(json);
    }
    return {{"rows", dataset.rowCount()}, {"columns", columns}};
}

QList<QStringList> layoutFacts(const TableLayout& layout) {
    const QStringList encoding{App::tr("Encoding"), layout.encoding};
    const QStringList header{App::tr("Header line"),
                             layout.headerLine > 0 ? QString::number(layout.headerLine) : App::tr("none")};
    if (layout.format == TableFormat::Workbook) {
        return {{App::tr("Sheet"), layout.sheet}, header};
    }
    if (layout.format == TableFormat::Arff) {
        return {encoding};
    }
    const QString separator = layout.separator == '\t' ? App::tr("tab") : QString(layout.separator);
    return {encoding,
            {App::tr("Separator"), layout.separator == runsOfSpaces ? App::tr("spaces") : separator},
            header};
}

QString columnTypeName(ColumnType type) {
    if (type == ColumnType::Number) {
        return App::tr("number");
    }
    return type == ColumnType::Category ? App::tr("category") : App::tr("label");
}

QString valueSummary(const Column& column) {
    if (column.isCategory()) {
        std::string listed = column.levels.front();
        if (column.levels.size() > 1) {
            listed += (column.levels.size() > 2 ? " … " : ", ") + column.levels.back();
        }
        return QStringLiteral("%1 (%2)").arg(excerpt(listed), QString::number(column.levels.size()));
    }
    double least = gap;
    double most = gap;
    for (const double value : column.values) {
        least = std::fmin(least, value);
        most = std::fmax(most, value);
    }
    if (column.isDate && !isGap(least)) {
        return App::tr("%1 to %2").arg(dateText(least), dateText(most));
    }
    return isGap(least) ? numberText(gap)
                        : App::tr("%1 to %2").arg(numberText(least, 10), numberText(most, 10));
}

QString datasetText(const Dataset& dataset) {
    QList<QStringList> facts{{App::tr("Table"), dataset.name},
                             {App::tr("Rows"), QString::number(dataset.rowCount())}};
    if (dataset.credit.isEmpty()) {
        facts.append(layoutFacts(dataset.layout));
    }
    if (!dataset.defaultTarget.isEmpty()) {
        facts.append({App::tr("Target"), dataset.defaultTarget});
    }
    if (!dataset.credit.isEmpty()) {
        facts.append({App::tr("Credit"), dataset.credit});
    }
    QList<QStringList> columns{{App::tr("Column"), App::tr("Type"), App::tr("Values"), App::tr("Gaps")}};
    for (int column = 0; column < dataset.columnCount(); ++column) {
        const ColumnInfo& info = dataset.info[column];
        columns.append({dataset.columnName(column), columnTypeName(info.type),
                        valueSummary(dataset.table.columns[column]), QString::number(info.missing)});
    }
    return textTable(facts, 2) + u'\n' + textTable(columns, 3);
}

void runData(const Invocation& call) {
    const bool hasAutoRoles = wantsAutoRoles(call);
    const DatasetPtr dataset = withColumnOptions(
        call, openWithNotices(call, call.argument(), readOptionsOf(call)), {}, hasAutoRoles);
    call.notices(dataset->allNotices().mid(dataset->notices.size()));
    if (call.wantsJson()) {
        call.printJson(datasetJson(*dataset));
    } else {
        call.print(datasetText(*dataset));
    }
}

} // namespace

Command dataCommand() {
    return {.summary = App::tr("Show how a table is read."),
            .argument = "FILE|NAME",
            .options = tableOptions(),
            .run = runData};
}

} // namespace sentei::app
