#include "app/scenes/slide_parts.h"

#include <QDir>

#include <algorithm>

namespace sentei::app {
namespace {

void shareRoomAmong(std::vector<ui::Figure>& figures) {
    const int count = static_cast<int>(figures.size());
    if (count == 2) {
        // The wider stays the wider, as a tree beside its curve must.
        const double first = figures[0].area.width();
        const double share = std::clamp(first / (first + figures[1].area.width()), 0.4, 0.6);
        figures[0].area = {0, 0, share, 1};
        figures[1].area = {share, 0, 1 - share, 1};
    } else if (count == 3) {
        figures[0].area = {0, 0, 0.55, 1};
        figures[1].area = {0.55, 0, 0.45, 0.5};
        figures[2].area = {0.55, 0.5, 0.45, 0.5};
    } else {
        const int columns = (count + 1) / 2;
        const double width = 1.0 / columns;
        const double height = count == 1 ? 1 : 0.5;
        for (int index = 0; index < count; ++index) {
            const int row = index / columns;
            figures[index].area = {(index % columns) * width, row * height, width, height};
        }
    }
}

} // namespace

ui::Frame withChosenParts(ui::Frame frame, const SlideParts& parts) {
    std::vector<ui::Figure> chosen;
    for (const QString& id : parts.figures) {
        if (const auto found = std::ranges::find(frame.figures, id, &ui::Figure::id);
            found != frame.figures.end()) {
            chosen.push_back(*found);
        }
    }
    if (chosen.empty()) {
        return frame;
    }
    if (chosen.size() < frame.figures.size()) {
        shareRoomAmong(chosen);
    }
    frame.figures = std::move(chosen);
    return frame;
}

ui::Frame withOnlyEnlarged(ui::Frame frame, const QString& figure) {
    return withChosenParts(std::move(frame), {.figures = {figure}});
}

ui::SlideDress dressOf(const Slide& slide) {
    if (slide.isText()) {
        return {.page = ui::PageText{slide.words.text(), slide.formula}};
    }
    const qsizetype count = slide.enlarged.isEmpty() ? slide.parts.figures.size() : 1;
    const double scaleOfSeveral = count == 2 ? 1.1 : 1;
    return {.question = slide.words.text(),
            .hasReadouts = slide.parts.hasReadouts,
            .figureScale = count == 1 ? 1.25 : scaleOfSeveral};
}

bool canSweep(const ui::Parameter& parameter) {
    using Type = ui::Parameter::Type;
    return (parameter.type == Type::Number || parameter.type == Type::Integer) &&
           parameter.input != ui::Parameter::Input::Redraw;
}

QStringList formulaNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(":/formulas").entryInfoList({"*.svg"}, QDir::Files, QDir::Name)) {
        names << file.completeBaseName();
    }
    return names;
}

} // namespace sentei::app
