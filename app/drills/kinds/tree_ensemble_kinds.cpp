#include "app/drills/kinds/tree_drawing.h"
#include "core/data/tree_examples.h"
#include "core/tree/averaging.h"
#include "core/tree/ensemble_lasso.h"
#include "core/tree/grow.h"
#include "core/tree/rules.h"

#include <algorithm>

namespace sentei::drills {
namespace {

/// Sums and averages of trees, and the sum that one tree cannot hold.
class TreeEnsembleKinds {
    Q_DECLARE_TR_FUNCTIONS(TreeEnsembleKinds)

public:
    static Question additiveLeaves(Random& random) {
        const int terms = between(random, 2, 5);
        const double rows = 50 * between(random, 3, 6);
        QStringList sum;
        for (int term = 0; term < terms; ++term) {
            sum << QString("%1·I(x%2 < %3)")
                       .arg(shown(stepTerm(term).height), shown(term + 1), shown(stepTerm(term).threshold));
        }
        const double answer = Subtree(growTree(cornersOfSteps(terms), {.minLeaf = 1})).leafCount();
        return withoutHarmlessSlips(typed(
            tr("%1 rows of independent features are drawn around the function %2, where I is 1 if its "
               "condition "
               "holds and 0 if not. How many leaves does one regression tree need to equal that function?")
                .arg(shown(rows), sum.join(u" + ")),
            answer,
            {{terms + 1.0, "one-split-a-term"},
             {2.0 * terms, "one-split-a-term"},
             {answer - 1, "size-not-in-leaves"}},
            tr("Every branch must ask about each of the k = %1 terms, so each term doubles the leaves: 2ᵏ = "
               "%2, "
               "however many rows there are. An additive model needs only the %1 terms.")
                .arg(shown(terms), shown(answer)),
            {.values = {{"view", QString("additive")},
                        {"terms", static_cast<double>(terms)},
                        {"points", rows}},
             .readout = "leaves_needed"}));
    }

    static Question forestVariance(Random& random) {
        const int tenths = between(random, 1, 8);
        const double rho = tenths / 10.0;
        const double trees = oneOf(random, {2, 4, 5, 10, 20, 25, 50});
        const double answer = varianceOfAverage(rho, 1, trees);
        return withoutHarmlessSlips(
            typed(tr("At one point, each of B = %1 trees predicts with variance σ², and any two correlate by "
                     "ρ = %2. "
                     "The variance of their mean is cσ². What is c?")
                      .arg(shown(trees), shown(rho)),
                  answer,
                  {{1 / trees, "trees-taken-as-independent"},
                   {rho, "variance-floor-only"},
                   {varianceOfAverage(1 - rho, 1, trees), "rho-terms-swapped"}},
                  tr("The variance is ρσ² + (1 − ρ)σ²/B, so c = %1 + %2/%3 = %4. No number of trees brings "
                     "it below "
                     "ρ. The lab works the same sum with the ρ that it measures for a real forest.")
                      .arg(shown(rho), shown(1 - rho), shown(trees), shown(answer)),
                  {.values = {{"view", QString("variance")}, {"trees", trees}, {"samples", 20.0}},
                   .readout = QString("variance_share_by_rho[%1]").arg(tenths)}));
    }

    static Question featuresPerSplit(Random& random) {
        const int features = between(random, 12, 40);
        const bool hasClasses = random.below(2) == 0;
        const GeneratorOptions few{.rows = 30, .noise = 0.1};
        const Sample ofClasses = normalChainSample(features, 2, 0, few);
        const Sample ofNumbers{ofClasses.features, {"y", ofClasses.target.values}};
        const double forClasses = Forest(ofClasses).columnsPerSplit();
        const double forNumbers = Forest(ofNumbers).columnsPerSplit();
        const double answer = hasClasses ? forClasses : forNumbers;
        return typed(
            (hasClasses
                 ? tr("A random forest classifies by p = %1 features. By the usual default, rounded down, "
                      "how many are candidates at each split?")
                 : tr("A random forest predicts a number from p = %1 features. By the usual default, "
                      "rounded down, how many are candidates at each split?"))
                .arg(shown(features)),
            answer,
            {{hasClasses ? forNumbers : forClasses, "mtry-defaults-swapped"},
             {static_cast<double>(features), "all-features-tried"}},
            tr("The default is ⌊√p⌋ = %1 for classes, and ⌊p/3⌋ = %2 for numbers. So %3 features are drawn "
               "afresh at every split.")
                .arg(shown(forClasses), shown(forNumbers), shown(answer)),
            onSample(hasClasses ? ofClasses : ofNumbers, {}, "mtry"));
    }

