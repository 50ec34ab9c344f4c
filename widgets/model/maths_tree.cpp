#include "widgets/model/maths_tree.h"

#include "widgets/model/maths_tokens.h"

#include <QStringList>

#include <algorithm>
#include <ranges>
#include <span>

namespace sentei::ui {
namespace {

using MathsKind = MathsNode::Kind;
using MathsNodes = std::vector<MathsNode>;

bool isSlash(const MathsNode& node) {
    return node.kind == MathsKind::Symbol && node.text.trimmed() == u"/";
}

const MathsNode* baseOf(const MathsNode& node) {
    return node.kind == MathsKind::Scripts ? &node.parts.front() : &node;
}

bool isFactor(const MathsNode& node) {
    const MathsKind kind = baseOf(node)->kind;
    return kind != MathsKind::Sign && kind != MathsKind::Operator && kind != MathsKind::Relation &&
           kind != MathsKind::Punctuation && kind != MathsKind::Space && !isSlash(node);
}

bool isFunctionName(const MathsNode& node) {
    static const QStringList names = QStringLiteral("ln log exp sin cos tan det tr").split(u' ');
    return names.contains(baseOf(node)->text);
}

/// As a row, without the round brackets that only held it together.
MathsNode unbracketed(MathsNodes nodes) {
    const bool isHeld = nodes.size() == 1 && nodes[0].kind == MathsKind::Brackets && nodes[0].text == u"()";
    return isHeld ? std::move(nodes[0].parts[0]) : MathsNode{.parts = std::move(nodes)};
}

/// [[1, 2], [3, 4]] as a matrix; anything else as it is.
MathsNode asMatrixIfOne(MathsNode brackets) {
    MathsNode matrix{MathsKind::Matrix};
    for (int place = 0; const MathsNode& line : brackets.parts[0].parts) {
        if (place++ % 2 == 1 && line.kind == MathsKind::Punctuation) {
            continue;
        }
        if (place % 2 == 0 || line.kind != MathsKind::Brackets || line.text != u"[]") {
            return brackets;
        }
        MathsNodes& cells = matrix.parts.emplace_back(MathsNode{.parts = MathsNodes(1)}).parts;
        for (const MathsNode& node : line.parts[0].parts) {
            if (node.kind == MathsKind::Punctuation) {
                cells.emplace_back();
            } else {
                cells.back().parts.push_back(node);
            }
        }
        if (cells.size() != matrix.parts[0].parts.size()) {
            return brackets;
        }
    }
    return matrix.parts.empty() || brackets.text != u"[]" ? brackets : matrix;
}

/// Takes from the end of `row` what stands over a slash. In "ln 2 / λ" that is all of "ln 2".
MathsNodes takeNumerator(MathsNodes& row, bool isSlashSpaced) {
    auto first = std::ranges::find_if_not(row | std::views::reverse, isFactor);
    if (isSlashSpaced && row.rend() - first > 1 && first->kind == MathsKind::Space &&
        isFunctionName(first[1])) {
        first = std::find_if_not(first + 1, row.rend(), isFactor);
    }
    MathsNodes taken(first.base(), row.end());
    row.erase(first.base(), row.end());
    return taken;
}

std::size_t denominatorLength(std::span<const MathsNode> rest) {
    std::size_t length = !rest.empty() && rest[0].kind == MathsKind::Sign ? 1 : 0;
    const auto awaitsOperand = [](const MathsNode& node) {
        return isFunctionName(node) || baseOf(node)->kind == MathsKind::BigOperator;
    };
    while (length < rest.size() &&
           (isFactor(rest[length]) ||
            (length > 0 && rest[length].kind == MathsKind::Space && awaitsOperand(rest[length - 1])))) {
        ++length;
    }
    return length;
}

/// One side of a fraction. If it is a fraction itself it takes a slash, as in (RSS/N)/(TSS/N).
MathsNode sideOf(MathsNodes nodes) {
    MathsNode side = unbracketed(std::move(nodes));
    if (side.parts.size() != 1 || side.parts[0].kind != MathsKind::Fraction) {
        return side;
    }
    const auto held = [](const MathsNode& row) {
        return row.parts.size() == 1 ? row.parts[0] : MathsNode{MathsKind::Brackets, "()", {row}};
    };
    const MathsNodes& inner = side.parts[0].parts;
    return {.parts = {held(inner[0]), {MathsKind::Symbol, "/"}, held(inner[1])}};
}

/// A second slash, as in a/b/c, stays a slash.
MathsNodes withFractions(const MathsNodes& nodes) {
    MathsNodes row;
    std::size_t lastFractionEnd = 0;
    for (std::size_t place = 0; place < nodes.size(); ++place) {
        const auto rest = std::span(nodes).subspan(place + 1);
        const std::size_t length = isSlash(nodes[place]) ? denominatorLength(rest) : 0;
        if (length == 0 || place == lastFractionEnd || !isFactor(row.back())) {
            row.push_back(nodes[place]);
            continue;
        }
        MathsNodes above = takeNumerator(row, nodes[place].text != u"/");
        const auto below = rest.first(length);
        row.push_back(
            {MathsKind::Fraction, {}, {sideOf(std::move(above)), sideOf({below.begin(), below.end()})}});
        place += length;
        lastFractionEnd = place + 1;
    }
    return row;
}

/// The brackets of (λ/2)‖w‖² are there for plain text only. Those of ln(a/b) and 2(1/3) stay.
void dropBracketsOfFractions(MathsNodes& row) {
    for (std::size_t place = 0; place + 1 < row.size(); ++place) {
        MathsNode& node = row[place];
        const MathsKind next = baseOf(row[place + 1])->kind;
        if (node.kind == MathsKind::Brackets && node.text == u"()" && node.parts[0].parts.size() == 1 &&
            node.parts[0].parts[0].kind == MathsKind::Fraction && next != MathsKind::Number &&
            (place == 0 || (!isFactor(row[place - 1]) && row[place - 1].kind != MathsKind::Space))) {
            node = MathsNode(node.parts[0].parts[0]);
        }
    }
}

/// Beside a full-sized fraction, ½ is one too.
void levelFractions(MathsNodes& row) {
    const auto isFull = [](const MathsNode& node) {
        return node.kind == MathsKind::Fraction && node.text.isEmpty();
    };
    const bool hasFull = std::ranges::any_of(row, isFull);
    for (MathsNode& node : row) {
        if (hasFull && node.kind == MathsKind::Fraction) {
            node.text.clear();
        }
    }
}

/// Whether a little room goes between two factors that were written with none, as in 2ln(x).
bool needsRoom(const MathsNode& left, const MathsNode& right) {
    return isFunctionName(right) || (isFunctionName(left) && right.kind == MathsKind::Number) ||
           (baseOf(left)->kind == MathsKind::Name && baseOf(right)->kind == MathsKind::Variable);
}

class MathsParser {
public:
    explicit MathsParser(const QString& source) : tokens_(mathsTokensOf(source)) {}

