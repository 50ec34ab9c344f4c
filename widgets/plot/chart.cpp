#include "widgets/plot/chart.h"

#include "widgets/theme/theme.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLegend>
#include <QLineSeries>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <algorithm>

namespace sentei::ui {
namespace {

// The chart works in pixels, with y negated. Qt Charts mishandles logarithms, empty spans and extreme
// magnitudes, and this way it never meets one.
Polyline flipped(Polyline points) {
    for (QPointF& point : points) {
        point.setY(-point.y());
    }
    return points;
}

QCategoryAxis* addAxis(QChart& chart, Qt::Alignment side) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setStartValue(-1e6);
    axis->setLabelsColor(theme().quietInk);
    axis->setLinePen(QPen(theme().rule, 0));
    QColor grid = theme().ink;
    grid.setAlphaF(0.07F);
    axis->setGridLinePen(QPen(grid, 0));
    chart.addAxis(axis, side);
    return axis;
}

void setTicks(QCategoryAxis& axis, const std::vector<Tick>& ticks, double sign) {
    for (const QString& label : axis.categoriesLabels()) {
        axis.remove(label);
    }
    for (const Tick& tick : ticks) {
        // Labels are read as HTML, and must all differ.
        QString label = tick.text.toHtmlEscaped().replace(u' ', "&nbsp;");
        while (label.isEmpty() || axis.categoriesLabels().contains(label)) {
            label += u"<a></a>";
        }
        axis.append(label, sign * tick.at);
    }
}

/// The names themselves are painted beside the chart. Given their ticks, Qt Charts would still lay out a
/// document for each.
void paintAxisOfNames(QPainter& painter, const ChartAxes& axes, const QAbstractAxis& look) {
    constexpr double tickLength = 5;
    painter.setPen(look.linePen());
    painter.drawLine(axes.area.topLeft(), axes.area.bottomLeft());
    for (const Tick& name : axes.yTicks) {
        painter.setPen(look.gridLinePen());
        painter.drawLine(QLineF(axes.area.left(), name.at, axes.area.right(), name.at));
        painter.setPen(look.linePen());
        painter.drawLine(QLineF(axes.area.left() - tickLength, name.at, axes.area.left(), name.at));
    }
}

} // namespace

struct Chart::Parts {
    QGraphicsScene scene;
    QChart* chart = new QChart;
    QCategoryAxis* x = addAxis(*chart, Qt::AlignBottom);
    QCategoryAxis* y = addAxis(*chart, Qt::AlignLeft);
    std::vector<QLineSeries*> series;
    ChartAxes axes;
};

Chart::Chart() : parts_(std::make_unique<Parts>()) {
    QChart& chart = *parts_->chart;
    chart.legend()->hide();
    chart.setBackgroundVisible(false);
    chart.setMargins({});
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    parts_->scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    parts_->scene.addItem(&chart);
}

Chart::~Chart() = default;

void Chart::setAxes(const ChartAxes& axes) {
    if (axes == parts_->axes) {
        return;
    }
    // A hair wider, so that a tick or a line on the very edge is not dropped.
    const QRectF area = axes.area.adjusted(-0.01, -0.01, 0.01, 0.01);
    for (QCategoryAxis* axis : {parts_->x, parts_->y}) {
        axis->setLabelsFont(axis->orientation() == Qt::Vertical ? axes.yFont : axes.font);
        axis->setVisible(!axes.hidden);
    }
    if (axes.xTicks != parts_->axes.xTicks) {
        setTicks(*parts_->x, axes.xTicks, 1);
    }
    if (axes.yTicks != parts_->axes.yTicks || axes.yIsNamed != parts_->axes.yIsNamed) {
        setTicks(*parts_->y, axes.yIsNamed ? std::vector<Tick>() : axes.yTicks, -1);
    }
    parts_->x->setRange(area.left(), area.right());
    parts_->y->setRange(-area.bottom(), -area.top());
    parts_->chart->setGeometry(QRectF({}, axes.size));
    parts_->chart->setPlotArea(area);
    parts_->chart->layout()->invalidate();
    parts_->chart->layout()->activate();
    parts_->axes = axes;
}

void Chart::setStrokes(const std::vector<Stroke>& strokes) {
    while (parts_->series.size() < strokes.size()) {
        auto* series = new QLineSeries;
        parts_->chart->addSeries(series);
        series->attachAxis(parts_->x);
        series->attachAxis(parts_->y);
        parts_->series.push_back(series);
    }
    for (std::size_t index = 0; index < parts_->series.size(); ++index) {
        QLineSeries& series = *parts_->series[index];
        series.setVisible(index < strokes.size());
        if (index < strokes.size()) {
            series.setPen(strokes[index].pen);
            const Polyline points = flipped(strokes[index].points);
            if (points != series.points()) {
                series.replace(points);
            }
        }
    }
}

std::vector<Stroke> Chart::strokes() const {
    std::vector<Stroke> held;
    for (const QLineSeries* series : parts_->series) {
        if (series->isVisible()) {
            held.push_back({series->pen(), flipped(series->points())});
        }
    }
    return held;
}

void Chart::paint(QPainter& painter) {
    parts_->chart->layout()->activate();
    if (parts_->axes.yIsNamed && !parts_->axes.hidden) {
        paintAxisOfNames(painter, parts_->axes, *parts_->y);
    }
    // Not QGraphicsScene::render: its clip ends up misplaced in a PDF, and hides the axes.
    const QStyleOptionGraphicsItem unclipped;
    painter.setBrush(Qt::NoBrush);
    for (QGraphicsItem* item : parts_->scene.items(Qt::AscendingOrder)) {
        if (item->isVisible() && !item->flags().testFlag(QGraphicsItem::ItemHasNoContents)) {
            painter.save();
            painter.setTransform(item->sceneTransform(), true);
            item->paint(&painter, &unclipped);
            painter.restore();
        }
    }
}

} // namespace sentei::ui
