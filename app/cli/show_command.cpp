#include "app/cli/code_option.h"
#include "app/cli/command.h"
#include "app/cli/live_export.h"
#include "app/cli/scene_options.h"
#include "app/cli/table_options.h"
#include "app/cli/text_table.h"
#include "app/common/csv_cells.h"
#include "app/common/save_file.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/export_file.h"
#include "app/export/handout.h"
#include "app/export/slide_picture.h"
#include "app/export/sweep_gif.h"
#include "app/export/web/pages.h"
#include "app/labs/catalogue.h"
#include "app/labs/kit/table_settings.h"
#include "app/scenes/new_rows.h"
#include "app/scenes/opening.h"
#include "app/scenes/value_json.h"
#include "widgets/theme/theme.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace sentei::app {
namespace {

QSize pictureSize(const Invocation& call) {
    constexpr QSize least(320, 180);
    constexpr QSize most(8000, 8000);
    if (!call.has("size") && isGifPath(call.text("export").value_or(QString()))) {
        return usualGifSize;
    }
    const QString text = call.text("size").value_or("1600x900");
    static const QRegularExpression form(QStringLiteral(R"(^(\d+)[xX×](\d+)$)"));
    const QRegularExpressionMatch match = form.match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.expandedTo(least).boundedTo(most) != size) {
        throw UserError(App::tr("--size cannot be “%1”: it takes a width and a height, from %2x%3 to %4x%5.")
                            .arg(text)
                            .arg(least.width())
                            .arg(least.height())
                            .arg(most.width())
                            .arg(most.height()));
    }
    return size;
}

bool namesFile(const QString& labOrPath) {
    return labOrPath.contains(u'.') || labOrPath.contains(u'/');
}

Deck deckOf(const QString& labOrPath) {
    return namesFile(labOrPath) ? openDeck(labOrPath) : Deck{{openingSceneOf(labs::labNamed(labOrPath))}};
}

/// Before anything is computed or written. Only `--save` may replace the scene file that was opened.
void protectSources(const Invocation& call, const labs::Scene& scene) {
    const QString table = scene.table ? scene.table->path : QString();
    const QString saved = call.text("save").value_or(QString());
    const QString exported = call.text("export").value_or(QString());
    refuseToReplace(saved, {table});
    refuseToReplace(exported, {table, namesFile(call.argument()) ? call.argument() : QString()});
    if (isSameFile(saved, exported)) {
        throw UserError(App::tr("--save and --export name the same file."));
    }
    const QString newRows = call.text("predict").value_or(QString());
    const QString predicted = call.text("predictions").value_or(QString());
    refuseToReplace(saved, {newRows});
    refuseToReplace(exported, {newRows});
    refuseToReplace(predicted, {table, newRows, namesFile(call.argument()) ? call.argument() : QString()});
    if (isSameFile(predicted, saved) || isSameFile(predicted, exported)) {
        throw UserError(App::tr("--predictions names the same file as --save or --export."));
    }
}

void checkPredictOptions(const Invocation& call, const labs::Lab& lab, const labs::Scene& scene) {
    if (call.has("predict")) {
        requirePredictions(lab, scene);
    } else if (call.has("predictions")) {
        throw UserError(App::tr("--predictions needs --predict, to name the rows."));
    }
}

/// The CSV of the `--predict` file. It is empty once `--predictions` has saved it, and without such a file.
QString predictionsToPrint(const Invocation& call, const labs::Lab& lab, const labs::Scene& scene,
                           const ui::Frame& frame, labs::Context& context) {
    if (!call.has("predict")) {
        return {};
    }
    const DatasetPtr rows =
        openWithNotices(call, *call.text("predict"), optionsForNewRows(readOptionsOf(call), scene, frame));
    QString csv = predictNewRows(lab, scene, context, *rows);
    if (const auto path = call.text("predictions")) {
        saveFile(*path, csvFileBytes(csv));
        return {};
    }
    return csv;
}

bool asksForWholePdf(const Invocation& call) {
    return call.text("export").value_or(QString()).endsWith(u".pdf", Qt::CaseInsensitive) &&
           !call.has("slide") && !call.has("figure");
}

bool asksForDeckPage(const Invocation& call, const Deck& deck) {
    return web::isPagePath(call.text("export").value_or(QString())) && deck.size() > 1 && !call.has("slide");
}

void checkLiveOption(const Invocation& call, const Deck& deck) {
    const QString path = call.text("export").value_or(QString());
    if (call.has("live") && !web::isPagePath(path) && !isGifPath(path)) {
        throw UserError(App::tr("--live needs --export FILE.html or FILE.gif."));
    }
    if ((call.has("live") || call.has("figure")) && asksForDeckPage(call, deck)) {
        throw UserError(App::tr(
            "On a deck’s page, each slide has its own controls and figures. Choose one slide with --slide."));
    }
    if (isGifPath(path) && call.list("live").size() > 1) {
        throw UserError(App::tr("A GIF moves through one control, so --live takes only one."));
    }
}

