#pragma once

#include "app/labs/kit/lab.h"
#include "core/data/faulty_lines.h"

namespace sentei::labs::diagnostics_lab {

SENTEI_TRANSLATION_CONTEXT(DiagnosticsLab)

Options<LineFault> faultOptions();
inline constexpr Key<LineFault> faultKey{"data", faultOptions};

enum class Remedy { None, Square, LogY, LogBoth };
Options<Remedy> remedyOptions();
inline constexpr Key<Remedy> remedyKey{"remedy", remedyOptions};

/// The row that was last clicked or dragged, if any.
inline constexpr Key<std::vector<int>> withoutKey{"without"};

/// What the four plots and the weights show of a scene.
Frame computePlots(const Scene& scene, Context& context);
Lab lab();

} // namespace sentei::labs::diagnostics_lab
