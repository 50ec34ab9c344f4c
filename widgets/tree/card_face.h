#pragma once

#include "widgets/theme/text_widths.h"
#include "widgets/tree/card_text.h"

#include <limits>

class QPainter;

namespace sentei::ui {

/// How much of a card is shown. Text keeps a readable size, and a crowded tree sheds detail instead.
enum class Detail {
    Dot,
    /// The rule or the outcome alone, on one line.
    Word,
    /// The same, followed by the class counts or the first fact.
    Line,
    /// The rule or the outcome alone, the rule on two lines.
    Narrow,
    /// The class counts or the first fact under it.
    Brief,
    /// The same for leaves, and every fact for splits.
    BriefLeaves,
    /// Every fact, on one line.
    Flat,
    /// The same, with a leaf's facts stacked.
    Full,
};

/// Lengths are in ems.
struct CardForm {
    Detail detail = Detail::Dot;
    /// With no height there is no picture.
    double pictureHeight = 0;
    double pictureWidth = 0;
    /// Added to the height, where there is room to breathe.
    double padding = 0;
    /// A longer rule is broken into lines.
    double lineWidth = 10.5;
    /// Only so many levels from the root have pictures.
    int pictureLevels = std::numeric_limits<int>::max();

    bool isOneLine() const { return detail == Detail::Word || detail == Detail::Line; }
    /// No card of this form is lower, at that depth.
    double leastHeight(int depth) const;
};

/// A card's text as one form sets it.
struct CardLines {
    QStringList head;
    QStringList counts;
    /// The first follows the counts on their line, and may be empty.
    QStringList facts;
    bool isOneLine = false;
    bool hasShareBar = false;
    double pictureHeight = 0;
    double padding = 0;
    QSizeF size;
};

/// Measures and paints cards in one size of type.
class CardFace {
public:
    /// `scale` times `base`. Its small print is never under `smallestScale` times `base`.
    CardFace(const QFont& base, double scale);
    static constexpr double smallestScale = 0.78;

    double em() const { return headFont_.pixelSize(); }
    const QFont& smallFont() const { return smallFont_; }
    double smallWidth(const QString& text) const;

    CardLines linesOf(const CardText& text, const CardForm& form, int depth) const;
    void paint(QPainter& painter, const TreeCard& card, const CardLines& lines, const QRectF& box) const;

private:
    double headWidth(const QString& text) const;
    double factHeight() const { return 1.2 * smallFont_.pixelSize(); }
    QStringList headOf(const CardText& text, const CardForm& form) const;
    double summaryWidth(const CardLines& lines) const;
    QSizeF sizeOf(const CardLines& lines, double leastWidth) const;
    /// The counts and the first fact, from the middle of their left end.
    void paintSummary(QPainter& painter, const CardLines& lines, QPointF start) const;
    void paintStack(QPainter& painter, const TreeCard& card, const CardLines& lines, const QRectF& box) const;

    QFont headFont_;
    QFont smallFont_;
    TextWidths widths_;
};

} // namespace sentei::ui
