#include "app/drills/kinds/linear_drawing.h"
#include "core/linear/linear_problem.h"
#include "core/linear/twin_features.h"

namespace sentei::drills::linear {
namespace {

class CollinearityKinds {
    Q_DECLARE_TR_FUNCTIONS(CollinearityKinds)

public:
    static Question vif(Random& random) {
        const TwinFeatures twins{.rho = drawRho(random)};
        const double share = twins.rho * twins.rho;
        return typed(
            filled(tr("A regression has two features, whose correlation is %1. What is the variance "
                      "inflation factor, VIF, of either?"),
                   {twins.rho}),
            twins.vif(), {{1 / (1 - twins.rho), "vif-unsquared"}, {1 - share, "tolerance-for-vif"}},
            filled(tr("Regressing one feature on the other gives R² = r² = %1, so VIF = 1 / (1 − %1) = %2."),
                   {share, twins.vif()}),
            {.values = {{"rho", twins.rho}}, .readout = "vif"});
    }

    static Question conditionNumber(Random& random) {
        const TwinFeatures twins{.rho = drawRho(random)};
        const auto [larger, smaller] = twins.eigenvalues();
        const double answer = twins.conditionNumber();
        return amongSlips(filled(tr("X holds two standardised features whose correlation is %1. What is X’s "
                                    "condition number, its largest singular value over its least?"),
                                 {twins.rho}),
                          answer,
                          {{{larger / smaller, "eigenvalue-for-singular-value"},
                            {1 / answer, "condition-number-inverted"},
                            {twins.vif(), "vif-for-condition-number"}}},
                          filled(tr("XᵀX/N has the eigenvalues 1 ± |r|, which are %1 and %2. Singular values "
                                    "go as their roots, so the condition number is √(%1 / %2) = %3."),
                                 {larger, smaller, answer}),
                          {.values = {{"view", QString("eigenvalues")}, {"rho", twins.rho}},
                           .readout = "condition_number"});
    }

    static Question standardError(Random& random) {
        TwinFeatures twins;
        twins.rows = oneOf(random, {16, 25, 100, 400});
        twins.rho = std::sqrt(1 - 1.0 / oneOf(random, {4, 9, 16, 25}));
        twins.noise = between(random, 1, 3);
        const double alone = TwinFeatures{.rows = twins.rows, .noise = twins.noise}.standardError();
        return typed(
            filled(tr("A weight’s standard error would be %1 if its feature were uncorrelated with the "
                      "others. In fact its VIF is %2. With all else the same, what is its standard error?"),
                   {alone, twins.vif()}),
            twins.standardError(), {{alone * twins.vif(), "variance-for-deviation"}},
            filled(tr("VIF multiplies the variance, so the standard error grows by its root: %1 × √%2 = %3."),
                   {alone, twins.vif(), twins.standardError()}),
            {.values = {{"rho", twins.rho},
                        {"points", static_cast<double>(twins.rows)},
                        {"noise", twins.noise}},
             .readout = "standard_error"});
    }

    static Question vifInTable(Random& random) {
        const double share = oneOf(random, {0.6, 0.75, 0.8, 0.9, 0.95, 0.96, 0.98});
        std::vector<std::vector<double>> columns{contrast(1), correlatedContrast(std::sqrt(share))};
        columns.insert(columns.begin() + random.below(3), contrast(4));
        std::vector<double> weights;
        while (weights.size() < columns.size()) {
            weights.push_back(drawTenths(random, 5, 20));
        }
        const Sample sample = exactSample(columns, weights, 5, 2);
        const RegressionTable table = LinearProblem(sample).regressionTable();
        std::vector<QStringList> rows{{{}, tr("estimate"), tr("std. error"), "R²ⱼ"}};
        double answer = 1;
        for (const Estimate& estimate : table.coefficients) {
            rows.push_back({u'x' + QString::number(rows.size()), shown(estimate.value),
                            shown(estimate.standardError), shown(1 - 1 / estimate.vif)});
            answer = std::max(answer, estimate.vif);
        }
        Question question =
            amongSlips(filled(tr("This regression has R² = %1. In the table, R²ⱼ is from regressing feature "
                                 "j on the other features. What is the highest VIF?"),
                              {table.rSquared}),
                       answer,
                       {{{1 / (1 - table.rSquared), "vif-from-target"},
                         {1 - share, "tolerance-for-vif"},
                         {1 / (1 - share * share), "r-for-r-squared"}}},
                       filled(tr("The highest R²ⱼ is %1, so VIF = 1 / (1 − %1) = %2. The regression’s own R² "
                                 "plays no part."),
                              {share, answer}),
                       {{}, app::joinedTable(sample), "highest_vif"});
        question.figures = {gridFigure(tr("Regression table"), rows)};
        return question;
    }

private:
    static double drawRho(Random& random) {
        const int sign = drawSign(random);
        return sign * oneOf(random, {0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.96, 0.98});
    }
};

} // namespace

std::vector<Kind> collinearityKinds() {
    return {{"vif-from-correlation", "collinearity", Form::Number, CollinearityKinds::vif},
            {"condition-number", "collinearity", Form::Choice, CollinearityKinds::conditionNumber},
            {"inflated-standard-error", "collinearity", Form::Number, CollinearityKinds::standardError},
            {"vif-from-table", "collinearity", Form::Table, CollinearityKinds::vifInTable}};
}

} // namespace sentei::drills::linear
