#pragma once

#include "app/drills/context.h"

#include <QSet>
#include <QString>

#include <map>
#include <vector>

namespace sentei::drills {

/// A formula to print with a lab's questions. Each file in kinds/ lists its own in `sheetFormulas()`.
struct SheetFormula {
    /// A name from resources/formulas.
    QString id;
    /// Given only by the lab that teaches it, whose place in the course is its place on the sheet.
    QString caption;
};

/// The `sheetFormulas()` of each file in app/drills/kinds, by its lab's id. CMake writes this function.
std::map<QString, std::vector<SheetFormula>> listedFormulas();

/// Those that any of these topics names, each once and with its caption.
std::vector<SheetFormula> formulasOfTopics(const QSet<QString>& topics);

} // namespace sentei::drills
