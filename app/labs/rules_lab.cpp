#include "app/labs/figures/arrangement.h"
#include "app/labs/figures/objective.h"
#include "app/labs/figures/pruning_figures.h"
#include "app/labs/figures/rule_figures.h"
#include "app/labs/kit/common_settings.h"
#include "widgets/model/number_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace sentei::labs {
namespace {

/// A map's plane, with the dictionary's columns at its cases.
struct RulePlane : MapPlane {
    Table columns;
};

std::shared_ptr<const RulePlane> rulePlane(const Scene& scene, Context& context) {
    return context.remember(scene, rulePathIds() << "x_feature" << "y_feature",
                            [](const Scene& inputs, Context& inner) {
                                RulePlane plane{mapPlaneOf(inputs, *ruleData(inputs, inner))};
                                plane.columns = rulePath(inputs, inner)->lasso.columns(plane.cases);
                                return plane;
                            });
}

/// The lasso's fit at the scene's λ.
class RulesView {
    Q_DECLARE_TR_FUNCTIONS(RulesView)

public:
    RulesView(const Scene& scene, Context& context)
        : data_(ruleData(scene, context)), plane_(rulePlane(scene, context)), path_(rulePath(scene, context)),
          cv_(ruleCrossValidation(scene, context)), tree_(rivalTree(scene, context)),
          areTrees_(scene.text("basis") == u"trees"), lambda_(chosenLambda(scene)),
          fit_(path_->lasso.fitEach(std::array{lambda_}, context.stop).front()),
          survivors_(survivorsOf(*path_, fit_)),
          chosen_(std::min(scene.integer("rule"), static_cast<int>(survivors_.size())) - 1) {}

    Frame frame() const {
        const Boosting& ensemble = path_->lasso.ensemble();
        const double testError = fit_.error(path_->testColumns, data_->test.target);
        Frame frame{
            .sentence = sentence(testError),
            .figures = {{"rules", areTrees_ ? tr("The trees that survive") : tr("The rules that survive"),
                         survivorsGrid(ensemble, survivors_, data_->train.features, chosen_)},
                        {"errors", tr("Test error"),
                         ruleErrorPlot(*path_, *cv_, tree_->testError, data_->isClassification(), lambda_)},
                        {"fit", sumTitle(), map()},
                        chosenFigure()},
            .readouts = readouts(testError),
            .formulas = {
                {"rules-lasso", objectiveValues(fit_.loss(path_->trainColumns, data_->train.target), lambda_,
                                                Penalty{PenaltyKind::Lasso}.of(fit_.weights))}}};
        arrangeInColumns(frame.figures, {{0.56, {0.56, 0.44}}, {0.44, {0.56, 0.44}}});
        frame.controls["lambda"] = {.value = lambda_,
                                    .stops = {path_->lambdas.rbegin(), path_->lambdas.rend()}};
        frame.controls["rule"] = {.value = std::max(chosen_, 0) + 1.0,
                                  .stops = stopsUpTo(static_cast<int>(survivors_.size()))};
        data_->describeIn(frame);
        plane_->describeIn(frame);
        if (!fit_.converged) {
            frame.notices << tr("The solver did not converge at this λ, so the weights are not exact.");
        }
        return frame;
    }

private:
    double chosenLambda(const Scene& scene) const {
        const QString& rule = scene.text("lambda_rule");
        if (rule == u"manual") {
            return scene.number("lambda");
        }
        return path_->lambdas[rule == u"cv" ? cv_->minimum : cv_->oneStandardError];
    }

    QString sumTitle() const {
        return data_->root.classCount == 2
                   ? tr("Their sum; 1 is %1").arg(QString::fromStdString(data_->train.target.levels.back()))
                   : tr("Their sum");
    }

    Plot map() const {
        Plot map =
            predictionMap(*plane_, data_->root, fit_.predict(plane_->columns, plane_->cases.rowCount()));
        if (!areTrees_) {
            addRuleShadows(map, *plane_, path_->lasso.ensemble(), survivors_, chosen_);
        }
        return map;
    }

    Figure chosenFigure() const {
        if (chosen_ < 0) {
            return {"rule", tr("The intercept alone"),
                    treeDiagram({data_->root, Subtree(data_->root), data_->train})};
        }
        const Survivor& survivor = survivors_[chosen_];
        if (!areTrees_) {
            return {"rule", tr("Rule %1 as a 0/1 column").arg(chosen_ + 1),
                    rulePlot(path_->lasso.ensemble(), survivor, *data_,
                             path_->trainColumns.columns[survivor.column].values)};
        }
        const Tree& tree = path_->lasso.ensemble().tree(survivor.function.tree);
        // Its leaves hold steps, which are numbers whatever the target is.
        return {"rule", tr("Tree %1 as a column").arg(survivor.function.tree + 1),
                treeDiagram({tree, Subtree(tree), {data_->train.features, {}}})};
    }

