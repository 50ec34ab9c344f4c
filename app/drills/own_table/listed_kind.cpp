#include "app/drills/own_table/listed_kind.h"

#include "core/data/sample_parts.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/printable.h"

#include <algorithm>

namespace sentei::drills {

void addListedKind(std::vector<Kind>& kinds, Kind kind, std::size_t count,
                   const std::function<Question(int index)>& ask) {
    const auto clear = std::make_shared<std::vector<Question>>();
    Random shuffler(0);
    for (int index = 0; std::cmp_less(index, count); ++index) {
        Question question = ask(index);
        std::erase_if(question.slips, [&](const Slip& slip) { return !question.tellsApart(slip); });
        Question trial = question;
        if ((kind.form != Form::Number || !isGap(question.answer)) && completeQuestion(trial, shuffler)) {
            clear->push_back(std::move(question));
        }
    }
    if (clear->empty()) {
        return;
    }
    kind.draw = [clear](Random& random) { return std::any(random.below(static_cast<int>(clear->size()))); };
    kind.ask = [clear](const std::any& index) { return clear->at(std::any_cast<int>(index)); };
    kinds.push_back(std::move(kind));
}

std::vector<int> caseRowsOf(const Sample& sample) {
    return evenlySpacedRows(sample.rowCount(), 100);
}

QString cellName(const std::string& name) {
    return ui::printable(QString::fromStdString(name));
}

QString markedName(const QString& name) {
    return ui::asMarked(ui::printable(name));
}

QString markedName(const std::string& name) {
    return markedName(QString::fromStdString(name));
}

PrintedSum printedSum(const Numbers& operands, const std::function<Worked(const Numbers&)>& formula) {
    // Below this, a number is shown and marked as 0.
    const auto isPrintable = [](double number) { return std::isfinite(number) && std::abs(number) > 1e-9; };
    const Worked sum = formula(operands);
    if (!isPrintable(sum.value()) ||
        !std::ranges::all_of(operands, [&](double number) { return number == 0 || isPrintable(number); })) {
        return {};
    }
    return {sum.value(),
            digitsFor(operands, [&](const Numbers& printed) { return formula(printed).value(); }),
            sum.text() + " = " + shown(sum.value())};
}

} // namespace sentei::drills
