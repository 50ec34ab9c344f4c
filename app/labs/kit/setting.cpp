#include "app/labs/kit/setting.h"

#include <algorithm>

namespace sentei::labs {

using Type = Parameter::Type;

Setting Setting::number(const QString& id, const QString& label, double initial) {
    return {{.id = id, .type = Type::Number, .label = label, .initial = initial}};
}

Setting Setting::integer(const QString& id, const QString& label, int initial) {
    return {{.id = id, .type = Type::Integer, .label = label, .initial = static_cast<double>(initial)}};
}

Setting Setting::choice(const QString& id, const QString& label, std::vector<Choice> choices,
                        const QString& initial) {
    return {
        {.id = id, .type = Type::Choice, .label = label, .initial = initial, .choices = std::move(choices)}};
}

Setting Setting::toggle(const QString& id, const QString& label, bool initial) {
    return {{.id = id, .type = Type::Toggle, .label = label, .initial = initial}};
}

Setting Setting::of(Type type, const QString& id, const QString& label) {
    const std::map<Type, Value> empties{{Type::Column, QString()},
                                        {Type::Columns, QStringList()},
                                        {Type::Nodes, QStringList()},
                                        {Type::Rows, std::vector<int>()},
                                        {Type::Points, std::vector<PlacedPoint>()}};
    Setting setting{{.id = id, .type = type, .label = label, .initial = empties.at(type)}};
    if (type != Type::Column && type != Type::Columns) {
        setting.conditions.emplace_back(
            [id, empty = empties.at(type)](const Scene& scene) { return scene.at(id) != empty; });
    }
    return setting;
}

Setting&& Setting::range(double minimum, double maximum, double step) && {
    parameter.minimum = minimum;
    parameter.maximum = maximum;
    parameter.step = step;
    return std::move(*this);
}

Setting&& Setting::logRange(double minimum, double maximum, double decadesPerStep) && {
    parameter.input = Parameter::Input::LogSlider;
    return std::move(*this).range(minimum, maximum, decadesPerStep);
}

Setting&& Setting::orZero() && {
    parameter.takesZero = true;
    return std::move(*this);
}

Setting&& Setting::input(Parameter::Input kind) && {
    parameter.input = kind;
    return std::move(*this);
}

Setting&& Setting::help(const QString& text) && {
    parameter.help = text;
    return std::move(*this);
}

Setting&& Setting::underMore() && {
    place = Place::More;
    return std::move(*this);
}

Setting&& Setting::inDataList() && {
    place = Place::DataList;
    return std::move(*this);
}

Setting&& Setting::when(Condition condition) && {
    conditions.push_back(std::move(condition));
    return std::move(*this);
}

Setting&& Setting::resetBy(const QStringList& ids) && {
    resetters << ids;
    return std::move(*this);
}

Setting&& Setting::alsoSets(const QString& id, Value value) && {
    consequences[id] = std::move(value);
    return std::move(*this);
}

bool Setting::appliesTo(const Scene& scene) const {
    return std::ranges::all_of(conditions, [&](const Condition& holds) { return holds(scene); });
}

bool hasTable(const Scene& scene) {
    return scene.table != nullptr;
}

bool isGenerated(const Scene& scene) {
    return scene.table == nullptr;
}

Condition isOneOf(const QString& id, const QStringList& choices) {
    return [id, choices](const Scene& scene) { return choices.contains(scene.text(id)); };
}

} // namespace sentei::labs
