#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/texts_apart.h"
#include "app/labs/subsets/figures.h"
#include "app/tables/linear_notices.h"
#include "core/linear/subset_sizes.h"

#include <cmath>

namespace sentei::labs::subsets_lab {
namespace {

struct LassoSets {
    /// From size 0, each with the RSS of least squares on its columns.
    std::vector<Subset> bySize;
    double knotCount = 0;
    bool converged = true;
};

LassoSets lassoSetsOf(const SubsetData& data, const std::stop_token& stop) {
    const LassoPath path = LinearProblem(data.sample.train, {}, stop).lassoPath(stop);
    LassoSets sets{.knotCount = static_cast<double>(path.knots.size()), .converged = path.converged};
    for (const std::vector<int>& columns : lassoSubsets(path.knots)) {
        sets.bySize.push_back({columns, data.problem.rss(columns)});
    }
    return sets;
}

Plot costPlot(const Study& study, const LassoSets& lasso) {
    const double columns = study.data->columnCount();
    Plot plot{.x = {tr("D, columns"), 0, mostSearchedColumns + 1, Axis::Scale::Whole},
              .y = {tr("models (log scale)"), 1, 2e9, Axis::Scale::Log},
              .guides = {presentValue(columns)},
              .picker = {study.data->isGenerated ? columnsKey.id : ""}};
    const auto addCost = [&](Role role, const QString& name, double (*cost)(int), int labelledAt) {
        Curve curve{.style = {role}};
        for (int count = 1; count <= mostSearchedColumns; ++count) {
            curve.points.push_back({static_cast<double>(count), cost(count)});
        }
        plot.labels.push_back({{role}, curve.points[labelledAt - 1], name});
        plot.curves.push_back(curve);
    };
    addCost(Role::Neutral, tr("all 2ᴰ subsets"), [](int count) { return std::exp2(count); }, 26);
    addCost(Role::Price, tr("stepwise"), stepwiseCount, 26);
    addCost(Role::Rival, tr("lasso, about D"), [](int count) { return static_cast<double>(count); }, 26);
    markPoint(plot, {Role::Fit}, {columns, static_cast<double>(study.search->examined)},
              tr("branch and bound"));
    plot.dots.push_back({.style = {Role::Rival}, .points = {{columns, lasso.knotCount}}});
    return plot;
}

QString readingOfLasso(const Study& study, const LassoSets& lasso, int size) {
    const QString cost =
        tr("Its path has %1 knots; there are %2 subsets.")
            .arg(numberText(lasso.knotCount), numberText(std::exp2(study.data->columnCount())));
    if (size >= std::ssize(lasso.bySize)) {
        return tr("The lasso never holds a set of size %1.").arg(size) + u' ' + cost;
    }
    const Subset& own = lasso.bySize[size];
    if (!study.isBeatenAt(size, own.rss)) {
        return tr("At size %1, the lasso’s set fits as well as the best subset.").arg(size) + u' ' + cost;
    }
    const auto [refitted, least] = textsApart(own.rss, study.at(size).rss);
    return tr("At size %1 the lasso takes %2, and misses the best subset: its set’s RSS is %3, against %4.")
               .arg(QString::number(size),
                    study.data->listOf(columnsLacking(own.columns, study.at(size).columns)), refitted,
                    least) +
           u' ' + cost;
}

Frame computeLasso(const Scene& scene, Context& context) {
    const Study study(scene, context);
    Frame frame = study.frame();
    const int size = study.countOf(scene, sizeKey, frame);
    const auto lasso = context.stage<lassoSetsOf>(study.data);
    const int columns = study.data->columnCount();

    Plot members = membersPlot(study, size, bestName());
    addRivalMembers(members, study.data, lasso->bySize, tr("lasso"));
    Plot rss = rssPlot(study, size);
    rss.curves.push_back(curveBySize(Role::Rival, tr("lasso’s set, refitted"), rssOfEach(lasso->bySize)));
    frame.sentence = readingOfLasso(study, lasso, size);
    frame.figures = {{"members", tr("Columns by size"), members},
                     {"rss", tr("Training error by size"), rss},
                     {"cost", tr("The cost of searching"), costPlot(study, lasso)}};
    arrangeInColumns(frame.figures, {{0.48}, {0.52, {0.45, 0.55}}});
    frame.readouts.insert(
        frame.readouts.end(),
        {{"subsets", std::exp2(columns), tr("All subsets"), Role::Neutral,
          tr("Each column is in or out: 2ᴰ.")},
         {"examined", static_cast<double>(study.search->examined), tr("Branch and bound"), Role::Fit,
          tr("How many times the exact search worked out an RSS. It skips the subsets that cannot win.")},
         {"knots", lasso->knotCount, tr("Lasso’s knots"), Role::Rival,
          tr("At each knot one column enters or leaves. Each costs one update of the fit.")},
         {"lasso_rss_by_size", rssOfEach(lasso->bySize)}});
    frame.formulas = {
        {"subsets-count",
         QStringLiteral("= 2%1 = %2").arg(superscript(columns), numberText(std::exp2(columns)))},
        {"linear-lasso"}};
    if (!lasso->converged) {
        frame.notices << app::notConvergedNotice();
    }
    return frame;
}

} // namespace

View lassoView() {
    return viewOfData("lasso", tr("Beside the lasso"), {sizeKey}, computeLasso);
}

} // namespace sentei::labs::subsets_lab
