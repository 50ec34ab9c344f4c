#include "widgets/frame/figure_board.h"

#include "widgets/model/printable.h"
#include "widgets/plot/plot_view.h"
#include "widgets/table/grid_view.h"
#include "widgets/theme/theme.h"
#include "widgets/tree/tree_view.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace sentei::ui {
namespace {

struct ViewMaker {
    QWidget* parent;

    FigureView* operator()(const Plot& /*plot*/) const { return new PlotView(parent); }
    FigureView* operator()(const TreeDiagram& /*diagram*/) const { return new TreeView(parent); }
    FigureView* operator()(const Grid& /*grid*/) const { return new GridView(parent); }
};

} // namespace

FigureView* FigureBoard::makeView(const Figure& figure) {
    FigureView* view = std::visit(ViewMaker{this}, figure.content);
    view->setObjectName(figure.id);
    connect(view, &FigureView::gestured, this, &FigureBoard::gestured);
    connect(view, &FigureView::parameterPicked, this, &FigureBoard::parameterPicked);
    connect(view, &FigureView::dragChanged, this, &FigureBoard::dragChanged);
    connect(view, &FigureView::hovered, this, &FigureBoard::hovered);
    connect(view, &FigureView::enlargeAsked, this, [this, view] {
        enlarge(enlarged().isEmpty() ? view->figure().id : QString());
        emit enlargedChanged();
    });
    return view;
}

void FigureBoard::setFigures(std::vector<Figure> figures) {
    std::vector<FigureView*> spare = std::exchange(views_, {});
    for (Figure& figure : figures) {
        const auto reusable = std::ranges::find_if(spare, [&](const FigureView* view) {
            return view && view->figure().id == figure.id &&
                   view->figure().content.index() == figure.content.index();
        });
        views_.push_back(reusable == spare.end() ? makeView(figure) : std::exchange(*reusable, nullptr));
        views_.back()->setFigure(withPrintableText(std::move(figure)));
    }
    for (FigureView* view : spare) {
        if (view != nullptr) {
            // Not deleted at once: its own event may be what led here.
            view->hide();
            view->setObjectName(QString());
            view->deleteLater();
        }
    }
    placeViews();
}

void FigureBoard::setSource(const QString& source) {
    if (const QString shown = printable(source); shown != source_) {
        source_ = shown;
        placeViews();
        update();
    }
}

int FigureBoard::sourceHeight() const {
    return source_.isEmpty() ? 0 : 13 * font().pixelSize() / 10;
}

void FigureBoard::placeViews() {
    const int halfGap = font().pixelSize() / 3;
    const QRectF room = rect().adjusted(-halfGap, -halfGap, halfGap, halfGap - sourceHeight());
    const QString alone = enlarged();
    for (FigureView* view : views_) {
        const QRectF area = view->figure().id == alone ? QRectF(0, 0, 1, 1) : view->figure().area;
        const QRectF box(room.left() + area.left() * room.width(), room.top() + area.top() * room.height(),
                         area.width() * room.width(), area.height() * room.height());
        view->setGeometry(box.toRect().adjusted(halfGap, halfGap, -halfGap, -halfGap));
        view->setVisible(alone.isEmpty() || view->figure().id == alone);
    }
}

void FigureBoard::enlarge(const QString& id) {
    if (std::exchange(enlarged_, id) != id) {
        placeViews();
    }
}

QString FigureBoard::enlarged() const {
    const auto isEnlarged = [this](const FigureView* view) { return view->figure().id == enlarged_; };
    return std::ranges::any_of(views_, isEnlarged) ? enlarged_ : QString();
}

void FigureBoard::setDescription(const QString& sentence) {
    for (FigureView* view : views_) {
        view->setAccessibleDescription(sentence);
    }
}

void FigureBoard::setLit(const Link& link) {
    for (FigureView* view : views_) {
        view->setLit(link);
    }
}

void FigureBoard::setHeld(bool held) {
    for (FigureView* view : views_) {
        view->setHeld(held);
    }
}

void FigureBoard::paintEvent(QPaintEvent* /*event*/) {
    if (source_.isEmpty()) {
        return;
    }
    const QRect line(0, height() - sourceHeight(), width(), sourceHeight());
    QPainter painter(this);
    painter.fillRect(line, theme().paper);
    painter.setFont(scaledFont(font(), 0.9));
    painter.setPen(theme().quietInk);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(source_, Qt::ElideMiddle, width()));
}

void FigureBoard::resizeEvent(QResizeEvent* /*event*/) {
    placeViews();
}

} // namespace sentei::ui
