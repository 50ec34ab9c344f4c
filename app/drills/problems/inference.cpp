#include "app/drills/problem_toolkit.h"
#include "core/linear/linear_problem.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills::inference_problems {

SENTEI_TRANSLATION_CONTEXT(InferenceProblems)

/// The weights of three or four features, and the residual standard error.
Givens<Numbers, double> drawSquares(Random& random) {
    const int features = between(random, 3, 4);
    return {rescaled(drawWholes(random, features, 1, 4), 0.5), between(random, 2, 4)};
}

Problem askAnova(const Numbers& weights, double noise) {
    std::vector<Numbers> columns(weights.size());
    std::ranges::generate(columns, [index = 0]() mutable { return contrast(++index); });
    const Sample sample = exactSample(columns, weights, 10, noise);
    const RegressionTable table = LinearProblem(sample).regressionTable();
    Sample reduced = sample;
    reduced.features.columns.resize(weights.size() - 2);
    const double reducedSquares = LinearProblem(reduced).regressionTable().residualSquares;
    const Worked features = table.modelFreedom;
    const Worked rss = table.residualSquares;
    const Worked tss = table.totalSquares;
    // The upper 5% points of F(3, 12) and F(2, 12), or of F(4, 11) and F(2, 11).
    const Numbers critical = weights.size() == 3 ? Numbers{3.49, 3.89} : Numbers{3.36, 3.98};
    Problem problem{
        .prompt = filled(
            tr("A multiple regression with an intercept is fitted to $N = 16$ rows and $D = %1$ features. The total sum of squares is $TSS = %2$, and the residual sum of squares is $RSS = %3$. The errors are independent and normal, with variance $σ²$."),
            features.value(), tss.value(), rss.value()),
        .showMe = {{{"view", QString("multiple")}}, app::joinedTable(sample)}};
    const Worked freedom = addPart(
        problem, {.prompt = tr("How many degrees of freedom has RSS?"),
                  .hints = {tr("Each estimated coefficient takes one degree of freedom from the rows.")},
                  .formula = "df = N − D − 1",
                  .working = 16 - features - 1,
                  .answer = 1.0 * table.residualFreedom,
                  .slips = {{16 - features, "intercept-not-in-rank"}, {15, "residual-freedom-miscounted"}},
                  .explanation = tr("The $D$ features and the intercept each take one.")});
    const Worked variance =
        addPart(problem, {.prompt = tr("What is the unbiased estimate of $σ²$?"),
                          .hints = {tr("It is the residual mean square of the analysis of variance.")},
                          .formula = "s² = RSS/df",
                          .working = rss / freedom,
                          .slips = {{rss / 16, "residual-freedom-miscounted"},
                                    {rootOf(rss / freedom), "variance-for-deviation"}}});
    const Worked f = addPart(
        problem,
        {.prompt =
             tr("What is the $F$ statistic for the hypothesis that all the features’ coefficients are 0?"),
         .marks = 2,
         .hints = {tr("The regression explains $TSS − RSS$, with one degree of freedom for each feature.")},
         .formula = "F = (TSS − RSS)/(Ds²)",
         .working = (tss - rss) / (features * variance),
         .answer = table.f,
         .slips = {{(tss - rss) / rss, "freedom-ignored"},
                   {tss / (features * variance), "total-for-explained"}},
         .readout = "f"});
    addPart(problem, {.prompt = tr("What is the adjusted $R²$?"),
                      .marks = 2,
                      .hints = {tr("Divide RSS and TSS each by its own degrees of freedom.")},
                      .formula = "R²_adj = 1 − (N − 1)s² / TSS",
                      .working = 1 - 15 * variance / tss,
                      .answer = table.adjustedRSquared,
                      .slips = {{table.rSquared, "freedom-ignored"}}});
    const Worked partial = addPart(
        problem,
        {.prompt = filled(
             tr("Without its last two features, the model has $RSS₀ = %1$. What is the $F$ statistic for the hypothesis that both their coefficients are 0?"),
             reducedSquares),
         .marks = 2,
         .hints = {tr(
             "Set the rise in RSS for each dropped feature against the full model’s estimate of $σ²$.")},
         .formula = "F = (RSS₀ − RSS)/(2s²)",
         .working = (reducedSquares - rss) / (2 * variance),
         .slips = {{(reducedSquares - rss) / variance, "freedom-ignored"}}});
    const bool allMatter = f.value() > critical[0];
    const bool pairMatters = partial.value() > critical[1];
    addChoicePart(
        problem,
        {.prompt = filled(
             tr("The upper 5% points of $F$ are %1 for the test of all the features, and %2 for the test of the last two. Which hypotheses are rejected at the 5% level?"),
             critical[0], critical[1]),
         .hints = {tr("A large $F$ is evidence against the hypothesis.")},
         .choices = {tr("Neither hypothesis"), tr("Only that about all the features"),
                     tr("Only that about the last two"), tr("Both hypotheses")},
         .right = (allMatter ? 1 : 0) + (pairMatters ? 2 : 0),
         .mistake = "test-misread",
         .solution = filled(
             tr("A hypothesis is rejected when its $F$ is above the 5% point. For all the features, compare %1 with %2. For the last two, compare %3 with %4."),
             f.value(), critical[0], partial.value(), critical[1])});
    const bool isClose =
        std::abs(f.value() - critical[0]) < 0.1 || std::abs(partial.value() - critical[1]) < 0.1;
    return isClose || table.adjustedRSquared < 0.111 ? Problem() : problem;
}

