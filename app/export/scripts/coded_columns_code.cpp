#include "app/export/scripts/coded_columns_code.h"

#include "app/common/translation.h"
#include "app/export/scripts/gap_filling_code.h"

#include <algorithm>

namespace sentei::app {
namespace {

void writeLevelCoding(ScriptWriter& script, const ScriptData& data) {
    script.code(QString(R"(    if values.dtype.kind == "U":
        seen = %1
        for level in seen[1:] or seen:
            names.append(f"{name}={level}")
            columns.append(values == level))")
                    .arg(pythonTrainingLevels(data)),
                R"(  if (is.factor(values)) {
    seen <- levels(droplevels(values[train]))
    coded <- if (length(seen) > 1) seen[-1] else seen
    names <- c(names, paste0(name, "=", coded))
    X <- cbind(X, 1 * outer(as.character(values), coded, "==")))");
    // A level that the fit has not seen gets no prediction.
    if (!data.heldOut.empty()) {
        script.code("        test &= np.isin(values, seen)", "    test <- test & values %in% seen");
    }
    script.code("        continue", "    next\n  }");
}

void writeCodingLoop(ScriptWriter& script, const ScriptData& data, int degree, bool hasCategory) {
    script.section(hasCategory ? App::tr("A category gives a 0/1 column for each level but the first.")
                               : App::tr("The columns are the powers of the feature."));
    script.code("names, columns = [], []\nfor name, values in features.items():",
                "names <- X <- NULL\nfor (index in seq_along(features)) {\n  name <- "
                "names(features)[index]\n  values <- features[[index]]");
    if (hasCategory) {
        writeLevelCoding(script, data);
    }
    if (degree > 1) {
        script.code(script
                        .pick(R"(    for power in range(1, %1 + 1):
        names.append(f"{name}^{power}" if power > 1 else name)
        columns.append(values ** power))",
                              R"(  names <- c(names, name, paste0(name, "^", 2:%1))
  X <- cbind(X, outer(values, 1:%1, "^")))")
                        .arg(degree));
    } else {
        script.code("    names.append(name)\n    columns.append(values)",
                    "  names <- c(names, name)\n  X <- cbind(X, values)");
    }
    script.code("X = np.column_stack(columns).astype(float)", "}");
}

} // namespace

void writeCodedColumns(ScriptWriter& script, const ScriptData& data, int degree) {
    const bool hasCategory = std::ranges::any_of(data.selection.sample.features.columns, &Column::isCategory);
    if (hasCategory || degree > 1) {
        writeCodingLoop(script, data, degree, hasCategory);
    } else {
        script.code("\nnames, X = list(features), np.column_stack(list(features.values()))",
                    "\nnames <- names(features)\nX <- do.call(cbind, unname(features))");
    }
}

} // namespace sentei::app
