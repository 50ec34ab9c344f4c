#include "app/drills/expression/expression_key.h"

#include "app/drills/expression/diagnosis.h"
#include "app/drills/expression/printing.h"
#include "app/drills/expression/reading.h"
#include "widgets/model/marked_text.h"

namespace sentei::drills {

std::optional<Verdict> markExpression(const ExpressionKey& key, const QString& typed) {
    const std::optional<algebra::Expression> given = algebra::readExpression(typed, key.symbols).expression;
    if (!given) {
        return std::nullopt;
    }
    const algebra::Trials trials(key.symbols, key.positive);
    if (trials.agree(*given, key.answer)) {
        return Verdict{true};
    }
    // 1/2σ² has two readings, and the learner has the benefit of the doubt.
    if (const auto other =
            algebra::readExpression(typed, key.symbols, algebra::Denominator::UpToSpace).expression;
        other && trials.agree(*other, key.answer)) {
        return Verdict{.isRight = true, .remark = algebra::remarkOnDenominator(*other)};
    }
    for (const ExpressionKey::Slip& slip : key.slips) {
        if (trials.agree(*given, slip.expression)) {
            return Verdict{false, slip.mistake};
        }
    }
    const algebra::Fault fault = algebra::diagnose(*given, key.answer, trials);
    return Verdict{false, fault.mistake, fault.remark};
}

QString typedAsMarked(const ExpressionKey& key, const QString& typed) {
    const auto readWith = [&](algebra::Denominator denominator) {
        const auto given = algebra::readExpression(typed, key.symbols, denominator).expression;
        return given ? algebra::markedText(*given) : QString();
    };
    const QString marked = readWith(algebra::Denominator::OneFactor);
    return !marked.isEmpty() && marked == readWith(algebra::Denominator::UpToSpace) ? marked
                                                                                    : ui::asMarked(typed);
}

QString nameOfLine(std::size_t part) {
    return u'#' + choiceLetter(static_cast<int>(part)).toLower();
}

QString symbolText(const algebra::Symbol& symbol) {
    const QString name = u'$' + symbol.name + u'$';
    const bool hasSize = !symbol.shape.isScalar() && symbol.shape != algebra::identityShape;
    return hasSize ? name + " (" + algebra::markedText(symbol.shape) + u')' : name;
}

} // namespace sentei::drills
