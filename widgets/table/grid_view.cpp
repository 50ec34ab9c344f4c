#include "widgets/table/grid_view.h"

#include "widgets/table/decimal_tail.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/type_size.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <numeric>
#include <span>

namespace sentei::ui {
namespace {

constexpr double cellPaddingEms = 0.4;

QFont cellFont(const QFont& base, const Cell& cell) {
    return scaledFont(base, 1, cell.style.emphasis == Emphasis::Strong ? QFont::DemiBold : QFont::Normal);
}

} // namespace

QRectF GridView::viewport() const {
    return QRectF(rect()).adjusted(0, titleHeight(), -0.3 * em(), 0);
}

double GridView::widthOf(const QString& text, const Cell& cell) const {
    return textWidths_.of(cellFont(font_, cell), text);
}

std::optional<double> GridView::tailOf(const Cell& cell) const {
    const std::optional<QString> tail = decimalTail(cell.text);
    return tail ? std::optional(widthOf(*tail, cell)) : std::nullopt;
}

double GridView::insetOf(const Cell& cell, std::size_t column) const {
    const std::optional<double> tail = column < tails_.size() ? tailOf(cell) : std::nullopt;
    return tail ? std::max(0.0, tails_[column] - *tail) : 0;
}

double GridView::measure(bool onThePoint) {
    constexpr std::size_t mostMeasured = 100;
    const auto rows = std::span(grid().rows).first(std::min(grid().rows.size(), mostMeasured));
    const double padding = 2 * cellPaddingEms * font_.pixelSize();
    tails_.clear();
    for (const GridRow& row : rows) {
        const std::size_t aligned = onThePoint && row.kind == GridRow::Kind::Body ? row.cells.size() : 0;
        for (std::size_t column = grid().textColumns; column < aligned; ++column) {
            tails_.resize(std::max(tails_.size(), column + 1));
            tails_[column] = std::max(tails_[column], tailOf(row.cells[column]).value_or(0));
        }
    }
    widths_.clear();
    double widestLine = 0;
    for (const GridRow& row : rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell& cell = row.cells[column];
            widths_.resize(std::max(widths_.size(), row.kind == GridRow::Kind::Line ? 0 : column + 1));
            double& width = row.kind == GridRow::Kind::Line ? widestLine : widths_[column];
            const double inset = row.kind == GridRow::Kind::Body ? insetOf(cell, column) : 0;
            width = std::max(width, widthOf(cell.text, cell) + inset + padding + 1);
        }
    }
    return std::max(widestLine, std::reduce(widths_.begin(), widths_.end()));
}

/// Only so far that the eye can still follow a row.
void GridView::widenTo(double width) {
    const double spare = std::max(0.0, width - std::reduce(widths_.begin(), widths_.end()));
    for (double& columnWidth : widths_) {
        columnWidth += std::min(spare / static_cast<double>(widths_.size()), 4.0 * font_.pixelSize());
    }
}

/// Words give way before numbers do, since half a number is a wrong number.
void GridView::narrowTo(double width) {
    double excess = std::reduce(widths_.begin(), widths_.end()) - width;
    for (int column = 0;
         column < std::min<int>(grid().textColumns, static_cast<int>(widths_.size())) && excess > 0;
         ++column) {
        const double given = std::clamp(widths_[column] - 5 * font_.pixelSize(), 0.0, excess);
        widths_[column] -= given;
        excess -= given;
    }
    for (double& columnWidth : widths_) {
        columnWidth *= excess > 0 ? width / (width + excess) : 1;
    }
}

void GridView::arrange() {
    const QRectF room = viewport();
    const auto rowCount = static_cast<double>(std::max<std::size_t>(grid().rows.size(), 1));
    if (font_.families() != font().families()) {
        textWidths_ = {};
    }
    font_ = font();
    constexpr double smallest = 0.8;
    const double forEveryRow = room.height() / (1.3 * em() * rowCount);
    // A list far too long to fit gains nothing by shrinking.
    const double factor =
        std::min(room.width() / std::max(measure(true), 1.0), forEveryRow < 0.7 * smallest ? 1 : forEveryRow);
    // Rows are set close only to keep the type from shrinking.
    const double largest = std::clamp(0.85 * forEveryRow, 1.15, 1.3);
    const int base = std::max(1, font().pixelSize());
    const int least = std::min(base, std::max(smallestTypeSize, 7 * base / 10));
    font_.setPixelSize(std::max(least, static_cast<int>(std::min(factor, largest) * em())));
    double needed = measure(true);
    while (needed > room.width() && font_.pixelSize() > least) {
        font_.setPixelSize(font_.pixelSize() - 1);
        needed = measure(true);
    }
    if (needed > room.width()) {
        needed = measure(false); // Whole cells matter more than their alignment.
    }
    narrowTo(room.width());
    widenTo(room.width());
    tableWidth_ = std::min(std::max(needed, std::reduce(widths_.begin(), widths_.end())), room.width());
    rowHeight_ = std::clamp(room.height() / rowCount, 1.3 * font_.pixelSize(), 2.2 * font_.pixelSize());
    scrolled_ = std::clamp(scrolled_, 0, static_cast<int>(grid().rows.size()) - rowsInView());
}

