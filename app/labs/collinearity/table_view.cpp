#include "app/labs/collinearity/figures.h"
#include "app/labs/common/arrangement.h"
#include "app/labs/common/dated_axis.h"
#include "app/labs/common/linear_rows.h"
#include "app/labs/common/marks.h"
#include "app/tables/linear_notices.h"
#include "core/linear/coded_columns.h"
#include "core/linear/linear_problem.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sentei::labs::collinearity_lab {
namespace {

/// A larger matrix could not be read.
constexpr int mostMatrixColumns = 10;

/// A bar for each column's VIF; `gap` stands for an exactly dependent column.
Plot vifBarsPlot(const QStringList& names, const std::vector<double>& vifs) {
    constexpr double floor = 0.7;
    const double reach = 12 * Extent().add(vifs).add(troublingVif).high;
    Plot plot{.x = {tr("VIF (log scale)"), floor, reach, Axis::Scale::Log},
              .y = {{}, static_cast<double>(vifs.size()) - 0.4, -1.2},
              .guides = {vifRule(true)}};
    for (int index = 0; index < std::ssize(vifs); ++index) {
        const double vif = vifs[index];
        const double level = index;
        const Role role = vif <= troublingVif ? Role::Train : Role::Price;
        const Link link{.term = "column-" + QString::number(index)};
        plot.y.ticks.push_back({level, names[index]});
        plot.regions.push_back(
            {.style = {role},
             .outline = rectangle({floor, level - 0.33}, {isGap(vif) ? reach : vif, level + 0.33}),
             .link = link,
             .tip = names[index]});
        plot.labels.push_back({{role},
                               {isGap(vif) ? reach : vif, level},
                               isGap(vif) ? tr("dependent") : numberText(vif),
                               link});
    }
    return plot;
}

/// `correlations` holds the square matrix by rows.
Grid correlationGrid(const QStringList& names, const std::vector<double>& correlations) {
    const auto count = names.size();
    const int decimals = count <= 6 ? 3 : 2;
    Grid grid{.rows = {{{Cell()}, GridRow::Kind::Header}}};
    for (int row = 0; row < count; ++row) {
        grid.rows[0].cells.push_back({QString::number(row + 1), {Role::Fit, Emphasis::Strong}});
        GridRow line{.cells = {{QString::number(row + 1) + "  " + names[row]}},
                     .link = {.term = "column-" + QString::number(row)}};
        for (int column = 0; column < count; ++column) {
            const double r = correlations[row * count + column];
            const double rounded = std::round(std::pow(10, decimals) * r) / std::pow(10, decimals) + 0.0;
            const QString text =
                isGap(r) ? numberText(r) : QString::number(rounded, 'f', decimals).replace(u'-', u'−');
            line.cells.push_back(
                row == column ? Cell{"1", {Role::Neutral}}
                              : Cell{text,
                                     {Role::Fit, std::abs(r) >= 0.9 ? Emphasis::Strong : Emphasis::Normal},
                                     Style{.role = Role::Heat, .level = (1 + r) / 2}});
        }
        grid.rows.push_back(line);
    }
    return grid;
}

/// The two of the `coded` columns whose correlation is strongest, against one another.
Figure closestPairFigure(const SplitSample& sample, const std::vector<int>& coded, const QStringList& names,
                         const std::vector<double>& correlations, bool isShortened) {
    const int count = static_cast<int>(coded.size());
    int first = 0;
    int second = 1;
    for (int row = 0; row < count; ++row) {
        for (int column = row + 1; column < count; ++column) {
            if (std::abs(correlations[row * count + column]) >
                std::abs(correlations[first * count + second])) {
                first = row;
                second = column;
            }
        }
    }
    const std::vector<double> x = codedColumn(sample.train.features, coded[first]);
    const std::vector<double> y = codedColumn(sample.train.features, coded[second]);
    const auto dated = [&columns = sample.train.features.columns](const Axis& axis) {
        const auto column = std::ranges::find(columns, axis.title.toStdString(), &Column::name);
        return column == columns.end() ? axis : datedLike(*column, axis);
    };
    Dots dots = rowDots(Role::Train, {}, x, y, sample.trainRows);
    dots.style.emphasis = std::min(dots.style.emphasis, Emphasis::Normal);
    return {"closest-pair",
            (isShortened ? tr("The closest pair of these, r = %1") : tr("The closest pair, r = %1"))
                .arg(numberText(correlations[first * count + second])),
            Plot{.x = dated(Extent().add(x).axis(names[first])),
                 .y = dated(Extent().add(y).axis(names[second], 0.1)),
                 .dots = {dots}}};
}

/// The columns that vary, the highest VIF first, and exactly dependent ones before all.
std::vector<int> byFallingVif(const LinearProblem& problem, const std::vector<double>& vifs) {
    const std::vector<double> deviations = problem.deviations();
    std::vector<int> order;
    for (int column = 0; column < std::ssize(vifs); ++column) {
        if (deviations[column] > 0) {
            order.push_back(column);
        }
    }
    std::ranges::stable_sort(order, std::greater(), [&](int column) {
        return isGap(vifs[column]) ? std::numeric_limits<double>::infinity() : vifs[column];
    });
    return order;
}

/// A level of a category is a column but not a feature, and cannot be left out by itself.
QString worstVifSentence(const QString& name, double vif, bool isFeature) {
    if (isGap(vif)) {
        return tr("“%1” is an exact combination of the other columns, so the data cannot tell their weights apart at all. Untick one of them under Features, or use ridge.")
            .arg(name);
    }
    const QString vifText = numberText(vif, digitsThatTellApart(vif, troublingVif));
    if (vif > troublingVif && !isFeature) {
        return tr("“%1” has a VIF of %2: the other columns all but predict this level, so its weight’s standard error is %3 times what it would be if they did not.")
            .arg(name, vifText, numberText(std::sqrt(vif)));
    }
    return (vif > troublingVif
                ? tr("“%1” has a VIF of %2: the other features all but predict it, so its weight’s standard error is %3 times what it would be if they did not. Try leaving it out of Features.")
                : tr("No VIF is above 10. The highest is that of “%1”, %2, which multiplies its weight’s standard error by %3."))
        .arg(name, vifText, numberText(std::sqrt(vif)));
}

Frame diagnosedFrame(const TableChoice& choice, LinearGaps gaps, const std::stop_token& stop) {
    const SplitSample sample = chooseLinearRows(choice, Task::Regression, gaps);
    app::checkCodedWidth(sample.train.features);
    const LinearProblem problem(sample.train, {}, stop);
    const RegressionTable table = problem.regressionTable(stop);
    std::vector<double> vifs;
    std::ranges::transform(table.coefficients, std::back_inserter(vifs), &Estimate::vif);
    const auto nameOf = [&](int column) { return QString::fromStdString(problem.columnNames()[column]); };

    Frame frame;
    std::vector<int> shown = byFallingVif(problem, vifs);
    if (shown.empty()) {
        throw UserError(tr("None of the features varies, so they have no correlations."));
    }
    const int worst = shown.front();
    const auto troubling =
        std::ranges::count_if(shown, [&](int column) { return !(vifs[column] <= troublingVif); });
    const bool isShortened = std::ssize(shown) > mostMatrixColumns;
    if (isShortened) {
        frame.notices
            << tr("The figures show the %1 columns of highest VIF. Each VIF is against all %2 columns.")
                   .arg(mostMatrixColumns)
                   .arg(vifs.size());
        shown.resize(mostMatrixColumns);
    }
    std::ranges::sort(shown);
    QStringList names;
    std::vector<double> shownVifs;
    for (const int column : shown) {
        names << nameOf(column);
        shownVifs.push_back(vifs[column]);
    }
    const std::vector<double> correlations = correlationMatrix(sample.train.features, shown, stop);

    const std::vector<Column>& features = sample.train.features.columns;
    const bool isFeature = std::ranges::count(features, problem.columnNames()[worst], &Column::name) > 0;
    frame.sentence = worstVifSentence(nameOf(worst), vifs[worst], isFeature);
    frame.figures = {{"correlations", tr("Correlation matrix"), correlationGrid(names, correlations)},
                     {"vifs",
                      isShortened
                          ? tr("Variance inflation: highest %1 of %2").arg(shown.size()).arg(vifs.size())
                          : tr("Variance inflation"),
                      vifBarsPlot(names, shownVifs)}};
    Band left{0.6};
    if (shown.size() > 1) {
        frame.figures.insert(frame.figures.begin() + 1,
                             closestPairFigure(sample, shown, names, correlations, isShortened));
        const double matrixShare = std::min(0.62, 0.06 * static_cast<double>(shown.size() + 2));
        left.shares = {matrixShare, 1 - matrixShare};
        noteDrawnSample(frame, sample.trainRows.size());
    }
    arrangeInColumns(frame.figures, {left, {0.4}});
    const QString undefined = tr("It is undefined when a column is an exact combination of the others.");
    frame.readouts = {
        {"highest_vif", vifs[worst], tr("Highest VIF"), Role::Price, undefined},
        {"vifs_above_10", static_cast<double>(troubling), tr("VIFs above 10"), Role::Price,
         tr("Exactly dependent columns count too.")},
        {"condition_number", table.conditionNumber, tr("Condition number"), Role::Fit, undefined},
        {"r_squared", table.rSquared, tr("R² of the fit"), Role::Train,
         tr("Collinearity does not harm the fit itself. R² needs a target that varies.")},
        {"vifs", vifs},
        {"matrix_columns", names.join(u", ")},
        {"correlations", correlations}};
    const QStringList working =
        isGap(vifs[worst])
            ? QStringList{"0", numberText(gap)}
            : workingTexts({1 / vifs[worst]}, [](const std::vector<double>& each) { return 1 / each[0]; });
    frame.formulas = {{"collinearity-table-vif", QStringLiteral("1 / %1 = %2").arg(working[0], working[1])}};
    frame.notices << app::columnNotices(problem, {}, 0, stop);
    sample.describeIn(frame);
    frame.notices << tr(
        "R²ⱼ is from regressing feature j on the other features. The target plays no part in it.");
    return frame;
}

Frame tableFrame(const Scene& scene, Context& context) {
    return *context.stage<diagnosedFrame>(TableChoice::ofFeatures(scene), scene[linearGapsKey]);
}

} // namespace

View tableView() {
    return {.tables = Tables::NumericTarget,
            .settings = {targetKey, featuresKey, linearGapsSetting(), leftOutSetting()},
            .compute = tableFrame};
}

} // namespace sentei::labs::collinearity_lab
