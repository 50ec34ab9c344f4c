#include "app/labs/kit/setting.h"

namespace sentei::labs {

Setting::Setting(AnyKey key, Parameter::Type type, const QString& label, Value initial)
    : parameter{.id = key.id, .type = type, .label = label, .initial = std::move(initial)} {}

Setting Setting::number(Key<double> key, const QString& label, double initial) {
    return {key, Parameter::Type::Number, label, initial};
}

Setting Setting::integer(Key<int> key, const QString& label, int initial) {
    return {key, Parameter::Type::Integer, label, static_cast<double>(initial)};
}

Setting Setting::toggle(Key<bool> key, const QString& label, bool initial) {
    return {key, Parameter::Type::Toggle, label, initial};
}

Setting Setting::column(Key<QString> key, const QString& label) {
    return {key, Parameter::Type::Column, label, QString()};
}

Setting Setting::columns(Key<QStringList> key, const QString& label) {
    return {key, Parameter::Type::Columns, label, QStringList()};
}

Setting Setting::newCase(Key<QStringList> key, const QString& label) {
    return {key, Parameter::Type::Case, label, QStringList()};
}

Setting Setting::nodes(Key<QStringList> key, const QString& label) {
    return Setting(key, Parameter::Type::Nodes, label, QStringList()).whileFilled();
}

Setting Setting::rows(Key<std::vector<int>> key, const QString& label) {
    return Setting(key, Parameter::Type::Rows, label, std::vector<int>()).whileFilled();
}

Setting Setting::points(Key<std::vector<PlacedPoint>> key, const QString& label) {
    return Setting(key, Parameter::Type::Points, label, std::vector<PlacedPoint>()).whileFilled();
}

Setting&& Setting::whileFilled() && {
    conditions.emplace_back(
        [id = id(), empty = parameter.initial](const Scene& scene) { return scene.at(id) != empty; });
    return std::move(*this);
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

Setting&& Setting::resetBy(const std::vector<AnyKey>& keys) && {
    for (const AnyKey key : keys) {
        resetters << key.id;
    }
    return std::move(*this);
}

Setting&& Setting::alsoSets(Change change) && {
    consequences.push_back(std::move(change));
    return std::move(*this);
}

} // namespace sentei::labs
