#include "app/drills/question.h"

#include "app/drills/expression/expression_key.h"
#include "app/drills/expression/printing.h"
#include "app/drills/toolkit.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills {

int Question::rightChoice() const {
    return static_cast<int>(std::ranges::find_if(choices, &QString::isEmpty, &Option::mistake) -
                            choices.begin());
}

QString Question::answerText() const {
    if (expression) {
        return algebra::markedText(expression->answer);
    }
    return choices.empty() ? shown(answer) : choices.at(rightChoice()).text;
}

bool Question::tellsApart(const Slip& slip) const {
    return std::isfinite(slip.value) && std::abs(slip.value - answer) > 2 * toleranceAt(answer);
}

double toleranceAt(double answer) {
    return std::abs(answer) < 1e-9 ? 1e-3 : std::pow(10, std::floor(std::log10(std::abs(answer)) + 1e-9) - 2);
}

QString formId(Form form) {
    return QStringList{"number", "choice", "false-statement", "formula",   "blanks",
                       "figure", "table",  "order",           "expression"}
        .at(static_cast<int>(form));
}

QString choiceLetter(int index) {
    return QChar(u'A' + index);
}

} // namespace sentei::drills
