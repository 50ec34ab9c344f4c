#pragma once

#include <Eigen/Core>

#include <type_traits>

// Loops that use AVX2 where the processor has it. They do the same operations in the same order either way,
// with no fused multiply-add, so the results agree to the bit.

namespace sentei::detail {

inline constexpr Eigen::Index laneCount = 4;
using PortableLanes = Eigen::Array<double, laneCount, 1>;

// GCC misaligns AVX registers on Windows' stack.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)

using Avx2Lanes = double __attribute__((vector_size(laneCount * sizeof(double))));

/// It takes a copy, which the compiler knows that no store can change.
template <typename Loop>
[[gnu::target("avx2"), gnu::flatten]] auto runWithAvx2(Loop loop) {
    return loop(std::type_identity<Avx2Lanes>());
}

/// Calls `loop` with the identity of a type that holds `laneCount` doubles.
template <typename Loop>
auto onWideVectors(const Loop& loop) {
    return __builtin_cpu_supports("avx2") ? runWithAvx2(loop) : loop(std::type_identity<PortableLanes>());
}

#else

template <typename Loop>
auto onWideVectors(const Loop& loop) {
    return loop(std::type_identity<PortableLanes>());
}

#endif

} // namespace sentei::detail
