#include "app/export/slide_picture.h"

#include "app/export/live_grid.h"
#include "app/scenes/slide_parts.h"

namespace sentei::app {

Picture slidePicture(const Slide& slide, const ui::Frame& frame, const QString& place) {
    Picture picture{.title = shownTitleOf(slide), .question = place, .dress = dressOf(slide)};
    if (slide.isText()) {
        return picture;
    }
    picture.frame =
        withOnlyEnlarged(withChosenParts(ui::veiled(frame, slide.veil), slide.parts), slide.enlarged);
    return picture;
}

Picture studentsPicture(const Slide& slide, const ui::Frame& frame, const QString& place) {
    Picture picture = slidePicture(slide, frame, place);
    if (slide.veil.answer && slide.parts.isRevealed && !picture.frame.figures.empty()) {
        picture.frame.figures.resize(1);
    }
    return picture;
}

QStringList liveControlsOf(const Slide& slide, const ui::Frame& frame) {
    const QStringList possible = possibleLiveControls(slide.scene, frame);
    QStringList ids =
        QStringList(slide.parts.sweep) +
        slide.parts.controls.value_or(slide.parts.sweep.isEmpty() ? possible.mid(0, 1) : QStringList());
    ids.removeDuplicates();
    ids.removeIf([&possible](const QString& id) { return !possible.contains(id); });
    return ids.mid(0, LiveGrid::mostControls);
}

ui::Frame withPinnedCurves(ui::Frame frame, const Slide& slide, labs::Context& context) {
    if (!slide.pinned) {
        return frame;
    }
    return ui::withGhosts(std::move(frame), labs::labNamed(slide.scene.lab).compute(*slide.pinned, context));
}

} // namespace sentei::app
