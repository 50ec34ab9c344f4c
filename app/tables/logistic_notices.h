#pragma once

#include "core/linear/logistic_model.h"

#include <QStringList>

// What the command line and the lab say of a logistic fit.

namespace sentei::app {

/// That the classes are separated, or else that the solver gave up. Empty for a fit that converged.
QStringList logisticNotices(const LogisticModel& model);

QString unconvergedFoldsNotice();

/// A fit holds its rows × coded columns in memory. Throws `UserError` where they are too many.
void checkLogisticSize(const Table& features);

} // namespace sentei::app
