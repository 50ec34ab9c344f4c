#pragma once

#include "core/linear/detail/bidiagonal.h"

#include <optional>

namespace sentei::detail {

/// Minimises ½‖y − Xw‖² + λ/2 ‖w‖² for any number of λ > 0. The loss must outlive it.
template <typename Scalar>
class Ridge {
public:
    /// `fitCount` is how many fits will be asked for.
    Ridge(const Quadratic<Scalar>& loss, std::size_t fitCount, std::stop_token stop);

    Vector<Scalar> weights(Scalar lambda);

private:
    const Quadratic<Scalar>& loss_;
    std::stop_token stop_;
    /// From this λ up, fits share `bidiagonal_`.
    Scalar leastSharedLambda_;
    std::optional<Bidiagonal<Scalar>> bidiagonal_;
};

} // namespace sentei::detail
