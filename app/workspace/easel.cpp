#include "app/workspace/easel.h"

#include "app/labs/kit/table_settings.h"
#include "app/workspace/session.h"
#include "app/workspace/sheet.h"
#include "app/workspace/shown_rows.h"
#include "widgets/model/number_text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::app {
namespace {

/// Within the axis, and with no more digits than a hand can mean.
double paintedValue(double value, const ui::Axis& axis) {
    const double steps = std::pow(10, 4 - std::floor(std::log10(axis.to - axis.from)));
    const double rounded = std::round(value * steps) / steps;
    return std::max(axis.from, std::min(std::isfinite(rounded) ? rounded : value, axis.to));
}

/// The columns and classes that the lab chose for itself, such as those of its axes. With each new table it
/// would choose again, and they would swap under the brush.
std::map<QString, ui::Value> choicesOnShow(const Session& session, const Painting& painting) {
    const labs::Scene& scene = session.scene();
    const bool isBegun = scene.table && scene.table->name == painting.name;
    const auto isOfPainting = [&](const std::string& name) {
        return std::ranges::count(painting.target().levels, name) > 0 ||
               std::ranges::count(painting.table.columns, name, &Column::name) > 0;
    };
    std::map<QString, ui::Value> choices;
    const auto keep = [&](const QString& id, const ui::Value& value) {
        const labs::Setting* setting = session.lab().findSetting(id);
        const QString* name = std::get_if<QString>(&value);
        if (setting != nullptr && setting->parameter.type == ui::Parameter::Type::Column &&
            id != labs::targetKey.id && name != nullptr && isOfPainting(name->toStdString())) {
            choices[id] = value;
        }
    };
    for (const auto& [id, hint] : session.frame().controls) {
        if (hint.value && hint.applies) {
            keep(id, *hint.value);
        }
    }
    if (isBegun) {
        // What an earlier dab settled outlasts a moment when the lab could not follow it.
        for (const auto& [id, value] : scene.values) {
            keep(id, value);
        }
    }
    return choices;
}

} // namespace

Easel::Easel(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::frameChanged, this, &Easel::followFrame);
    connect(&session, &Session::labChanged, this, &Easel::endStroke);
}

bool Easel::isOffered() const {
    const labs::Scene& scene = session_.frameScene();
    return !isBarred_ && scene.lab == session_.scene().lab && canvasIn(session_.frame()) != nullptr &&
           session_.lab().offersTables(scene) &&
           (scene.table || session_.lab().viewOf(scene).generatedRows != nullptr);
}

void Easel::setBarred(bool barred) {
    if (std::exchange(isBarred_, barred) != barred) {
        setOn(isOn_);
    }
}

void Easel::setOn(bool on) {
    isOn_ = on && isOffered();
    stroke_.reset();
    wet_ = {};
    brush_.erases = false;
    followFrame();
    emit inked();
}

void Easel::setBrush(const ui::Brush& brush) {
    brush_ = brush;
    emit changed();
}

void Easel::followFrame() {
    if (stroke_) {
        return;
    }
    if (session_.frameScene().table == session_.scene().table) {
        wet_ = {};
    }
    const std::optional<Painting> shown =
        isOn_ && isOffered() ? paintingShownOn(*canvasIn(session_.frame()), session_) : std::nullopt;
    isOn_ = shown.has_value();
    if (shown) {
        fillPalette(*shown);
    }
    emit changed();
}

void Easel::fillPalette(const Painting& painting) {
    const Column& target = painting.target();
    const ui::Palette before = std::exchange(palette_, {.target = QString::fromStdString(target.name)});
    if (painting.hasTargetUp()) {
        return;
    }
    for (const std::string& level : target.levels) {
        if (palette_.classes.size() < mostPaintedClasses) {
            palette_.classes << QString::fromStdString(level);
        }
    }
    brush_.classIndex = brush_.classIndex < palette_.classes.size() ? brush_.classIndex : 0;
    palette_.mayAddClass = target.isCategory() && palette_.classes.size() < mostPaintedClasses;
    palette_.hasValues = !target.isCategory();
    std::vector<double> values = target.values;
    if (before.hasValues && before.target == palette_.target && painting.name == sheetOf_) {
        // What has been erased can be painted again.
        values.insert(values.end(), {before.low, before.high});
    }
    if (palette_.hasValues && !values.empty()) {
        const auto [low, high] = std::ranges::minmax(values);
        palette_.low = low;
        palette_.high = low < high ? high : low + std::max(1.0, std::abs(low));
    }
}

