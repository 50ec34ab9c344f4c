#include "app/drills/expression/derivations.h"

#include "app/drills/expression/expression_key.h"
#include "app/drills/expression/reading.h"
#include "app/labs/catalogue.h"
#include "app/scenes/value_json.h"
#include "core/data/random.h"

#include <QDir>
#include <QMap>

#include <limits>

namespace sentei::drills {
namespace algebra {
namespace {

using app::JsonNode;

constexpr int longestList = 20;

Symbol symbolIn(const JsonNode& node, const QString& name) {
    static const QMap<QString, Shape> shapes{{"", {}},
                                             {"N×1", {Size::N, Size::One}},
                                             {"D×1", {Size::D, Size::One}},
                                             {"N×D", {Size::N, Size::D}},
                                             {"D×N", {Size::D, Size::N}},
                                             {"identity", identityShape}};
    static const QMap<QString, Symbol::Range> ranges{{"", Symbol::Range::Any},
                                                     {"positive", Symbol::Range::Positive},
                                                     {"share", Symbol::Range::Share},
                                                     {"count", Symbol::Range::Count}};
    const QString shape = node["shape"].optionalText();
    const QString range = node["range"].optionalText();
    if (node.isAbsent() || !shapes.contains(shape) || !ranges.contains(range)) {
        node.fail(name);
    }
    return {name, shapes[shape], ranges[range], node["meaning"].localText().text()};
}

/// One variant of a derivation's file.
class DerivationReader {
public:
    DerivationReader(JsonNode file, JsonNode variant)
        : file_(std::move(file)), variant_(std::move(variant)) {}

    Problem problem(const labs::Lab& lab) const {
        Problem problem{.prompt = words(file_["prompt"]), .showMe = {app::valuesIn(file_["show"], lab)}};
        Symbols earlierLines;
        for (const JsonNode& line : file_["lines"].items(longestList)) {
            Part& part = problem.parts.emplace_back(partIn(line, earlierLines));
            earlierLines.push_back({nameOfLine(earlierLines.size())});
            part.marks = line["marks"].isAbsent() ? 1 : line["marks"].integer(1, 3);
        }
        return problem;
    }

private:
    QString words(const JsonNode& node) const {
        QString text = node.localText().text();
        for (const QString& name : variant_.keys()) {
            text.replace(u'{' + name + u'}', variant_[name].text());
        }
        return text;
    }

    std::optional<Expression> expressionIn(const JsonNode& node, const Symbols& symbols) const {
        Reading reading = readExpression(words(node), symbols);
        if (!reading.expression && !node.isAbsent()) {
            node.fail(reading.reason);
        }
        return std::move(reading.expression);
    }

    /// `known` begins as the names of the earlier lines.
    ExpressionKey keyIn(const JsonNode& line, Symbols known) const {
        ExpressionKey key{.lead = words(line["lead"])};
        for (const QString& name : words(line["symbols"]).split(u' ', Qt::SkipEmptyParts)) {
            known.push_back(key.symbols.emplace_back(symbolIn(file_["symbols"][name], name)));
        }
        key.answer = expressionIn(line["answer"], key.symbols).value();
        key.positive = expressionIn(line["positive"], key.symbols);
        key.follows = expressionIn(line["follows"], known);
        for (const JsonNode& slip : line["slips"].items(longestList)) {
            key.slips.push_back({expressionIn(slip["answer"], key.symbols).value(), words(slip["mistake"])});
        }
        return key;
    }

    Part partIn(const JsonNode& line, const Symbols& earlierLines) const {
        line.allowOnly({"prompt", "lead", "symbols", "answer", "positive", "follows", "slips", "marks",
                        "hints", "solution"});
        Part part{{.form = Form::Expression,
                   .prompt = words(line["prompt"]),
                   .expression = std::make_shared<ExpressionKey>(keyIn(line, earlierLines)),
                   .solution = words(line["solution"])}};
        for (const JsonNode& hint : line["hints"].items(longestList)) {
            part.hints << words(hint);
        }
        return part;
    }

    JsonNode file_;
    JsonNode variant_;
};

ProblemKind derivationIn(const JsonNode& file, const labs::Lab& lab) {
    const std::vector<JsonNode> variants = file["variants"].items(longestList);
    const auto draw = [count = std::max(1, static_cast<int>(variants.size()))](Random& random) {
        return Givens<int>(random.below(count));
    };
    const auto ask = [file, variants, lab](int variant) {
        return DerivationReader(file, variants.empty() ? file["variants"] : variants.at(variant))
            .problem(lab);
    };
    ProblemKind kind = makeProblemKind(file["id"].text(), draw, ask,
                                       file["version"].integer(1, std::numeric_limits<int>::max()));
    kind.topic = lab.id;
    return kind;
}

} // namespace
} // namespace algebra

std::vector<ProblemKind> derivationKinds() {
    const std::vector<labs::Lab> all = labs::allLabs();
    std::vector<ProblemKind> kinds;
    for (const QFileInfo& entry : QDir(":/derivations").entryInfoList(QDir::Files, QDir::Name)) {
        const app::JsonNode file = app::JsonNode::open(entry.filePath(), 1, 1);
        kinds.push_back(algebra::derivationIn(file, app::labIn(file["topic"], all)));
    }
    return kinds;
}

} // namespace sentei::drills
