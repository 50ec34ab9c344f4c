#include "widgets/plot/plot_layout.h"

#include "widgets/theme/theme.h"
#include "widgets/theme/type_size.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sentei::ui {
namespace {

constexpr double axisTitleEms = 1.35;
/// Of a line's height, the least distance between ticks that are set one above another.
constexpr double lineShare = 0.95;

/// Ticks in pixels, left to right, less any that would touch the one before or leave the view.
std::vector<Tick> ticksAcross(std::vector<Tick> ticks, const PlotLayout& layout) {
    const QFontMetricsF metrics(layout.axes.font);
    std::vector<Tick> kept;
    double taken = layout.room.left() - metrics.height();
    for (Tick& tick : ticks) {
        tick.text = metrics.elidedText(tick.text, Qt::ElideRight, 7 * metrics.height());
        tick.at = layout.mapping.area.left() + layout.mapping.x.toUnit(tick.at) * layout.mapping.area.width();
        const double half = metrics.horizontalAdvance(tick.text) / 2;
        if (tick.at - half >= taken + 0.3 * metrics.height() && tick.at + half <= layout.room.right()) {
            taken = tick.at + half;
            kept.push_back(tick);
        }
    }
    return kept;
}

/// The most round ticks that leave room between their labels.
std::vector<Tick> xTicksThatFit(const PlotLayout& layout) {
    const QFontMetricsF metrics(layout.axes.font);
    const double width = layout.mapping.area.width();
    const bool whole = layout.mapping.x.axis().scale == Axis::Scale::Whole;
    std::vector<Tick> ticks;
    for (int most = std::min(16, static_cast<int>(width / ((whole ? 1.3 : 2.6) * metrics.height())));;
         --most) {
        ticks = layout.mapping.x.ticks(most);
        double widest = 0;
        for (const Tick& tick : ticks) {
            widest = std::max(widest, metrics.horizontalAdvance(tick.text));
        }
        std::vector<Tick> kept = ticksAcross(ticks, layout);
        // Months differ in length, so one label may be crowded out where the others fit.
        const bool skipsADate =
            layout.mapping.x.axis().scale == Axis::Scale::Date && kept.size() < ticks.size();
        const double needed = (widest + 0.4 * metrics.height()) * static_cast<double>(ticks.size() - 1);
        if (most <= 2 || (needed <= width && !skipsADate)) {
            return kept;
        }
    }
}

double spacingOfNames(const PlotMapping& mapping) {
    const std::vector<Tick>& names = mapping.y.axis().ticks;
    return names.size() > 1 ? mapping.area.height() *
                                  std::abs(mapping.y.toUnit(names[1].at) - mapping.y.toUnit(names[0].at))
                            : INFINITY;
}

/// A bar without its name looks like part of its neighbour, so names shrink before any is left out.
QFont fontOfYTicks(const PlotLayout& layout) {
    QFont font = layout.axes.font;
    const double least = std::max<double>(0.65 * font.pixelSize(), smallestTypeSize);
    while (spacingOfNames(layout.mapping) < lineShare * QFontMetricsF(font).height() &&
           font.pixelSize() - 1 >= least) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    return font;
}

/// Names too close for one column take two, if that holds them all.
bool namesAreStaggered(const PlotLayout& layout) {
    const double lines = spacingOfNames(layout.mapping) / layout.axes.yFont.pixelSize();
    return lines >= 0.5 && lines < 1;
}

std::vector<Tick> yTicksThatFit(const PlotLayout& layout) {
    const QFontMetricsF metrics(layout.axes.yFont);
    const QRectF& area = layout.mapping.area;
    const int most = std::clamp(static_cast<int>(area.height() / (1.35 * metrics.height())), 3, 8);
    const bool isStaggered = namesAreStaggered(layout);
    const double pitch = layout.axes.yIsNamed ? layout.axes.yFont.pixelSize() : lineShare * metrics.height();
    std::vector<Tick> kept;
    for (Tick tick : layout.mapping.y.ticks(most)) {
        tick.text = shortenedName(tick.text, metrics, (isStaggered ? 0.27 : 0.36) * layout.room.width());
        tick.at = area.bottom() - layout.mapping.y.toUnit(tick.at) * area.height();
        if (kept.empty() || kept.back().at - tick.at >= (isStaggered ? pitch / 2 : pitch) - 1e-6) {
            kept.push_back(tick);
        }
    }
    return kept;
}

void paintYNames(QPainter& painter, const PlotLayout& layout) {
    const double em = layout.axes.yFont.pixelSize();
    const QFontMetricsF metrics(layout.axes.yFont);
    const double axis = layout.mapping.area.left();
    painter.setFont(layout.axes.yFont);
    bool isFar = false;
    for (const Tick& name : layout.axes.yTicks) {
        const double end = axis - 6 - (isFar ? layout.stagger : 0);
        if (isFar) {
            painter.setPen(QPen(theme().rule, 0));
            painter.drawLine(QLineF(end + 2, name.at, axis, name.at));
        }
        painter.setPen(theme().quietInk);
        painter.drawText(QPointF(end - metrics.horizontalAdvance(name.text), name.at + 0.35 * em), name.text);
        isFar = !isFar && layout.stagger > 0;
    }
}

double widestText(const auto& items, const QFontMetricsF& metrics) {
    double widest = 0;
    for (const auto& item : items) {
        widest = std::max(widest, metrics.horizontalAdvance(item.text));
    }
    return widest;
}

void fitScales(PlotMapping& mapping, const Plot& plot, const Axis& x, const Axis& y) {
    mapping.x = AxisScale(x);
    mapping.y = AxisScale(y);
    if (plot.equalAspect) {
        const double excess =
            (mapping.area.width() / mapping.x.span()) / (mapping.area.height() / mapping.y.span());
        if (excess > 1) {
            mapping.x = mapping.x.widened(excess);
        } else {
            mapping.y = mapping.y.widened(1 / excess);
        }
    }
}

QRectF areaWithin(const QRectF& room, const QMarginsF& margins) {
    const QRect area = room.marginsRemoved(margins).toRect();
    // On the middles of pixels, where hairlines are sharp.
    return {area.left() + 0.5, area.top() + 0.5, std::max(area.width(), 8) + 0.0,
            std::max(area.height(), 8) + 0.0};
}

} // namespace

