#include "widgets/model/printable.h"

#include "widgets/model/frame.h"
#include "widgets/model/marks.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace sentei::ui {
namespace {

bool isUnprintable(QChar character) {
    const QChar::Category category = character.category();
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph || character.isNonCharacter();
}

void makePrintable(QString& text) {
    // Looking first leaves nearly every text shared rather than copied.
    if (std::ranges::any_of(std::as_const(text), isUnprintable)) {
        std::ranges::replace_if(text, isUnprintable, u' ');
    }
}

void makeAllPrintable(auto& items, auto... texts) {
    for (auto& item : items) {
        (makePrintable(item.*texts), ...);
    }
}

struct PrintableContent {
    void operator()(Plot& plot) const {
        const auto [regions, guides, segments, curves, dots, labels, marginLabels] = marksOf(plot);
        makeAllPrintable(regions, &Region::name);
        makeAllPrintable(guides, &Guide::label);
        makeAllPrintable(segments, &Segments::name);
        makeAllPrintable(curves, &Curve::name);
        makeAllPrintable(dots, &Dots::name);
        makeAllPrintable(labels, &Label::text);
        makeAllPrintable(marginLabels, &Label::text);
        makeAllPrintable(plot.topTicks, &Tick::text);
        for (Axis* axis : {&plot.x, &plot.y}) {
            makePrintable(axis->title);
            makeAllPrintable(axis->ticks, &Tick::text);
        }
    }

    void operator()(TreeDiagram& tree) const {
        makeAllPrintable(tree.cards, &TreeCard::subject, &TreeCard::condition, &TreeCard::badge);
    }

    void operator()(Grid& grid) const {
        for (GridRow& row : grid.rows) {
            makeAllPrintable(row.cells, &Cell::text);
        }
    }
};

} // namespace

QString printable(QString text) {
    makePrintable(text);
    return text;
}

QString withLongWordsBreakable(QString text) {
    static const QRegularExpression longRun(QStringLiteral("[!-~]{18}(?=[!-~]{6})"));
    for (auto match = longRun.match(text); match.hasMatch();
         match = longRun.match(text, match.capturedEnd())) {
        text.insert(match.capturedEnd(), QChar(0x200B)); // A space of no width.
    }
    return text;
}

Figure withPrintableText(Figure figure) {
    makePrintable(figure.title);
    std::visit(PrintableContent(), figure.content);
    return figure;
}

} // namespace sentei::ui