    MathsNode whole() { return row(tokens_.size(), false); }

private:
    bool nextIs(QStringView text, std::size_t end) const {
        return place_ < end && tokens_[place_].node.text == text;
    }

    /// A slash in a script stays a slash.
    MathsNode row(std::size_t end, bool isScript) {
        MathsNodes nodes;
        while (place_ < end) {
            const bool followsSpace = tokens_[place_].followsSpace;
            const bool followsFactor = !nodes.empty() && isFactor(nodes.back());
            MathsNode node = scripted(end, isScript);
            if (node.kind == MathsKind::Operator && !followsFactor &&
                QStringView(u"+−±∓").contains(node.text)) {
                node.kind = MathsKind::Sign;
            } else if (node.text == u"×" && !followsSpace && followsFactor && nextIs(u"10", end) &&
                       place_ + 1 < end && tokens_[place_ + 1].node.text == u"^") {
                node.kind = MathsKind::Symbol; // Inside a number, 1.2×10⁻⁵.
            } else if (isSlash(node) && followsSpace) {
                node.text = " / ";
            } else if (followsFactor && isFactor(node) && (followsSpace || needsRoom(nodes.back(), node))) {
                nodes.push_back({MathsKind::Space});
            }
            nodes.push_back(std::move(node));
        }
        if (!isScript) {
            nodes = withFractions(nodes);
            dropBracketsOfFractions(nodes);
            levelFractions(nodes);
        }
        return {.parts = std::move(nodes)};
    }

    MathsNode scripted(std::size_t end, bool isScript) {
        MathsNode node = atom(end, isScript);
        if (node.text == u"√" && place_ < end && isFactor(tokens_[place_].node)) {
            const bool isBracketed = tokens_[place_].closedAt != 0;
            MathsNode under = atom(end, isScript);
            node = {MathsKind::Root, {}, {unbracketed({isBracketed ? under : withScripts(under, end)})}};
        }
        if (node.kind == MathsKind::BigOperator && (place_ == end || !isFactor(tokens_[place_].node))) {
            return {MathsKind::Symbol, node.text == u"∑" ? "Σ" : "Π"};
        }
        return withScripts(std::move(node), end);
    }

    MathsNode withScripts(MathsNode base, std::size_t end) {
        MathsNode below;
        MathsNode above;
        while (place_ < end) {
            if (nextIs(u"∗", end) && !tokens_[place_].followsSpace && isFactor(base)) {
                above.parts.push_back({MathsKind::Symbol, tokens_[place_++].node.text});
            } else if (place_ + 1 < end && (nextIs(u"^", end) || nextIs(u"_", end))) {
                addScript(tokens_[place_++].node.text == u"^" ? above.parts : below.parts, end);
            } else {
                break;
            }
        }
        if (below.parts.empty() && above.parts.empty()) {
            return base;
        }
        return {MathsKind::Scripts, {}, {std::move(base), std::move(below), std::move(above)}};
    }

    void addScript(MathsNodes& script, std::size_t end) {
        if (nextIs(u"−", end - 1)) {
            script.push_back({MathsKind::Sign, tokens_[place_++].node.text});
        }
        std::ranges::move(unbracketed({atom(end, true)}).parts, std::back_inserter(script));
    }

    MathsNode atom(std::size_t end, bool isScript) {
        const MathsToken& token = tokens_[place_++];
        if (token.closedAt == 0 || token.closedAt >= end) {
            return token.node;
        }
        MathsNode inside = row(token.closedAt, isScript);
        return asMatrixIfOne(
            {MathsKind::Brackets, token.node.text + tokens_[place_++].node.text, {std::move(inside)}});
    }

    std::vector<MathsToken> tokens_;
    std::size_t place_ = 0;
};

} // namespace

bool MathsNode::isTall() const {
    return kind == Kind::Fraction || kind == Kind::Matrix || kind == Kind::BigOperator ||
           std::ranges::any_of(parts, &MathsNode::isTall);
}

QString spacingAccent(const QString& mark) {
    return QStringView(u"ˆ˜¯˙").at(QStringView(u"\u0302\u0303\u0304\u0307").indexOf(mark));
}

MathsNode parseMaths(const QString& source) {
    return MathsParser(source).whole();
}

} // namespace sentei::ui
