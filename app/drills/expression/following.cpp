#include "app/drills/expression/following.h"

#include "app/drills/expression/expression_key.h"
#include "app/drills/expression/reading.h"
#include "app/drills/expression/shapes.h"
#include "app/drills/expression/trials.h"

namespace sentei::drills {
namespace algebra {
namespace {

std::optional<Expression> lineGiven(const Problem& problem, const QStringList& given, std::size_t part) {
    const std::shared_ptr<const ExpressionKey>& key = problem.parts[part].question.expression;
    return key ? readExpression(given.value(static_cast<qsizetype>(part)), key->symbols).expression
               : std::nullopt;
}

Expression lineCarried(const Problem& problem, const QStringList& given, std::size_t part) {
    const ExpressionKey& key = *problem.parts[part].question.expression;
    const std::optional<Verdict> verdict = markExpression(key, given.value(static_cast<qsizetype>(part)));
    if (!verdict || verdict->isRight) {
        return key.answer;
    }
    const Expression own = lineGiven(problem, given, part).value();
    const ShapeCheck check = checkShapes(own);
    const bool isSound = check.fits() && areAlike(check.shape, checkShapes(key.answer).shape);
    return isSound && (!verdict->mistake.isEmpty() || followsOwnLines(problem, given, part)) ? own
                                                                                             : key.answer;
}

Expression withLinesCarried(Expression expression, const Problem& problem, const QStringList& given) {
    for (std::size_t part = 0; part < problem.parts.size(); ++part) {
        if (expression.symbol.name == nameOfLine(part)) {
            return lineCarried(problem, given, part);
        }
    }
    for (Expression& operand : expression.operands) {
        operand = withLinesCarried(std::move(operand), problem, given);
    }
    return expression;
}

} // namespace
} // namespace algebra

bool followsOwnLines(const Problem& problem, const QStringList& given, std::size_t part) {
    const std::optional<algebra::Expression> own = algebra::lineGiven(problem, given, part);
    const std::shared_ptr<const ExpressionKey>& key = problem.parts[part].question.expression;
    return own && key->follows &&
           algebra::Trials(key->symbols, key->positive)
               .agree(*own, algebra::withLinesCarried(*key->follows, problem, given));
}

} // namespace sentei::drills
