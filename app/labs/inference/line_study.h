#pragma once

#include "app/labs/common/line_figures.h"
#include "app/labs/inference/wording.h"
#include "core/linear/linear_problem.h"

namespace sentei::labs::inference_lab {

/// The points of one feature, with the user's edits, and what least squares says of them.
struct LineStudy {
    LinePoints points;
    LinearProblem problem;
    RegressionTable table;

    const Estimate& slope() const { return table.coefficients.front(); }
    /// Level where x is constant.
    StraightLine line() const;
    /// The editable points, with the line.
    Plot plot() const;
    /// The table's readouts and the slope's, none with a label, and the notices.
    Frame startFrame(const Scene& scene) const;
};

/// The points before any edit, so that dragging one moves nothing else.
Staged<LinePoints> uneditedPoints(const Scene& scene, Context& context);
Staged<LineStudy> lineStudyOf(const Scene& scene, Context& context);

/// A view of those points, with `own` among its settings.
View lineView(const QString& id, const QString& label, decltype(View::compute) compute,
              const std::vector<Setting>& own);

} // namespace sentei::labs::inference_lab
