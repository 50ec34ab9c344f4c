#include "app/drills/problem_toolkit.h"

#include "core/data/moments.h"

#include <algorithm>

namespace sentei::drills {

Worked addPart(Problem& problem, const NumberPart& part) {
    Part& added = problem.parts.emplace_back(Part{.marks = part.marks, .hints = part.hints});
    Question& question = added.question;
    question.prompt = part.prompt;
    question.answer = isGap(part.answer) ? part.working.value() : part.answer;
    question.showMe.readout = part.readout;
    for (const auto& [working, mistake] : part.slips) {
        if (const Slip slip{working.value(), mistake}; question.tellsApart(slip)) {
            question.slips.push_back(slip);
        }
    }

    QStringList sides{part.formula, part.working.text(), shown(question.answer)};
    sides.removeAll(QString());
    sides.removeDuplicates();
    question.solution = (part.explanation + "\n$" + sides.join(u" = ") + u'$').trimmed();
    if (part.formula.contains(u" = ")) {
        added.hints << u'$' + part.formula + u'$';
    }
    if (part.working.restsOnAnswers()) {
        added.followThrough = [working = part.working](const Numbers& earlier) {
            return working.following(earlier);
        };
    }
    return Worked::answerTo(static_cast<int>(problem.parts.size()) - 1, question.answer);
}

void addChoicePart(Problem& problem, const ChoicePart& part) {
    Question question{.form = Form::Choice, .prompt = part.prompt, .solution = part.solution};
    for (int index = 0; const QString& text : part.choices) {
        question.choices.push_back({text, index++ == part.right ? QString() : part.mistake});
    }
    problem.parts.push_back({.question = std::move(question), .hints = part.hints});
}

Numbers drawWholes(Random& random, int count, int least, int most) {
    Numbers numbers(count);
    std::ranges::generate(numbers, [&] { return between(random, least, most); });
    return numbers;
}

Numbers shuffled(Random& random, const Numbers& numbers) {
    return takeRows(Column{.values = numbers}, random.permutation(static_cast<int>(numbers.size()))).values;
}

Numbers rescaled(Numbers numbers, double factor, double offset) {
    std::ranges::transform(numbers, numbers.begin(), [=](double number) { return offset + factor * number; });
    return numbers;
}

Numbers plusMultiple(Numbers first, double factor, const Numbers& second) {
    std::ranges::transform(first, rescaled(second, factor), first.begin(), std::plus());
    return first;
}

Numbers centredOnMean(const Numbers& numbers) {
    return rescaled(numbers, 1, -mean(numbers));
}

QStringList gridLine(const QString& heading, const Numbers& numbers) {
    return QStringList{heading} + shown(numbers, "\t").split(u'\t');
}

} // namespace sentei::drills
