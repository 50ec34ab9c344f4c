#pragma once

#include "core/data/table.h"

#include <string>
#include <vector>

namespace sentei {

// Filling the gaps in features, for the models that need whole rows (ESL 9.6).

/// Learnt from the training rows alone, and then applied to any rows with the same columns.
///
/// A gap among numbers gets the training rows' mean, or 0 if they have no value at all. In a category, the
/// gap is a level of its own. It follows the other levels, whatever its name, so the reference level stays.
class GapFilling {
public:
    explicit GapFilling(const Table& training);

    /// The name of the gaps' level: `(missing)`, in more brackets if a category already has that level.
    const std::string& gapLevel() const { return gapLevel_; }

    /// The rows with no gap left. Throws `std::invalid_argument` for another number of columns.
    Table filled(Table features) const;
    /// The same, with the target as it was.
    Sample filled(Sample sample) const;

private:
    struct Rule {
        double mean = 0;
        bool hadGaps = false;
    };

    std::vector<Rule> rules_;
    std::string gapLevel_ = "(missing)";
};

} // namespace sentei
