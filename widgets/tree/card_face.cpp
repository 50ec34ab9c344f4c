#include "widgets/tree/card_face.h"

#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace sentei::ui {
namespace {

// In ems.
constexpr double headLineHeight = 1.2;
constexpr double factLineHeight = 1.02;
constexpr double shareBarHeight = 0.5;
constexpr double cardPadding = 0.35;
constexpr double dotSize = 0.55;

double rememberedWidth(QHash<QString, double>& widths, const QFont& font, const QString& text) {
    constexpr qsizetype mostRemembered = 20'000;
    if (const auto found = widths.constFind(text); found != widths.cend()) {
        return *found;
    }
    if (widths.size() > mostRemembered) {
        widths.clear();
    }
    return *widths.insert(text, QFontMetricsF(font).horizontalAdvance(text));
}

} // namespace

CardFace::CardFace(const QFont& font)
    : headFont_(scaledFont(font, 1, QFont::Medium)), smallFont_(scaledFont(font, 0.86)) {}

double CardFace::headWidth(const QString& text) const {
    return rememberedWidth(headWidths_, headFont_, text);
}

double CardFace::factWidth(const QString& text) const {
    return rememberedWidth(factWidths_, smallFont_, text);
}

CardFace::Lines CardFace::linesOf(const TreeCard& card, bool isLeaf, Detail detail) const {
    const double widest = (detail >= Detail::Flat ? 14 : 10.5) * em();
    const auto shortened = [&](const QString& text) {
        return headWidth(text) <= widest ? text
                                         : QFontMetricsF(headFont_).elidedText(text, Qt::ElideMiddle, widest);
    };
    Lines lines;
    const QString rule = card.ruleText();
    if (isLeaf) {
        lines.head = {shortened(card.outcomeText())};
    } else if (headWidth(rule) <= (detail == Detail::Narrow ? 6 : 10) * em()) {
        lines.head = {rule};
    } else {
        lines.head = {shortened(card.subject), shortened(card.condition)};
    }
    if (detail == Detail::Brief) {
        lines.facts = card.factTexts().mid(0, 1);
    } else if (detail >= Detail::Flat) {
        const QStringList facts = card.factTexts();
        // Splits are wide already, so their facts share a line; leaves crowd side by side, so theirs stack.
        lines.facts = (isLeaf && detail == Detail::Full) || facts.isEmpty()
                          ? facts
                          : QStringList(facts.mid(0, 2).join(u" · ")) + facts.mid(2);
    }
    return lines;
}

QSizeF CardFace::size(const TreeCard& card, bool isLeaf, Detail detail) const {
    if (detail == Detail::Dot) {
        return {dotSize * em(), dotSize * em()};
    }
    const Lines lines = linesOf(card, isLeaf, detail);
    double width = 0;
    for (const QString& line : lines.head) {
        width = std::max(width, headWidth(line));
    }
    for (const QString& line : lines.facts) {
        width = std::max(width, factWidth(line));
    }
    const double height = headLineHeight * static_cast<double>(lines.head.size()) +
                          factLineHeight * static_cast<double>(lines.facts.size()) +
                          (card.classCounts.empty() ? 0 : shareBarHeight) + cardPadding;
    return {width + 2 * cardPadding * em(), height * em()};
}

void CardFace::paintShares(QPainter& painter, const TreeCard& card, const QRectF& bar) const {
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

void CardFace::paint(QPainter& painter, const TreeCard& card, bool isLeaf, Detail detail,
                     const QRectF& box) const {
    if (detail == Detail::Dot) {
        painter.fillRect(box.toRect(), isLeaf ? markColour(card.style) : theme().quietInk);
        return;
    }
    Style tint = card.style;
    tint.emphasis = Emphasis::Light;
    painter.setBrush(isLeaf ? fillColour(tint) : theme().paper);
    painter.setPen(card.onRoute ? QPen(theme().ink, 0.17 * em()) : QPen(theme().quietInk, 0));
    painter.drawRoundedRect(box, 0.3 * em(), 0.3 * em());

    double top = box.top() + cardPadding / 2 * em();
    const auto drawLines = [&](const QStringList& lines, const QFont& font, const QColor& colour,
                               double height) {
        painter.setFont(font);
        painter.setPen(colour);
        for (const QString& line : lines) {
            painter.drawText(QRectF(box.left(), top, box.width(), height),
                             Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, line);
            top += height;
        }
    };
    const Lines lines = linesOf(card, isLeaf, detail);
    drawLines(lines.head, headFont_, theme().ink, headLineHeight * em());
    drawLines(lines.facts, smallFont_, theme().quietInk, factLineHeight * em());
    paintShares(painter, card,
                QRectF(box.left() + cardPadding * em(), top + 0.06 * em(),
                       box.width() - 2 * cardPadding * em(), 0.34 * em()));
}

} // namespace sentei::ui
