#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/inference/line_study.h"

#include <algorithm>

namespace sentei::labs::inference_lab {
namespace {

constexpr int mostDistances = 200;

/// The points, with an upright from each one's `from` to its `to`: the distances whose squares are summed.
Plot distancesPlot(const LineStudy& study, const std::vector<double>& from, const std::vector<double>& to,
                   Role role, const QString& term) {
    const LinePoints& points = study.points;
    Plot plot = study.plot();
    plot.dots[0].style.emphasis = std::min(plot.dots[0].style.emphasis, Emphasis::Normal);
    plot.guides.push_back(levelGuide(Role::Fit, points.fit.meanY, "ȳ"));
    Segments distances{.style = {role, points.x().size() > 60 ? Emphasis::Light : Emphasis::Normal},
                       .link = {.term = term}};
    for (const int index : shapedPoints(points, mostDistances)) {
        distances.lines.push_back({{points.x()[index], from[index]}, {points.x()[index], to[index]}});
    }
    plot.segments.push_back(distances);
    return plot;
}

/// TSS as one bar, in its two parts.
Plot sharesPlot(double explained) {
    Plot plot{.axesHidden = true};
    if (!isGap(explained)) {
        plot.regions = {{.style = {Role::Rival, Emphasis::Strong},
                         .name = "ESS " + percentText(explained),
                         .outline = rectangle({0, 0.3}, {explained, 0.9}),
                         .link = {.term = "ess"}},
                        {.style = {Role::Price, Emphasis::Strong},
                         .name = "RSS " + percentText(1 - explained),
                         .outline = rectangle({explained, 0.3}, {1, 0.9}),
                         .link = {.term = "rss"}}};
    }
    return plot;
}

Frame computeAnova(const Scene& scene, Context& context) {
    const auto study = lineStudyOf(scene, context);
    const RegressionTable& table = study->table;
    const std::vector<double>& y = study->points.y();
    const std::vector<double> means(y.size(), study->points.fit.meanY);
    const std::vector<double> fitted = study->problem.fit().predict(study->points.sample.train.features);
    const QStringList sums = sumTexts({table.explainedSquares, table.residualSquares}, 4);

    Frame frame = study->startFrame(scene);
    if (frame.sentence.isEmpty()) {
        frame.sentence =
            tr("The line explains %1 of the squares about the mean. Per degree of freedom it explains F = %2 times what it leaves, with %3. With one feature F = t², so this is the slope’s t test.")
                .arg(percentText(table.rSquared), numberText(table.f), pClause(table.fP, scene[levelKey]));
    }
    frame.figures = {{.id = "total",
                      .title = tr("Total: TSS = %1").arg(sums[2]),
                      .content = distancesPlot(study, y, means, Role::Neutral, "tss"),
                      .veiledTitle = tr("Total: TSS = %1").arg(QStringLiteral("?"))},
                     {.id = "explained",
                      .title = tr("Explained: ESS = %1").arg(sums[0]),
                      .content = distancesPlot(study, fitted, means, Role::Rival, "ess"),
                      .veiledTitle = tr("Explained: ESS = %1").arg(QStringLiteral("?"))},
                     {.id = "residual",
                      .title = tr("Residual: RSS = %1").arg(sums[1]),
                      .content = distancesPlot(study, y, fitted, Role::Price, "rss"),
                      .veiledTitle = tr("Residual: RSS = %1").arg(QStringLiteral("?"))},
                     {"shares", tr("Shares of TSS"), sharesPlot(table.rSquared)},
                     {"anova", tr("Analysis of variance"), anovaGrid(table)}};
    arrangeInRows(frame.figures, {{0.68, {1, 1, 1}}, {0.32, {1, 2}}});
    labelReadouts(frame, {{"r_squared", "R²"}, {"adjusted_r_squared", tr("Adjusted R²")}, {"f", "F"}});
    frame.formulas = {
        {"inference-squares", QStringLiteral("%1 = %2 + %3").arg(sums[2], sums[0], sums[1])},
        {"inference-f", workingLine("= %1 / (%2 / " + QString::number(table.residualFreedom) + ") = %3",
                                    {table.explainedSquares, isGap(table.f) ? gap : table.residualSquares},
                                    [&](const std::vector<double>& each) {
                                        return each[0] / (each[1] / table.residualFreedom);
                                    })}};
    if (std::ssize(y) > mostDistances) {
        frame.notices.prepend(
            tr("The distances of %1 rows are drawn. The sums are over all.").arg(mostDistances));
    }
    return frame;
}

} // namespace

View anovaView() {
    return lineView("anova", tr("Sums of squares"), computeAnova, {});
}

} // namespace sentei::labs::inference_lab
