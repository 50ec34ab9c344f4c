#include "app/drills/kinds/linear_drawing.h"
#include "app/labs/figures/marks.h"
#include "core/linear/linear_problem.h"
#include "core/linear/shrinkage.h"

#include <algorithm>

namespace sentei::drills::linear {
namespace {

class PathKinds {
    Q_DECLARE_TR_FUNCTIONS(PathKinds)

public:
    static Question whichIsLasso(Random& random) {
        std::vector<double> weights{drawTenths(random, 5, 10)};
        weights.push_back(-drawTenths(random, 13, 19));
        weights.push_back(drawTenths(random, 22, 28));
        const Sample sample =
            exactSample({contrast(1, 0.25), contrast(2, 0.25), contrast(4, 0.25)}, weights, 0, 0.2);
        constexpr double lambda = 1.2;
        return {
            .prompt = tr("Each figure shows three weights against λ, for orthonormal columns. Which is the "
                         "lasso’s path?"),
            .choices = {paths(weights, {}, [](double price) { return Shrinker{.l1 = price}; }),
                        paths(weights, "l1-l2-swapped", [](double price) { return Shrinker{.l2 = price}; }),
                        paths(weights, "hard-for-soft-threshold",
                              [](double price) { return Shrinker{.l0 = 1.5 * price}; }),
                        paths(weights, "lambda-direction-reversed",
                              [](double price) { return Shrinker{.l1 = mostLambda - price}; })},
            .answer = LinearProblem(sample, {.standardize = false})
                          .fit({PenaltyKind::Lasso}, lambda)
                          .coefficients()[2],
            .solution =
                filled(tr("As λ grows, the lasso’s weights run straight to 0 and stay there, here at λ = %1, "
                          "%2 and %3. Ridge’s curves never reach 0, and weights that jump to 0 are L0’s."),
                       {weights[0], -weights[1], weights[2]}),
            .showMe = {
                {{"standardize", false}, {"lambda", lambda}}, app::joinedTable(sample), "coefficients[2]"}};
    }

    static Question ridgeIntercept(Random& random) {
        const double meanX = between(random, 1, 4);
        const double meanY = between(random, 5, 12);
        const double slope = between(random, 1, 3);
        const double lambda = oneOf(random, {4, 16, 24, 48});
        std::vector<double> x = contrast(1);
        std::ranges::transform(x, x.begin(), [meanX](double value) { return meanX + value; });
        const Sample sample = exactSample({x}, {slope}, meanY - slope * meanX, 1);
        const auto squares = static_cast<double>(x.size());
        const RidgeLine line = ridgeLine(x, sample.target.values, lambda, Intercept::Free);
        return amongSlips(
            filled(tr("N = %1, x̄ = %2, ȳ = %3, Σ(x − x̄)² = %1 and Σ(x − x̄)(y − ȳ) = %4. Ridge fits ŷ = w₀ + "
                      "w₁x by minimising ½Σ(y − ŷ)² + λ/2·w₁², at λ = %5. What is w₀?"),
                   {squares, meanX, meanY, slope * squares, lambda}),
            line.intercept,
            {{{ridgeLine(x, sample.target.values, lambda, Intercept::Penalised).intercept,
               "intercept-penalised"},
              {meanY - slope * meanX, "penalty-left-out"},
              {meanY, "intercept-as-mean"}}},
            filled(tr("Only the slope is penalised: w₁ = %1 / (%2 + %3) = %4. The line still passes through "
                      "the means, so w₀ = %5 − %4 × %6 = %7."),
                   {slope * squares, squares, lambda, line.slope, meanY, meanX, line.intercept}),
            {{{"penalty", QString("ridge")}, {"standardize", false}, {"lambda", lambda}},
             app::joinedTable(sample),
             "intercept"});
    }

    static Question originalUnits(Random& random) {
        const double deviation = oneOf(random, {2, 4, 5, 10});
        const double effect = between(random, 3, 12);
        const double lambda = oneOf(random, {4, 16, 48});
        const Sample sample = exactSample({contrast(1, deviation)}, {effect / deviation}, 10, 1);
        const double answer = LinearProblem(sample).fit({PenaltyKind::Ridge}, lambda).coefficients()[0];
        const double standardised = answer * deviation;
        return typed(
            filled(tr("x has standard deviation %1. It is standardised before a ridge fit, and y is not. The "
                      "standardised column gets the weight %2. What is the coefficient of x in its original "
                      "units?"),
                   {deviation, standardised}),
            answer,
            {{standardised * deviation, "standardising-undone-wrongly"},
             {standardised, "standardising-undone-wrongly"},
             {answer / deviation, "variance-for-deviation"}},
            filled(tr("The fit is %1 × (x − x̄) / %2 plus a constant, so x’s coefficient is %1 / %2 = %3."),
                   {standardised, deviation, answer}),
            {{{"penalty", QString("ridge")}, {"lambda", lambda}},
             app::joinedTable(sample),
             "coefficients[0]"});
    }

