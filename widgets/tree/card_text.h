#pragma once

#include "widgets/model/tree_diagram.h"

#include <QCoreApplication>

namespace sentei::ui {

/// More classes than this are counted in a card's tip, and not on the card.
inline constexpr int mostClassesCounted = 6;

/// All that a card could say, before it is broken into lines.
struct CardText {
    /// A split's column, or what a leaf predicts.
    QString subject;
    QString condition;
    /// The rows of each class, which then stand in for the first fact.
    QStringList counts;
    QStringList facts;
    bool isLeaf = false;
    bool isFolded = false;
    bool hasShares = false;
    bool hasPicture = false;
};

/// The words about a tree's cards.
class CardWording {
    Q_DECLARE_TR_FUNCTIONS(CardWording)

public:
    static bool showsCounts(const TreeCard& card);
    static CardText textOf(const TreeCard& card, int foldedLeaves);
    static QString answer(bool yes);

    /// Every answer on the way to the node at `path`, and what it predicts. Empty if there is no such node.
    static QString wholeRule(const TreeDiagram& diagram, const QString& path);
    static QString tip(const TreeDiagram& diagram, const TreeCard& card);
};

} // namespace sentei::ui
