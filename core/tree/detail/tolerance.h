#pragma once

namespace sentei::detail {

/// Gains, or risks, that differ by no more than this share of their node's own are a tie.
inline constexpr double treeTieShare = 1e-12;

} // namespace sentei::detail
