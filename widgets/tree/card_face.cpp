#include "widgets/tree/card_face.h"

#include "widgets/theme/theme.h"
#include "widgets/tree/picture_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sentei::ui {
namespace {

// In ems.
constexpr double headLineHeight = 1.18;
constexpr double shareBarHeight = 0.45;
constexpr double cardPadding = 0.35;
constexpr double summaryGap = 0.55;

QString countSeparator() {
    return QStringLiteral(" / ");
}

/// From the middle of its left end, in the painter's font.
void drawFrom(QPainter& painter, QPointF start, const QString& text) {
    painter.drawText(QPointF(start.x(), std::round(start.y() + 0.35 * painter.font().pixelSize())), text);
}

void paintShares(QPainter& painter, const TreeCard& card, const QRectF& bar) {
    double left = bar.left();
    for (int index = 0; index < std::ssize(card.classCounts); ++index) {
        const double width = card.classCounts[index] * bar.width() / card.rows;
        if (width > 0) {
            painter.fillRect(QRectF(left, bar.top(), width, bar.height()),
                             markColour({.role = Role::Category, .index = index}));
        }
        left += width;
    }
}

/// One line for the counts and the facts that may share it, then one for each other fact.
QStringList factLines(const CardText& text, Detail detail) {
    const bool hasCounts = !text.counts.isEmpty();
    if (detail < (text.isLeaf ? Detail::Flat : Detail::BriefLeaves)) {
        return hasCounts ? QStringList(QString()) : text.facts.mid(0, 1);
    }
    // Splits are wide already, so their facts share a line; leaves crowd side by side, so theirs stack.
    if (text.isLeaf && detail == Detail::Full) {
        return hasCounts ? QStringList(QString()) + text.facts : text.facts;
    }
    if (hasCounts) {
        return text.facts.isEmpty() ? QStringList(QString()) : text.facts;
    }
    return text.facts.isEmpty() ? text.facts
                                : QStringList(text.facts.mid(0, 2).join(u" · ")) + text.facts.mid(2);
}

} // namespace

double CardForm::leastHeight(int depth) const {
    return headLineHeight + (depth < pictureLevels ? 0.75 * pictureHeight : 0) +
           (isOneLine() ? 0 : cardPadding);
}

CardFace::CardFace(const QFont& base, double scale)
    : headFont_(scaledFont(base, scale, QFont::DemiBold)),
      smallFont_(scaledFont(base, std::max(0.88 * scale, smallestScale), QFont::Medium)) {}

double CardFace::headWidth(const QString& text) const {
    return widths_.of(headFont_, text);
}

double CardFace::smallWidth(const QString& text) const {
    return widths_.of(smallFont_, text);
}

QStringList CardFace::headOf(const CardText& text, const CardForm& form) const {
    const auto shortened = [&](const QString& line, double ems) {
        return headWidth(line) <= ems * em()
                   ? line
                   : QFontMetricsF(headFont_).elidedText(line, Qt::ElideMiddle, ems * em());
    };
    const QString whole = text.condition.isEmpty() ? text.subject : text.subject + u' ' + text.condition;
    if (form.isOneLine()) {
        // A class may be named by a number, which must not run into the counts.
        const bool leadsCounts = text.isLeaf && form.detail == Detail::Line && !text.counts.isEmpty();
        return {shortened(leadsCounts ? whole + u':' : whole, form.detail == Detail::Word ? 22 : 34)};
    }
    const double width =
        std::max(form.detail == Detail::Narrow ? 6 : form.lineWidth, form.pictureWidth) * em();
    if (headWidth(whole) <= width) {
        return {whole};
    }
    constexpr qsizetype mostLines = 4;
    QStringList lines{text.subject};
    for (const QString& word : text.condition.split(u' ', Qt::SkipEmptyParts)) {
        const bool isFull = headWidth(lines.back() + u' ' + word) > std::max(width, form.lineWidth * em());
        if (lines.size() == 1 || (isFull && lines.back().size() > 2 && lines.size() < mostLines)) {
            lines << word;
        } else {
            lines.back() += u' ' + word;
        }
    }
    for (QString& line : lines) {
        line = shortened(line, std::max(16.0, form.lineWidth));
    }
    return lines;
}

double CardFace::summaryWidth(const CardLines& lines) const {
    if (lines.facts.isEmpty()) {
        return 0;
    }
    double width = smallWidth(lines.facts.front());
    for (const QString& count : lines.counts) {
        width += smallWidth(count) + smallWidth(countSeparator());
    }
    if (!lines.counts.isEmpty()) {
        width += (lines.facts.front().isEmpty() ? 0 : summaryGap * em()) - smallWidth(countSeparator());
    }
    return width;
}

