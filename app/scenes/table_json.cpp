#include "app/scenes/table_json.h"

#include "app/common/translation.h"
#include "app/tables/formula_tokens.h"
#include "app/tables/reading/open_dataset.h"
#include "app/tables/table_limits.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

#include <algorithm>

namespace sentei::app {
namespace {

QJsonObject columnJson(const Column& column, const ColumnInfo& info) {
    QJsonArray values;
    for (const double value : column.values) {
        values.append(isGap(value) ? QJsonValue() : QJsonValue(value));
    }
    QJsonArray levels;
    for (const std::string& level : column.levels) {
        levels.append(QString::fromStdString(level));
    }
    QJsonArray strays;
    for (const StrayCell& stray : info.strays) {
        strays.append(QJsonObject{{"row", stray.row}, {"text", QString::fromStdString(stray.text)}});
    }
    return {{"name", QString::fromStdString(column.name)},
            {"label", info.type == ColumnType::Label},
            {"date", column.isDate},
            {"feature", info.isDefaultFeature},
            {"notice", info.notice},
            {"formula", info.formula},
            {"levels", levels},
            {"values", values},
            {"strays", strays}};
}

Column columnIn(const JsonNode& node) {
    Column column{.name = node["name"].text().toStdString()};
    for (const QString& level : node["levels"].texts()) {
        column.levels.push_back(level.toStdString());
    }
    if (std::ranges::adjacent_find(column.levels, std::greater_equal()) != column.levels.end()) {
        node["levels"].fail(App::tr("Levels must differ, and be in code-point order."));
    }
    column.isDate = !node["date"].isAbsent() && node["date"].flag() && !column.isCategory();
    const QJsonArray values = node["values"].raw().toArray();
    if (values.size() > maxRows) {
        node["values"].fail(App::tr("There are more rows than the limit of %1.").arg(maxRows));
    }
    for (const QJsonValue cell : values) {
        const double value = cell.toDouble(gap);
        const bool isLevel =
            value >= 0 && value < static_cast<double>(column.levels.size()) && value == std::round(value);
        if (!cell.isNull() && !(column.isCategory() ? isLevel : std::isfinite(value))) {
            node["values"][QString::number(column.values.size())].fail(
                App::tr("A number, a level’s index or null is needed."));
        }
        column.values.push_back(value);
    }
    return column;
}

void readColumnInfo(const JsonNode& node, int rowCount, ColumnInfo& info) {
    info.type = node["label"].flag() ? ColumnType::Label : info.type;
    info.isDefaultFeature = node["feature"].flag();
    info.notice = node["notice"].optionalText();
    for (const JsonNode& stray : node["strays"].items(rowCount)) {
        const int afterLast = info.strays.empty() ? 0 : info.strays.back().row + 1;
        info.strays.push_back(
            {stray["row"].integer(afterLast, rowCount - 1), stray["text"].text().toStdString()});
    }
    info.missing -= static_cast<int>(info.strays.size());
}

/// The saved values stand. A formula that no longer reads, as after a change of type, is only forgotten.
void restoreFormula(const QString& formula, int column, Dataset& dataset) {
    try {
        dataset.info[column].madeFrom = columnsInFormula(formulaTokens(dataset, formula, column));
        dataset.info[column].formula = formula;
    } catch (const FormulaError&) {
        dataset.info[column].formula.clear();
    }
}

DatasetPtr wholeTableIn(const JsonNode& node) {
    const std::vector<JsonNode> columns = node["columns"].items(maxColumns);
    Table table;
    QSet<QString> names;
    for (const JsonNode& column : columns) {
        table.columns.push_back(columnIn(column));
        names << column["name"].text();
        if (table.columns.back().values.size() != table.rowCount() ||
            names.size() != std::ssize(table.columns) || names.contains(QString())) {
            column.fail(App::tr("Columns need different names and the same length."));
        }
    }
    if (table.rowCount() == 0) {
        node.fail(App::tr("The table is empty."));
    }
    // Nothing else holds it yet, and copying a large table would double its memory.
    const auto dataset = std::const_pointer_cast<Dataset>(makeDataset(node["name"].text(), std::move(table)));
    dataset->defaultTarget = node["target"].optionalText();
    dataset->defaultFeatures = node["features"].texts();
    dataset->credit = node["credit"].optionalText();
    dataset->notices = node["notices"].texts();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        readColumnInfo(columns[index], dataset->rowCount(), dataset->info[index]);
        if (const QString formula = columns[index]["formula"].optionalText(); !formula.isEmpty()) {
            restoreFormula(formula, static_cast<int>(index), *dataset);
        }
    }
    return dataset;
}

} // namespace

QJsonValue toJson(const Dataset& dataset) {
    if (dataset.isBundled) {
        return QJsonObject{{"bundled", dataset.name}};
    }
    QJsonArray columns;
    for (int column = 0; column < dataset.columnCount(); ++column) {
        columns.append(columnJson(dataset.table.columns[column], dataset.info[column]));
    }
    return QJsonObject{{"name", dataset.name},
                       {"target", dataset.defaultTarget},
                       {"features", QJsonArray::fromStringList(dataset.defaultFeatures)},
                       {"credit", dataset.credit},
                       {"notices", QJsonArray::fromStringList(dataset.notices)},
                       {"columns", columns}};
}

DatasetPtr tableIn(const JsonNode& node) {
    return node["bundled"].isAbsent() ? wholeTableIn(node) : bundledDataset(node["bundled"].text());
}

} // namespace sentei::app
