#include "tests/app/window/layout_faults.h"

#include "tests/app/window/painted_text.h"
#include "widgets/plot/plot_view.h"
#include "widgets/theme/type_size.h"
#include "widgets/tree/tree_view.h"

#include <QAbstractScrollArea>
#include <QLabel>

#include <algorithm>

namespace sentei::test {
namespace {

/// Boxes around glyphs are a little generous, so a pixel of them may be lost or shared.
QRectF coreOf(const PaintedRun& run) {
    const double across = std::min(1.0, run.ink.width() / 3);
    const double down = std::min(1.0, run.ink.height() / 3);
    return run.ink.adjusted(across, down, -across, -down);
}

QString faultLine(const char* kind, const QWidget& widget, const QString& what) {
    return QStringLiteral("%1 in %2 %3: %4")
        .arg(kind, widget.metaObject()->className(), widget.objectName(), what);
}

/// The part of the window that a run can show in, and whether scrolling would show more above and below.
struct Opening {
    QRectF box;
    bool scrolls = false;
};

Opening openingOf(const PaintedRun& run, const QWidget& window) {
    Opening opening{run.clip};
    for (const QWidget* part = run.painter; part != &window; part = part->parentWidget()) {
        opening.box &= QRectF(part->mapTo(&window, QPoint()), part->size());
        opening.scrolls |= qobject_cast<const QAbstractScrollArea*>(part->parentWidget()) != nullptr;
    }
    opening.box &= window.rect();
    return opening;
}

/// A command that opens a dialog ends in an ellipsis, and a series has one between spaces or commas.
bool isElided(const PaintedRun& run, const QString& allOfWidget) {
    const auto isMeant = [&](const char* property) {
        return run.painter->property(property).toString().endsWith(u'…') &&
               allOfWidget.contains(run.painter->property(property).toString().remove(u'&'));
    };
    return run.text.contains(u'…') && !isMeant("text") && !isMeant("placeholderText") &&
           !allOfWidget.contains(u" … ") && !allOfWidget.contains(u", …");
}

QString textOfWidget(const std::vector<PaintedRun>& runs, const QWidget* widget) {
    QString all;
    for (const PaintedRun& run : runs) {
        all += run.painter == widget ? run.text : QString();
    }
    return all;
}

QStringList textFaults(const std::vector<PaintedRun>& runs, const QWidget& window) {
    QStringList faults;
    std::vector<PaintedRun> shown;
    for (PaintedRun run : runs) {
        if (run.text.trimmed().isEmpty()) {
            continue;
        }
        run.ink = coreOf(run);
        const Opening opening = openingOf(run, window);
        const bool isCut = opening.scrolls ? !opening.box.isEmpty() && (run.ink.left() < opening.box.left() ||
                                                                        run.ink.right() > opening.box.right())
                                           : !opening.box.contains(run.ink);
        if (isCut) {
            faults << faultLine("clipped", *run.painter, run.text);
        }
        if (run.text.contains(u'…') && isElided(run, textOfWidget(runs, run.painter))) {
            faults << faultLine("elided", *run.painter, run.text);
        }
        if (run.pixelSize < ui::smallestTypeSize - 0.01) {
            faults << faultLine("small", *run.painter, QStringLiteral("%1 px").arg(run.pixelSize));
        }
        run.ink &= opening.box;
        for (const PaintedRun& other : shown) {
            if (other.ink.intersects(run.ink)) {
                faults << faultLine("overlap", *run.painter, run.text + " | " + other.text);
            }
        }
        shown.push_back(run);
    }
    return faults;
}

/// What is left out is never painted, so the widgets themselves are asked.
QStringList omissions(const std::vector<PaintedRun>& runs, const QWidget& window) {
    constexpr int mostLabelledLeaves = 16;
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisibleTo(&window)) {
            continue;
        }
        if (auto* tree = qobject_cast<ui::TreeView*>(widget); tree != nullptr &&
                                                              tree->leafCount() <= mostLabelledLeaves &&
                                                              !tree->unlabelledCards().isEmpty()) {
            faults << faultLine("unlabelled", *tree, tree->unlabelledCards().join(u' '));
        }
        if (const auto* label = qobject_cast<QLabel*>(widget);
            label != nullptr && label->wordWrap() &&
            label->heightForWidth(label->width()) > label->height() + 2) {
            faults << faultLine("clipped", *label, label->text());
        }
        if (const auto* view = qobject_cast<ui::PlotView*>(widget);
            view != nullptr && !view->plot().axesHidden && view->plot().y.title.isEmpty()) {
            const QString painted = textOfWidget(runs, view).replace(QChar::Nbsp, u' ');
            for (const ui::Tick& name : view->plot().y.ticks) {
                if (!painted.contains(name.text)) {
                    faults << faultLine("unnamed", *view, name.text);
                }
            }
        }
    }
    return faults;
}

} // namespace

QStringList layoutFaults(QWidget& window) {
    const std::vector<PaintedRun> runs = paintedRuns(window);
    QStringList faults = textFaults(runs, window) + omissions(runs, window);
    faults.removeDuplicates();
    return faults;
}

} // namespace sentei::test
