#include "app/labs/boosting_views.h"

#include "app/labs/figures/arrangement.h"
#include "app/labs/figures/boosting_figures.h"
#include "core/data/moments.h"
#include "core/tree/rules.h"
#include "widgets/model/number_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace sentei::labs {
namespace {

class BoostingViews {
    Q_DECLARE_TR_FUNCTIONS(BoostingViews)

public:
    BoostingViews(const Scene& scene, Context& context)
        : scene_(scene), context_(context), data_(ensembleData(scene, context)),
          fixed_(boostedModel(scene, context)), leaves_(scene.integer("leaves")),
          rates_(data_->isClassification()) {}

    Frame steps() const {
        // One round further, for the next tree.
        return fillIn(
            mostBoostingRounds, [this](int rounds) { fixed_->growTo(rounds + 1, context_.stop); },
            &BoostingViews::addSteps);
    }

    Frame sizes() const {
        const auto own = boostedBySize(scene_, context_);
        const auto known = boostedOnKnownTruths(scene_, context_);
        const auto grow = [&](int rounds) {
            for (const BoostingBySize* models :
                 {own.get(), &known->at(TrueSurface::Additive), &known->at(TrueSurface::Product)}) {
                for (const auto& [leaves, model] : *models) {
                    model.growTo(rounds, context_.stop);
                }
            }
        };
        return fillIn(mostBoostingRounds, grow, &BoostingViews::addSizes);
    }

    Frame pruning() const {
        const auto grow = [this](int rounds) {
            boostedWithCvPruning(scene_, context_)->growTo(rounds, context_.stop);
            boostedWithAlphaPruning(scene_, context_)->growTo(rounds, context_.stop);
        };
        // Each of these rounds grows seven whole trees.
        return fillIn(data_->reach(0, mostBoostingRounds), grow, &BoostingViews::addPruning);
    }

private:
    /// Adds a view's own part to the frame, given the record of the scene's J and the round that is shown.
    using ViewFiller = void (BoostingViews::*)(Frame&, const BoostingRecord&, int) const;

    Frame fillIn(int lastRound, const std::function<void(int)>& growOthers, ViewFiller addView) const {

        const auto grow = [&](int rounds) {
            fixed_->growTo(rounds, context_.stop);
            growOthers(rounds);
        };
        const auto frameAt = [&](int reached) {
            const int round = std::min(scene_.integer("rounds"), reached);
            const BoostingRecord record = recordOf(*fixed_, leaves_, reached, context_.stop);
            Frame frame = commonFrame(record, round);
            (this->*addView)(frame, record, round);
            return frame;
        };
        return fillInSteps(context_, lastRound, grow, frameAt);
    }

    Frame commonFrame(const BoostingRecord& record, int round) const {
        const std::vector<double>& start = fixed_->model().start();
        Frame frame{
            .readouts = {errorReadout("test_error", record.testErrors[round],
                                      rates_ ? tr("Test error") : tr("Test MSE"), Role::Test, rates_),
                         testResult(errorReadout("best_error", record.bestError(),
                                                 tr("Best, J = %1").arg(leaves_), Role::Fit, rates_)),
                         {"best_round", data_->hasTestRows() ? record.bestRound : gap, tr("Best round"),
                          Role::Test, tr("The round of least test error, which needs rows held out.")}},
            .formulas = {{"boosting-sum", tr("= %1 + %2 × the sum of M = %3 trees")
                                              .arg(numberText(start[shownScore()]),
                                                   numberText(scene_.number("rate")), numberText(round))}}};
        frame.readouts.insert(frame.readouts.end() - 1,
                              {"interaction_order", static_cast<double>(mostClauses(leaves_))});
        frame.controls["leaves"].note =
            tr("%1 to %2 usually do well.").arg(leastUsualLeaves).arg(mostUsualLeaves);
        // Play lingers on the first rounds, where each tree makes a difference.
        for (int stop = 0; stop <= mostBoostingRounds; stop += stop < 40 ? 1 : 10) {
            frame.controls["rounds"].stops.push_back(stop);
        }
        data_->describeIn(frame);
        return frame;
    }

    /// With a score for each class, the steps follow that of the commonest.
    int shownScore() const {
        return data_->root.classCount > 2 ? static_cast<int>(data_->root.nodes.front().value) : 0;
    }

    QString text(double error) const { return errorText(error, rates_); }

    Plot roundsPlot(const std::vector<RoundCurve>& curves, int round) const {
        Plot plot = errorByRoundPlot(curves, rates_);
        plot.guides = {presentValue(round)};
        plot.picker = {"rounds"};
        return plot;
    }

