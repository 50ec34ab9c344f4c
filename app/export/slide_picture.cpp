#include "app/export/slide_picture.h"

#include "app/labs/catalogue.h"
#include "app/scenes/slide_parts.h"

namespace sentei::app {

Picture slidePicture(const Slide& slide, const ui::Frame& frame, const QString& place) {
    Picture picture{.title = slide.title.text(), .question = place, .dress = dressOf(slide)};
    if (slide.isText()) {
        return picture;
    }
    if (picture.title.isEmpty()) {
        picture.title = labs::labNamed(slide.scene.lab).title;
    }
    picture.frame =
        withOnlyEnlarged(withChosenParts(ui::veiled(frame, slide.veil), slide.parts), slide.enlarged);
    return picture;
}

ui::Frame withPinnedCurves(ui::Frame frame, const Slide& slide, labs::Context& context) {
    if (!slide.pinned) {
        return frame;
    }
    return ui::withGhosts(std::move(frame), labs::labNamed(slide.scene.lab).compute(*slide.pinned, context));
}

} // namespace sentei::app