void exportLive(const Invocation& call, const Deck& deck, Slide slide, const Picture& picture,
                const QString& path) {
    ExportJob job = exportJobOf(call);
    if (!picture.figure.isEmpty()) {
        slide.parts.figures = {picture.chosenFigure().id};
        slide.enlarged.clear();
    }
    if (isGifPath(path)) {
        saveFile(path, sweepGif(slide, call.list("live").value(0), picture.figure, picture.size, job));
    } else {
        savePage(call,
                 asksForDeckPage(call, deck) ? web::deckPage(deck, job)
                                             : web::labPage(slide, call.list("live"), job),
                 path);
    }
}

void saveAndExport(const Invocation& call, const Deck& deck, const Slide& slide, const Picture& picture) {
    if (const auto path = call.text("save")) {
        saveDeck(deck, *path);
    }
    const std::optional<QString> path = call.text("export");
    if (call.has("students")) {
        saveFile(*path, toHandout(handoutPages(deck, Readers::Students)));
    } else if (deck.size() > 1 && asksForWholePdf(call)) {
        saveFile(*path, toHandout(handoutPages(deck)));
    } else if (path && (web::isPagePath(*path) || isGifPath(*path))) {
        exportLive(call, deck, slide, picture, *path);
    } else if (path) {
        exportFile(picture, *path);
    }
}

/// The columns that the lab took for that parameter; none if it used no table.
QStringList columnsTaken(const ui::Frame& frame, const QString& id) {
    const auto hint = frame.controls.find(id);
    if (hint == frame.controls.end() || !hint->second.value) {
        return {};
    }
    const auto* one = std::get_if<QString>(&*hint->second.value);
    return one != nullptr ? QStringList(*one) : std::get<QStringList>(*hint->second.value);
}

void pointOutRolesOfScene(const Invocation& call, const labs::Lab& lab, const labs::Scene& scene,
                          const ui::Frame& frame) {
    const QStringList target = columnsTaken(frame, labs::targetKey.id);
    if (!scene.table || target.isEmpty()) {
        return;
    }
    TargetUse use = targetUseOf(call, &lab);
    // A lab that has a positive class takes any target as classes.
    if (scene.values.contains(QStringLiteral("positive")) ||
        (scene.values.contains(labs::taskKey.id) && scene[labs::taskKey] != Task::ByTarget)) {
        use.mayBeClasses = false;
    }
    const Dataset& table = *scene.table;
    const QStringList features =
        columnsTaken(frame, labs::featuresKey.id) + columnsTaken(frame, labs::featureKey.id);
    pointOutRoles(call, table, use, table.column(target.front()), table.columns(features));
}

QJsonObject shownJson(const labs::Scene& scene, const ui::Frame& frame) {
    QJsonObject parameters;
    for (const auto& [id, value] : scene.values) {
        parameters[id] =
            toJson(frame.controls.contains(id) ? frame.controls.at(id).value.value_or(value) : value);
    }
    QJsonObject readouts;
    for (const ui::Readout& readout : frame.readouts) {
        readouts[readout.id] = toJson(readout);
    }
    QJsonObject json{
        {"lab", scene.lab}, {"params", parameters}, {"readouts", readouts}, {"sentence", frame.sentence}};
    if (const QStringList target = columnsTaken(frame, labs::targetKey.id);
        scene.table && !target.isEmpty()) {
        json["table"] = scene.table->name;
        json["target"] = target.front();
    }
    return json;
}

QString shownText(const labs::Lab& lab, const ui::Frame& frame) {
    QList<QStringList> rows;
    for (const ui::Readout& readout : frame.readouts) {
        const int digits = std::max(readout.digits, usualTextDigits);
        QStringList values;
        if (const auto* words = std::get_if<QString>(&readout.value)) {
            values << *words;
        } else if (const auto* number = std::get_if<double>(&readout.value)) {
            values << numberText(*number, digits);
        } else {
            for (const double each : std::get<std::vector<double>>(readout.value)) {
                values << numberText(each, digits);
            }
        }
        rows.append({readout.id, values.join(u", ")});
    }
    const QString source = frame.source.isEmpty() ? QString() : printable(frame.source) + u'\n';
    return lab.title + u'\n' + source + printable(frame.sentence) + "\n\n" + textTable(rows, 2);
}

void showTextSlide(const Invocation& call, const Deck& deck, const Slide& slide) {
    for (const char* option : {"data", "target", "features", "set", "derive", "ignore", "categorical",
                               "figure", "live", "predict", "predictions", "code"}) {
        if (call.has(option)) {
            throw UserError(
                App::tr("--%1 needs a lab, and this is a slide of text. Choose another with --slide.")
                    .arg(option));
        }
    }
    protectSources(call, slide.scene);
    Picture picture = slidePicture(slide, {});
    picture.size = pictureSize(call);
    saveAndExport(call, deck, slide, picture);
    if (call.wantsJson()) {
        call.printJson({{"title", picture.title}, {"text", slide.words.text()}});
        return;
    }
    for (const QString& line : QStringList(picture.title) + slide.words.text().split(u'\n')) {
        call.print(printable(line) + u'\n');
    }
}

