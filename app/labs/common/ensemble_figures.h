#pragma once

#include "app/labs/common/ensemble_data.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/partition_figures.h"

namespace sentei::labs {

// What the labs of many trees draw alike: a map of any model's predictions, and its errors.

/// A grid of cases over two features, or along the only one, with the others held still.
struct MapPlane {
    PartitionView view;
    /// The rows' dots on their axes.
    Plot rows;
    /// The cells' edges along each axis.
    std::vector<double> xEdges;
    std::vector<double> yEdges;
    /// The cells' centres, line by line from the bottom. A map takes one prediction for each.
    Table cases;
    /// A number predicted from one feature is drawn as a curve.
    bool isCurve = false;

    /// Tells the controls of the axes which features are on them.
    void describeIn(Frame& frame) const;
};

/// On the scene's axes. The other features are as in the nearest training row, or all as in the row
/// `through`.
Staged<MapPlane> mapPlane(const Scene& scene, Context& context, const Staged<EnsembleData>& data,
                          std::optional<int> through = {});

/// The rows over a model's predictions for the plane's cases. For two classes, those are the second's share.
Plot predictionMap(const MapPlane& plane, const Tree& root, std::span<const double> predictions);

/// Close around the errors, and logarithmic where they span much, so that the best can be told apart.
Axis ensembleErrorAxis(bool isClassification, const Extent& errors);

/// A slider's stops 1 … `last`, and always at least the first.
std::vector<double> stopsUpTo(int last);

/// Points for `values`, the first at x = `first` and each next one further by 1.
std::vector<Xy> countedFrom(int first, std::span<const double> values);

} // namespace sentei::labs
