#include "app/export/scripts/conversions.h"

#include "core/data/moments.h"

namespace sentei::app {

ConvertedLambda convertLambda(const Penalty& penalty, double lambda, std::span<const double> target) {
    const auto rows = static_cast<double>(target.size());
    // glmnet divides y and its lambda by y's deviation. That cancels in the L1 term, but not in the L2 term.
    const double l1 = lambda * penalty.l1Share();
    const double l2 = lambda * penalty.l2Share();
    const double glmnetPrice = l1 + l2 * deviation(target);
    return {.sklearnAlpha = l1 > 0 ? lambda / rows : l2,
            .glmnetLambda = glmnetPrice / rows,
            .glmnetAlpha = l1 > 0 ? l1 / glmnetPrice : 0};
}

ConvertedAlpha convertAlpha(double alpha, const Tree& tree, const PruningPath& path) {
    const double rootRisk = path.steps.back().risk;
    return {.sklearnCcpAlpha = alpha / tree.nodes.front().rows,
            .rpartCp = rootRisk > 0 ? alpha / rootRisk : gap};
}

} // namespace sentei::app