/// `--figure` may name any figure of the lab, whether or not the slide has chosen it.
Picture pictureAskedFor(const Invocation& call, const labs::Lab& lab, Slide slide, const ui::Frame& frame) {
    for (const QString& id : slide.parts.figures + QStringList(slide.enlarged)) {
        if (!id.isEmpty() && std::ranges::count(frame.figures, id, &ui::Figure::id) == 0) {
            call.notice(App::tr("The slide names a figure “%1”, which this view does not have.").arg(id));
        }
    }
    if (call.has("figure")) {
        slide.parts.figures.clear();
        slide.enlarged.clear();
    }
    Picture picture = slidePicture(slide, frame, slide.words.text().isEmpty() ? lab.question : QString());
    picture.figure = call.text("figure").value_or(QString());
    return picture;
}

void runShow(const Invocation& call) {
    ui::setLook(lookOf(call).value_or(ui::Look::Light));
    Deck deck = deckOf(call.argument());
    Slide& slide = deck[call.integer("slide", 1, static_cast<int>(deck.size())).value_or(1) - 1];
    if (call.has("students") && !asksForWholePdf(call)) {
        throw UserError(App::tr(
            "--students makes a handout of the whole deck, so it needs --export FILE.pdf, without --slide or --figure."));
    }
    checkLiveOption(call, deck);
    if (slide.isText()) {
        showTextSlide(call, deck, slide);
        return;
    }
    const labs::Lab lab = labs::labNamed(slide.scene.lab);
    const QSize size = pictureSize(call);
    const std::optional<ScriptLanguage> language = CodeOption(call).language();
    const bool hasAutoRoles = wantsAutoRoles(call);

    const labs::Scene& scene = slide.scene = sceneWithOptions(
        call, lab, slide.scene, tableOf(call, call.text("data").value_or(QString())), hasAutoRoles);
    if (slide.pinned && slide.pinned->table != scene.table) {
        slide.pinned.reset();
    }
    protectSources(call, scene);
    checkPredictOptions(call, lab, scene);
    if (language && lab.viewOf(scene).script == nullptr) {
        throw UserError(App::tr("The lab %1 has no script to give.").arg(lab.id));
    }
    labs::Context context;
    context.publish = [&](const ui::Frame&, double done) { call.progress(lab.title, done); };
    const ui::Frame frame = lab.compute(scene, context);
    call.progress(lab.title, 1);
    for (const QString& notice : frame.notices) {
        // Those about the file came out as it was read.
        if (!call.has("data") || !scene.table || !scene.table->notices.contains(notice)) {
            call.notice(notice);
        }
    }
    if (call.has("data") && !hasAutoRoles) {
        pointOutRolesOfScene(call, lab, scene, frame);
    }
    const QString predictions = predictionsToPrint(call, lab, scene, frame, context);
    labs::Context pinnedContext;
    Picture picture = pictureAskedFor(
        call, lab, slide, call.has("export") ? withPinnedCurves(frame, slide, pinnedContext) : frame);
    picture.size = size;
    saveAndExport(call, deck, slide, picture);
    QJsonObject results = shownJson(scene, frame);

    if (language) {
        results["code"] = lab.script(scene, context, *language);
    }
    if (!predictions.isEmpty()) {
        results["predictions"] = predictions;
    }
    if (call.wantsJson()) {
        call.printJson(results);
    } else if (!predictions.isEmpty()) {
        call.print(predictions);
    } else {
        call.print(language ? results["code"].toString() : shownText(lab, frame));
    }
}

} // namespace

Command showCommand() {
    return {
        App::tr(
            "Compute a lab or a saved scene without the window: print its readouts, export it or save it."),
        "LAB|SCENE",
        sceneOptions() +
            QList<QCommandLineOption>{
                {"slide",
                 App::tr("Which scene of a deck (1). Without it, a deck exported to PDF is a handout."), "N"},
                {"export",
                 App::tr(
                     "Save a picture (png, svg, pdf), a live page (html), a sweep (gif), a figure’s numbers (csv) or a tree (txt, dot)."),
                 "FILE"},
                {"live",
                 App::tr(
                     "The controls that work on the page, up to three, or the one that a GIF sweeps. lambda:21 asks for 21 positions."),
                 "A,B"},
                {"students", App::tr("Make the handout for students, without the notes.")},
                {"figure", App::tr("Export only this figure."), "ID"},
                {"size", App::tr("The picture’s size in pixels (1600x900)."), "WxH"},
                {"save", App::tr("Save the scene, with its data."), "FILE.sentei"},
                {"predict", App::tr("Print the view’s predictions for a table of new rows, as CSV."), "FILE"},
                {"predictions", App::tr("Save those predictions in a file instead."), "FILE.csv"},
                CodeOption::declaration()},
        runShow};
}

} // namespace sentei::app
