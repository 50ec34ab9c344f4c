#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace sentei {

/// Seeded draws that are the same on every platform. The standard's engines are portable, but its
/// distributions and `shuffle` are not, so those are written here.
class Random {
public:
    /// Streams of one seed are independent: give each purpose, replicate or tree its own.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

    /// Uniform on [0, 1).
    double uniform();
    /// Standard normal. It always takes two draws, so later values do not depend on earlier ones.
    double normal();
    /// Uniform on 0 … count − 1.
    int below(int count);
    /// 0 … count − 1 in random order.
    std::vector<int> permutation(int count);

private:
    std::mt19937_64 engine_;
};

} // namespace sentei
