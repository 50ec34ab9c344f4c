#include "app/labs/rules/figures.h"

#include "app/labs/common/settings.h"
#include "app/labs/rules/lab.h"
#include "app/tables/tree_wording.h"
#include "core/tree/rules.h"

#include <algorithm>

namespace sentei::labs::rules_lab {
namespace {

Link survivorLink(const Survivor& survivor) {
    return {.term = QStringLiteral("basis-%1").arg(survivor.column)};
}

std::vector<Clause> clausesOfSurvivor(const RulePath& path, const Survivor& survivor) {
    const BasisFunction function = path.lasso.dictionary()[survivor.column];
    return clausesOf(path.lasso.ensemble().tree(function.tree), function.node);
}

/// The rectangles that the clauses allow on a plot's two columns, whatever they ask of the others.
std::vector<Region> ruleRegions(std::span<const Clause> clauses, const Table& features, const Plot& plot,
                                std::array<int, 2> columns, const Region& look) {
    std::vector<Region> regions;
    for (const ColumnRange& x : rangesAllowed(clauses, features, {columns[0], plot.x.from, plot.x.to})) {
        for (const ColumnRange& y : rangesAllowed(clauses, features, {columns[1], plot.y.from, plot.y.to})) {
            regions.push_back(look);
            regions.back().outline = rectangle({x.from, y.from}, {x.to, y.to});
        }
    }
    return regions;
}

/// "cpu > 60 and ram > 45" for a node, and for a whole tree its number and its features.
QString basisText(const Boosting& ensemble, BasisFunction function, const Table& features) {
    if (function.node == 0) {
        QStringList names;
        for (const TreeNode& node : ensemble.tree(function.tree).nodes) {
            if (!node.isLeaf()) {
                names << featureName(features, node.split.column);
            }
        }
        names.removeDuplicates();
        return tr("tree %1, on %2").arg(QString::number(function.tree + 1), names.join(u", "));
    }
    // By column, so that a lower and an upper bound meet and can be read as one range.
    std::vector<Clause> clauses = clausesOf(ensemble.tree(function.tree), function.node);
    std::ranges::sort(clauses, {}, [](const Clause& clause) {
        return std::pair(clause.split.column, clause.side == Side::Left);
    });
    QString text;
    for (std::size_t index = 0; index < clauses.size(); ++index) {
        const auto& [split, side] = clauses[index];
        QString words = app::ruleText(split, side, features);
        if (index + 1 < clauses.size() && clauses[index + 1].split.column == split.column) {
            words =
                QStringLiteral("%1 < %2").arg(app::thresholdText(split, features),
                                              app::ruleText(clauses[++index].split, Side::Left, features));
        }
        text = text.isEmpty() ? words : tr("%1 and %2", "two conditions of a rule").arg(text, words);
    }
    return text;
}

} // namespace

Grid survivorsGrid(const RulePath& path, std::span<const Survivor> survivors, int chosen) {
    if (survivors.empty()) {
        return {{{{{tr("None: only the intercept is left."), {Role::Neutral}}}, GridRow::Kind::Line}}};
    }
    constexpr Style strong{Role::Fit, Emphasis::Strong};
    const bool areTrees = path.options.basis == EnsembleBasis::Trees;
    const Boosting& ensemble = path.lasso.ensemble();
    Grid grid{{{{{areTrees ? tr("Tree") : tr("Rule"), strong},
                 {tr("weight"), strong},
                 {areTrees ? tr("leaves") : tr("support"), strong}},
                GridRow::Kind::Header}}};
    for (int rank = 0; rank < std::ssize(survivors); ++rank) {
        const BasisFunction function = path.lasso.dictionary()[survivors[rank].column];
        const double weight = survivors[rank].weight;
        const Tree& tree = ensemble.tree(function.tree);
        const Style style = rank == chosen ? strong : Style();
        const double support = ruleSupport(tree, function.node);
        grid.rows.push_back(
            {.cells =
                 {{QStringLiteral("%1. %2").arg(QString::number(rank + 1),
                                                basisText(ensemble, function, path.data->train.features)),
                   style},
                  {numberText(weight), style,
                   Style{.role = Role::Heat, .emphasis = Emphasis::Light, .level = weight > 0 ? 0.8 : 0.2}},
                  {areTrees ? numberText(Subtree(tree).leafCount()) : percentText(support), style}},
             .link = survivorLink(survivors[rank])});
    }
    return answerPart(grid);
}

void addRuleShadows(Plot& map, const MapPlane& plane, const RulePath& path,
                    std::span<const Survivor> survivors, int chosen) {
    // Their tints lie under the map's, and only their outlines show.
    std::vector<Region> shadows;
    for (int rank = 0; rank < std::ssize(survivors); ++rank) {
        const Region look{.style = {Role::Fit, rank == chosen ? Emphasis::Normal : Emphasis::Faint},
                          .link = survivorLink(survivors[rank])};
        std::ranges::move(
            ruleRegions(clausesOfSurvivor(path, survivors[rank]), plane.cases, map, plane.view.columns, look),
            std::back_inserter(shadows));
    }
    if (plane.isCurve) {
        shadows.push_back({.style = {Role::Neutral, Emphasis::Faint},
                           .outline = rectangle({map.x.from, map.y.from}, {map.x.to, map.y.to})});
    }
    map.regions.insert(map.regions.begin(), shadows.begin(), shadows.end());
}

Plot rulePlot(const RulePath& path, const Survivor& rule) {
    const EnsembleData& data = *path.data;
    const std::vector<double>& column = path.trainColumns.columns[rule.column].values;
    const Table& features = data.train.features;
    const std::vector<Clause> clauses = clausesOfSurvivor(path, rule);
    std::vector<int> candidates;
    std::ranges::transform(clauses, std::back_inserter(candidates),
                           [](const Clause& clause) { return clause.split.column; });
    candidates.insert(candidates.end(), data.featuresByImportance.begin(), data.featuresByImportance.end());
    const int first = candidates.front();
    std::erase(candidates, first);
    const auto [low, high] = std::minmax({first, candidates.empty() ? first : candidates.front()});
    const PartitionView view{
        {low, low == high ? -1 : high}, takeRows(features, std::array{0}), data.trainRows};

    const Plot drawn = partitionPlot({data.root, Subtree(data.root), data.train}, view);
    Plot plot{.x = drawn.x, .y = drawn.y};
    if (std::ranges::any_of(clauses, [&](const Clause& clause) {
            return std::ranges::count(view.columns, clause.split.column) == 0;
        })) {
        plot.x.title = tr("%1 (the box omits conditions on other features)").arg(plot.x.title);
    }
    plot.regions = ruleRegions(clauses, features, plot, view.columns,
                               {.style = {Role::Neutral}, .link = survivorLink(rule)});
    const Emphasis size = drawn.dots.front().style.emphasis;
    plot.dots = {{.style = {Role::Neutral, size}, .name = tr("h = 0"), .form = Dots::Form::Hollow},
                 {.style = {Role::Fit, size}, .name = tr("h = 1")}};
    for (const Dots& dots : drawn.dots) {
        for (std::size_t dot = 0; dot < dots.points.size(); ++dot) {
            const auto index =
                std::ranges::lower_bound(data.trainRows, dots.links[dot].row) - data.trainRows.begin();
            Dots& group = plot.dots[static_cast<std::size_t>(column[index])];
            group.points.push_back(dots.points[dot]);
            group.links.push_back({.row = dots.links[dot].row});
        }
    }
    return plot;
}

Plot ruleErrorPlot(std::span<const double> lambdas, const RuleTestErrors& test, std::span<const double> cv,
                   double treeError, bool isClassification, double lambda) {
    Plot plot{.x = {tr("λ (log scale)"), lambdas.back(), lambdas.front(), Axis::Scale::Log},
              .y = ensembleErrorAxis(isClassification,
                                     Extent().add(test.lasso).add(cv).add(treeError).add(test.ensemble)),
              .guides = {presentValue(lambda)},
              .picker = {lambdaKey.id, zipped(lambdas, lambdas)}};
    if (!isGap(treeError)) {
        const auto level = [&](Role role, const QString& name, double error) {
            return Curve{.style = {.role = role, .dashed = true, .fromTest = true},
                         .name = name,
                         .points = {{plot.x.from, error}, {plot.x.to, error}}};
        };
        plot.curves.insert(
            plot.curves.end(),
            {level(Role::Neutral, tr("pruned tree"), treeError),
             level(Role::Rival, tr("ensemble"), test.ensemble),
             {.style = {Role::Test}, .name = tr("lasso"), .points = zipped(lambdas, test.lasso)}});
    }
    if (!cv.empty()) {
        plot.curves.push_back(
            {.style = {Role::CrossValidation}, .name = tr("lasso, CV"), .points = zipped(lambdas, cv)});
    }
    return plot;
}

} // namespace sentei::labs::rules_lab
