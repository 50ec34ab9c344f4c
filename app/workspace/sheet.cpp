#include "app/workspace/sheet.h"

#include "app/common/translation.h"
#include "app/tables/painting.h"

#include <algorithm>
#include <set>
#include <utility>

namespace sentei::app {

using ui::Axis, ui::Figure, ui::Frame, ui::Plot, ui::Xy;

namespace {

bool isCanvasFigure(const Figure& figure) {
    const auto* plot = std::get_if<Plot>(&figure.content);
    return plot != nullptr && plot->canvas;
}

Axis axisAround(const Column& column) {
    const QString title = QString::fromStdString(column.name);
    if (column.isCategory()) {
        Axis axis{title, -0.5, static_cast<double>(column.levels.size()) - 0.5};
        for (const std::string& level : column.levels) {
            axis.ticks.push_back({static_cast<double>(axis.ticks.size()), QString::fromStdString(level)});
        }
        return axis;
    }
    if (column.values.empty()) {
        return {title};
    }
    const auto [low, high] = std::ranges::minmax(column.values);
    const double spare = low < high ? (high - low) / 2 : 1;
    return {title, low - spare, high + spare, column.isDate ? Axis::Scale::Date : Axis::Scale::Linear};
}

std::vector<ui::Dots> paintedDots(const Column& x, const Column& y, const Column& target) {
    std::vector<ui::Dots> groups;
    groups.reserve(target.levels.size());
    for (const std::string& level : target.levels) {
        groups.push_back({.style = {.role = ui::Role::Category, .index = static_cast<int>(groups.size())},
                          .name = QString::fromStdString(level)});
    }
    if (groups.empty()) {
        groups.push_back({.style = {ui::Role::Train}});
    }
    for (std::size_t row = 0; row < x.values.size(); ++row) {
        ui::Dots& dots = groups[target.isCategory() ? static_cast<std::size_t>(target.values[row]) : 0];
        dots.points.push_back({x.values[row], y.values[row]});
        dots.links.push_back({.row = static_cast<int>(row)});
    }
    return groups;
}

/// Nothing unless the figure is a canvas for these columns.
std::optional<Plot> bareCanvas(const Figure& figure, const Dataset& painting, const Table& rows) {
    if (!isCanvasFigure(figure)) {
        return std::nullopt;
    }
    const Plot& earlier = std::get<Plot>(figure.content);
    const std::optional<int> x = painting.findColumn(earlier.canvas->xColumn);
    const std::optional<int> y = painting.findColumn(earlier.canvas->yColumn);
    if (!x || !y) {
        return std::nullopt;
    }
    Plot plot{.x = earlier.x,
              .y = earlier.y,
              .dots = paintedDots(rows.columns[*x], rows.columns[*y], rows.columns.back()),
              .canvas = earlier.canvas};
    holdAxes(plot, earlier);
    return plot;
}

/// Moves the ends of a level or upright line from the edges of one axis to those of a wider one.
void runOn(Xy& from, Xy& to, const Axis& drawn, const Axis& held, double Xy::* along) {
    double Xy::* other = along == &Xy::x ? &Xy::y : &Xy::x;
    if (from.*other != to.*other) {
        return;
    }
    for (double* end : {&(from.*along), &(to.*along)}) {
        if (*end == drawn.from) {
            *end = std::min(drawn.from, held.from);
        } else if (*end == drawn.to) {
            *end = std::max(drawn.to, held.to);
        }
    }
}

void holdAxis(Plot& plot, Axis& axis, Axis held, double Xy::* along) {
    for (const ui::Dots& dots : plot.dots) {
        for (const Xy point : dots.points) {
            held.from = std::min(held.from, point.*along);
            held.to = std::max(held.to, point.*along);
        }
    }
    const auto runOnAll = [&](std::vector<Xy>& points) {
        for (std::size_t index = 1; index < points.size(); ++index) {
            runOn(points[index - 1], points[index], axis, held, along);
        }
    };
    for (ui::Region& region : plot.regions) {
        runOnAll(region.outline);
        if (!region.outline.empty()) {
            runOn(region.outline.back(), region.outline.front(), axis, held, along);
        }
    }
    for (ui::Curve& curve : plot.curves) {
        runOnAll(curve.points);
    }
    for (ui::Segments& segments : plot.segments) {
        for (auto& [from, to] : segments.lines) {
            runOn(from, to, axis, held, along);
        }
    }
    axis.from = held.from;
    axis.to = held.to;
}

} // namespace

const Plot* canvasIn(const Frame& frame) {
    const auto found = std::ranges::find_if(frame.figures, isCanvasFigure);
    return found == frame.figures.end() ? nullptr : &std::get<Plot>(found->content);
}

bool isBarelyBegun(const Dataset& painting) {
    constexpr std::size_t fewRows = 4;
    const Column target = wholeRowsOf(painting.table).columns.back();
    return target.values.size() < fewRows || std::set(target.values.begin(), target.values.end()).size() < 2;
}

std::optional<Frame> bareSheet(const Frame& earlier, const Dataset& painting, const QString& reason) {
    const Table rows = wholeRowsOf(painting.table);
    if (rows.columns.size() < 2 || rows.columns[0].isCategory()) {
        return std::nullopt;
    }
    Frame frame{.sentence = rows.rowCount() == 0
                                ? App::tr("The sheet is blank. Draw some points, and the model will follow.")
                                : reason + u' ' + App::tr("Your points are kept."),
                .source = shownName(painting),
                .figures = earlier.figures,
                .controls = earlier.controls};
    // The choice of columns stands, but not what was worked out from other rows.
    std::erase_if(frame.controls, [](const auto& entry) {
        return !entry.second.value || std::holds_alternative<double>(*entry.second.value);
    });
    for (Figure& figure : frame.figures) {
        figure.content = bareCanvas(figure, painting, rows).value_or(Plot{.axesHidden = true});
        figure.title = isCanvasFigure(figure) ? App::tr("Your points") : figure.title;
    }
    if (canvasIn(frame) == nullptr) {
        frame.figures = {{"sheet", App::tr("Your points"),
                          Plot{.x = axisAround(rows.columns[0]),
                               .y = axisAround(rows.columns[1]),
                               .dots = paintedDots(rows.columns[0], rows.columns[1], rows.columns.back()),
                               .canvas = ui::Canvas{painting.columnName(0), painting.columnName(1)}}}};
        frame.controls.clear();
    }
    return frame;
}

bool isBareSheet(const Frame& frame) {
    // Every Frame of a lab's has a formula.
    return frame.formulas.empty() && canvasIn(frame) != nullptr;
}

void holdAxes(Plot& plot, const Plot& sheet) {
    if (!plot.canvas || !sheet.canvas) {
        return;
    }
    const auto hold = [&](const QString& column, Axis& axis, double Xy::* along) {
        // An axis of classes is as long as it has classes.
        if (axis.ticks.empty() && (column == sheet.canvas->xColumn || column == sheet.canvas->yColumn)) {
            holdAxis(plot, axis, column == sheet.canvas->xColumn ? sheet.x : sheet.y, along);
        }
    };
    hold(plot.canvas->xColumn, plot.x, &Xy::x);
    hold(plot.canvas->yColumn, plot.y, &Xy::y);
}

void makeRoomToPaint(std::vector<Figure>& figures) {
    const auto shareOf = [](const Figure& figure) { return figure.area.width() * figure.area.height(); };
    const auto canvas = std::ranges::find_if(figures, isCanvasFigure);
    const auto largest = std::ranges::max_element(figures, {}, shareOf);
    if (canvas == figures.end() || shareOf(*canvas) > 0.2 || shareOf(*largest) < 0.5) {
        return;
    }
    largest->area = {0, 0, 0.5, 1};
    canvas->area = {0.5, 0, 0.5, 1};
    figures = std::vector{*largest, *canvas};
}

} // namespace sentei::app
