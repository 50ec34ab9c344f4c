#include "tests/random/checks.h"

#include "app/export/figure_text.h"
#include "app/window/main_window.h"
#include "app/window/stage.h"
#include "app/workspace/easel.h"
#include "app/workspace/sheet.h"
#include "tests/app/window/painted_text.h"
#include "widgets/frame/headline.h"
#include "widgets/model/parameter_text.h"
#include "widgets/model/printable.h"
#include "widgets/model/readout_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <iostream>

namespace sentei::test {
namespace {

void requireThat(bool holds, const QString& otherwise) {
    if (!holds) {
        std::cerr << "Fault: " << otherwise.toStdString() << '\n';
        std::abort();
    }
}

QString sceneText(const labs::Scene& scene) {
    QString text = scene.lab + (scene.table ? " on " + scene.table->name : QString());
    for (const auto& [id, value] : scene.values) {
        text += u' ' + id + u'=' + ui::valueText(value);
    }
    return text;
}

/// A curve is broken by NaN, which equals nothing, so such figures are compared as they are exported.
bool isSameFigure(const ui::Figure& one, const ui::Figure& other) {
    return one == other ||
           (one.id == other.id && one.title == other.title && app::toCsv(one) == app::toCsv(other));
}

QStringList wordsOf(const ui::Frame& frame) {
    QStringList words = QStringList(frame.sentence) + frame.notices;
    for (const ui::Readout& readout : frame.readouts) {
        words << readout.label << ui::readoutText(readout) << readout.note;
    }
    for (const ui::Formula& formula : frame.formulas) {
        words << formula.values;
    }
    return words;
}

void checkNumbersIn(const QStringList& texts) {
    static const QRegularExpression notANumber(QStringLiteral("(?<![A-Za-z])(nan|inf)(?![A-Za-z])"));
    const QStringList found = texts.filter(notANumber);
    requireThat(found.isEmpty(), "the window shows “" + found.value(0) + "”");
}

} // namespace

void forbidWarnings() {
    qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext&, const QString& message) {
        // These are about the machine: the offscreen platform has no window manager, and a table read in
        // the wrong encoding has letters that no installed font covers.
        requireThat(message.startsWith(u"This plugin does not support") ||
                        message.contains(u"OpenType support missing"),
                    "Qt says: " + message);
    });
}

void checkShownFrame(app::MainWindow& window) {
    const app::Session& session = window.session();
    const QString scene = sceneText(session.scene());
    requireThat(session.frameScene() == session.scene(),
                "the frame is of " + sceneText(session.frameScene()) + ", and not of " + scene);
    const app::DeckPlayer& deck = window.workspace().deck;
    if (const app::Slide* slide = deck.slideOnShow(); slide != nullptr && slide->isText()) {
        return;
    }
    const ui::Frame frame =
        window.stage().easel().over(deck.staged(window.workspace().overlay.over(session.frame())));
    checkNumbersIn(wordsOf(frame));
    requireThat(window.stage().findChild<ui::Headline*>()->accessibleDescription() ==
                    ui::printable(frame.sentence),
                "the sentence is stale in " + scene);
    QList<ui::FigureView*> views = window.stage().findChildren<ui::FigureView*>();
    views.removeIf([](const QWidget* view) { return view->isHidden() && view->objectName().isEmpty(); });
    requireThat(views.size() == std::ssize(frame.figures), "figures are missing or left over in " + scene);
    for (const ui::FigureView* view : views) {
        const auto figure = std::ranges::find(frame.figures, view->figure().id, &ui::Figure::id);
        requireThat(figure != frame.figures.end() &&
                        isSameFigure(view->figure(), ui::withPrintableText(*figure)),
                    "the figure " + view->figure().id + " is stale in " + scene);
    }
}

void checkAgainstFreshFrame(app::MainWindow& window) {
    const app::Session& session = window.session();
    if (app::isBareSheet(session.frame())) {
        return; // The lab has refused the painting, so there is no Frame of its own.
    }
    labs::Context context;
    const ui::Frame fresh = session.lab().compute(session.scene(), context);
    const ui::Frame& shown = session.frame();
    const QString scene = sceneText(session.scene());
    requireThat(wordsOf(fresh) == wordsOf(shown), "the words are “" + wordsOf(shown).join(u'|') +
                                                      "”, but afresh “" + wordsOf(fresh).join(u'|') +
                                                      "”, in " + scene);
    requireThat(std::ranges::equal(fresh.figures, shown.figures, isSameFigure) &&
                    fresh.controls == shown.controls,
                "the figures or controls differ from a fresh frame in " + scene);
}

void checkPaintedText(QWidget& window) {
    const QStringList texts = paintedText(window);
    requireThat(!texts.isEmpty(), "no text is painted");
    checkNumbersIn(texts);
}

} // namespace sentei::test
