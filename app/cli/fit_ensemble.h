#pragma once

#include "app/cli/fit_job.h"

#include <QJsonObject>
#include <QString>

#include <functional>
#include <vector>

// What `fit forest` and `fit boost` share.

namespace sentei::app {

inline constexpr int mostEnsembleTrees = 100'000;

/// Both keep a number for every row and class. Throws `UserError` where that would not fit in memory.
void checkClassCount(const Sample& sample);

/// Calls `growTo` with rising counts up to `total`, and shows the progress.
void growWithProgress(const Invocation& call, int total, const std::function<void(int)>& growTo);

/// Where folds were asked for, fills in the job's `cv` from a fit to each fold's training rows.
void crossValidateOnRequest(
    FitJob& job, const std::function<std::vector<double>(Sample train, const Table& test)>& fitAndPredict);

/// {name: share}
QJsonObject importanceJson(const Table& features, const std::vector<double>& shares);

/// The most important first.
QString importanceText(const Table& features, const std::vector<double>& shares);

} // namespace sentei::app
