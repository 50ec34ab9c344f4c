#pragma once

#include "core/linear/detail/bidiagonal.h"

#include <optional>

namespace sentei::detail {

/// Minimises ½‖y − Xw‖² + λ/2 ‖w‖² for any number of λ > 0. The loss must outlive it.
class Ridge {
public:
    /// `fitCount` is how many fits will be asked for.
    Ridge(const Quadratic& loss, std::size_t fitCount, std::stop_token stop);

    Vector weights(double lambda);

private:
    const Quadratic& loss_;
    std::stop_token stop_;
    /// Each ‖xⱼ‖².
    Vector squares_;
    /// From this λ up, fits share `bidiagonal_`.
    double leastSharedLambda_;
    std::optional<Bidiagonal> bidiagonal_;
};

} // namespace sentei::detail
