#include "app/scenes/value_json.h"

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

} // namespace

QJsonValue toJson(const ui::Value& value) {
    return std::visit(JsonWriter(), value);
}

QJsonValue toJson(const ui::Readout& readout) {
    return std::visit(JsonWriter(), readout.value);
}

} // namespace sentei::app