    void addSteps(Frame& frame, const BoostingRecord& record, int round) const {
        const Boosting& model = fixed_->model();
        const auto plane = mapPlane(scene_, context_);
        const Tree& tree = model.tree(round, shownScore());
        const Subtree whole(tree);
        const Sample residuals{
            data_->train.features,
            {tr("residual").toStdString(), model.residuals(round, context_.stop)[shownScore()]}};
        const ShownTree next{tree, whole, residuals};
        const Extent atFirst = Extent().add(model.residuals(0)[shownScore()]);
        const std::vector<double> fit = data_->root.classCount == 2
                                            ? model.probabilities(plane->cases, round, context_.stop).back()
                                            : model.predict(plane->cases, round, context_.stop);
        const std::vector<double> train =
            fixed_->trainErrors(static_cast<int>(record.testErrors.size()), context_.stop);
        Plot errors = roundsPlot({{{Role::Test}, testName(), record}}, round);
        errors.curves.insert(errors.curves.begin(),
                             {.style = {Role::Train}, .name = trainName(), .points = countedFrom(0, train)});
        errors.y = ensembleErrorAxis(rates_, Extent().add(0).add(train).add(record.testErrors));

        frame.sentence = stepSentence(record, round);
        frame.figures = {
            {"fit", tr("The fit after round %1").arg(round), predictionMap(*plane, data_->root, fit)},
            {"residuals", residualsTitle(),
             residualsPlot(next, *plane, std::max(-atFirst.low, atFirst.high))},
            {"errors", tr("Error by round"), errors},
            {"tree", tr("The next tree, fitted to the residuals"), treeDiagram(next)}};
        arrangeInRows(frame.figures, {{0.52, {1, 1}}, {0.48, {1, 1}}});
        frame.readouts.insert(frame.readouts.begin(),
                              errorReadout("train_error", train[round],
                                           rates_ ? tr("Train error") : tr("Train MSE"), Role::Train,
                                           rates_));
        plane->describeIn(frame);
    }

    QString residualsTitle() const {
        const std::vector<std::string>& classes = data_->train.target.levels;
        return classes.size() < 2
                   ? tr("The residuals, y − f")
                   : tr("The residuals, y − p(%1)")
                         .arg(QString::fromStdString(classes[classes.size() == 2 ? 1 : shownScore()]));
    }

    /// The test error is close to its least within 5% of it, plus one standard error for a rate.
    QString stepSentence(const BoostingRecord& record, int round) const {
        const QString rate = numberText(scene_.number("rate"));
        if (round == 0 || !data_->hasTestRows()) {
            return tr("Boosting starts from the best constant. Each round fits a tree to the residuals, "
                      "which are "
                      "what the fit still misses, and adds %1 times that tree.")
                .arg(rate);
        }
        const QString best = text(record.bestError());
        const double error = record.testErrors[round];
        const double chance =
            rates_ ? std::sqrt(error * (1 - error) / static_cast<double>(data_->test.rowCount())) : 0;
        if (error <= 1.05 * record.bestError() + chance) {
            return tr("A good place to stop: the test error is close to its least, %1 at round %2, so more "
                      "rounds gain little.")
                .arg(best, numberText(record.bestRound));
        }
        return round < record.bestRound
                   ? tr("The residuals still hold a pattern. The next tree traces it, and %1 times that tree "
                        "joins the "
                        "fit. The test error will fall to %2 by round %3.")
                         .arg(rate, best, numberText(record.bestRound))
                   : tr("Overfitting: the trees now trace noise. The test error was least, %1, at round %2, "
                        "and has "
                        "risen to %3.")
                         .arg(best, numberText(record.bestRound), text(error));
    }

