#include "app/cli/fit_ensemble.h"

#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "core/data/cross_validation.h"
#include "core/tree/mean_loss.h"

#include <algorithm>
#include <numeric>

namespace sentei::app {

void checkClassCount(const Sample& sample) {
    constexpr std::size_t mostCells = 50'000'000;
    const std::size_t mostClasses = mostCells / sample.rowCount();
    if (sample.target.levels.size() > mostClasses) {
        throw UserError(App::tr("The target has %1 classes, and the limit for %2 rows is %3.")
                            .arg(QString::number(sample.target.levels.size()),
                                 QString::number(sample.rowCount()), QString::number(mostClasses)));
    }
}

void growWithProgress(const Invocation& call, int total, const std::function<void(int)>& growTo) {
    constexpr int widestStride = 32;
    call.progress(App::tr("Growing trees"), 0);
    for (int count = 0; count < total;) {
        // The first steps are short, for a share to show early even where each tree is slow.
        count = std::min(count + std::clamp(count, 4, widestStride), total);
        growTo(count);
        call.progress(App::tr("Growing trees"), static_cast<double>(count) / total);
    }
}

void crossValidateOnRequest(FitJob& job,
                            const std::function<std::vector<double>(Sample, const Table&)>& fitAndPredict) {
    if (!job.foldsRequested()) {
        return;
    }
    const CvCurve curve = crossValidate(job.folds(), [&](const RowSplit& rows) {
        const Sample test = takeRows(job.sample(), rows.test);
        const auto loss = static_cast<double>(
            meanLoss(test.target, fitAndPredict(takeRows(job.sample(), rows.train), test.features)));
        return std::vector{loss * static_cast<double>(test.rowCount())};
    });
    job.setCrossValidation(curve.error.front(), curve.standardError.front());
}

QJsonObject importanceJson(const Table& features, const std::vector<double>& shares) {
    QJsonObject byName;
    for (std::size_t column = 0; column < shares.size(); ++column) {
        byName[QString::fromStdString(features.columns[column].name)] = shares[column];
    }
    return byName;
}

QString importanceText(const Table& features, const std::vector<double>& shares) {
    std::vector<std::size_t> order(shares.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t column) { return shares[column]; });
    QList<QStringList> rows{{App::tr("Feature"), App::tr("Importance")}};
    for (const std::size_t column : order) {
        rows.append({printable(QString::fromStdString(features.columns[column].name)),
                     numberText(shares[column], 3)});
    }
    return textTable(rows);
}

} // namespace sentei::app
