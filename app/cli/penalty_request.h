#pragma once

#include "app/cli/invocation.h"
#include "core/linear/linear_problem.h"

#include <QCommandLineOption>
#include <QList>

#include <optional>

namespace sentei::app {

/// What `fit linear` and `fit logistic` are asked about their penalty.
struct PenaltyRequest {
    Penalty penalty;
    /// Absent when cross-validation is to choose it, and 0 with no penalty.
    std::optional<double> lambda;
    bool prefersSimplest = false;
    LinearOptions options;
    bool wantsPath = false;
};

/// `--penalty`, `--lambda`, `--mix` and `--no-standardize`. Each command describes its own `--path`.
QList<QCommandLineOption> penaltyRequestOptions();
PenaltyRequest penaltyRequestOf(const Invocation& call);

} // namespace sentei::app
