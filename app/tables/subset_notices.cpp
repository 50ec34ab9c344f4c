#include "app/tables/subset_notices.h"

#include "app/common/translation.h"

namespace sentei::app {

QStringList subsetNotices(const SubsetProblem& problem, const SubsetSearch& search, SubsetMethod method,
                          std::size_t rows) {
    QStringList notices;
    const std::size_t varying = problem.varyingColumns().size();
    const std::size_t largest = search.bySize.size() - 1;
    if (const std::size_t constant = problem.columnNames().size() - varying; constant > 0) {
        notices << App::tr("Constant columns, which are never chosen: %1.").arg(constant);
    }
    if (search.bySize.front().rss == 0) {
        return notices << App::tr("The target is constant, so no column can help.");
    }
    if (largest + 1 == rows) {
        notices
            << App::tr(
                   "Size %1 already passes through every row. Near it AIC, BIC and adjusted R² reward chance fits, so choose by cross-validation.")
                   .arg(largest);
    } else if (largest < varying) {
        notices << App::tr("The columns are linearly dependent, so the sizes stop at their rank, %1.")
                       .arg(largest);
    }
    if (largest < varying && method == SubsetMethod::Backward) {
        notices << App::tr(
            "Backward selection starts without each column that earlier ones span, so it depends on their order.");
    }
    if (largest + 1 < rows && search.bySize.back().rss == 0) {
        notices << App::tr(
            "A perfect fit has an AIC and a BIC of −∞, so they choose the smallest such subset.");
    }
    return notices;
}

} // namespace sentei::app
