#include "widgets/typeset/maths_layout.h"

#include "widgets/model/maths_tree.h"
#include "widgets/typeset/maths_shapes.h"

#include <algorithm>

namespace sentei::ui {
namespace {

using MathsKind = MathsNode::Kind;

struct MathsSize {
    double em = 0;
    /// Scripts have no space round their operators.
    bool isScript = false;

    MathsSize ofScript() const { return {em * (isScript ? 0.8 : 0.7), true}; }
};

TypeBox setMaths(const MathsNode& node, MathsSize size);

/// In ems, as TeX has it.
double roomBetween(const MathsNode& left, const MathsNode& right) {
    const auto kindOf = [](const MathsNode& node) {
        return node.kind == MathsKind::Scripts ? node.parts[0].kind : node.kind;
    };
    const auto eitherIs = [&](MathsKind kind) { return kindOf(left) == kind || kindOf(right) == kind; };
    if (right.kind == MathsKind::Punctuation || eitherIs(MathsKind::Space) ||
        (left.kind == MathsKind::Relation && right.kind == MathsKind::Relation)) {
        return 0;
    }
    if (eitherIs(MathsKind::Relation) || left.kind == MathsKind::Punctuation) {
        return left.kind == MathsKind::Punctuation ? 0.24 : 0.27;
    }
    if (eitherIs(MathsKind::Operator)) {
        return 0.2;
    }
    return eitherIs(MathsKind::BigOperator) ? 0.1 : 0;
}

/// The row in the pieces between which a line may break.
std::vector<TypeBox> setPieces(const MathsNode& row, MathsSize size) {
    std::vector<TypeBox> pieces(1);
    const MathsNode* left = nullptr;
    for (const MathsNode& node : row.parts) {
        if (left != nullptr && !size.isScript) {
            pieces.back().width += roomBetween(*left, node) * size.em;
            if ((left->kind == MathsKind::Operator && left->text != u"·") ||
                left->kind == MathsKind::Punctuation ||
                (left->kind == MathsKind::Relation && node.kind != MathsKind::Relation)) {
                pieces.emplace_back();
            }
        }
        pieces.back().append(setMaths(node, size));
        left = &node;
    }
    return pieces;
}

TypeBox setRow(const MathsNode& row, MathsSize size) {
    TypeBox box;
    for (const TypeBox& piece : setPieces(row, size)) {
        box.append(piece);
    }
    return box;
}

TypeBox setScripts(const MathsNode& node, MathsSize size) {
    const double em = size.em;
    TypeBox box = setMaths(node.parts[0], size);
    const TypeBox below = setRow(node.parts[1], size.ofScript());
    const TypeBox above = setRow(node.parts[2], size.ofScript());
    const bool isLetter =
        node.parts[0].kind == MathsKind::Variable || node.parts[0].kind == MathsKind::Accent;
    double drop = std::max(0.2 * em, isLetter ? 0 : box.descent - 0.02 * em);
    const double rise = std::max({0.4 * em, isLetter ? 0 : box.ascent - 0.3 * em, above.descent + 0.12 * em});
    if (above.width > 0) {
        drop = std::max(drop, below.ascent + above.descent + 0.14 * em - rise);
    }
    const double left = box.width;
    if (below.width > 0) {
        box.place(below, {left, drop});
    }
    if (above.width > 0) {
        box.place(above, {left + 0.03 * em, -rise});
    }
    box.width += 0.04 * em;
    return box;
}

TypeBox setFraction(const MathsNode& node, MathsSize size) {
    const double em = size.em;
    const MathsSize inner{em * (node.text.isEmpty() ? 0.9 : 0.7), size.isScript};
    const TypeBox above = setRow(node.parts[0], inner);
    const TypeBox below = setRow(node.parts[1], inner);
    const double side = 0.1 * em;
    const double width = std::max(above.width, below.width) + 0.16 * inner.em;
    const double axis = mathsAxis * em;
    const double clear = 0.14 * inner.em;
    // The least depth and height keep the baselines of neighbouring fractions level.
    const double depth = std::max(above.descent, node.text.isEmpty() ? 0.16 * inner.em : 0);
    const double height = std::max(below.ascent, 0.72 * inner.em);
    TypeBox box;
    box.place(above, {side + (width - above.width) / 2, -axis - clear - depth});
    box.place(mathsRule(width, axis, em), {side, 0});
    box.place(below, {side + (width - below.width) / 2, -axis + clear + height});
    box.width += side;
    return box;
}

TypeBox inBrackets(const QString& brackets, const TypeBox& inside, bool isTall, double em) {
    const double reach =
        std::max(inside.ascent - mathsAxis * em, inside.descent + mathsAxis * em) + 0.06 * em;
    const auto bracket = [&](QChar character) {
        // The font's | is shorter than its brackets.
        return isTall ? tallBracket(character, reach, em)
                      : mathsLetters(character == u'|' ? QChar(u'∣') : character, em);
    };
    TypeBox box = bracket(brackets[0]);
    box.append(inside);
    box.append(bracket(brackets[1]));
    return box;
}

/// Columns of numbers are flush right if some have a sign, and otherwise centred.
TypeBox setMatrix(const MathsNode& node, MathsSize size) {
    const double em = size.em;
    const std::size_t columns = node.parts[0].parts.size();
    std::vector<double> widths(columns);
    std::vector<TypeBox> cells;
    bool hasSigns = false;
    for (const MathsNode& line : node.parts) {
        for (std::size_t column = 0; const MathsNode& cell : line.parts) {
            widths[column] = std::max(widths[column], cells.emplace_back(setRow(cell, size)).width);
            hasSigns = hasSigns || (cell.parts.size() == 2 && cell.parts[0].kind == MathsKind::Sign &&
                                    cell.parts[1].kind == MathsKind::Number);
            ++column;
        }
    }
    TypeBox grid;
    for (std::size_t first = 0; first < cells.size(); first += columns) {
        TypeBox line{.ascent = 0.78 * em, .descent = 0.22 * em};
        double left = 0.08 * em;
        for (std::size_t column = 0; column < columns; ++column) {
            const TypeBox& cell = cells[first + column];
            line.place(cell, {left + (widths[column] - cell.width) * (hasSigns ? 1 : 0.5), 0});
            line.width = left + widths[column] + 0.08 * em;
            left += widths[column] + 0.8 * em;
        }
        grid.place(line, {0, grid.descent + line.ascent + (first > 0 ? 0.15 * em : 0)});
    }
    TypeBox centred;
    centred.place(grid, {0, -grid.height() / 2 - mathsAxis * em});
    return inBrackets("[]", centred, true, em);
}

TypeBox setMaths(const MathsNode& node, MathsSize size) {
    switch (node.kind) {
    case MathsKind::Variable:
    case MathsKind::Name:
    case MathsKind::Number:
    case MathsKind::Symbol:
    case MathsKind::Sign:
    case MathsKind::Operator:
    case MathsKind::Relation:
    case MathsKind::Punctuation:
        return mathsLetters(node.text, size.em, node.kind == MathsKind::Variable);
    case MathsKind::BigOperator:
        return mathsLetters(node.text, 0.9 * size.em);
    case MathsKind::Space:
        return {0.2 * size.em};
    case MathsKind::Row:
        return setRow(node, size);
    case MathsKind::Accent:
        return underAccent(setMaths(node.parts[0], size), spacingAccent(node.text), size.em);
    case MathsKind::Scripts:
        return setScripts(node, size);
    case MathsKind::Fraction:
        return setFraction(node, size);
    case MathsKind::Root:
        return underRadical(setRow(node.parts[0], size), size.em);
    case MathsKind::Brackets:
        return inBrackets(node.text, setRow(node.parts[0], size), node.isTall(), size.em);
    case MathsKind::Matrix:
        return setMatrix(node, size);
    }
    return {};
}

} // namespace

std::vector<TypeBox> typesetMaths(const QString& source, double pixelSize) {
    // The letters of STIX are smaller than those of Inter.
    constexpr double enlargement = 1.16;
    return setPieces(parseMaths(source), {enlargement * pixelSize});
}

} // namespace sentei::ui