/// The fewest decimals that show all of them, up to `most`, as R chooses for a column.
int decimalsOf(const Numbers& numbers, int most) {
    int decimals = 0;
    const auto isWhole = [&](double number) {
        return std::abs(std::remainder(number * std::pow(10, decimals), 1)) < 1e-6;
    };
    while (decimals < most && !std::ranges::all_of(numbers, isWhole)) {
        ++decimals;
    }
    return decimals;
}

/// What R prints for `summary(lm(…))` of two features, with no stars and five blanks.
QString summaryWithBlanks(const RegressionTable& table) {
    constexpr double leastFixedP = 1e-4;
    constexpr double leastShownP = 2.2e-16;
    const std::array rows{table.intercept, table.coefficients[0], table.coefficients[1]};
    Numbers sizes;
    Numbers ratios;
    double leastP = 1;
    for (const Estimate& row : rows) {
        sizes.insert(sizes.end(), {row.value, row.standardError});
        ratios.push_back(row.t);
        leastP = row.p < leastFixedP ? leastP : std::min(leastP, row.p);
    }
    const auto pText = [leastP](double p) {
        if (p < leastShownP) {
            return QString("< 2e-16");
        }
        return p < leastFixedP
                   ? QString::number(p, 'e', 2)
                   : QString::number(p, 'f', 2 - static_cast<int>(std::floor(std::log10(leastP))));
    };
    std::vector<QStringList> cells;
    cells.reserve(rows.size());
    for (const Estimate& row : rows) {
        cells.push_back({QString::number(row.value, 'f', decimalsOf(sizes, 4)),
                         QString::number(row.standardError, 'f', decimalsOf(sizes, 4)),
                         QString::number(row.t, 'f', decimalsOf(ratios, 3)), pText(row.p)});
    }
    cells[1][2] = "[A]";
    cells[2][1] = "[B]";
    QStringList lines{"```", "Call:",         "lm(formula = y ~ x1 + x2)",
                      "",    "Coefficients:", "            Estimate Std. Error t value Pr(>|t|)"};
    for (std::size_t row = 0; const QString name : {"(Intercept)", "x1", "x2"}) {
        const QStringList& cell = cells[row++];
        lines << name.leftJustified(11) + cell[0].rightJustified(9) + cell[1].rightJustified(11) +
                     cell[2].rightJustified(8) + cell[3].rightJustified(9);
    }
    lines << ""
          << QString("Residual standard error: %1 on [C] degrees of freedom")
                 .arg(table.residualStandardError, 0, 'g', 4)
          << QString("Multiple R-squared:  %1,    Adjusted R-squared:  [D]").arg(table.rSquared, 0, 'g', 4)
          << QString("F-statistic: [E] on 2 and [C] DF,  p-value: %1").arg(table.fP, 0, 'g', 4) << "```";
    return lines.join(u'\n');
}