    std::vector<Readout> readouts(double testError) const {
        std::vector<double> weights;
        std::ranges::transform(survivors_, std::back_inserter(weights), &Survivor::weight);
        Readout kept = nonzeroReadout(weights);
        kept.label = areTrees_ ? tr("Trees kept") : tr("Rules kept");
        const bool rates = data_->isClassification();
        return {kept,
                errorReadout("test_error", testError, tr("Lasso, test"), Role::Test, rates),
                testResult(errorReadout("tree_error", tree_->testError, tr("Pruned tree, test"),
                                        Role::Neutral, rates)),
                testResult(errorReadout("ensemble_error", path_->ensembleError, tr("Ensemble, test"),
                                        Role::Rival, rates)),
                {"intercept", fit_.intercept, tr("Intercept w₀")},
                {"train_error", fit_.error(path_->trainColumns, data_->train.target)},
                {"tree_leaves", static_cast<double>(tree_->leaves)},
                {"candidates", static_cast<double>(fit_.weights.size())},
                {"offered_rules", static_cast<double>(offeredRules(path_->lasso.ensemble()))},
                {"lambda", lambda_},
                {"weights", weights}};
    }

    QString sentence(double testError) const {
        if (fit_.weights.empty()) {
            return tr(
                "No tree could split, so there is no rule to choose: the rows are all alike, or too few for "
                "leaves of this size.");
        }
        if (survivors_.empty()) {
            return tr("At this λ nothing is worth its price, and the fit is a constant. Lower λ to let the "
                      "strongest in.");
        }
        const QString kept = numberText(static_cast<double>(survivors_.size()));
        const QString offered = numberText(static_cast<double>(fit_.weights.size()));
        const QString choice =
            (areTrees_ ? tr("Each tree is one column, and the lasso keeps %1 of %2.")
                       : tr("Each node is a 0/1 column, and the lasso keeps %1 of %2 distinct rules."))
                .arg(kept, offered);
        if (!data_->hasTestRows()) {
            return choice + u' ' + tr("Hold out some rows to compare it with one tree and the ensemble.");
        }
        const auto text = [this](double error) { return errorText(error, data_->isClassification()); };
        return choice + u' ' +
               tr("Its test error is %1, against %2 for a pruned tree with %3 and %4 for the whole ensemble.")
                   .arg(text(testError), text(tree_->testError), leavesText(tree_->leaves),
                        text(path_->ensembleError));
    }

    std::shared_ptr<const EnsembleData> data_;
    std::shared_ptr<const RulePlane> plane_;
    std::shared_ptr<const RulePath> path_;
    std::shared_ptr<const CvCurve> cv_;
    std::shared_ptr<const RivalTree> tree_;
    bool areTrees_;
    double lambda_;
    BasisWeights fit_;
    std::vector<Survivor> survivors_;
    /// An index into the survivors; −1 where there are none.
    int chosen_;
};

class RulesLab {
    Q_DECLARE_TR_FUNCTIONS(RulesLab)

public:
    static Lab declare() {
        return {
            .id = "rules",
            .section = Lab::Section::Trees,
            .title = tr("Rules"),
            .question = tr("Can a few rules do the work of many trees?"),
            .tips = tr("Hover a rule to light its region. Drag along the error curves to set λ."),
            .tables = Lab::Tables::AnyTarget,
            .settings = {ensembleDataSetting("servers"),
                         targetSetting(),
                         featuresSetting(),
                         Setting::choice("basis", tr("The lasso chooses among"),
                                         {{"rules", tr("Rules")}, {"trees", tr("Whole trees")}}, "rules")
                             .help(tr("Each node of the boosted trees as a 0/1 column, or each tree’s "
                                      "prediction as one column.")),
                         Setting::choice(
                             "lambda_rule", tr("λ is chosen by"),
                             {{"manual", tr("Hand")}, {"cv", tr("CV minimum")}, {"cv-1se", tr("1 SE rule")}},
                             "cv")
                             .help(tr(
                                 "The 1 SE rule takes the largest λ within one standard error of the least "
                                 "cross-validated error. Each fold grows trees of its own."))
                             .resetBy(newColumnsIds() << "basis"),
                         lambdaSetting(1)
                             .range(0, std::numeric_limits<double>::infinity())
                             .alsoSets("lambda_rule", QString("manual")),
                         Setting::integer("rule", tr("Show number"), 1)
                             .range(1, 1000)
                             .help(tr("The list runs from the most important: the size of the weight, times "
                                      "the column’s deviation.")),
                         noiseSetting(0.2).help(treeNoiseSetting().parameter.help),
                         Setting::integer("trees", tr("Boosted trees"), 30)
                             .range(1, 60)
                             .help(tr("The ensemble that supplies the rules."))
                             .underMore(),
                         Setting::integer("leaves", tr("J, leaves in a tree"), 4)
                             .range(2, 8)
                             .help(tr("A rule has at most J − 1 conditions."))
                             .underMore(),
                         Setting::number("rate", tr("ν, rate"), 0.2)
                             .logRange(0.01, 1)
                             .help(tr("A greater rate makes each tree less like the last."))
                             .underMore(),
                         Setting::of(Parameter::Type::Column, "class", tr("Class to tell from the rest"))
                             .help(tr("Of three or more classes, the lasso fits one against the rest. At "
                                      "first, the commonest."))
                             .when(hasTable)
                             .resetBy(newColumnsIds())
                             .underMore(),
                         seedSetting(4).underMore(),
                         minLeafSetting(5).underMore(),
                         taskSetting(),
                         ensemblePointsSetting(300),
                         holdoutSetting().when(hasTable),
                         foldsSetting(),
                         mapAcrossSetting(),
                         mapUpSetting(),
                         leftOutSetting().resetBy({"data", "points"})},
            .compute = [](const Scene& scene, Context& context) { return RulesView(scene, context).frame(); },
            .generatedRows = generatedEnsembleSample};
    }
};

} // namespace

Lab rulesLab() {
    return RulesLab::declare();
}

} // namespace sentei::labs
