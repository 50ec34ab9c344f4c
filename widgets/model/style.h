#pragma once

#include <QString>

namespace sentei::ui {

/// What a mark means. The theme gives each meaning one colour, dash and marker in every lab.
enum class Role {
    Fit,
    /// A second model, shown beside the fit.
    Rival,
    /// Training rows, and the loss on them.
    Train,
    Test,
    CrossValidation,
    Truth,
    /// The penalty, or the price of complexity.
    Price,
    /// One of several classes or terms, told apart by `Style::index`.
    Category,
    /// A number from 0 to 1, `Style::level`, as a colour.
    Heat,
    Neutral,
};

enum class Emphasis {
    /// A hairline or a small dot, cheap enough to draw by the hundred.
    Faint,
    Light,
    Normal,
    Strong,
};

struct Style {
    Role role = Role::Fit;
    Emphasis emphasis = Emphasis::Normal;
    int index = 0;
    double level = 0;
    bool dashed = false;
    /// A test result in another role's colour, as where rival models are compared.
    bool fromTest = false;
    /// It gives away what the class is asked to guess.
    bool isAnswer = false;

    bool operator==(const Style&) const = default;
};

/// A style, a readout or a formula, marked so that it is hidden along with `Role::Test`.
template <typename Item>
Item testResult(Item item) {
    item.fromTest = true;
    return item;
}

/// A style or a grid, marked so that it is hidden along with the answer.
template <typename Item>
Item answerPart(Item item) {
    item.isAnswer = true;
    return item;
}

/// What a mark stands for. Hovering one mark lights all that share a key with it, in every figure.
struct Link {
    int row = -1;
    /// A tree node by its path: "root", "L", "LR", …
    QString node;
    QString term;

    bool operator==(const Link&) const = default;

    /// A node lights everything below it too.
    bool lights(const Link& mark) const {
        return (row >= 0 && row == mark.row) || (!term.isEmpty() && term == mark.term) ||
               (!node.isEmpty() && !mark.node.isEmpty() && (node == u"root" || mark.node.startsWith(node)));
    }
};

} // namespace sentei::ui
