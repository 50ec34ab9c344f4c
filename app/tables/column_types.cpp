#include "app/tables/column_types.h"

#include "app/common/translation.h"
#include "app/tables/dates.h"
#include "app/tables/levels.h"

#include <algorithm>
#include <cmath>

namespace sentei::app {
namespace {

double levelDate(const std::string& level) {
    const DateReading reading = readDate(level);
    return reading.isAmbiguous() ? gap : std::fmax(reading.dayFirst, reading.monthFirst);
}

Column numbersOrRefusal(const Column& category) {
    if (std::optional<Column> numbers = asNumbers(category)) {
        return std::move(*numbers);
    }
    const auto text = std::ranges::find_if(category.levels, isGap, levelNumber);
    throw UserError(App::tr("“%1” cannot be a column of numbers: it holds text, such as “%2”.")
                        .arg(QString::fromStdString(category.name), excerpt(*text)));
}

} // namespace

double levelNumber(const std::string& level) {
    bool isNumber = false;
    const double number = QString::fromStdString(level).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? number : gap;
}

std::optional<Column> asNumbers(const Column& category) {
    const bool isDate = std::ranges::any_of(category.levels, isGap, levelNumber);
    std::vector<double> numberOfLevel;
    for (const std::string& level : category.levels) {
        numberOfLevel.push_back(isDate ? levelDate(level) : levelNumber(level));
        if (isGap(numberOfLevel.back())) {
            return std::nullopt;
        }
    }
    Column numbers{.name = category.name, .values = category.values, .isDate = isDate};
    for (double& value : numbers.values) {
        value = isGap(value) ? gap : numberOfLevel[static_cast<int>(value)];
    }
    return numbers;
}

void setColumnType(Dataset& dataset, int column, ColumnType type) {
    Column& values = dataset.table.columns.at(column);
    ColumnInfo& info = dataset.info.at(column);
    if (info.type == type) {
        return;
    }
    if (info.missing == dataset.rowCount()) {
        throw UserError(App::tr("The column “%1” is empty, so it has no type to change.")
                            .arg(dataset.columnName(column)));
    }
    if (type == ColumnType::Number && values.isCategory()) {
        values = numbersOrRefusal(values);
    } else if (type == ColumnType::Category && !values.isCategory()) {
        values = asCategory(values, info.strays);
        info.strays.clear();
    }
    dataset.isBundled = false;
    info.type = type;
    info.isDefaultFeature = type != ColumnType::Label;
    info.notice.clear();
    if (type == ColumnType::Label) {
        info.notice = App::tr("The column “%1” is a label, not a feature.").arg(dataset.columnName(column));
        dataset.defaultFeatures.removeAll(dataset.columnName(column));
    }
}

DatasetPtr withColumnType(const Dataset& dataset, int column, ColumnType type) {
    auto changed = std::make_shared<Dataset>(dataset);
    setColumnType(*changed, column, type);
    return changed;
}

} // namespace sentei::app
