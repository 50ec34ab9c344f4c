#include "app/labs/figures/objective.h"

#include "app/labs/kit/common_settings.h"
#include "widgets/model/number_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace sentei::labs {

QString objectiveValues(double loss, double price, double complexity) {
    const QString priceText = numberText(price);
    return QStringLiteral("= %1 + %2 × %3 = %4")
        .arg(numberText(loss), priceText.contains(u'×') ? u'(' + priceText + u')' : priceText,
             numberText(complexity), numberText(loss + price * complexity));
}

Formula penalisedObjective(const QString& family, const Scene& scene, double loss, double lambda,
                           std::span<const double> weights) {
    return {family + u'-' + scene.text("penalty"),
            isPenalised(scene) ? objectiveValues(loss, lambda, penaltyOf(scene).of(weights))
                               : "= " + numberText(loss)};
}

Readout nonzeroReadout(std::span<const double> weights) {
    return {.id = "nonzero",
            .value = static_cast<double>(
                std::ranges::count_if(weights, [](double weight) { return weight != 0; })),
            .label = QCoreApplication::translate("Objective", "Non-zero"),
            .note = QCoreApplication::translate(
                "Objective", "How many weights are not exactly 0, leaving out the intercept.")};
}

} // namespace sentei::labs
