#include "app/labs/common/arrangement.h"
#include "app/labs/diagnostics/verdict.h"
#include "core/data/parallel_for.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace sentei::labs::diagnostics_lab {
namespace {

std::optional<int> pickedIndex(const Scene& scene, const FittedRows& data) {
    const std::vector<int>& rows = data.sample.trainRows;
    const std::vector<int> picked = scene[withoutKey];
    const auto found = picked.empty() ? rows.end() : std::ranges::find(rows, picked.back());
    return found == rows.end() ? std::nullopt : std::optional(static_cast<int>(found - rows.begin()));
}

/// Until there is an envelope, the Q–Q plot's place stays empty.
std::vector<Figure> figuresOf(const Shown& shown, const NormalEnvelope* envelope) {
    const bool showsData = shown.data.hasOneFeature;
    // Their smoothers take longer than all the rest.
    std::array<Plot, 2> smoothed;
    parallelFor(
        2, [&](int index) { smoothed.at(index) = index == 0 ? residualsPlot(shown) : scalePlot(shown); });
    std::vector<Figure> figures{showsData ? Figure{"data", tr("The data"), dataPlot(shown)}
                                          : Figure{"cooks", tr("Cook’s distance by row"), cooksPlot(shown)},
                                weightsFigure(shown),
                                {"residuals", tr("Residuals against fitted values"), smoothed[0]},
                                {"scale", tr("Scale–location"), smoothed[1]},
                                {"quantiles", tr("Normal Q–Q, 95% envelope"),
                                 envelope != nullptr ? quantilesPlot(shown, *envelope) : Plot()},
                                {"leverage", tr("Leverage and Cook’s distance"), leveragePlot(shown)}};
    const Band left = showsData ? Band{1.15, {0.66, 0.34}} : Band{1, {1, 1}};
    arrangeInColumns(figures, {left, {1, {1, 1}}, {1, {1, 1}}});
    std::erase_if(figures,
                  [&](const Figure& figure) { return envelope == nullptr && figure.id == u"quantiles"; });
    return figures;
}

std::vector<Readout> readoutsOf(const Shown& shown) {
    const CheckedFit& fit = shown.fit;
    const int index = shown.watched();
    const double r = fit.rows.standardizedResiduals[index];
    const auto weightsOf = [](const RegressionTable& table) {
        std::vector<double> weights(table.coefficients.size());
        std::ranges::transform(table.coefficients, weights.begin(), &Estimate::value);
        return weights;
    };
    return {{"row", shown.data.sample.trainRows[index] + 1.0, tr("Row"),
             shown.picked ? Role::Rival : Role::Train,
             tr("The row that you chose, or else the most influential one.")},
            {"leverage", fit.rows.leverage[index], tr("Leverage h"), Role::Fit,
             tr("How far this row’s fitted value moves when its y moves by 1. The mean over the rows is %1.")
                 .arg(numberText(fit.meanLeverage()))},
            {"cooks_distance", fit.rows.cooksDistance[index], tr("Cook’s D"), Role::Price,
             isGap(r) ? tr("It is undefined at leverage 1, and in a perfect fit.")
                      : tr("How far the whole fit moves without this row. Above 1 is influential.")},
            {"findings", findingIds(findingsOf(fit))},
            {"standardized_residual", r},
            {"curvature_p", fit.checks.bend.p},
            {"variance_p", fit.checks.spread.p},
            {"tails_p", fit.checks.tails.p},
            {"skew_p", fit.checks.skew.p},
            {"outlier_p", fit.checks.outlierP},
            {"mean_leverage", fit.meanLeverage()},
            {"residual_standard_error", fit.table.residualStandardError},
            {"r_squared", fit.table.rSquared},
            {"weights", weightsOf(fit.table)},
            {"weights_without",
             shown.without != nullptr ? weightsOf(shown.without->table) : std::vector<double>()}};
}

std::vector<Formula> formulasOf(const Shown& shown) {
    const CheckedFit& fit = shown.fit;
    const int index = shown.watched();
    const double r = fit.rows.standardizedResiduals[index];
    const double h = fit.rows.leverage[index];
    if (isGap(r)) {
        return {{"diagnostics-standardised"}, {"diagnostics-cook"}};
    }
    const QStringList standardised = workingTexts(
        {fit.rows.residuals[index], fit.table.residualStandardError, h},
        [](const std::vector<double>& each) { return each[0] / (each[1] * std::sqrt(1 - each[2])); });
    const QStringList cook = workingTexts({std::abs(r), h}, [&](const std::vector<double>& each) {
        return each[0] * each[0] * each[1] / (fit.rank() * (1 - each[1]));
    });
    // The first number is not given to `arg`, which would read "%1²" as one placeholder.
    return {{"diagnostics-standardised",
             QStringLiteral("= %1 / (%2 × √(1 − %3)) = %4")
                 .arg(standardised[0], standardised[1], standardised[2], standardised[3])},
            {"diagnostics-cook", "= " + (cook[0].contains(u'×') ? u'(' + cook[0] + u')' : cook[0]) +
                                     QStringLiteral("² × %1 / (%2 × (1 − %1)) = %3")
                                         .arg(cook[1], QString::number(fit.rank()), cook[2])}};
}

QStringList noticesOf(const Shown& shown) {
    QStringList notices{remedyNotice(shown)};
    notices.removeAll(QString());
    if (const std::size_t heldOut = shown.data.sample.testRows.size(); heldOut > 0) {
        notices << tr("Rows held out, and so not checked: %1. Hold out none to check the whole table.")
                       .arg(heldOut);
    }
    const auto forced = std::ranges::count(shown.fit.rows.leverage, 1.0);
    if (forced > 0 && forced < shown.fit.rowCount()) {
        notices
            << tr("Rows of leverage 1 have no standardised residual or Cook’s distance, and are drawn as crosses: %1 of %2.")
                   .arg(forced)
                   .arg(shown.fit.rowCount());
    }
    return notices + shown.fit.notices;
}

Frame uncheckedFrame(const Scene& scene, const FittedRows& data, const CheckedFit& fit) {
    const Shown shown{data, fit, pickedIndex(scene, data)};
    Frame frame{.sentence = tr("The fit is ready, and its residuals are being tested."),
                .figures = figuresOf(shown, nullptr),
                .readouts = readoutsOf(shown),
                .formulas = formulasOf(shown),
                .notices = noticesOf(shown)};
    data.sample.describeIn(frame);
    return frame;
}

std::shared_ptr<EnvelopeSimulation> simulationFor(const CheckedFit& fit, Context& context) {
    const auto standardised =
        std::ranges::count_if(fit.rows.standardizedResiduals, [](double r) { return !isGap(r); });
    return context.lasting<EnvelopeSimulation>(static_cast<int>(standardised), std::uint64_t{1});
}

NormalEnvelope envelopeOfFirst(const std::shared_ptr<EnvelopeSimulation>& simulation, int batches) {
    return simulation->envelope(batches);
}

Frame checkedFrame(const Scene& scene, Context& context, const Staged<FittedRows>& data,
                   const Staged<CheckedFit>& unchecked, int batches) {
    const auto fit = context.stage<checkFit>(data, unchecked);
    Shown shown{*data, *fit, pickedIndex(scene, *data)};
    Staged<FitWithout> without;
    if (shown.picked && fit->rows.leverage[*shown.picked] < 1) {
        without = context.stage<fitWithout>(data, *shown.picked);
        // The weights compare only if the row took no level of a category with it.
        shown.without =
            without->problem.columnNames() == fit->problem.columnNames() ? without.get() : nullptr;
    }
    const auto envelope = context.stage<envelopeOfFirst>(simulationFor(*fit, context), batches);

    Frame frame{.sentence = verdictSentence(shown),
                .figures = figuresOf(shown, envelope.get()),
                .readouts = readoutsOf(shown),
                .formulas = formulasOf(shown),
                .notices = noticesOf(shown)};
    data->sample.describeIn(frame);
    return frame;
}

} // namespace

Frame computePlots(const Scene& scene, Context& context) {
    const auto data = fittedRowsOf(scene, context);
    const auto fit = [&] { return context.stage<uncheckedFit>(data); };
    // A smaller table is checked within a moment, and a frame in between would only flicker in a drag.
    const Sample& train = data->sample.train;
    const bool isLarge = train.rowCount() * (1 + train.features.columns.size()) >= 20'000;
    // Each further step adds a batch of samples to the Q–Q plot's envelope.
    constexpr int fitted = 1;
    return context.finish(
        {.firstStep = isLarge ? fitted : fitted + std::max(1, simulationFor(fit(), context)->batchesDone()),
         .lastStep = fitted + EnvelopeSimulation::batchCount,
         .advanceTo = [&](int step) { simulationFor(fit(), context)->runTo(step - fitted, context.stop); },
         .draw =
             [&](int step) {
                 return step == fitted ? uncheckedFrame(scene, data, fit())
                                       : checkedFrame(scene, context, data, fit(), step - fitted);
             }});
}

} // namespace sentei::labs::diagnostics_lab
