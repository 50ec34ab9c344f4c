#pragma once

#include "app/drills/kind.h"

#include <cstdint>
#include <set>

namespace sentei::drills {

/// Picks seeds for one kind so that no entry of its pool is asked again until all have been, nor twice
/// running. A computed kind has no pool, and takes any seed.
class Dealer {
public:
    explicit Dealer(const Kind& kind) : kind_(&kind) {}

    /// Counts the seed's question as asked.
    void note(std::uint64_t seed);
    /// Notes and returns the first seed, from this one on, whose entry is still to come.
    int deal(int seed);

private:
    const Kind* kind_;
    std::set<int> asked_;
    int last_ = -1;
};

} // namespace sentei::drills
