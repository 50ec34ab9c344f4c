#pragma once

#include "app/labs/diagnostics/checked_fit.h"
#include "core/linear/normal_envelope.h"

namespace sentei::labs::diagnostics_lab {

/// What the figures and the sentence are made from. Rows are counted among the training rows.
struct Shown {
    const FittedRows& data;
    const CheckedFit& fit;
    /// The row that the user chose.
    std::optional<int> picked;
    /// Null if there is none, or its leverage is 1.
    const FitWithout* without = nullptr;

    /// The row that the readouts follow.
    int watched() const { return picked.value_or(fit.mostInfluential()); }
    /// As the panel of rows has it, from 1.
    QString rowNumber(int index) const { return QString::number(data.sample.trainRows[index] + 1); }
};

/// The points of one feature, the fit, and the fit without the picked row.
Plot dataPlot(const Shown& shown);
/// Each row's Cook's distance, which takes the place of the data where there are several features.
Plot cooksPlot(const Shown& shown);
/// The weights with and without the picked row.
Figure weightsFigure(const Shown& shown);

Plot residualsPlot(const Shown& shown);
/// The envelope is for as many rows as have a standardised residual.
Plot quantilesPlot(const Shown& shown, const NormalEnvelope& envelope);
Plot scalePlot(const Shown& shown);
Plot leveragePlot(const Shown& shown);

} // namespace sentei::labs::diagnostics_lab