    static Question boostingStep(Random& random) {
        const double rate = oneOf(random, {0.1, 0.2, 0.5});
        const int centre = between(random, 9, 20);
        const int rise = oneOf(random, {-6, -5, -4, 4, 5, 6});
        std::vector<double> targets;
        for (const int half : {centre - rise, centre + rise}) {
            const int offset = between(random, -2, 2);
            targets.push_back(half - offset);
            targets.push_back(half + offset);
        }
        const Sample sample = numberedRows(targets);
        const auto afterOneRound = [&](double atRate) {
            Boosting model(sample, {.rate = atRate, .minLeaf = 1, .leaves = 2});
            model.growTo(1);
            return model;
        };
        const Boosting model = afterOneRound(rate);
        const std::vector<double> errors = model.errors(sample);
        const Tree& stump = model.tree(0);
        Question question =
            typed(tr("Boosting for squared error starts from the mean of y. Its first tree is a stump that "
                     "splits at "
                     "x ≤ %1, and the rate is ν = %2. What is the training error, (1/N)Σ(y − f)², after that "
                     "round?")
                      .arg(shown(stump.nodes[0].split.threshold), shown(rate)),
                  errors[1],
                  {{afterOneRound(1).errors(sample)[1], "rate-left-out"},
                   {errors[0], "root-mean-predicted"},
                   {errors[1] * static_cast<double>(targets.size()), "leaf-errors-not-averaged"}},
                  tr("The mean is %1, so the residuals are (%2). The stump’s leaves are their means, %3 and "
                     "%4, and the "
                     "fit moves by %5 times those. The residuals become (%6), whose mean square is %7.")
                      .arg(shown(model.start()[0]), shownList(model.residuals(0)[0]),
                           shown(stump.nodes[1].value), shown(stump.nodes[2].value), shown(rate),
                           shownList(model.residuals(1)[0]), shown(errors[1])),
                  onSample(sample, {{"rounds", 1.0}, {"leaves", 2.0}, {"rate", rate}, {"min_leaf", 1.0}},
                           "train_error"));
        question.figures = {rowsFigure({sample.features.columns[0], sample.target})};
        return question;
    }

    static Question interactionOrder(Random& random) {
        const int leaves = between(random, 2, 10);
        const double rounds = 50 * between(random, 1, 4);
        const double answer = mostClauses(leaves);
        return withoutHarmlessSlips(typed(
            tr("Boosting adds up M = %1 trees, each with J = %2 leaves. At most how many features can act "
               "together in one term of the model? Count 1 for a purely additive model.")
                .arg(shown(rounds), shown(leaves)),
            answer,
            {{static_cast<double>(leaves), "leaves-as-order"},
             {std::ceil(std::log2(leaves)), "tree-taken-as-balanced"},
             {rounds * answer, "rounds-raise-order"}},
            tr("A tree of J leaves has J − 1 = %1 splits, and all of them may lie on the way to one leaf, "
               "each on "
               "another feature. Adding trees adds terms, but never joins more features in one.")
                .arg(shown(answer)),
            {.values = {{"data", QString("friedman")},
                        {"leaves", static_cast<double>(leaves)},
                        {"rounds", rounds}},
             .readout = "interaction_order"}));
    }

    static Question ruleCount(Random& random) {
        const int leaves = between(random, 3, 6);
        const int trees = between(random, 3, 9);
        Boosting ensemble(additiveStepsSample(1, {.rows = 16, .noise = 1}), {.minLeaf = 1, .leaves = leaves});
        ensemble.growTo(trees);
        const double answer = offeredRules(ensemble);
        return typed(
            tr("Each node below a root gives one rule, a 0/1 column for the lasso. How many rules do %1 "
               "trees of "
               "%2 leaves each give, before duplicates and complements are dropped?")
                .arg(shown(trees), shown(leaves)),
            answer,
            {{static_cast<double>(trees * leaves), "rules-from-leaves-only"},
             {answer / 2, "one-rule-a-split"},
             {answer + trees, "root-as-rule"}},
            tr("A tree of %1 leaves has %2 splits, and each makes two nodes. So there are %3 × 2 × %2 = %4 "
               "rules.")
                .arg(shown(leaves), shown(leaves - 1), shown(trees), shown(answer)),
            {.values = {{"trees", static_cast<double>(trees)}, {"leaves", static_cast<double>(leaves)}},
             .readout = "offered_rules"});
    }

private:
    /// One row for each way in which the terms can be on or off.
    static Sample cornersOfSteps(int terms) {
        const std::size_t corners = std::size_t{1} << terms;
        Sample sample{.target = {"y", std::vector<double>(corners)}};
        for (int term = 0; term < terms; ++term) {
            Column& x = sample.features.columns.emplace_back();
            for (std::size_t corner = 0; corner < corners; ++corner) {
                x.values.push_back(static_cast<double>((corner >> term) % 2));
                sample.target.values[corner] += stepTerm(term).at(x.values.back());
            }
        }
        return sample;
    }
};

} // namespace

std::vector<Kind> treeEnsembleKinds() {
    return {{"additive-leaves", "weaknesses", Form::Number, TreeEnsembleKinds::additiveLeaves},
            {"variance-of-forest", "forest", Form::Number, TreeEnsembleKinds::forestVariance},
            {"features-per-split", "forest", Form::Number, TreeEnsembleKinds::featuresPerSplit},
            {"boosting-step", "boosting", Form::Number, TreeEnsembleKinds::boostingStep},
            {"interaction-order", "boosting", Form::Number, TreeEnsembleKinds::interactionOrder},
            {"rule-count", "rules", Form::Number, TreeEnsembleKinds::ruleCount}};
}

} // namespace sentei::drills
