#pragma once

#include "core/linear/detail/bidiagonal.h"
#include "core/linear/detail/lanczos.h"

#include <optional>

namespace sentei::detail {

/// Minimises ½‖y − Xw‖² + λ/2 ‖w‖² for any number of λ > 0. The loss must outlive it.
class Ridge {
public:
    /// `fitCount` is how many fits will be asked for.
    Ridge(const Quadratic& loss, std::size_t fitCount, std::stop_token stop);

    Vector weights(double lambda);

private:
    /// From one bidiagonalisation for every λ, where that pays.
    std::optional<Vector> sharedWeights(double lambda);

    const Quadratic& loss_;
    std::stop_token stop_;
    /// Each ‖xⱼ‖².
    Vector squares_;
    /// Whether the whole bidiagonalisation pays.
    bool sharesWhole_;
    std::optional<Lanczos> part_;
    std::optional<Bidiagonal> whole_;
};

} // namespace sentei::detail
