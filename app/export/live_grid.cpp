#include "app/export/live_grid.h"

#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/labs/catalogue.h"
#include "widgets/model/date_ticks.h"
#include "widgets/model/number_text.h"
#include "widgets/model/parameter_text.h"
#include "widgets/model/printable.h"

#include <cmath>
#include <ranges>
#include <set>

namespace sentei::app {
namespace {

using ParameterType = ui::Parameter::Type;

constexpr int usualPositions = 41;
constexpr int fewestPositions = 3;

ui::ControlHint hintOf(const ui::Frame& frame, const QString& id) {
    return frame.controls.contains(id) ? frame.controls.at(id) : ui::ControlHint();
}

bool hasSlider(const ui::Parameter& parameter) {
    return parameter.type == ParameterType::Number || parameter.type == ParameterType::Integer;
}

std::vector<double> stopsOf(const ui::Parameter& parameter, const ui::ControlHint& hint, double now) {
    if (parameter.input == ui::Parameter::Input::Redraw) {
        const double first = std::min(now, parameter.maximum - 4);
        return {first, first + 1, first + 2, first + 3, first + 4};
    }
    return hint.stops.empty() ? ui::sliderStops(parameter) : hint.stops;
}

/// At most `count` of the stops, evenly spread, where each of `kept` takes the place of its nearest.
std::set<double> thinnedStops(const std::vector<double>& stops, int count, const std::set<double>& kept) {
    std::set<double> chosen;
    const double stride = static_cast<double>(stops.size() - 1) / (count - 1);
    for (int place = 0; place < count; ++place) {
        chosen.insert(stops[std::lround(place * stride)]);
    }
    for (const double value : kept) {
        std::vector<double> inner(chosen.begin(), chosen.end());
        std::erase_if(inner, [&](double stop) {
            return kept.contains(stop) || stop == stops.front() || stop == stops.back();
        });
        if (chosen.insert(value).second && std::ssize(chosen) > count && !inner.empty()) {
            chosen.erase(
                std::ranges::min(inner, {}, [value](double stop) { return std::abs(stop - value); }));
        }
    }
    return chosen;
}

/// None where the parameter is neither a slider nor a choice.
std::vector<std::pair<ui::Value, QString>> labelledValues(const ui::Parameter& parameter,
                                                          const ui::ControlHint& hint, const ui::Value& now,
                                                          const ui::Value& goal, int count) {
    std::vector<std::pair<ui::Value, QString>> values;
    if (hasSlider(parameter)) {
        const double number = std::get<double>(now);
        for (const double stop :
             thinnedStops(stopsOf(parameter, hint, number), count, {number, std::get<double>(goal)})) {
            const bool isExact = QString::number(stop, 'g', 4).toDouble() == stop && std::abs(stop) >= 1e-3;
            const QString text = isExact ? ui::valueText(stop).replace(u'-', u'−') : ui::numberText(stop);
            values.emplace_back(stop, hint.isDate ? ui::momentText(stop) : text);
        }
    } else if (parameter.type == ParameterType::Toggle) {
        values = {{false, App::tr("Off")}, {true, App::tr("On")}};
    } else if (parameter.type == ParameterType::Column) {
        for (const QString& column : hint.columns) {
            values.emplace_back(column, ui::printable(column));
        }
    }
    for (const ui::Choice& choice : parameter.choices) {
        values.emplace_back(choice.id, choice.label);
    }
    return values;
}

LiveControl liveControl(const ui::Parameter& parameter, const labs::Scene& scene, const ui::Frame& frame,
                        const LiveRequest& request, int count) {
    const QString& id = parameter.id;
    const ui::ControlHint hint = hintOf(frame, id);
    const ui::Value now = hint.value.value_or(scene.at(id));
    const ui::Value goal = request.goal.contains(id) ? request.goal.at(id) : now;
    LiveControl control{id, parameter.label, hasSlider(parameter)};
    for (const auto& [value, label] : labelledValues(parameter, hint, now, goal, count)) {
        const int place = static_cast<int>(control.positions.size());
        control.opening = value == now ? place : control.opening;
        control.goal = value == goal ? place : control.goal;
        control.positions.push_back({ui::valueText(value), label, {{id, value}}});
    }
    return control;
}

/// Nothing where it is left to the export.
std::optional<int> positionsAskedFor(const QString& entry) {
    if (!entry.contains(u':')) {
        return std::nullopt;
    }
    const int count = entry.section(u':', 1).toInt();
    if (count < fewestPositions || count > LiveGrid::mostFrames) {
        throw UserError(
            App::tr("In “%1”, the colon must be followed by a number of positions, from %2 to %3.")
                .arg(entry, QString::number(fewestPositions), QString::number(LiveGrid::mostFrames)));
    }
    return count;
}

[[noreturn]] void refuseGrid(const LiveGrid& grid) {
    const LiveControl& longest = *std::ranges::max_element(
        grid.controls, {}, [](const LiveControl& control) { return control.positions.size(); });
    throw UserError(
        App::tr(
            "These controls need %1 frames, and the limit is %2. Drop %3, which has %4 positions, or give a slider fewer, as in lambda:11.")
            .arg(QString::number(grid.size()), QString::number(LiveGrid::mostFrames), longest.id,
                 QString::number(longest.positions.size())));
}

} // namespace

ui::Frame ExportJob::frameOf(const labs::Scene& scene) {
    ui::Frame frame;
    offload([&] { frame = labs::labNamed(scene.lab).compute(scene, context); });
    return frame;
}

int LiveGrid::size() const {
    qint64 frames = 1;
    for (const LiveControl& control : controls) {
        frames = std::min<qint64>(frames * std::ssize(control.positions), std::numeric_limits<int>::max());
    }
    return static_cast<int>(frames);
}

labs::Scene LiveGrid::sceneAt(int index) const {
    std::map<QString, ui::Value> values;
    bool isOpening = true;
    for (const LiveControl& control : std::views::reverse(controls)) {
        const auto [rest, place] = std::div(index, static_cast<int>(control.positions.size()));
        values.insert(control.positions[place].values.begin(), control.positions[place].values.end());
        isOpening = isOpening && place == control.opening;
        index = rest;
    }
    // Setting a value by hand would end the lab's own choice of it.
    return isOpening ? opening : labs::labNamed(opening.lab).withValues(opening, values);
}

LiveGrid liveGrid(const labs::Scene& scene, const ui::Frame& frame, const LiveRequest& request) {
    if (request.controls.size() > LiveGrid::mostControls) {
        throw UserError(App::tr("At most %1 controls can be live. Drop %2.")
                            .arg(QString::number(LiveGrid::mostControls),
                                 request.controls.mid(LiveGrid::mostControls).join(u", ")));
    }
    const labs::Lab lab = labs::labNamed(scene.lab);
    const auto gridWith = [&](int positions) {
        LiveGrid grid{scene};
        for (const QString& entry : request.controls) {
            const ui::Parameter& parameter = lab.setting(entry.section(u':', 0, 0)).parameter;
            LiveControl control =
                liveControl(parameter, scene, frame, request, positionsAskedFor(entry).value_or(positions));
            if (control.positions.empty() ||
                std::ranges::count(grid.controls, control.id, &LiveControl::id) > 0) {
                throw UserError(App::tr("%1 cannot be live here. Choose among %2, each once.")
                                    .arg(control.id, possibleLiveControls(scene, frame).join(u", ")));
            }
            grid.controls.push_back(std::move(control));
        }
        return grid;
    };
    LiveGrid grid = gridWith(usualPositions);
    for (int positions = usualPositions - 1; positions >= fewestPositions && grid.size() > request.frames;
         --positions) {
        grid = gridWith(positions);
    }
    if (grid.size() > LiveGrid::mostFrames) {
        refuseGrid(grid);
    }
    return grid;
}

QStringList possibleLiveControls(const labs::Scene& scene, const ui::Frame& frame) {
    const auto isPicked = [&frame](const QString& id) {
        return std::ranges::any_of(frame.figures, [&id](const ui::Figure& figure) {
            const auto* plot = std::get_if<ui::Plot>(&figure.content);
            return plot != nullptr && plot->picker.parameter == id;
        });
    };
    const labs::Lab lab = labs::labNamed(scene.lab);
    std::multimap<std::tuple<bool, bool, bool>, QString> byRank;
    for (const labs::Setting& setting : lab.settings) {
        const ui::Parameter& parameter = setting.parameter;
        if (lab.shows(setting, scene) && hintOf(frame, parameter.id).applies &&
            liveControl(parameter, scene, frame, {}, usualPositions).positions.size() > 1) {
            const bool isSlid = hasSlider(parameter) && parameter.input != ui::Parameter::Input::Redraw;
            byRank.emplace(
                std::tuple(!isPicked(parameter.id), setting.place != labs::Setting::Place::Main, !isSlid),
                parameter.id);
        }
    }
    QStringList ids;
    for (const auto& [rank, id] : byRank) {
        ids << id;
    }
    return ids;
}

} // namespace sentei::app