QSizeF CardFace::sizeOf(const CardLines& lines, double leastWidth) const {
    const double sides = 2 * cardPadding * em();
    if (lines.isOneLine) {
        const double summary = lines.facts.isEmpty() ? 0 : summaryGap * em() + summaryWidth(lines);
        return {std::ceil(headWidth(lines.head.front()) + summary + sides),
                std::round(headLineHeight * em() + lines.padding)};
    }
    double width = std::max(leastWidth, summaryWidth(lines));
    for (const QString& line : lines.head) {
        width = std::max(width, headWidth(line));
    }
    for (const QString& line : lines.facts) {
        width = std::max(width, smallWidth(line));
    }
    const double ems = headLineHeight * static_cast<double>(lines.head.size()) +
                       (lines.hasShareBar ? shareBarHeight : 0) + cardPadding;
    return {std::ceil(width + sides),
            std::round(ems * em() + factHeight() * static_cast<double>(lines.facts.size()) +
                       lines.pictureHeight + lines.padding)};
}

CardLines CardFace::linesOf(const CardText& text, const CardForm& form, int depth) const {
    const bool isPictured = text.hasPicture && form.pictureHeight > 0 && depth < form.pictureLevels;
    // A leaf's few bars need less room than a split's histogram.
    const double pictureScale = text.isLeaf && text.hasShares ? 0.6 : 1;
    CardLines lines{.head = headOf(text, form),
                    .isOneLine = form.isOneLine(),
                    .hasShareBar = text.hasShares && !isPictured && !form.isOneLine(),
                    .pictureHeight = isPictured ? std::sqrt(pictureScale) * form.pictureHeight * em() : 0,
                    .padding = form.padding * em()};
    if (text.isFolded || (form.detail != Detail::Word && form.detail != Detail::Narrow)) {
        lines.counts = text.counts;
        lines.facts = factLines(text, form.detail);
    }
    const double widthScale = text.isLeaf ? 0.75 * pictureScale : 1;
    lines.size = sizeOf(lines, isPictured ? widthScale * form.pictureWidth * em() : 0);
    return lines;
}

void CardFace::paintSummary(QPainter& painter, const CardLines& lines, QPointF start) const {
    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        drawFrom(painter, start, text);
        start.rx() += smallWidth(text);
    };
    for (int index = 0; index < lines.counts.size(); ++index) {
        if (index > 0) {
            write(countSeparator(), theme().quietInk);
        }
        write(lines.counts[index], textColour({.role = Role::Category, .index = index}));
    }
    start.rx() += lines.counts.isEmpty() ? 0 : summaryGap * em();
    write(lines.facts.front(), theme().quietInk);
}

void CardFace::paintStack(QPainter& painter, const TreeCard& card, const CardLines& lines,
                          const QRectF& box) const {
    const QRectF inner = box.adjusted(cardPadding * em(), 0, -cardPadding * em(), 0);
    double top = box.top() + (cardPadding * em() + lines.padding) / 2;
    const auto nextLine = [&](double width, double height) {
        top += height;
        return QPointF(box.center().x() - width / 2, top - height / 2);
    };
    for (const QString& line : lines.head) {
        drawFrom(painter, nextLine(headWidth(line), headLineHeight * em()), line);
    }
    painter.setFont(smallFont_);
    if (lines.pictureHeight > 0) {
        paintNodePicture(painter, card, {inner.left(), top, inner.width(), lines.pictureHeight}, *this);
        top += lines.pictureHeight;
    }
    if (!lines.facts.isEmpty()) {
        paintSummary(painter, lines, nextLine(summaryWidth(lines), factHeight()));
    }
    for (const QString& line : lines.facts.mid(1)) {
        drawFrom(painter, nextLine(smallWidth(line), factHeight()), line);
    }
    if (lines.hasShareBar) {
        paintShares(painter, card, {inner.left(), top + 0.04 * em(), inner.width(), 0.34 * em()});
    }
}

void CardFace::paint(QPainter& painter, const TreeCard& card, const CardLines& lines,
                     const QRectF& box) const {
    Style tint = card.style;
    tint.emphasis = Emphasis::Light;
    const bool isClassLeaf = !card.isSplit() && card.style.role == Role::Category;
    painter.setBrush(card.isSplit() ? theme().paper : fillColour(tint));
    painter.setPen(card.onRoute ? QPen(theme().ink, 0.17 * em())
                                : QPen(isClassLeaf ? markColour(card.style) : theme().quietInk, 0));
    painter.drawRoundedRect(box, 0.3 * em(), 0.3 * em());

    painter.setFont(headFont_);
    painter.setPen(theme().ink);
    if (!lines.isOneLine) {
        paintStack(painter, card, lines, box);
        return;
    }
    const QPointF start(box.left() + cardPadding * em(), box.center().y());
    drawFrom(painter, start, lines.head.front());
    if (!lines.facts.isEmpty()) {
        painter.setFont(smallFont_);
        paintSummary(painter, lines, start + QPointF(headWidth(lines.head.front()) + summaryGap * em(), 0));
    }
}

} // namespace sentei::ui