    static Question hiddenEstimate(Random& random) {
        const Regression regression = drawRegression(random);
        const int hidden = random.below(featureCount);
        std::vector<QStringList> rows{{{}, tr("estimate"), tr("std. error"), "t", "p"}};
        for (int column = 0; column < featureCount; ++column) {
            const Estimate& each = regression.estimates[column];
            rows.push_back({regression.name(column), column == hidden ? "?" : shown(each.value),
                            shown(each.standardError), shown(each.t), ui::numberText(each.p, 2)});
        }
        const Estimate& estimate = regression.estimates[hidden];
        const double error = estimate.standardError;
        Question question = amongSlips(
            tr("In this least-squares table, t tests whether a coefficient is 0. What is the missing "
               "estimate for %1?")
                .arg(regression.name(hidden)),
            estimate.value,
            {{{estimate.t / error, "t-ratio-misread"},
              {error / estimate.t, "t-ratio-misread"},
              {estimate.t * error * error, "variance-for-deviation"}}},
            filled(tr("t is the estimate over its standard error, so the estimate is %1 × %2 = %3."),
                   {estimate.t, error, estimate.value}),
            regression.showMe(hidden));
        question.figures = {gridFigure(tr("Regression table"), rows)};
        return question;
    }

    static Question leastP(Random& random) {
        const Regression regression = drawRegression(random);
        const std::vector<Estimate>& estimates = regression.estimates;
        const auto columnWithMost = [&](auto measure) {
            return static_cast<int>(std::ranges::max_element(estimates, {}, measure) - estimates.begin());
        };
        const int best = columnWithMost([](const Estimate& each) { return std::abs(each.t); });
        const int largest = columnWithMost([](const Estimate& each) { return std::abs(each.value); });
        if (best == largest) {
            return {};
        }
        Question question{.prompt = tr("In this least-squares table, which coefficient has the least "
                                       "two-sided p-value against being 0?"),
                          .answer = estimates[best].value,
                          .showMe = regression.showMe(best)};
        std::vector<QStringList> rows{{{}, tr("estimate"), tr("std. error")}};
        std::vector<double> ratios;
        for (int column = 0; column < featureCount; ++column) {
            rows.push_back({regression.name(column), shown(estimates[column].value),
                            shown(estimates[column].standardError)});
            ratios.push_back(estimates[column].t);
            const QString mistake = column == largest ? "size-read-as-evidence" : "t-ratio-misread";
            question.choices.push_back({regression.name(column), column == best ? QString() : mistake});
        }
        question.figures = {gridFigure(tr("Regression table"), rows)};
        question.solution = tr("Each estimate over its standard error gives t = %1. The largest |t| has the "
                               "least p, and that is %2’s.")
                                .arg(shownList(ratios), regression.name(best));
        return question;
    }

private:
    static constexpr double mostLambda = 3;
    static constexpr int featureCount = 4;

    struct Regression {
        Sample sample;
        std::vector<Estimate> estimates = LinearProblem(sample).regressionTable().coefficients;

        QString name(int column) const {
            return QString::fromStdString(sample.features.columns[column].name);
        }

        ShowMe showMe(int column) const {
            return {{{"view", QString("table")}, {"lambda", 0.0}},
                    app::joinedTable(sample),
                    QString("coefficients[%1]").arg(column)};
        }
    };

    /// Its standard errors and t values are round, and no two |t| are equal.
    static Regression drawRegression(Random& random) {
        const std::vector<int> sizes = random.permutation(8);
        std::vector<std::vector<double>> columns;
        std::vector<double> weights;
        for (int column = 0; column < featureCount; ++column) {
            const double error = oneOf(random, {0.1, 0.2, 0.4, 0.5, 2.0, 4.0});
            // With noise 1, sixteen rows of ±s give a standard error of 1/4s.
            columns.push_back(contrast(1 << column, 1 / (4 * error)));
            weights.push_back(drawSign(random) * error * (sizes[column] + 1) / 2);
        }
        return {exactSample(columns, weights, 10, 1)};
    }

    static Option paths(const std::vector<double>& weights, const QString& mistake,
                        Shrinker (*ruleAt)(double)) {
        ui::Plot plot{.x = {"λ", 0, mostLambda}, .y = {"w", -2.2, 3}, .guides = {{.vertical = false}}};
        for (const double weight : weights) {
            ui::Curve curve{
                .style = {.role = ui::Role::Category, .index = static_cast<int>(plot.curves.size())}};
            for (const double lambda : labs::evenlySpaced(0, mostLambda, 151)) {
                curve.points.push_back({lambda, ruleAt(lambda).shrink(weight)});
            }
            plot.curves.push_back(std::move(curve));
        }
        return {.mistake = mistake, .figure = ui::Figure{.content = plot}};
    }
};

} // namespace

std::vector<Kind> pathKinds() {
    return {{"path-of-the-lasso", "path", Form::Figure, PathKinds::whichIsLasso},
            {"ridge-intercept-value", "path", Form::Choice, PathKinds::ridgeIntercept},
            {"coefficient-in-original-units", "path", Form::Number, PathKinds::originalUnits},
            {"estimate-from-table", "path", Form::Table, PathKinds::hiddenEstimate},
            {"least-p-in-table", "path", Form::Table, PathKinds::leastP}};
}

} // namespace sentei::drills::linear
