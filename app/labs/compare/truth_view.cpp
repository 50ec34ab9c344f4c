#include "app/labs/common/arrangement.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/compare/figures.h"
#include "app/tables/comparison_wording.h"
#include "core/compare/stepped_truth.h"

#include <algorithm>
#include <array>

namespace sentei::labs::compare_lab {
namespace {

using app::LeadingFamily;

constexpr std::array sweptSteps{0.0, 0.25, 0.5, 0.75, 1.0};

Sample steppedRows(const Scene& scene) {
    return steppedSample(scene[steppedKey], 1, generatorOptionsOf(scene));
}

/// The models' curves along x1, over the points with the truth's other term taken out.
Plot alongFirstFeature(const Study& study, Context& context) {
    const Contest& contest = study.contest();
    Plot plot = dependencePlot(study, 0, study.isRanked() ? study.ranking().best : -1, context);
    const Sample& sample = contest.rows.train;
    const std::vector<double> truth = steppedTruth(sample.features, contest.truth->stepped);
    const std::vector<Xy>& line = plot.curves.back().points;
    std::vector<double> heights;
    for (std::size_t row = 0; row < truth.size(); ++row) {
        const double x = sample.features.columns.front().values[row];
        const double onLine =
            x > 0 ? std::lerp(line[2].y, line[3].y, x) : std::lerp(line[1].y, line[0].y, -x);
        heights.push_back(onLine + sample.target.values[row] - truth[row]);
    }
    plot.dots.push_back(
        rowDots(Role::Train, {}, sample.features.columns.front().values, heights, contest.rows.trainRows));
    plot.dots.back().style.emphasis = Emphasis::Faint;
    plot.y.title = tr("y, with x2’s part at its mean");
    plot.segments.clear();
    return plot;
}

Plot sweepPlot(const Study& present, const std::vector<Study>& sweep) {
    const Contest& contest = present.contest();
    const double floor = contest.truth->generator.noise * contest.truth->generator.noise;
    Plot plot{.x = {tr("s, how stepped"), -0.04, 1.04},
              .y = {tr("cross-validated MSE"), 0, 0.45 + 1.4 * floor},
              .guides = {presentValue(contest.truth->stepped), levelGuide(Role::Truth, floor)},
              .picker = {steppedKey.id}};
    for (int model = 1; model < contest.modelCount(); ++model) {
        const ModelKind kind = contest.models[model];
        plot.curves.push_back({.style = modelStyle(kind),
                               .marked = true,
                               .link = modelLink(kind),
                               .tip = app::modelName(kind)});
    }
    Dots least{.style = answerPart(Style()), .form = Dots::Form::Ring};
    for (const Study& study : sweep) {
        const double stepped = study.contest()->truth->stepped;
        plot.picker.stops.push_back({stepped, stepped});
        if (!study.isRanked()) {
            continue;
        }
        const Ranking ranking = study.ranking();
        for (int model = 1; model < contest.modelCount(); ++model) {
            plot.curves[model - 1].points.push_back({stepped, ranking.errors[model].mean});
        }
        least.points.push_back({stepped, ranking.errors[ranking.best].mean});
    }
    plot.dots.push_back(least);
    plot.marginLabels.push_back({{Role::Truth}, {1, floor}, tr("noise alone")});
    for (const Curve& curve : plot.curves) {
        if (!curve.points.empty()) {
            plot.marginLabels.push_back(
                {curve.style, {1, std::min(curve.points.back().y, plot.y.to)}, curve.tip, curve.link});
        }
    }
    return plot;
}

LeadingFamily familyIn(const Study& study) {
    return study.isRanked() ? app::leadingFamily(study.contest()->models, study.ranking())
                            : LeadingFamily::Neither;
}

QString truthSentence(const Study& present, const std::vector<Study>& sweep) {
    if (!present.isRanked()) {
        return present.progressSentence();
    }
    const Contest& contest = present.contest();
    const Ranking ranking = present.ranking();
    const QStringList byFamily{
        tr("At s = %1, “%2” errs least (%3), but neither the linear models nor the trees lead all the rest by two standard errors."),
        tr("At s = %1 a linear model leads: “%2” errs least (%3), and every tree-based model is over two standard errors behind."),
        tr("At s = %1 trees lead: “%2” errs least (%3), and every linear model is over two standard errors behind.")};
    QString sentence =
        byFamily.at(static_cast<int>(familyIn(present)))
            .arg(numberText(contest.truth->stepped), app::modelName(contest.models[ranking.best]),
                 numberText(ranking.errors[ranking.best].mean));
    if (familyIn(sweep.front()) == LeadingFamily::Linear && familyIn(sweep.back()) == LeadingFamily::Trees) {
        sentence +=
            u' ' +
            tr("The lead passes from lines to trees as the truth turns to steps: no model is best everywhere.");
    }
    return sentence;
}

Frame truthFrame(const Scene& scene, const Study& present, const std::vector<Study>& sweep,
                 Context& context) {
    const double stepped = scene[steppedKey];
    Frame frame{
        .sentence = truthSentence(present, sweep),
        .figures = {{"fits", tr("The truth and the models along x1"), alongFirstFeature(present, context)},
                    {"errors", tr("Error as the truth changes"), sweepPlot(present, sweep)}},
        .formulas = {{"compare-truth"}, {"compare-truth-shape", "s = " + numberText(stepped)}}};
    arrangeInColumns(frame.figures, {{0.5}, {0.5}});
    present.describeIn(frame, scene);
    labelRanking(frame);
    frame.controls[steppedKey.id].stops = {sweptSteps.begin(), sweptSteps.end()};
    return frame;
}

Frame computeTruth(const Scene& scene, Context& context) {
    const auto studyAt = [&](double stepped) {
        return Study(generatedContest(scene, context, {stepped, 1, generatorOptionsOf(scene)}), context);
    };
    const Study present = studyAt(scene[steppedKey]);
    std::vector<Study> sweep;
    std::ranges::transform(sweptSteps, std::back_inserter(sweep), studyAt);
    const auto draw = [&] { return truthFrame(scene, present, sweep, context); };
    const auto sketch = [&](const Study& rough) {
        return std::vector<Figure>{{"fits", {}, alongFirstFeature(rough, context)}};
    };

    // The present truth comes first. Every stop gets its final models and their curves too, so that a drag
    // has only to draw.
    std::vector<SlowWork> parts{present.work(true, context, draw, sketch)};
    for (const Study& study : sweep) {
        parts.push_back(study.work(true, context, draw, sketch));
    }
    const int each = parts.front().lastStep;
    SlowWork work = parts.front();
    work.lastStep = each * static_cast<int>(parts.size());
    for (int part = 1; part < std::ssize(parts) && work.stepsTaken == part * each; ++part) {
        work.stepsTaken += parts[part].stepsTaken;
    }
    work.advanceTo = [&](int step) {
        for (int part = 0; part * each < step; ++part) {
            parts[part].advanceTo(std::min(step - part * each, each));
        }
        for (int stop = 0; (stop + 2) * each <= step; ++stop) {
            for (const ModelPtr& model : sweep[stop].finalModels().subspan(1)) {
                dependenceCurve(sweep[stop].contest(), model, 0, context);
            }
        }
    };
    return context.finish(work);
}

} // namespace

View truthView() {
    return {.id = "truth",
            .label = tr("Linear to stepped"),
            .settings = {steppedKey, seedKey, noiseKey, pointsKey, leftOutKey},
            .compute = computeTruth,
            .generatedRows = steppedRows};
}

} // namespace sentei::labs::compare_lab