    void addSizes(Frame& frame, const BoostingRecord& record, int round) const {
        const auto reached = static_cast<int>(record.sizes.size());
        const std::vector<BoostingRecord> own =
            recordsOf(*boostedBySize(scene_, context_), reached, context_.stop);
        std::vector<RoundCurve> curves;
        for (int index = 0; index < std::ssize(own); ++index) {
            if (own[index].leaves != leaves_) {
                curves.push_back(
                    {{Role::Category, Emphasis::Normal, index}, treeSizeName(own[index].leaves), own[index]});
            }
        }
        curves.insert(std::ranges::find_if(
                          curves, [this](const RoundCurve& curve) { return curve.record.leaves > leaves_; }),
                      {{Role::Fit, Emphasis::Strong}, treeSizeName(leaves_), record});
        frame.figures = {{"errors", tr("Test error"), roundsPlot(curves, round)}};
        const BoostingRecord winner = std::ranges::min(curves, {}, [](const RoundCurve& curve) {
                                          return curve.record.bestError();
                                      }).record;
        frame.readouts.push_back(
            {"best_leaves", data_->hasTestRows() ? winner.leaves : gap, tr("Best J"), Role::Test,
             tr("The J of least test error, each at its best round. It needs rows held out.")});
        const auto addKnownTruth = [&](TrueSurface truth, const QString& id, const QString& title) {
            const auto records =
                recordsOf(boostedOnKnownTruths(scene_, context_)->at(truth), reached, context_.stop);
            frame.figures.push_back(
                {id, title, bestErrorBySizePlot(records, knownTruthNoise * knownTruthNoise, leaves_)});
            std::vector<double> errors;
            std::ranges::transform(records, std::back_inserter(errors), &BoostingRecord::bestError);
            frame.readouts.push_back({id + "_errors", errors});
            return numberText(std::ranges::min(records, {}, &BoostingRecord::bestError).leaves);
        };
        const QString onSum =
            addKnownTruth(TrueSurface::Additive, "additive", tr("A sum: sin πx₁ + 2x₂² + x₃"));
        const QString onProduct = addKnownTruth(TrueSurface::Product, "product", tr("A product: 3x₁x₂"));
        arrangeInColumns(frame.figures, {{0.6}, {0.4, {1, 1}}});
        frame.sentence =
            data_->hasTestRows()
                ? tr("A tree of J leaves joins at most J − 1 features, so stumps can learn a sum but never a "
                     "product. The best J is %1 on the sum, %2 on the product, and %3 on the present data.")
                      .arg(onSum, onProduct, numberText(winner.leaves))
                : tr("The best J is %1 on the sum and %2 on the product. Hold out some rows to compare "
                     "sizes on the present data.")
                      .arg(onSum, onProduct);
    }

    void addPruning(Frame& frame, const BoostingRecord& record, int /*round*/) const {
        const auto reached = static_cast<int>(record.sizes.size());
        const BoostingRecord byCv =
            recordOf(*boostedWithCvPruning(scene_, context_), 0, reached, context_.stop);
        const BoostingRecord byAlpha =
            recordOf(*boostedWithAlphaPruning(scene_, context_), 0, reached, context_.stop);
        const std::vector<RoundCurve> curves{{{Role::Fit}, treeSizeName(leaves_), record},
                                             {{Role::Price}, tr("pruned at α"), byAlpha},
                                             {{Role::CrossValidation}, tr("pruned by CV"), byCv}};
        frame.figures = {{"sizes", tr("Size of each tree"), sizeByRoundPlot(curves)},
                         {"errors", tr("Test error"), errorByRoundPlot(curves, rates_)}};
        arrangeInRows(frame.figures, {{1, {1, 1}}});
        constexpr std::size_t roundsAtEachEnd = 10;
        const std::size_t ends = std::min(roundsAtEachEnd, byCv.sizes.size());
        const double first = mean(std::span(byCv.sizes).first(ends));
        const double last = mean(std::span(byCv.sizes).last(ends));
        const double alpha = boostingAlpha(scene_, context_);
        frame.readouts.front().label.clear();
        frame.readouts.back().label.clear();
        frame.readouts.insert(frame.readouts.end(),
                              {testResult(errorReadout("alpha_error", byAlpha.bestError(),
                                                       tr("Best, pruned at α"), Role::Price, rates_)),
                               testResult(errorReadout("cv_error", byCv.bestError(), tr("Best, pruned by CV"),
                                                       Role::CrossValidation, rates_)),
                               {"alpha", alpha},
                               {"cv_first_leaves", first},
                               {"cv_last_leaves", last}});
        frame.formulas.front().values =
            tr("with ν = %1, and M at its best").arg(numberText(scene_.number("rate")));
        frame.sentence =
            tr("Cross-validation keeps %1 leaves a tree in the first ten rounds, and %2 in the last ten.")
                .arg(numberText(first), numberText(last));
        if (data_->hasTestRows()) {
            frame.sentence +=
                u' ' + tr("Its best test error is %1, against %2 at a fixed α and %3 with J = %4.")
                           .arg(text(byCv.bestError()), text(byAlpha.bestError()), text(record.bestError()),
                                numberText(leaves_));
        }
        frame.controls["alpha"].value = alpha;
        for (const double power : evenlySpaced(-4, 0, 41)) {
            frame.controls["alpha"].stops.push_back(startingRisk(scene_, context_) * std::pow(10, power));
        }
    }

    const Scene& scene_;
    Context& context_;
    std::shared_ptr<const EnsembleData> data_;
    std::shared_ptr<const GrowingBoosting> fixed_;
    int leaves_;
    /// Whether an error is a share of the rows.
    bool rates_;
};

} // namespace

Frame boostingFrame(const Scene& scene, Context& context) {
    const BoostingViews views(scene, context);
    if (scene.text("view") == u"steps") {
        return views.steps();
    }
    return scene.text("view") == u"sizes" ? views.sizes() : views.pruning();
}

} // namespace sentei::labs
