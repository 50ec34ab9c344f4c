#include "app/scenes/value_json.h"

#include "app/common/translation.h"
#include "app/tables/table_limits.h"
#include "widgets/model/parameter_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sentei::app {
namespace {

struct JsonWriter {
    QJsonValue operator()(double number) const { return number; }
    QJsonValue operator()(int row) const { return row; }
    QJsonValue operator()(bool on) const { return on; }
    QJsonValue operator()(const QString& text) const { return text; }
    QJsonValue operator()(const ui::PlacedPoint& point) const {
        return QJsonObject{{"row", point.row}, {"x", point.at.x}, {"y", point.at.y}};
    }
    QJsonValue operator()(const std::ranges::range auto& list) const {
        QJsonArray items;
        for (const auto& item : list) {
            items.append((*this)(item));
        }
        return items;
    }
};

/// Of the parameter's type, but not yet known to be in its range.
ui::Value uncheckedValue(const JsonNode& node, const ui::Parameter& parameter) {
    constexpr int lastRow = std::numeric_limits<int>::max();
    if (parameter.type == ui::Parameter::Type::Rows) {
        std::vector<int> rows;
        for (const JsonNode& item : node.items(maxRows)) {
            rows.push_back(item.integer(0, lastRow));
        }
        return rows;
    }
    if (parameter.type == ui::Parameter::Type::Points) {
        std::vector<ui::PlacedPoint> points;
        for (const JsonNode& item : node.items(maxRows)) {
            points.push_back({item["row"].integer(0, lastRow), {item["x"].number(), item["y"].number()}});
        }
        return points;
    }
    if (std::holds_alternative<double>(parameter.initial)) {
        return node.number();
    }
    if (std::holds_alternative<bool>(parameter.initial)) {
        return node.flag();
    }
    return std::holds_alternative<QString>(parameter.initial) ? ui::Value(node.text())
                                                              : ui::Value(node.texts());
}

} // namespace

std::map<QString, ui::Value> valuesIn(const JsonNode& node, const labs::Lab& lab) {
    QStringList ids;
    for (const labs::Setting& setting : lab.settings) {
        ids << setting.parameter.id;
    }
    node.allowOnly(ids);
    std::map<QString, ui::Value> values;
    for (const QString& id : node.keys()) {
        const ui::Parameter& parameter = lab.setting(id).parameter;
        const ui::Value value = uncheckedValue(node[id], parameter);
        const std::optional<ui::Value> checked = ui::readValue(parameter, ui::valueText(value));
        if (!checked) {
            node[id].fail(ui::refusal(parameter, id, ui::valueText(value)));
        }
        // Columns' names and levels may hold commas, so they are kept as they came.
        const bool holdsUsersText =
            parameter.type == ui::Parameter::Type::Columns || parameter.type == ui::Parameter::Type::Case;
        values[id] = holdsUsersText ? value : *checked;
    }
    return values;
}

using labs::Lab;

const Lab& labIn(const JsonNode& node, const std::vector<labs::Lab>& all) {
    const auto found = std::ranges::find(all, node.text(), &labs::Lab::id);
    if (found == all.end()) {
        node.fail(App::tr("This version of Sentei has no lab “%1”.").arg(node.text()));
    }
    return *found;
}

QJsonValue toJson(const ui::Value& value) {
    return std::visit(JsonWriter(), value);
}

QJsonValue toJson(const ui::Readout& readout) {
    return std::visit(JsonWriter(), readout.value);
}

} // namespace sentei::app
