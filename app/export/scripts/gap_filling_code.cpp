#include "app/export/scripts/gap_filling_code.h"

#include "app/common/translation.h"
#include "core/data/gap_filling.h"

#include <algorithm>

namespace sentei::app {
namespace {

bool hasGapsToFill(const ScriptData& data, bool inCategories) {
    return std::ranges::any_of(data.selection.sample.features.columns, [&](const Column& feature) {
        return feature.isCategory() == inCategories && std::ranges::any_of(feature.values, isGap);
    });
}

} // namespace

void writeGapFilling(ScriptWriter& script, const ScriptData& data) {
    if (hasGapsToFill(data, false)) {
        script.section(App::tr("A gap among numbers gets the training rows’ mean."));
        script.code(R"(for values in features.values():
    if values.dtype.kind == "f":
        known = values[train & ~np.isnan(values)]
        values[np.isnan(values)] = known.mean() if len(known) else 0)",
                    R"(for (index in which(!sapply(features, is.factor))) {
  known <- na.omit(features[[index]][train])
  features[[index]][is.na(features[[index]])] <- if (length(known)) mean(known) else 0
})");
    }
    if (hasGapsToFill(data, true)) {
        const GapFilling filling(data.selection.sample.features);
        script.section(App::tr("In a category, the gap is a level of its own, after the others."));
        script.code(script.pick("gap_level = ", "gap_level <- ") +
                    script.literal(QString::fromStdString(filling.gapLevel())));
        script.code(R"(for name, values in features.items():
    if values.dtype.kind == "U":
        features[name] = np.where(values == "", gap_level, values))",
                    R"(for (index in which(sapply(features, is.factor))) {
  levels(features[[index]]) <- c(levels(features[[index]]), gap_level)
  features[[index]][is.na(features[[index]])] <- gap_level
})");
    }
}

QString pythonTrainingLevels(const ScriptData& data) {
    return hasGapsToFill(data, true)
               ? "sorted(set(values[train]), key=lambda level: (level == gap_level, level))"
               : "sorted(set(values[train]))";
}

} // namespace sentei::app
