#include "app/labs/compare/figures.h"

#include "app/labs/common/dated_axis.h"
#include "app/labs/common/error_readouts.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/tables/comparison_wording.h"
#include "core/compare/partial_dependence.h"
#include "core/compare/stepped_truth.h"
#include "core/data/sample_parts.h"

#include <algorithm>
#include <array>

namespace sentei::labs::compare_lab {
namespace {

constexpr int mostAveragedRows = 150;

std::vector<double> triedValues(const Contest& contest, int feature) {
    const Column& column = contest.rows.train.features.columns[feature];
    const int numbers = contest.isRough ? 14 : 40;
    return dependenceGrid(column, column.isCategory() ? 10 : numbers);
}

std::vector<Xy> dependenceOfResponse(const Contest& contest, int feature, const std::vector<double>& values,
                                     const std::function<std::vector<double>(const Table&)>& response) {
    const Table rows = evenlyThinned(contest.rows.train, mostAveragedRows).features;
    std::vector<Xy> points = zipped(values, partialDependence(response, rows, feature, values));
    // Levels stand side by side, whichever were left out.
    for (int place = 0; rows.columns[feature].isCategory() && place < std::ssize(points); ++place) {
        points[place].x = place;
    }
    return points;
}

std::vector<Xy> dependenceOfModel(const Contest& contest, const ModelPtr& model, int feature,
                                  const std::stop_token& stop) {
    const int level = shownClass(contest);
    return dependenceOfResponse(contest, feature, triedValues(contest, feature), [&](const Table& rows) {
        throwIfStopped(stop);
        return contest.isRate() ? model->probabilities(rows, stop)[level] : model->predict(rows, stop);
    });
}

Curve trueDependence(const Contest& contest, int feature) {
    const std::vector<double> values{-1, -1e-9, 1e-9, 1};
    Curve curve{.style = {.role = Role::Truth, .dashed = true},
                .points = dependenceOfResponse(contest, feature, values, [&](const Table& rows) {
                    return steppedTruth(rows, contest.truth->stepped);
                })};
    for (Xy& point : curve.points) {
        point.y *= contest.truth->signal;
    }
    return curve;
}

/// With a mark along the foot at each decile, since a curve says little where there are few rows.
void setFeatureAxis(Plot& plot, const Contest& contest, int feature) {
    const Column& column = contest.rows.train.features.columns[feature];
    const QString name = QString::fromStdString(column.name);
    const std::vector<double> values = triedValues(contest, feature);
    if (column.isCategory()) {
        plot.x = {name, -0.5, std::max(static_cast<double>(values.size()), 1.0) - 0.5};
        for (const double level : values) {
            plot.x.ticks.push_back({static_cast<double>(plot.x.ticks.size()),
                                    QString::fromStdString(column.levels[static_cast<std::size_t>(level)])});
        }
        return;
    }
    plot.x = contest.truth ? Axis{name, -1, 1} : datedLike(column, Extent().add(values).axis(name, 0.02));
    std::vector<double> sorted = column.values;
    std::erase_if(sorted, isGap);
    std::ranges::sort(sorted);
    Segments deciles{.style = {Role::Train, Emphasis::Light}};
    for (std::size_t tenth = 1; tenth < 10 && !sorted.empty(); ++tenth) {
        const double x = sorted[tenth * sorted.size() / 10];
        deciles.lines.push_back({{x, plot.y.from}, {x, std::lerp(plot.y.from, plot.y.to, 0.03)}});
    }
    plot.segments.push_back(deciles);
}

} // namespace

Style modelStyle(ModelKind kind, Emphasis emphasis) {
    // Green is left to the truth.
    constexpr std::array colours{7, 5, 5, 0, 3, 4, 6, 1};
    return {Role::Category, emphasis, colours.at(static_cast<std::size_t>(kind))};
}

Link modelLink(ModelKind kind) {
    return {.term = app::modelId(kind)};
}

Axis modelAxis(const Contest& contest) {
    Axis axis{{}, contest.modelCount() - 0.5, -0.5};
    for (const ModelKind kind : contest.models) {
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), app::modelName(kind)});
    }
    return axis;
}

void addDotWithBar(Plot& plot, const Dots& dot, double reach, bool isRate) {
    const Xy at = dot.points.front();
    const Link link = dot.links.front();
    Style style = dot.style;
    style.emphasis = Emphasis::Normal;
    if (at.x > plot.x.to) {
        const Xy tail{std::lerp(plot.x.from, plot.x.to, 0.93), at.y};
        plot.segments.push_back({style, {}, {{tail, {plot.x.to, at.y}}}, Segments::Ends::Arrow, link});
        plot.labels.push_back({style, tail, errorText(at.x, isRate), link});
        return;
    }
    if (reach > 0) {
        plot.segments.push_back(
            {style, {}, {{{at.x - reach, at.y}, {at.x + reach, at.y}}}, Segments::Ends::Capped, link});
    }
    plot.dots.push_back(dot);
}

void labelRanking(Frame& frame) {
    labelReadouts(frame, {{"best_name", tr("Least error")},
                          {"best_error", tr("Its CV error")},
                          {"contenders", tr("Contenders")}});
}

int shownClass(const Contest& contest) {
    const Column& target = contest.rows.train.target;
    if (target.levels.size() <= 2) {
        return 1;
    }
    const Table oneRow{{{.values = {0}}}};
    return static_cast<int>(fitTuned(ModelKind::Constant, contest.rows.train)->predict(oneRow, {}).front());
}

Staged<std::vector<Xy>> dependenceCurve(const Staged<Contest>& contest, const ModelPtr& model, int feature,
                                        Context& context) {
    return context.stage<dependenceOfModel>(contest, model, feature);
}

Plot dependencePlot(const Study& study, int feature, int boldModel, Context& context) {
    const Contest& contest = study.contest();
    Plot plot;
    Extent heights;
    for (int model = 1; model < std::ssize(study.finalModels()); ++model) {
        const ModelKind kind = contest.models[model];
        const std::vector<Xy> points =
            *dependenceCurve(study.contest(), study.finalModels()[model], feature, context);
        plot.curves.push_back(
            {.style = modelStyle(kind, model == boldModel ? Emphasis::Strong : Emphasis::Normal),
             .points = points,
             .marked = points.size() <= 10,
             .link = modelLink(kind),
             .tip = app::modelName(kind)});
        for (const Xy point : points) {
            heights.add(point.y);
        }
        if (!points.empty()) {
            plot.marginLabels.push_back(
                {modelStyle(kind), points.back(), app::modelName(kind), modelLink(kind)});
        }
    }
    plot.y = heights.axis(contest.isRate()
                              ? tr("mean probability of %1").arg(contest.className(shownClass(contest)))
                              : tr("mean prediction of %1").arg(contest.targetName()),
                          0.08);
    if (contest.truth) {
        plot.y.to = 1.7 * contest.truth->signal + contest.truth->generator.noise + 0.05;
        plot.y.from = -plot.y.to;
        plot.curves.push_back(trueDependence(contest, feature));
        plot.marginLabels.push_back({{Role::Truth}, plot.curves.back().points.back(), tr("truth")});
    }
    setFeatureAxis(plot, contest, feature);
    return plot;
}

} // namespace sentei::labs::compare_lab
