#pragma once

#include "widgets/model/tree_diagram.h"

#include <QFont>
#include <QFontMetricsF>
#include <QHash>

class QPainter;

namespace sentei::ui {

/// How much of a card is shown. Text keeps a readable size, and a crowded tree sheds detail instead.
enum class Detail {
    Dot,
    /// The rule or the outcome alone, the rule on two lines.
    Narrow,
    /// The same, and the first fact.
    Brief,
    /// Every fact, on one line.
    Flat,
    /// The same, with a leaf's facts stacked.
    Full,
};

/// Measures and paints cards in one size of type.
class CardFace {
public:
    explicit CardFace(const QFont& font);

    double em() const { return headFont_.pixelSize(); }
    const QFont& smallFont() const { return smallFont_; }
    /// `isLeaf` shows the outcome rather than the rule.
    QSizeF size(const TreeCard& card, bool isLeaf, Detail detail) const;
    void paint(QPainter& painter, const TreeCard& card, bool isLeaf, Detail detail, const QRectF& box) const;

private:
    struct Lines {
        QStringList head;
        QStringList facts;
    };

    Lines linesOf(const TreeCard& card, bool isLeaf, Detail detail) const;
    double headWidth(const QString& text) const;
    double factWidth(const QString& text) const;
    void paintShares(QPainter& painter, const TreeCard& card, const QRectF& bar) const;

    QFont headFont_;
    QFont smallFont_;
    // Shaping text is the slow part of a layout, and the same words come back frame after frame.
    mutable QHash<QString, double> headWidths_;
    mutable QHash<QString, double> factWidths_;
};

} // namespace sentei::ui
