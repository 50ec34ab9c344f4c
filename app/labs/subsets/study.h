#pragma once

#include "app/labs/common/split_sample.h"
#include "app/labs/subsets/lab.h"
#include "core/linear/subsets.h"

#include <optional>

namespace sentei::labs::subsets_lab {

/// The scene's rows, with as many features as a search can take.
struct SubsetData {
    SplitSample sample;
    /// The training rows before their gaps were filled, if they were.
    std::optional<Sample> withGaps;
    SubsetProblem problem;
    bool isGenerated = false;

    /// Of those that vary.
    int columnCount() const { return static_cast<int>(problem.varyingColumns().size()); }
    QString nameOf(int column) const { return QString::fromStdString(problem.columnNames()[column]); }
    /// The first few names, and a count of the rest.
    QString listOf(const std::vector<int>& columns) const;
};

/// The scene's data, and its subsets by one method.
struct Study {
    /// Throws `UserError` where there is nothing to choose among.
    Study(const Scene& scene, Context& context, SubsetMethod searchedBy = SubsetMethod::Best);

    int largestSize() const { return static_cast<int>(search->bySize.size()) - 1; }
    const Subset& at(int size) const { return search->bySize[size]; }
    /// Whether an RSS is above the one found for that size, by more than rounding.
    bool isBeatenAt(int size, double rss) const;

    /// With the source, the notices, and the readouts that every view has.
    Frame frame() const;
    /// The value of a parameter that counts columns, as far as the data has them. It tells the control.
    int countOf(const Scene& scene, Key<int> key, Frame& frame) const;

    SubsetMethod method;
    Staged<SubsetData> data;
    Staged<SubsetSearch> search;
};

/// 0, 1, … `largest`.
std::vector<double> sizesUpTo(int largest);
/// Those of `columns` that `others` lacks. Both rise.
std::vector<int> columnsLacking(const std::vector<int>& columns, const std::vector<int>& others);
std::vector<double> rssOfEach(const std::vector<Subset>& subsets);

/// A view of the scene's table or generated data, with `own` settings among the usual ones.
View viewOfData(const QString& id, const QString& label, const std::vector<Setting>& own,
                Frame (*compute)(const Scene&, Context&));

} // namespace sentei::labs::subsets_lab
