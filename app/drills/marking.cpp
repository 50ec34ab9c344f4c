#include "app/drills/marking.h"

#include "app/drills/expression/expression_key.h"
#include "app/tables/reading/number_reading.h"

#include <algorithm>

namespace sentei::drills {

std::vector<double> readingsOf(const QString& typed) {
    constexpr qsizetype longestAnswer = 60;
    const QStringList parts =
        typed.left(longestAnswer).normalized(QString::NormalizationForm_KC).replace(u'⁄', u'/').split(u'/');
    std::vector<double> readings;
    for (const app::DecimalMark mark : {app::DecimalMark::Point, app::DecimalMark::Comma}) {
        const auto valueOf = [mark](const QString& part) {
            const app::NumberReading reading = app::readNumber(part.trimmed().toStdString());
            // A point is never taken for a thousands separator: 1.250 is not 1250.
            return mark == app::DecimalMark::Comma && part.contains(u'.')
                       ? gap
                       : reading.value(mark) / (reading.percent ? 100 : 1);
        };
        const double value = parts.size() == 2 ? valueOf(parts[0]) / valueOf(parts[1]) : valueOf(parts[0]);
        if (typed.size() <= longestAnswer && parts.size() <= 2 && std::isfinite(value)) {
            readings.push_back(value);
        }
    }
    return readings;
}

double toleranceOf(const Question& question, const Slip& slip) {
    return std::max(question.tolerance, 0.005 * std::abs(slip.value));
}

Verdict markChoice(const Question& question, int choice) {
    const QString& mistake = question.choices.at(choice).mistake;
    return {mistake.isEmpty(), mistake};
}

std::optional<Verdict> markTyped(const Question& question, const QString& text) {
    if (question.expression) {
        return markExpression(*question.expression, text);
    }
    const std::vector<double> readings = readingsOf(text);
    const auto isNear = [&](double value, double tolerance) {
        return std::ranges::any_of(
            readings, [&](double reading) { return std::abs(reading - value) <= tolerance * (1 + 1e-9); });
    };
    if (readings.empty()) {
        return std::nullopt;
    }
    if (isNear(question.answer, question.tolerance)) {
        return Verdict{true};
    }
    for (const Slip& slip : question.slips) {
        if (isNear(slip.value, toleranceOf(question, slip))) {
            return Verdict{false, slip.mistake};
        }
    }
    return Verdict();
}

} // namespace sentei::drills
