#include "core/data/random.h"

#include "core/data/detail/wide_vectors.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace sentei {

// Multiplying by 2⁶⁴/φ keeps (seed, stream) and (seed + 1, stream − 1) apart.
Random::Random(std::uint64_t seed, std::uint64_t stream) : engine_(seed + stream * 0x9E3779B97F4A7C15ULL) {}

double Random::uniform() {
    return static_cast<double>(engine_() >> 11U) * 0x1p-53;
}

double Random::normal() {
    // Box–Muller.
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

int Random::below(int count) {
    // Forests draw millions. Only as vector code does GCC renew the engine without a branch on a random bit.
    const std::uint64_t draw = detail::onWideVectors([this](auto /*lanes*/) { return engine_(); });
    // The modulo's bias is under 2⁻³², far below anything a simulation here can see.
    return static_cast<int>(draw % static_cast<std::uint64_t>(count));
}

std::vector<int> Random::permutation(int count) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int last = count - 1; last > 0; --last) {
        std::swap(order[last], order[below(last + 1)]);
    }
    return order;
}

} // namespace sentei
