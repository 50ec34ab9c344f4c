#include "widgets/table/grid_view.h"

#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <numeric>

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

double GridView::measure() {
    constexpr std::size_t mostMeasured = 100;
    const double padding = 2 * cellPaddingEms * font_.pixelSize();
    widths_.clear();
    double widestLine = 0;
    for (std::size_t index = 0; index < std::min(grid().rows.size(), mostMeasured); ++index) {
        const GridRow& row = grid().rows[index];
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell& cell = row.cells[column];
            widths_.resize(std::max(widths_.size(), row.kind == GridRow::Kind::Line ? 0 : column + 1));
            double& width = row.kind == GridRow::Kind::Line ? widestLine : widths_[column];
            width = std::max(width,
                             QFontMetricsF(cellFont(font_, cell)).horizontalAdvance(cell.text) + padding + 1);
        }
    }
    return std::max(widestLine, std::reduce(widths_.begin(), widths_.end()));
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
    font_ = font();
    constexpr double smallest = 0.8;
    const double forEveryRow = room.height() / (1.3 * em() * rowCount);
    // A list far too long to fit gains nothing by shrinking.
    const double factor =
        std::min(room.width() / std::max(measure(), 1.0), forEveryRow < 0.7 * smallest ? 1 : forEveryRow);
    font_.setPixelSize(std::max(1, static_cast<int>(std::clamp(factor, smallest, 1.15) * em())));
    tableWidth_ = std::min(measure(), room.width());
    narrowTo(room.width());
    rowHeight_ = std::clamp(room.height() / rowCount, 1.3 * font_.pixelSize(), 1.7 * font_.pixelSize());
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
        const QRectF inner = box.adjusted(padding, 0, -padding, 0);
        painter.setFont(cellFont(font_, cell));
        painter.setPen(textColour(cell.style));
        const Qt::Alignment side = isLine || column < grid().textColumns ? Qt::AlignLeft : Qt::AlignRight;
        painter.drawText(inner, side | Qt::AlignVCenter | Qt::TextSingleLine,
                         shortenedName(cell.text, QFontMetricsF(painter.font()), inner.width()));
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
