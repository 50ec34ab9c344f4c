#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/objective.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/logistic/figures.h"
#include "app/labs/logistic/two_classes.h"
#include "core/data/moments.h"
#include "core/linear/logistic_problem.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::logistic_lab {
namespace {

constexpr Key<double> apartKey{"apart"};
constexpr Key<int> stepsKey{"steps"};
constexpr Key<double> ridgeKey{"ridge"};
constexpr int stepsShown = 20;

/// Newton's method from the intercept alone. A run that ends early stays at its last iterate.
struct NewtonRun {
    std::vector<LogisticModel> steps;
    /// ‖w‖ of each, in standardised units.
    std::vector<double> sizes;

    std::size_t placeOf(int step) const { return std::min<std::size_t>(step, steps.size() - 1); }
    const LogisticModel& at(int step) const { return steps[placeOf(step)]; }
    double sizeAt(int step) const { return sizes[placeOf(step)]; }
};

NewtonRun runNewton(const SplitSample& rows, double lambda, const std::stop_token& stop) {
    const LogisticProblem problem(rows.train, {}, stop);
    const std::vector<double> deviations = problem.leastSquares().deviations();
    NewtonRun run{problem.newtonSteps({PenaltyKind::Ridge}, lambda, stop)};
    for (const LogisticModel& model : run.steps) {
        const std::vector<double> weights = model.coefficients();
        double size = 0;
        for (std::size_t column = 0; column < weights.size(); ++column) {
            size = std::hypot(size, weights[column] * deviations[column]);
        }
        run.sizes.push_back(size);
    }
    return run;
}

Plot steepeningPlot(const SplitSample& rows, const NewtonRun& run, int step) {
    const Column& x = rows.train.features.columns[0];
    Plot plot{.x = {QString::fromStdString(x.name), -7, 7},
              .y = probabilityAxis(rows.train.target, 0.08),
              .dots = classDots(rows, x.values, rows.train.target.values, true)};
    for (int earlier = 0; std::cmp_less(earlier, run.placeOf(step)); ++earlier) {
        plot.curves.push_back(
            probabilityCurve(plot.x, run.at(earlier), {Role::Neutral, Emphasis::Faint}, tr("earlier steps")));
    }
    plot.curves.push_back(
        probabilityCurve(plot.x, run.at(step), {Role::Fit, Emphasis::Strong}, tr("this step")));
    return plot;
}

/// With many features: each row's present probability, by its place along the unpenalised fit's direction.
Plot alongDirectionPlot(const SplitSample& rows, const NewtonRun& free, const LogisticModel& model) {
    std::vector<double> places = free.steps.back().logOdds(rows.train.features);
    const double spread = deviation(places);
    for (double& place : places) {
        place = spread > 1e-9 ? place / spread : 0;
    }
    return {.x = Extent().add(places).add(0).axis(tr("distance from the unpenalised boundary, in SD")),
            .y = probabilityAxis(rows.train.target, 0.08),
            .guides = {{.at = 0}},
            .dots = classDots(rows, places, model.probabilities(rows.train.features), false)};
}

/// A measure of each step, with no penalty and, if there is one, with it.
template <typename Measure>
Plot byStepPlot(const Axis& y, const NewtonRun& free, const NewtonRun& held, int step,
                const Measure& measure) {
    Plot plot{.x = {tr("Newton steps"), 0, stepsShown, Axis::Scale::Whole},
              .y = y,
              .guides = {presentValue(step)},
              .picker = {stepsKey.id}};
    const auto add = [&](const NewtonRun& run, Role role, const QString& name) {
        Curve& curve = plot.curves.emplace_back(Curve{.style = {role}, .name = name});
        for (int each = 0; each <= stepsShown; ++each) {
            curve.points.push_back({static_cast<double>(each), measure(run, each)});
        }
    };
    add(free, Role::Fit, tr("no penalty"));
    if (&held != &free) {
        add(held, Role::Price, tr("ridge"));
    }
    return plot;
}

QString separationSentence(const NewtonRun& free, const NewtonRun& held, int step) {
    const Separation separation = free.steps.back().separation();
    const QString settled = numberText(held.sizes.back());
    if (separation != Separation::None && &held == &free) {
        return (separation == Separation::Complete
                    ? tr("The classes are separated, so larger weights always fit better. ‖w‖ is %2 at step %1, and it never settles. Raise λ to hold it.")
                    : tr("Some rows are separated from the other class, so larger weights always fit those better. ‖w‖ is %2 at step %1, and it never settles. Raise λ to hold it."))
            .arg(QString::number(step), numberText(free.sizeAt(step)));
    }
    if (!held.steps.back().converged()) {
        return tr("At step %1, ‖w‖ is %2.").arg(QString::number(step), numberText(held.sizeAt(step)));
    }
    if (separation != Separation::None) {
        return tr("With no penalty the weights would run off, but now the penalty holds them back. Newton’s method settles at ‖w‖ = %1.")
            .arg(settled);
    }
    return &held == &free
               ? tr("The classes overlap, so too steep a curve pays dearly for the rows on the wrong side. Even with no penalty, ‖w‖ settles at %1.")
                     .arg(settled)
               : tr("The classes overlap, so the weights need no penalty to stay finite. It only takes ‖w‖ from %1 to %2.")
                     .arg(numberText(free.sizes.back()), settled);
}

Staged<SplitSample> rowsToSeparate(const Scene& scene, Context& context) {
    if (scene.table) {
        return context.stage<rowsForLogistic>(classRows(scene, context, {}, 0), 2000, scene[seedKey]);
    }
    return context.stage<withPlacedClasses>(
        normalClassRows(scene, context, {1.0}, scene[apartKey], 20, RowChoice::of(scene)), scene[placedKey]);
}

Frame computeSeparation(const Scene& scene, Context& context) {
    const auto rows = rowsToSeparate(scene, context);
    const double lambda = scene[ridgeKey];
    const int step = scene[stepsKey];
    const auto free = context.stage<runNewton>(rows, 0.0);
    const auto held = lambda > 0 ? context.stage<runNewton>(rows, lambda) : free;
    const double size = held->sizeAt(step);
    const double deviance = held->at(step).deviance();

    const Axis sizes{"‖w‖", 0, scene.table ? std::max(1.1 * free->sizeAt(stepsShown), 1.0) : 60};
    const Axis deviances{tr("deviance"), 0, 1.4 * static_cast<double>(rows->trainRows.size())};
    Frame frame{
        .sentence =
            holdsBothClasses(rows->train.target) ? separationSentence(free, held, step) : oneClassSentence(),
        .figures = {{"fit", tr("The fit at step %1").arg(step),
                     scene.table ? alongDirectionPlot(rows, free, held->at(step))
                                 : steepeningPlot(rows, held, step)},
                    {"sizes", tr("Size of the weights"),
                     byStepPlot(sizes, free, held, step,
                                [](const NewtonRun& run, int each) { return run.sizeAt(each); })},
                    {"deviances", tr("Training deviance"),
                     byStepPlot(deviances, free, held, step,
                                [](const NewtonRun& run, int each) { return run.at(each).deviance(); })}},
        .readouts = {{"size", size, "‖w‖", Role::Fit,
                      tr("The length of the weights on the standardised features.")},
                     {"deviance", deviance, tr("Deviance"), Role::Train,
                      tr("−2 times the log-likelihood of the training rows.")},
                     {"separated", static_cast<double>(free->steps.back().separation() != Separation::None)},
                     {"settles", static_cast<double>(held->steps.back().converged())}},
        .formulas = {{"logistic-ridge", objectiveValues(deviance / 2, lambda, size * size / 2)}}};
    arrangeInColumns(frame.figures, {{0.58}, {0.42, {0.58, 0.42}}});
    rows->describeIn(frame);
    return frame;
}

} // namespace

View separationView() {
    return {
        .id = "separation",
        .label = tr("Separation"),
        .tables = Tables::AnyTarget,
        .settings =
            {targetKey, featuresKey, positiveKey,
             Setting::integer(stepsKey, tr("Newton steps"), 8)
                 .range(0, stepsShown)
                 .help(tr(
                     "Each step solves a weighted least-squares problem. The first starts from the intercept alone.")),
             Setting::number(ridgeKey, tr("λ, strength of ridge"), 0)
                 .logRange(0.001, 100)
                 .orZero()
                 .help(tr("The strength of the penalty on large weights. 0 is maximum likelihood.")),
             Setting::number(apartKey, tr("Distance of the classes"), 5)
                 .range(0, 8, 0.1)
                 .help(tr("How far apart the two classes’ means are, in standard deviations."))
                 .when(isGenerated),
             seedKey, Setting(holdoutKey).when(hasTable), leftOutKey, Setting(placedKey).when(isGenerated)},
        .compute = computeSeparation,
        .edit = dragPoint};
}

} // namespace sentei::labs::logistic_lab
