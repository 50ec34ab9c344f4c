#include "app/cli/penalty_request.h"

#include "app/common/translation.h"
#include "app/common/user_error.h"

#include <limits>

namespace sentei::app {

QList<QCommandLineOption> penaltyRequestOptions() {
    return {
        {"penalty", App::tr("none, ridge, lasso or elastic-net (default: none)."), "KIND"},
        {"lambda",
         App::tr(
             "The penalty strength λ: a number, cv for the least cross-validated error, or cv-1se for the simplest model within one standard error of that (default: cv)."),
         "X"},
        {"mix", App::tr("The elastic net's share of L1, from 0 to 1 (default: 0.5)."), "A"},
        {"no-standardize", App::tr("Penalise the coefficients in the columns' own units.")}};
}

PenaltyRequest penaltyRequestOf(const Invocation& call) {
    PenaltyRequest request;
    request.penalty.kind = call.choice<PenaltyKind>("penalty", {{"none", PenaltyKind::None},
                                                                {"ridge", PenaltyKind::Ridge},
                                                                {"lasso", PenaltyKind::Lasso},
                                                                {"elastic-net", PenaltyKind::ElasticNet}})
                               .value_or(PenaltyKind::None);
    request.penalty.mix = call.number("mix", 0, 1).value_or(request.penalty.mix);
    const QStringList rules{"cv", "cv-1se"};
    const QString lambda = call.text("lambda").value_or(rules.front());
    if (!rules.contains(lambda)) {
        request.lambda = call.number("lambda", 0, std::numeric_limits<double>::infinity(), rules);
    }
    request.prefersSimplest = lambda == rules.back();
    request.options.standardize = !call.has("no-standardize");
    request.wantsPath = call.has("path");

    if (request.penalty.kind == PenaltyKind::None) {
        if (request.wantsPath) {
            throw UserError(App::tr("--path needs --penalty ridge, lasso or elastic-net."));
        }
        if (call.has("lambda") && request.lambda != 0) {
            call.notice(App::tr("--lambda has no effect without a --penalty."));
        }
        request.lambda = 0;
    }
    if (call.has("mix") && request.penalty.kind != PenaltyKind::ElasticNet) {
        call.notice(App::tr("--mix has no effect without --penalty elastic-net."));
    }
    return request;
}

} // namespace sentei::app
