#pragma once

#include "app/labs/common/split_sample.h"
#include "app/labs/compare/lab.h"
#include "app/labs/kit/trials.h"
#include "core/compare/comparison.h"
#include "core/data/generators.h"

namespace sentei::labs::compare_lab {

/// Generated data: y = signal·f + noise.
struct Truth {
    double stepped = 0;
    double signal = 1;
    GeneratorOptions generator;

    static Truth of(const Scene& scene);

    bool operator==(const Truth&) const = default;
};

Sample generatedRows(const Scene& scene);

/// The rows, folds and models of one comparison.
struct Contest {
    SplitSample rows;
    Folds folds;
    std::vector<ModelKind> models;
    TuningOptions tuning;
    /// Absent for a table.
    std::optional<Truth> truth;
    /// It only stands in for another, in a sketch.
    bool isRough = false;

    int modelCount() const { return static_cast<int>(models.size()); }
    bool isRate() const { return rows.train.target.isCategory(); }
    QString targetName() const { return QString::fromStdString(rows.train.target.name); }
    QString className(double level) const {
        return QString::fromStdString(rows.train.target.levels.at(static_cast<std::size_t>(level)));
    }
};

Staged<Contest> generatedContest(const Scene& scene, Context& context, const Truth& truth);
/// On the scene's table, or else on its generated data.
Staged<Contest> contestOf(const Scene& scene, Context& context);

using ModelPtr = std::shared_ptr<const TunedModel>;

/// Steps go by fold, and then by model, so that the first fold already shows every model.
FoldScore scoreStep(const Contest& contest, int step, const std::stop_token& stop);
ModelPtr fitToAllRows(const Contest& contest, int model, const std::stop_token& stop);

/// A contest's work, as far as it has got. Every view takes up what the others have done.
class Study {
public:
    Study(const Staged<Contest>& contest, Context& context);

    const Staged<Contest>& contest() const { return contest_; }
    std::span<const FoldScore> scores() const { return scores_->first(scores_->done()); }
    /// Those fitted to all the training rows, in the contest's order.
    std::span<const ModelPtr> finalModels() const { return finals_->first(finals_->done()); }
    Ranking ranking() const { return rankModels(scores(), contest_->modelCount()); }
    bool isRanked() const { return scores_->done() == scoreCount(); }

    /// The work of scoring every fold, after fitting the final models if they are wanted. While there is
    /// nothing yet to show of generated data, `sketch` is given a rough study, whose ensembles are small.
    SlowWork work(bool wantsFinalModels, Context& context, std::function<Frame()> draw,
                  std::function<std::vector<Figure>(const Study&)> sketch) const;

    /// How far the folds have got.
    QString progressSentence() const;
    /// Adds the source, the notices, the hints and the ranking's readouts, which have no labels yet.
    void describeIn(Frame& frame, const Scene& scene) const;

private:
    int scoreCount() const { return contest_->modelCount() * contest_->folds.count; }
    void runTo(int step, int finals, const std::stop_token& stop) const;

    Staged<Contest> contest_;
    std::shared_ptr<Trials<scoreStep>> scores_;
    std::shared_ptr<Trials<fitToAllRows>> finals_;
};

} // namespace sentei::labs::compare_lab