std::optional<Painting> Easel::takeUp(const ui::Plot& plot) {
    std::optional<Painting> painting = isOn_ ? paintingShownOn(plot, session_) : std::nullopt;
    if (painting) {
        sheet_ = {.x = plot.x, .y = plot.y, .canvas = plot.canvas};
        sheetOf_ = painting->name;
        fillPalette(*painting);
    }
    return painting;
}

std::optional<Painting> Easel::takeUpFirstCanvas() {
    const ui::Frame shown = over(session_.frame());
    const ui::Plot* plot = canvasIn(shown);
    return plot != nullptr ? takeUp(*plot) : std::nullopt;
}

void Easel::beginStroke(const ui::Plot& plot) {
    stroke_ = takeUp(plot);
    wet_ = {.style = {ui::Role::Train}};
    if (!palette_.classes.isEmpty()) {
        wet_.style = {.role = ui::Role::Category, .index = brush_.classIndex};
    }
}

bool Easel::spray(Painting& painting, ui::Xy at, ui::Xy reach) {
    // A click puts its one point within a pixel of the pointer. Clicks in a line would tie without that much.
    const double spread = wet_.points.empty() ? 0.02 : 0.4;
    const double x = paintedValue(at.x + spread * reach.x * scatter_.normal(), sheet_.x);
    const double y = paintedValue(at.y + spread * reach.y * scatter_.normal(), sheet_.y);
    const double outcome =
        palette_.hasValues ? paintedValue(palette_.valueAt(brush_.share), {{}, palette_.low, palette_.high})
                           : brush_.classIndex;
    if (!painting.add(x, y, outcome)) {
        emit said(tr("A painting holds at most %1 rows. Erase some to go on.")
                      .arg(ui::numberText(mostPaintedRows)));
        return false;
    }
    wet_.points.push_back({x, painting.table.columns[painting.up].values.back()});
    return true;
}

void Easel::sweep(const ui::Sweep& sweep) {
    if (!stroke_) {
        return;
    }
    Painting& painting = *stroke_;
    bool isChanged = false;
    for (const ui::Xy at : sweep.dabs) {
        const bool took = sweep.erases || brush_.erases
                              ? painting.erase({at.x, at.y}, {sweep.reach.x, sweep.reach.y})
                              : spray(painting, at, sweep.reach);
        isChanged = isChanged || took;
    }
    if (isChanged) {
        commit(painting);
        emit inked();
    }
}

void Easel::endStroke() {
    if (std::exchange(stroke_, std::nullopt)) {
        followFrame();
        emit inked();
    }
}

void Easel::blankSheet() {
    if (std::optional<Painting> painting = takeUpFirstCanvas(); painting && painting->rowCount() > 0) {
        painting->clear();
        brush_.erases = false;
        commit(*painting);
    }
}

void Easel::addClass() {
    if (std::optional<Painting> painting = takeUpFirstCanvas(); painting && palette_.mayAddClass) {
        painting->addClass();
        commit(*painting);
        fillPalette(*painting);
        setBrush({.classIndex = static_cast<int>(palette_.classes.size()) - 1});
    }
}

void Easel::commit(const Painting& painting) {
    const labs::Lab& lab = session_.lab();
    const labs::Scene& scene = session_.scene();
    if (scene.table && scene.table->name != painting.name &&
        scene.table->columnCount() > std::ssize(painting.table.columns)) {
        emit said(tr("The painting keeps only the plot’s columns. Undo brings back the whole table."));
    } else if (scene[labs::holdoutKey] > 0 && isPainting(scene.table)) {
        emit said(tr("While you draw, no rows are held out."));
    }
    // A share held out would hide some new points, and be drawn anew with each of them.
    const ChosenTable chosen{.dataset = painting.dataset(),
                             .target = QString::fromStdString(painting.target().name),
                             .holdout = 0,
                             .folds = scene[labs::foldsKey],
                             .seed = scene[labs::seedKey]};
    session_.setScene(lab.withValues(sceneOnTable(lab, scene, chosen), choicesOnShow(session_, painting)));
}

ui::Frame Easel::over(ui::Frame frame) const {
    if (!isOn_) {
        return frame;
    }
    if (frame.source.isEmpty()) {
        frame.source = QStringLiteral(" "); // Its line would push the figures up at the first dab.
    }
    makeRoomToPaint(frame.figures);
    const DatasetPtr& table = session_.scene().table;
    for (ui::Figure& figure : frame.figures) {
        auto* plot = std::get_if<ui::Plot>(&figure.content);
        if (plot == nullptr || !table || table->name != sheetOf_) {
            continue;
        }
        holdAxes(*plot, sheet_);
        if (plot->canvas == sheet_.canvas && !wet_.points.empty()) {
            plot->dots.push_back(wet_);
        }
    }
    return frame;
}

} // namespace sentei::app
