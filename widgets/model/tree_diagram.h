#pragma once

#include "widgets/model/style.h"
#include "widgets/model/value.h"

#include <QStringList>

#include <optional>
#include <variant>
#include <vector>

namespace sentei::ui {

/// A number about a node, such as its rows or its impurity.
struct CardFact {
    /// Heads its column in a table.
    QString name;
    double value = 0;
    /// How a card says it, with %1 for the value.
    QString wording;
    int digits = 3;

    bool operator==(const CardFact&) const = default;
};

/// A node's rows along its split's column or, in a leaf, along the target. Places run from 0 to 1.
struct NodePicture {
    /// Bars of equal width, each with its rows by class, or with one count where there are no classes.
    std::vector<std::vector<int>> bars;
    /// In place of bars: rows, with a numeric target running up.
    std::vector<Xy> points;
    /// Where the split parts the rows. Those that answer yes are before it.
    std::optional<double> threshold;
    /// The heights of the means on the two sides of the threshold, or the place of a leaf's mean.
    std::vector<double> means;
    /// The values at the two ends, for a column of numbers.
    QStringList ends;
    /// A name for each bar or band, for a category.
    QStringList levels;

    bool operator==(const NodePicture&) const = default;

    bool isEmpty() const { return bars.empty() && points.empty(); }
};

struct TreeCard {
    /// "root", "L", "LR", …
    QString path;
    /// Indices into `TreeDiagram::cards`, or −1. The left child answers yes.
    int left = -1;
    int right = -1;
    /// Pruned here: a leaf, whose former branches are drawn as ghosts.
    bool cut = false;
    /// A click is sent as a gesture, rather than folding the node.
    bool clickable = false;

    /// A split's column, which may be shortened to fit, and its test, such as "≤ 71.5".
    QString subject;
    QString condition;
    /// What is true of the rows that answer no, such as "Age > 71.5".
    QString otherwise;
    /// What the node predicts, as words or a number, and the colour of that.
    std::variant<QString, double> outcome;
    int outcomeDigits = 3;
    Style style;
    std::vector<CardFact> facts;
    /// The rows that reach it, which give its edge a width; 0 if they are not told.
    int rows = 0;
    /// Those of each class; empty for regression.
    std::vector<int> classCounts;
    NodePicture picture;

    /// A price tag on the node.
    QString badge;
    /// On the way of the row being followed.
    bool onRoute = false;

    bool operator==(const TreeCard&) const = default;

    bool isSplit() const { return left >= 0 && !cut; }
    QString ruleText() const { return subject + u' ' + condition; }
    QString outcomeText() const;
    QStringList factTexts() const;
};

struct TreeDiagram {
    /// The root first, and every parent before its children.
    std::vector<TreeCard> cards;
    /// The handle that gestures on nodes are sent with; none if they cannot be inspected.
    QString handle;
    /// In the order of `TreeCard::classCounts`.
    QStringList classNames;

    bool operator==(const TreeDiagram&) const = default;
};

} // namespace sentei::ui
