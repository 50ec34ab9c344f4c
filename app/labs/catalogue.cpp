#include "app/labs/catalogue.h"

#include "app/common/language.h"
#include "app/labs/bias_variance/lab.h"
#include "app/labs/boosting/lab.h"
#include "app/labs/collinearity/lab.h"
#include "app/labs/compare/lab.h"
#include "app/labs/correlation/lab.h"
#include "app/labs/descent/lab.h"
#include "app/labs/diagnostics/lab.h"
#include "app/labs/forest/lab.h"
#include "app/labs/geometry/lab.h"
#include "app/labs/inference/lab.h"
#include "app/labs/least_squares/lab.h"
#include "app/labs/logistic/lab.h"
#include "app/labs/missing/lab.h"
#include "app/labs/norms/lab.h"
#include "app/labs/overview/lab.h"
#include "app/labs/path/lab.h"
#include "app/labs/polynomial/lab.h"
#include "app/labs/priors/lab.h"
#include "app/labs/pruning/lab.h"
#include "app/labs/rules/lab.h"
#include "app/labs/shrinkage/lab.h"
#include "app/labs/splitting/lab.h"
#include "app/labs/subsets/lab.h"
#include "app/labs/weaknesses/lab.h"

#include <mutex>

namespace sentei::labs {

std::vector<Lab> allLabs() {
    return {
        overview_lab::lab(),     least_squares_lab::lab(), correlation_lab::lab(), inference_lab::lab(),
        diagnostics_lab::lab(),  descent_lab::lab(),       polynomial_lab::lab(),  bias_variance_lab::lab(),
        collinearity_lab::lab(), norms_lab::lab(),         geometry_lab::lab(),    shrinkage_lab::lab(),
        path_lab::lab(),         subsets_lab::lab(),       priors_lab::lab(),      splitting_lab::lab(),
        pruning_lab::lab(),      missing_lab::lab(),       weaknesses_lab::lab(),  forest_lab::lab(),
        boosting_lab::lab(),     rules_lab::lab(),         logistic_lab::lab(),    compare_lab::lab()};
}

Lab labNamed(const QString& id) {
    // Declaring them all takes milliseconds, and an export asks for one at every frame.
    static std::mutex guard;
    static std::map<QString, std::vector<Lab>> byLanguage;
    const std::scoped_lock lock(guard);
    std::vector<Lab>& labs = byLanguage[app::language()];
    if (labs.empty()) {
        labs = allLabs();
    }
    QStringList ids;
    for (const Lab& lab : labs) {
        if (lab.id == id) {
            return lab;
        }
        ids << lab.id;
    }
    throw UserError(tr("There is no lab “%1”. The labs are %2.").arg(id, ids.join(u", ")));
}

QString sectionName(Section section) {
    switch (section) {
    case Section::Regression:
        return tr("Regression");
    case Section::Penalties:
        return tr("Penalties");
    case Section::Trees:
        return tr("Trees");
    case Section::Practice:
        return tr("In practice");
    case Section::Start:
        break;
    }
    return {};
}

} // namespace sentei::labs
