#include "widgets/tree/picture_painter.h"

#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sentei::ui {
namespace {

void paintBars(QPainter& painter, const TreeCard& card, const QRectF& area) {
    const std::vector<std::vector<int>>& bars = card.picture.bars;
    int tallest = 1;
    for (const std::vector<int>& bar : bars) {
        tallest = std::max(tallest, std::reduce(bar.begin(), bar.end()));
    }
    const double pitch = area.width() / static_cast<double>(bars.size());
    const double inset = card.picture.ends.isEmpty() ? 0.12 * pitch : 0;
    for (int index = 0; index < std::ssize(bars); ++index) {
        const double left = std::round(area.left() + index * pitch + inset);
        const double right = std::round(area.left() + (index + 1) * pitch - inset) - (pitch > 4 ? 1 : 0);
        double bottom = area.bottom();
        for (int level = 0; level < std::ssize(bars[index]); ++level) {
            // A single row is still seen.
            const double height = std::max(1.0, std::round(area.height() * bars[index][level] / tallest));
            if (bars[index][level] > 0) {
                bottom -= height;
                painter.fillRect(QRectF(left, bottom, right - left, height),
                                 markColour({.role = card.classCounts.empty() ? Role::Train : Role::Category,
                                             .index = level}));
            }
        }
    }
}

void paintPoints(QPainter& painter, const NodePicture& picture, const QRectF& area, double em) {
    QColor colour = markColour({Role::Train});
    colour.setAlphaF(picture.points.size() > 40 ? 0.5F : 0.8F);
    const double size =
        std::max(2.0, std::round(std::min(0.3 * em, area.height() / (picture.points.size() > 40 ? 14 : 9))));
    for (const Xy point : picture.points) {
        painter.fillRect(QRectF(std::round(area.left() + point.x * (area.width() - size)),
                                std::round(area.bottom() - point.y * area.height() - size / 2), size, size),
                         colour);
    }
}

void paintThresholdAndMeans(QPainter& painter, const NodePicture& picture, const QRectF& area, double em) {
    const double thickness = std::max(1.0, std::round(0.12 * em));
    const auto upright = [&](double place, const QColor& colour) {
        const double x = std::round(area.left() + place * area.width() - thickness / 2);
        painter.fillRect(QRectF(x, area.top(), thickness, area.height() + 0.15 * em), colour);
        return x;
    };
    const QColor meanColour = markColour({Role::Price});
    if (!picture.threshold) {
        for (const double mean : picture.means) {
            upright(mean, meanColour);
        }
        return;
    }
    const double x = upright(*picture.threshold, theme().ink);
    for (std::size_t side = 0; side < picture.means.size(); ++side) {
        const double y = std::round(area.bottom() - picture.means[side] * area.height() - thickness / 2);
        painter.fillRect(side == 0 ? QRectF(area.left(), y, x - area.left(), thickness)
                                   : QRectF(x + thickness, y, area.right() - x - thickness, thickness),
                         meanColour);
    }
}

/// Each text under the picture with its left end, or none if they do not all fit.
std::vector<std::pair<double, QString>> scaleTexts(const NodePicture& picture, const QRectF& box,
                                                   const CardFace& face) {
    if (picture.ends.size() == 2) {
        const double last = face.smallWidth(picture.ends[1]);
        if (face.smallWidth(picture.ends[0]) + last + face.em() > box.width()) {
            return {};
        }
        return {{box.left(), picture.ends[0]}, {box.right() - last, picture.ends[1]}};
    }
    std::vector<std::pair<double, QString>> texts;
    double free = box.left() - 0.2 * face.em();
    for (int index = 0; index < picture.levels.size(); ++index) {
        const QString name = printable(picture.levels[index]);
        const double width = face.smallWidth(name);
        const double left =
            box.left() + (index + 0.5) * box.width() / static_cast<double>(picture.levels.size()) - width / 2;
        if (left < free || left + width > box.right() + 0.2 * face.em()) {
            return {};
        }
        texts.emplace_back(left, name);
        free = left + width + 0.3 * face.em();
    }
    return texts;
}

} // namespace

void paintNodePicture(QPainter& painter, const TreeCard& card, const QRectF& box, const CardFace& face) {
    const double em = face.em();
    QRectF area = box.adjusted(0, 0.15 * em, 0, -0.2 * em);
    if (const auto texts = scaleTexts(card.picture, box, face); !texts.empty() && box.height() > 2.9 * em) {
        painter.setPen(theme().quietInk);
        for (const auto& [left, text] : texts) {
            painter.drawText(QPointF(left, std::round(box.bottom() - 0.2 * em)), text);
        }
        area.setBottom(box.bottom() - 1.25 * face.smallFont().pixelSize());
    }
    area = area.toRect();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRectF(area.bottomLeft(), QSizeF(area.width(), 1)), theme().rule);
    if (!card.picture.bars.empty()) {
        paintBars(painter, card, area);
    }
    paintPoints(painter, card.picture, area, em);
    paintThresholdAndMeans(painter, card.picture, area, em);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace sentei::ui
