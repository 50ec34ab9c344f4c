#include "app/drills/dealer.h"

#include <limits>

namespace sentei::drills {

void Dealer::note(std::uint64_t seed) {
    if (kind_->poolSize == 0) {
        return;
    }
    last_ = poolEntry(*kind_, seed);
    asked_.insert(last_);
    if (std::ssize(asked_) == kind_->poolSize) {
        asked_.clear();
    }
}

int Dealer::deal(int seed) {
    const auto isSpent = [&](int entry) { return entry == last_ || asked_.contains(entry); };
    while (kind_->poolSize > 1 && isSpent(poolEntry(*kind_, seed))) {
        seed = seed == std::numeric_limits<int>::max() ? 0 : seed + 1;
    }
    note(seed);
    return seed;
}

} // namespace sentei::drills
