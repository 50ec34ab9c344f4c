#include "widgets/model/sketch.h"

#include <algorithm>

namespace sentei::ui {

bool laySketchOver(Frame& frame, const std::vector<Figure>& sketch) {
    const auto placeOf = [&](const Figure& figure) {
        return std::ranges::find(frame.figures, figure.id, &Figure::id);
    };
    if (std::ranges::any_of(sketch,
                            [&](const Figure& figure) { return placeOf(figure) == frame.figures.end(); })) {
        return false;
    }
    for (const Figure& figure : sketch) {
        placeOf(figure)->content = figure.content;
    }
    frame.progress = Frame::Progress::Sketch;
    return true;
}

} // namespace sentei::ui
