#include "app/export/web/live_page.h"

#include "app/common/user_error.h"
#include "app/export/web/web_page.h"
#include "app/labs/catalogue.h"
#include "widgets/model/marked_html.h"
#include "widgets/model/number_text.h"
#include "widgets/model/printable.h"
#include "widgets/model/readout_text.h"

namespace sentei::web {
namespace {

QJsonObject controlJson(const app::LiveControl& control) {
    QJsonArray ids;
    QJsonArray labels;
    for (const app::LiveControl::Position& position : control.positions) {
        ids << position.id;
        labels << position.label;
    }
    return {{"id", control.id}, {"label", control.label},     {"isSlider", control.isSlider}, {"ids", ids},
            {"labels", labels}, {"opening", control.opening}, {"goal", control.goal}};
}

/// The controls that do nothing in this scene.
QJsonArray idleControls(const app::LiveGrid& grid, const labs::Scene& scene, const ui::Frame& frame) {
    const labs::Lab lab = labs::labNamed(scene.lab);
    QJsonArray ids;
    for (const app::LiveControl& control : grid.controls) {
        const labs::Setting* setting = lab.findSetting(control.id);
        const auto hint = frame.controls.find(control.id);
        if ((setting != nullptr && !lab.shows(*setting, scene)) ||
            (hint != frame.controls.end() && !hint->second.applies)) {
            ids << control.id;
        }
    }
    return ids;
}

QJsonObject wordsOfLivePage() {
    return {
        {"back", tr("‹ Back")},
        {"next", tr("Next ›")},
        {"index", tr("Contents")},
        {"nextPage", tr("The next lesson ›")},
        {"hint", tr("Hint")},
        {"solve", tr("Do it for me")},
        {"done", tr("✓ Done.")},
        {"predictedRight", tr("You predicted right:")},
        {"predictedWrong", tr("Not as you predicted. The answer:")},
        {"right", tr("Right.")},
        {"wrong", tr("Not so. The answer:")},
        {"made",
         tr("Made with Sentei. Every picture and number was computed ahead, and the page loads nothing.")}};
}

} // namespace

QString Bulk::text() const {
    return tr("Size: %1 MB. Frames: %2.")
        .arg(ui::numberText(static_cast<double>(bytes) / 1e6, 2))
        .arg(frames);
}

QJsonObject LivePageWriter::shown(const ui::Frame& frame) {
    QJsonArray figures;
    for (const ui::Figure& figure : frame.figures) {
        figures << gallery_.addFigure(figure);
    }
    QJsonArray readouts;
    for (const ui::Readout& readout : frame.readouts) {
        if (!readout.label.isEmpty()) {
            readouts << QJsonObject{{"id", readout.id},
                                    {"label", readout.label},
                                    {"text", ui::readoutText(readout)},
                                    {"note", readout.note}};
        }
    }
    QJsonArray formulas;
    for (const ui::Formula& formula : frame.formulas) {
        formulas << QJsonObject{{"formula", gallery_.addFormula(formula.id)}, {"values", formula.values}};
    }
    return {{"sentence", ui::printable(frame.sentence)},
            {"source", ui::printable(frame.source)},
            {"figures", figures},
            {"readouts", readouts},
            {"formulas", formulas}};
}

QJsonObject LivePageWriter::passage(const QString& marked, const QString& formula) {
    QJsonObject json{{"html", ui::htmlWithMathMl(marked)}};
    if (!formula.isEmpty()) {
        json["formula"] = gallery_.addFormula(formula);
    }
    return json;
}

QJsonObject LivePageWriter::live(const app::LiveGrid& grid, const Presenter& present) {
    QJsonArray controls;
    for (const app::LiveControl& control : grid.controls) {
        controls << controlJson(control);
    }
    QJsonArray frames;
    for (int index = 0; index < grid.size(); ++index) {
        job_.progress((static_cast<double>(steps_.size()) + static_cast<double>(index) / grid.size()) /
                      expectedSteps_);
        const labs::Scene scene = grid.sceneAt(index);
        try {
            const ui::Frame frame = job_.frameOf(scene);
            QJsonObject json = present(scene, frame);
            json["idle"] = idleControls(grid, scene, frame);
            frames << json;
            if (!frame.source.isEmpty() && scene.table && !scene.table->isBundled) {
                ownTables_.insert(ui::printable(scene.table->name));
            }
        } catch (const app::UserError& error) {
            frames << shown({.sentence = error.message()});
        }
    }
    frames_ += grid.size();
    return {{"controls", controls}, {"frames", frames}};
}

void LivePageWriter::addStep(const QJsonObject& step) {
    steps_ << step;
}

Page LivePageWriter::finish(const QString& title, const Neighbours& neighbours) const {
    const QString disclosure =
        ownTables_.empty()
            ? QString()
            : tr("This page was made from %1. It holds no copy of the file, but it reveals the names of the columns and categories that it uses, the fitted numbers, and the values of every row that a figure draws or lists.")
                  .arg(QStringList(ownTables_.begin(), ownTables_.end()).join(u", "));
    const QJsonObject data{{"title", ui::printable(title)}, {"steps", steps_},
                           {"gallery", gallery_.toJson()},  {"words", wordsOfLivePage()},
                           {"disclosure", disclosure},      {"index", neighbours.index},
                           {"next", neighbours.next}};
    return {scriptedPage(title, "live", data), frames_, disclosure};
}

} // namespace sentei::web