int GridView::rowsInView() const {
    const int room = static_cast<int>(viewport().height() / rowHeight_ + 1e-6);
    const int rows = static_cast<int>(grid().rows.size());
    return rows <= room ? rows : std::max(0, room - 1); // The last slot says that there is more.
}

int GridView::rowInSlot(int slot) const {
    return slot == 0 && grid().rows.front().kind == GridRow::Kind::Header ? 0 : slot + scrolled_;
}

void GridView::paintRow(QPainter& painter, const GridRow& row, QRectF box) const {
    if (lit().lights(row.link)) {
        painter.fillRect(box, theme().highlight);
    }
    if (row.kind == GridRow::Kind::Header) {
        painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1).toRect(), theme().rule);
    }
    const double padding = cellPaddingEms * font_.pixelSize();
    const bool isLine = row.kind == GridRow::Kind::Line;
    for (int column = 0; column < std::ssize(row.cells) && (isLine || column < std::ssize(widths_));
         ++column) {
        const Cell& cell = row.cells[column];
        box.setWidth(isLine ? viewport().width() : widths_[column]);
        if (cell.fill) {
            painter.fillRect(box.toRect(), fillColour(*cell.fill));
        }
        painter.setFont(cellFont(font_, cell));
        QRectF inner = box.adjusted(padding, 0, -padding, 0);
        const double slack = inner.width() - widthOf(cell.text, cell) - 1;
        if (row.kind == GridRow::Kind::Body) {
            inner.setRight(inner.right() - std::max(0.0, std::min(insetOf(cell, column), slack)));
        }
        painter.setPen(textColour(cell.style));
        const QFontMetricsF metrics(painter.font());
        const QString text = slack >= 0 ? cell.text : shortenedName(cell.text, metrics, inner.width());
        const double left =
            isLine || column < grid().textColumns ? inner.left() : inner.right() - widthOf(text, cell);
        // From a point, text is drawn in half the time that it takes within a box.
        painter.drawText(QPointF(left, inner.center().y() + (metrics.ascent() - metrics.descent()) / 2),
                         text);
        box.moveLeft(box.right());
    }
}

void GridView::paintFigure(QPainter& painter) {
    QRectF box(viewport().topLeft(), QSizeF(tableWidth_, rowHeight_));
    for (int slot = 0; slot < rowsInView(); ++slot) {
        paintRow(painter, grid().rows[rowInSlot(slot)], box);
        box.translate(0, rowHeight_);
    }
    if (rowsInView() < std::ssize(grid().rows)) {
        const QString more = tr("Scroll for %1 more").arg(std::ssize(grid().rows) - rowsInView());
        paintRow(painter, {{{more, {Role::Neutral}}}, GridRow::Kind::Line}, box);
    }
}

const GridRow* GridView::rowAt(QPointF pixel) {
    ensureArranged();
    const double slot = (pixel.y() - viewport().top()) / rowHeight_;
    return slot >= 0 && slot < rowsInView() ? &grid().rows[rowInSlot(static_cast<int>(slot))] : nullptr;
}

bool GridView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QStringList texts;
        if (const GridRow* row = rowAt(help->pos())) {
            for (const Cell& cell : row->cells) {
                texts << cell.text;
            }
        }
        QToolTip::showText(help->globalPos(), plainToolTip(texts.join(u"   ")), this);
        return true;
    }
    return FigureView::event(event);
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    const GridRow* row = rowAt(event->position());
    emit hovered(row ? row->link : Link());
}

void GridView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        scrolled_ += event->key() == Qt::Key_Up ? -1 : 1;
        invalidate();
    } else {
        FigureView::keyPressEvent(event);
    }
}

void GridView::wheelEvent(QWheelEvent* event) {
    scrolled_ -= event->angleDelta().y() / 40;
    invalidate();
}

} // namespace sentei::ui
