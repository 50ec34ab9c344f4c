#include "core/data/gap_filling.h"

#include "core/data/moments.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace sentei {

GapFilling::GapFilling(const Table& training) {
    for (const Column& column : training.columns) {
        const double centre = column.isCategory() ? gap : mean(column.values);
        rules_.push_back({isGap(centre) ? 0 : centre, std::ranges::any_of(column.values, isGap)});
    }
    const auto hasGapLevel = [this](const Column& column) {
        return std::ranges::find(column.levels, gapLevel_) != column.levels.end();
    };
    while (std::ranges::any_of(training.columns, hasGapLevel)) {
        gapLevel_ = "(" + gapLevel_ + ")";
    }
}

Table GapFilling::filled(Table features) const {
    if (features.columns.size() != rules_.size()) {
        throw std::invalid_argument("filling gaps needs the columns that it was learnt from");
    }
    for (std::size_t index = 0; index < rules_.size(); ++index) {
        Column& column = features.columns[index];
        if (!column.isCategory()) {
            std::ranges::replace_if(column.values, isGap, rules_[index].mean);
        } else if (rules_[index].hadGaps || std::ranges::any_of(column.values, isGap)) {
            std::ranges::replace_if(column.values, isGap, static_cast<double>(column.levels.size()));
            column.levels.push_back(gapLevel_);
        }
    }
    return features;
}

Sample GapFilling::filled(Sample sample) const {
    sample.features = filled(std::move(sample.features));
    return sample;
}

} // namespace sentei
