#include "app/drills/drawing.h"

#include <algorithm>

namespace sentei::drills {

QString shownList(std::span<const double> numbers, const QString& separator) {
    QStringList texts;
    std::ranges::transform(numbers, std::back_inserter(texts), shown);
    return texts.join(separator);
}

Question typed(const QString& prompt, double answer, std::vector<Slip> slips, const QString& solution,
               ShowMe showMe) {
    // One unit in the third significant digit.
    const double unit =
        std::abs(answer) < 1e-9 ? 1e-3 : std::pow(10, std::floor(std::log10(std::abs(answer)) + 1e-9) - 2);
    return {.prompt = prompt,
            .answer = std::abs(answer) < 1e-12 ? 0 : answer,
            .tolerance = unit,
            .slips = std::move(slips),
            .solution = solution,
            .showMe = std::move(showMe)};
}

Question amongSlips(const QString& prompt, double answer, const std::array<Slip, 3>& slips,
                    const QString& solution, ShowMe showMe) {
    Question question = typed(prompt, answer, {slips.begin(), slips.end()}, solution, std::move(showMe));
    question.choices = {{shown(answer)}};
    for (const Slip& slip : slips) {
        // One that is undefined or too close repeats the answer, so that the draw is thrown away.
        const bool isClear =
            std::isfinite(slip.value) && std::abs(slip.value - answer) > 2 * question.tolerance;
        question.choices.push_back({shown(isClear ? slip.value : answer), slip.mistake});
    }
    return question;
}

} // namespace sentei::drills