PlotLayout layOutPlot(const Plot& plot, const Axis& x, const Axis& y, const QRectF& room, const QFont& font) {
    const QFontMetricsF metrics(font);
    const double em = font.pixelSize();
    PlotLayout layout{.room = room,
                      .axes = {.size = {room.right(), room.bottom()},
                               .font = font,
                               .hidden = plot.axesHidden,
                               .yIsNamed = !y.ticks.empty()}};

    // A narrow plot spares a larger share, so that a word of seven Japanese letters stays whole.
    const double mostForNames = std::max(0.22 * room.width(), std::min(7 * em, 0.3 * room.width()));
    const double names = std::min(widestText(plot.marginLabels, metrics), mostForNames);
    QMarginsF margins(em, (plot.topTicks.empty() ? 0.6 : 1.5) * em,
                      (plot.marginLabels.empty() ? em : 1.4 * em + names), 0.5 * em);
    const auto fit = [&] {
        layout.mapping.area = areaWithin(room, margins);
        fitScales(layout.mapping, plot, x, y);
        layout.axes.yFont = fontOfYTicks(layout);
    };
    if (!plot.axesHidden) {
        const double yTitle = y.title.isEmpty() ? 0 : axisTitleEms * em;
        margins.setBottom(1.3 * em + 5 + (x.title.isEmpty() ? 0 : axisTitleEms * em));
        margins.setLeft(yTitle + 2 * em + 8);
        fit();
        // In whole ems, so that the area seldom shifts when the ticks change.
        const double tickWidth =
            std::max(2.0, std::ceil(widestText(yTicksThatFit(layout), QFontMetricsF(layout.axes.yFont)) / em -
                                    0.1)) *
            em;
        layout.stagger = namesAreStaggered(layout) ? tickWidth + 0.3 * em : 0;
        margins.setLeft(yTitle + layout.stagger + tickWidth + 8);
    }
    fit();
    layout.axes.area = layout.mapping.area;
    if (!plot.axesHidden) {
        layout.axes.xTicks = xTicksThatFit(layout);
        layout.axes.yTicks = yTicksThatFit(layout);
    }
    if (!plot.topTicks.empty()) {
        Axis top = layout.mapping.x.axis();
        top.ticks = plot.topTicks;
        layout.topTicks = ticksAcross(AxisScale(top).ticks(0), layout);
    }
    return layout;
}

void paintAxisTitles(QPainter& painter, const PlotLayout& layout) {
    if (layout.axes.hidden) {
        return;
    }
    const QFontMetricsF metrics(layout.axes.font);
    const QRectF& area = layout.mapping.area;
    const double height = axisTitleEms * layout.axes.font.pixelSize();
    const auto drawCentred = [&](const QString& text, QPointF centre, double room) {
        painter.drawText(QRectF(centre.x() - room / 2, centre.y() - height / 2, room, height),
                         Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                         metrics.elidedText(text, Qt::ElideMiddle, room));
    };
    if (layout.axes.yIsNamed) {
        paintYNames(painter, layout);
    }
    painter.setFont(layout.axes.font);
    painter.setPen(theme().quietInk);
    for (const Tick& tick : layout.topTicks) {
        drawCentred(tick.text, {tick.at, area.top() - height / 2}, area.width());
    }
    painter.setPen(theme().ink);
    drawCentred(layout.mapping.x.axis().title, {area.center().x(), layout.room.bottom() - height / 2},
                area.width() + height);

    // A single letter reads better upright.
    const QString& yTitle = layout.mapping.y.axis().title;
    painter.save();
    painter.translate(layout.room.left() + height / 2 + 1, area.center().y());
    painter.rotate(metrics.horizontalAdvance(yTitle) > 1.1 * height ? -90 : 0);
    drawCentred(yTitle, {}, area.height() + height);
    painter.restore();
}

} // namespace sentei::ui
