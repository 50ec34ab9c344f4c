#pragma once

namespace sentei::ui {

/// In pixels. At 1280×720 and above, no text shrinks below it to fit.
constexpr int smallestTypeSize = 11;

} // namespace sentei::ui
