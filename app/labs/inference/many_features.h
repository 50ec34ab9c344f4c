#pragma once

#include "app/labs/inference/wording.h"
#include "core/linear/interaction.h"
#include "core/linear/linear_problem.h"

#include <optional>

namespace sentei::labs::inference_lab {

/// Least squares on some rows.
struct FittedRows {
    FittedRows(const Sample& sample, const std::stop_token& stop);

    LinearProblem problem;
    RegressionTable table;
    /// Of constant and dependent columns.
    QStringList notices;
};

/// The rows of several features, their fit without an interaction, and the two features that are looked at.
struct ManyFeatures {
    SplitSample sample;
    FittedRows additive;
    /// A feature of numbers and another, by index; −1 where there is none.
    int along = -1;
    int by = -1;

    const Column& feature(int index) const { return sample.train.features.columns[index]; }
    QString nameOf(int index) const { return QString::fromStdString(feature(index).name); }
    /// Throws `UserError` unless there is a feature of numbers.
    void requireAlong() const;
};

/// The same, with the product of the two if that is asked for and there are two.
struct ManyFit {
    Staged<ManyFeatures> data;
    std::optional<Interaction> interaction;
    FittedRows fitted;
    NestedTest interactionTest;

    /// Rows of the features, as the fit takes them.
    Table withProducts(const Table& rows) const { return interaction ? interaction->appendedTo(rows) : rows; }
    /// The table's readouts, none with a label, and the notices and hints.
    Frame startFrame(const Scene& scene) const;
};

/// What becomes of a feature that shares a source with one of the two, as x² does with x.
enum class TiedFeatures { Keep, LeaveOut };

Sample twoFeatureRows(const Scene& scene);
/// The same with no interaction in the truth.
Sample additiveRows(const Scene& scene);

/// Of the scene's table, or else of `twoFeatureRows`.
Staged<ManyFit> manyFitOf(const Scene& scene, Context& context, TiedFeatures tied);
/// With no interaction, in the fit or in generated data.
Staged<ManyFit> additiveFitOf(const Scene& scene, Context& context);

/// The first coded column of a feature.
int firstColumnOf(const Table& features, int feature);

/// The axis of some values. For generated data it takes in `from` and `to`, and so holds still.
Axis steadyAxis(const Scene& scene, const Column& column, double from, double to);

} // namespace sentei::labs::inference_lab
