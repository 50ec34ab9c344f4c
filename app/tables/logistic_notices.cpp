#include "app/tables/logistic_notices.h"

#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/tables/linear_notices.h"

#include <algorithm>

namespace sentei::app {

QStringList logisticNotices(const LogisticModel& model) {
    if (model.separation() == Separation::Complete) {
        return {App::tr(
            "The features separate the classes completely, so the likelihood has no maximum and the coefficients grow without end. These are the last iterate; a penalty gives a finite fit.")};
    }
    if (model.separation() == Separation::QuasiComplete) {
        return {App::tr(
            "The features separate some rows from the other class (quasi-complete separation), as when a level holds one class only. The likelihood has no maximum, and some coefficients grow without end. These are the last iterate; a penalty gives a finite fit.")};
    }
    return model.converged() ? QStringList() : QStringList(notConvergedNotice());
}

QString unconvergedFoldsNotice() {
    return App::tr(
        "In some folds the fit did not converge, as when their rows are separated or lack a class. Cross-validation used the last iterates.");
}

void checkLogisticSize(const Table& features) {
    constexpr std::size_t mostMillions = 100;
    std::size_t columns = 0;
    for (const Column& column : features.columns) {
        columns += std::max<std::size_t>(column.levels.size(), 2) - 1;
    }
    if (columns * features.rowCount() > mostMillions * 1'000'000) {
        throw UserError(
            App::tr(
                "Logistic regression takes up to %1 million cells, and this is %2 rows by %3 coded columns. Use fewer features.")
                .arg(QString::number(mostMillions), QString::number(features.rowCount()),
                     QString::number(columns)));
    }
}

} // namespace sentei::app