/// The t values and the standard errors of two features, the intercept, the residual standard error, and how
/// many times sixteen rows are repeated.
Givens<Numbers, Numbers, double, double, int> drawSummary(Random& random) {
    const int sign = drawSign(random);
    return {Numbers{sign * drawTenths(random, 12, 60), -sign * drawTenths(random, 12, 60)},
            shuffled(random, {oneOf(random, {0.2, 0.4, 0.8}), oneOf(random, {0.25, 1.5, 2.5})}),
            drawTenths(random, 40, 150), oneOf(random, {2, 4}), between(random, 1, 4)};
}

Problem askSummary(const Numbers& ratios, const Numbers& errors, double intercept, double noise, int copies) {
    const double rows = 16 * copies;
    const double size = noise / std::sqrt(rows);
    std::vector<int> repeated(static_cast<std::size_t>(rows));
    std::ranges::generate(repeated, [row = 0]() mutable { return row++ % 16; });
    const Sample sample = takeRows(exactSample({contrast(1, size / errors[0]), contrast(2, size / errors[1])},
                                               {ratios[0] * errors[0], ratios[1] * errors[1]}, intercept,
                                               noise * std::sqrt((rows - 3) / (13 * copies))),
                                   repeated);
    const RegressionTable table = LinearProblem(sample).regressionTable();
    const Estimate& first = table.coefficients[0];
    const Estimate& second = table.coefficients[1];
    // The last two blanks are worked from R² as the listing rounds it.
    const Worked share = shown(table.rSquared).toDouble();
    Problem problem{
        .prompt =
            filled(
                tr("A regression was fitted in R to $N = %1$ rows. This is part of its `summary`, with five blanks."),
                rows) +
            u'\n' + summaryWithBlanks(table),
        .showMe = {{{"view", QString("multiple")}}, app::joinedTable(sample)}};
    const auto blank = [](const char* letter) {
        return filled(tr("What number belongs at `[%1]`?"), QString(letter));
    };
    addPart(problem, {.prompt = blank("A"),
                      .hints = {tr("$t$ counts how many standard errors the estimate lies from 0.")},
                      .formula = "t = ŵ/SE",
                      .working = Worked(first.value) / first.standardError,
                      .answer = first.t,
                      .slips = {{first.standardError / first.value, "t-ratio-misread"},
                                {std::sqrt(rows) * first.t, "standard-error-divided-again"}}});
    addPart(problem, {.prompt = blank("B"),
                      .hints = {tr("Rearrange the definition of $t$.")},
                      .formula = "SE = ŵ/t",
                      .working = Worked(second.value) / second.t,
                      .answer = second.standardError,
                      .slips = {{second.t / second.value, "t-ratio-misread"},
                                {second.t * second.value, "t-ratio-misread"}}});
    const Worked freedom = addPart(
        problem, {.prompt = blank("C"),
                  .hints = {tr("Each estimated coefficient takes one degree of freedom from the rows.")},
                  .formula = "df",
                  .working = Worked(rows) - 3,
                  .answer = 1.0 * table.residualFreedom,
                  .slips = {{rows - 2, "intercept-not-in-rank"}, {rows - 1, "residual-freedom-miscounted"}},
                  .explanation = tr("Three coefficients are estimated, counting the intercept.")});
    addPart(problem,
            {.prompt = blank("D"),
             .marks = 2,
             .hints = {tr("$1 − R² = RSS/TSS$. Divide each of those sums by its degrees of freedom.")},
             .formula = "R²_adj = 1 − (1 − R²) × (N − 1)/df",
             .working = 1 - (1 - share) * ((rows - 1) / freedom),
             .slips = {{1 - (1 - share) * rows / freedom, "residual-freedom-miscounted"},
                       {share, "freedom-ignored"}}});
    const Worked f =
        addPart(problem,
                {.prompt = blank("E"),
                 .marks = 2,
                 .hints = {tr(
                     "The explained and the residual sums of squares are in the ratio of $R²$ to $1 − R²$.")},
                 .formula = "F = R²/(1 − R²) × df/2",
                 .working = share / (1 - share) * (freedom / 2),
                 .slips = {{share / (1 - share), "freedom-ignored"},
                           {freedom / 2 / (1 - share), "total-for-explained"}},
                 .readout = "f"});
    return std::abs(f.value() - table.f) > toleranceAt(table.f) / 10 || table.adjustedRSquared < 0.111
               ? Problem()
               : problem;
}

