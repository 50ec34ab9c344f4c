#include "app/export/scripts/standardising_code.h"

#include "app/common/translation.h"

namespace sentei::app {

void writeStandardising(ScriptWriter& script, const std::vector<int>& constantColumns, bool scales) {
    script.section(scales ? App::tr("Standardise by the training rows’ means and deviations, over N.")
                          : App::tr("Centre on the training rows’ means, and keep the columns’ own units."));
    script.code("centre = X[train].mean(axis=0)\nZ = X[train] - centre",
                "centre <- colMeans(X[train, , drop = FALSE])\nZ <- sweep(X[train, , drop = FALSE], 2, "
                "centre)");
    if (scales) {
        script.code("scale = Z.std(axis=0)", "scale <- sqrt(colMeans(Z^2))");
    }
    if (!constantColumns.empty()) {
        script.comment(App::tr("Constant columns get the weight 0."));
        script.list(script.pick("constant = [", "constant <- c("), script.positions(constantColumns),
                    script.pick("]", ")"));
        script.code("Z[:, constant] = 0", "Z[, constant] <- 0");
        if (scales) {
            script.code("scale[constant] = np.inf", "scale[constant] <- Inf");
        }
    }
    if (scales) {
        script.code("Z /= scale", R"(Z <- sweep(Z, 2, scale, "/"))");
    }
}

} // namespace sentei::app
