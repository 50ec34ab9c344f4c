#include "app/export/slide_picture.h"
#include "app/export/web/pages.h"
#include "app/export/web/web_page.h"
#include "app/labs/catalogue.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/printable.h"

namespace sentei::web {
namespace {

constexpr int framesOfSlide = 36;

QJsonArray slideWords(LivePageWriter& writer, const app::Slide& slide) {
    QJsonArray passages;
    for (const QString& line : slide.words.text().split(u'\n', Qt::SkipEmptyParts)) {
        const bool isBullet = line.startsWith(u"- ");
        QJsonObject passage = writer.passage(ui::asMarked(line.mid(isBullet ? 2 : 0)));
        passage["isBullet"] = isBullet;
        passages << passage;
    }
    if (!slide.formula.isEmpty()) {
        passages << writer.passage({}, slide.formula);
    }
    return passages;
}

void addSlide(LivePageWriter& writer, const app::Slide& slide, app::LiveRequest request,
              app::ExportJob& job) {
    QJsonObject step{{"title", ui::printable(slide.title.text())}, {"text", slideWords(writer, slide)}};
    if (!slide.isText()) {
        const labs::Lab lab = labs::labNamed(slide.scene.lab);
        const ui::Frame opening = job.frameOf(slide.scene);
        if (request.controls.isEmpty()) {
            request.controls = app::liveControlsOf(slide, opening);
        }
        const ui::Frame pinned = slide.pinned ? job.frameOf(*slide.pinned) : ui::Frame();
        step["live"] =
            writer.live(app::liveGrid(slide.scene, opening, request), [&](const labs::Scene& /*scene*/,
                                                                          const ui::Frame& frame) {
                return writer.shown(app::studentsPicture(slide, ui::withGhosts(frame, pinned)).frame);
            });
        if (slide.title.text().isEmpty()) {
            step["title"] = lab.title;
            step["subtitle"] = lab.question;
        }
    }
    writer.addStep(step);
}

} // namespace

Page labPage(const app::Slide& slide, const QStringList& controls, app::ExportJob& job) {
    LivePageWriter writer(job, 1);
    addSlide(writer, slide, {controls}, job);
    return writer.finish(app::slidePicture(slide, {}).title);
}

Page deckPage(const app::Deck& deck, app::ExportJob& job, const Neighbours& neighbours) {
    LivePageWriter writer(job, static_cast<int>(deck.size()));
    for (const app::Slide& slide : deck) {
        addSlide(writer, slide, {.frames = framesOfSlide}, job);
    }
    return writer.finish(app::slidePicture(deck.front(), {}).title, neighbours);
}

bool isPagePath(const QString& path) {
    return path.endsWith(u".html", Qt::CaseInsensitive) || path.endsWith(u".htm", Qt::CaseInsensitive);
}

} // namespace sentei::web