/// The line's intercept and slope, s, the mean and the deviation of x, and the new x.
Givens<double, double, double, double, double, double> drawNewPoint(Random& random) {
    const double centre = between(random, 8, 15);
    const double spread = oneOf(random, {1, 2});
    return {between(random, 5, 20),
            between(random, 2, 7) / 2.0,
            between(random, 2, 5),
            centre,
            spread,
            centre + spread * oneOf(random, {-3, -2, 2, 3})};
}

Problem askIntervals(double intercept, double slope, double noise, double centre, double spread, double x) {
    const Sample sample = exactSample({rescaled(contrast(1), spread, centre)}, {slope}, intercept, noise);
    const LinearProblem fit(sample);
    const Forecast forecast = fit.forecast({{{"x1", {x}}}}, 0.95).front();
    const double critical = criticalT(0.95, 14);
    const Worked sxx = 16 * spread * spread;
    const Worked s = noise;
    Problem problem{
        .prompt = filled(
            tr("Least squares on 16 points gives $ŷ = %1 + %2x$, with the residual standard error $s = %3$. The points have $x̄ = %4$ and $S_xx = Σ(x − x̄)² = %5$. The upper 2.5% point of $t$ on 14 degrees of freedom is %6. A new row has $x₀ = %7$."),
            intercept, slope, noise, centre, sxx.value(), critical, x),
        .showMe = {{{"case", QStringList{"x1=" + QString::number(x)}}}, app::joinedTable(sample)}};
    addPart(problem, {.prompt = tr("What is the $t$ statistic for the hypothesis that the slope is 0?"),
                      .marks = 2,
                      .hints = {tr("The slope’s standard error is $s/√S_xx$.")},
                      .formula = "t = ŵ₁/SE",
                      .working = slope / (s / rootOf(sxx)),
                      .answer = fit.regressionTable().coefficients[0].t,
                      .slips = {{slope / s, "t-ratio-misread"},
                                {slope * sxx / squareOf(s), "variance-for-deviation"}}});
    const Worked value = addPart(problem, {.prompt = tr("What does the line predict at $x₀$?"),
                                           .hints = {tr("Put $x₀$ into the fitted line.")},
                                           .formula = "ŷ₀",
                                           .working = intercept + Worked(slope) * x,
                                           .answer = forecast.value});
    const Worked distance = squareOf(Worked(x) - centre) / sxx;
    const Worked h =
        addPart(problem, {.prompt = tr("The variance of that prediction is $hσ²$. What is $h$?"),
                          .marks = 2,
                          .hints = {tr("Write $ŷ₀ = ȳ + ŵ₁(x₀ − x̄)$. Its two terms are uncorrelated.")},
                          .formula = "h = 1/N + (x₀ − x̄)²/S_xx",
                          .working = Worked(1) / 16 + distance,
                          .answer = forecast.leverage,
                          .slips = {{distance, "leverage-without-intercept"}}});
    addPart(
        problem,
        {.prompt = tr("What is the upper end of the 95% confidence interval for the mean of $y$ at $x₀$?"),
         .hints = {tr("Only the line’s own error counts, so the standard error is $s√h$.")},
         .working = value + critical * s * rootOf(h),
         .answer = forecast.confidence.high,
         .slips = {{value + s * rootOf(h), "critical-value-dropped"},
                   {value + critical * s * h, "variance-for-deviation"}},
         .explanation = tr("The interval is $ŷ₀ ± ts√h$.")});
    addPart(problem,
            {.prompt = tr("What is the upper end of the 95% prediction interval for the new row’s own $y$?"),
             .marks = 2,
             .hints = {tr("The new row brings noise of its own, whose variance adds to the line’s.")},
             .working = value + critical * s * rootOf(1 + h),
             .answer = forecast.prediction.high,
             .slips = {{forecast.confidence.high, "confidence-for-prediction"},
                       {value + critical * s, "line-taken-as-known"}},
             .explanation = tr("The interval is $ŷ₀ ± ts√(1 + h)$."),
             .readout = "prediction_interval[1]"});
    return problem;
}

std::vector<ProblemKind> problems() {
    return {makeProblemKind("intervals-at-a-new-point", drawNewPoint, askIntervals),
            makeProblemKind("analysis-of-variance", drawSquares, askAnova),
            makeProblemKind("summary-lm-blanks", drawSummary, askSummary)};
}

} // namespace sentei::drills::inference_problems
