#include "app/labs/diagnostics/checked_fit.h"

#include "app/labs/common/dated_axis.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/common/settings.h"
#include "app/tables/linear_notices.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

namespace sentei::labs::diagnostics_lab {
namespace {

double codedColumnCount(const Table& features) {
    double count = 0;
    for (const Column& column : features.columns) {
        count += column.isCategory()
                     ? static_cast<double>(std::set(column.values.begin(), column.values.end()).size() - 1)
                     : 1;
    }
    return count;
}

/// The checks take several fits, each of which costs N·D².
SplitSample tableRows(const TableChoice& choice) {
    const int mostColumns = 600;
    SplitSample sample = chooseFromTable(choice, Task::Regression, RowsWithGaps::Drop);
    const double columns = codedColumnCount(sample.train.features);
    const auto rows = static_cast<double>(sample.train.rowCount());
    if (std::min(columns, rows) > mostColumns) {
        throw UserError(
            tr("This lab takes at most %1 columns, counting each level of a category, and these features make %2. Choose fewer.")
                .arg(numberText(mostColumns), numberText(columns)));
    }
    const double mostRows = 1000 * std::clamp(std::floor(1e5 / (1 + columns * columns)), 2.0, 25.0);
    if (rows > mostRows) {
        sample.keepFirstRows(static_cast<std::size_t>(mostRows), choice.rows.seed);
        sample.notices.prepend(
            tr("This lab fits %1 of the %2 training rows, drawn at random. The command sentei fit linear --diagnostics uses them all.")
                .arg(numberText(mostRows), numberText(rows)));
    }
    return sample;
}

SplitSample faultyRows(LineFault fault, const GeneratorOptions& options, const RowChoice& rows) {
    return splitGenerated(faultyLineSample(fault, options), rows);
}

/// Takes the remedy's logs, and drops the rows that have none.
SplitSample loggedRows(SplitSample sample, Remedy remedy) {
    if (remedy != Remedy::LogY && remedy != Remedy::LogBoth) {
        return sample;
    }
    Sample logged =
        withLogarithms(sample.train, remedy == Remedy::LogY ? Logged::Target : Logged::TargetAndFeatures);
    logged.target.name = "log y";
    logged.features.columns[0].name = remedy == Remedy::LogY ? "x" : "log x";
    std::vector<int> kept(logged.rowCount());
    std::iota(kept.begin(), kept.end(), 0);
    const auto dropped = std::erase_if(kept, [&](int index) {
        return isGap(logged.target.values[index]) || isGap(logged.features.columns[0].values[index]);
    });
    if (kept.empty()) {
        throw UserError(tr("Only a positive number has a log, and no row is left that has one."));
    }
    if (dropped > 0) {
        sample.notices << tr("Only a positive number has a log. Rows dropped for that: %1.").arg(dropped);
    }
    sample.train = takeRows(logged, kept);
    std::ranges::transform(kept, kept.begin(), [&](int index) { return sample.trainRows[index]; });
    sample.trainRows = kept;
    return sample;
}

/// Over the data as it came and up to `atLeast`, and wider only for a point that was placed outside.
Axis dataAxis(const Column& unedited, const Column& edited, double atLeast = gap) {
    const QString name = QString::fromStdString(edited.name);
    Axis axis = Extent().add(unedited.values).add(atLeast).axis(name, 0.08);
    const Extent now = Extent().add(edited.values);
    if (now.low < axis.from || now.high > axis.to) {
        axis = Extent(now).add(axis.from).add(axis.to).axis(name);
    }
    return datedLike(edited, axis);
}

/// Placed points apply only where there is one feature.
FittedRows editedRows(const SplitSample& unedited, const std::vector<PlacedPoint>& placed, Remedy remedy,
                      int dataRowCount) {
    const std::vector<Column>& features = unedited.train.features.columns;
    FittedRows data{unedited, remedy, features.size() == 1 && !features[0].isCategory()};
    if (!data.hasOneFeature) {
        return data;
    }
    placePoints(placed, dataRowCount, data.sample);
    data.sample = loggedRows(std::move(data.sample), remedy);
    Sample& train = data.sample.train;
    const Sample before = placed.empty() ? train : loggedRows(unedited, remedy).train;
    if (unedited.tableName.isEmpty()) {
        // Room on the right, where a dragged point gains leverage, and above the line there.
        const bool logsX = remedy == Remedy::LogBoth;
        const bool logsY = logsX || remedy == Remedy::LogY;
        data.xAxis =
            dataAxis(before.features.columns[0], train.features.columns[0], logsX ? std::log(15) : 15);
        data.yAxis = dataAxis(before.target, train.target, logsY ? std::log(12) : 12);
    } else {
        data.xAxis = dataAxis(before.features.columns[0], train.features.columns[0]);
        data.yAxis = dataAxis(before.target, train.target);
    }
    train.features = data.featuresAt(train.features.columns[0].values);
    return data;
}

} // namespace

Remedy remedyOf(const Scene& scene) {
    return hasTable(scene) ? Remedy::None : scene[remedyKey];
}

Xy beforeRemedy(Xy shown, Remedy remedy) {
    return {remedy == Remedy::LogBoth ? std::exp(shown.x) : shown.x,
            remedy == Remedy::LogBoth || remedy == Remedy::LogY ? std::exp(shown.y) : shown.y};
}

Table FittedRows::featuresAt(const std::vector<double>& x) const {
    Table features{{{sample.train.features.columns[0].name, x}}};
    if (remedy == Remedy::Square) {
        Column square{"x²", x};
        std::ranges::transform(x, x, square.values.begin(), std::multiplies());
        features.columns.push_back(square);
    }
    return features;
}

Staged<FittedRows> fittedRowsOf(const Scene& scene, Context& context) {
    const auto unedited =
        hasTable(scene)
            ? context.stage<tableRows>(TableChoice::ofFeatures(scene))
            : context.stage<faultyRows>(scene[faultKey], generatorOptionsOf(scene), RowChoice::of(scene));
    return context.stage<editedRows>(unedited, scene[placedKey], remedyOf(scene),
                                     hasTable(scene) ? scene.table->rowCount() : scene[pointsKey]);
}

int CheckedFit::mostInfluential() const {
    const auto influence = [](double distance) { return isGap(distance) ? HUGE_VAL : distance; };
    return static_cast<int>(std::ranges::max_element(rows.cooksDistance, {}, influence) -
                            rows.cooksDistance.begin());
}

CheckedFit uncheckedFit(const FittedRows& data, const std::stop_token& stop) {
    const LinearProblem problem(data.sample.train, {}, stop);
    return {.problem = problem,
            .table = problem.regressionTable(stop),
            .rows = problem.diagnostics(stop),
            .notices = app::columnNotices(problem, {}, 0, stop)};
}

CheckedFit checkFit(const FittedRows& data, CheckedFit fit, const std::stop_token& stop) {
    const Sample& train = data.sample.train;
    fit.checks = checkResiduals(train, stop);
    // Remedies are not stacked, and looking for one takes up to thirty more fits.
    if (data.remedy != Remedy::None || fit.problem.columnNames().size() > 60) {
        return fit;
    }
    if (fit.checks.spread.isClear && fit.checks.spread.size > 0) {
        fit.logs = mendingLogarithms(train, stop);
    }
    if (fit.checks.bend.isClear && !fit.isUneven()) {
        fit.term = bestProductTerm(train, stop);
    }
    return fit;
}

FitWithout fitWithout(const FittedRows& data, int index, const std::stop_token& stop) {
    std::vector<int> others(data.sample.train.rowCount());
    std::iota(others.begin(), others.end(), 0);
    others.erase(others.begin() + index);
    const LinearProblem problem(takeRows(data.sample.train, others), {}, stop);
    return {problem, problem.regressionTable(stop)};
}

std::vector<int> columnsByShift(const CheckedFit& fit, const FitWithout* without) {
    std::vector<int> columns(fit.table.coefficients.size());
    std::iota(columns.begin(), columns.end(), 0);
    if (without != nullptr) {
        std::ranges::stable_sort(columns, std::greater(), [&](int column) {
            const Estimate& with = fit.table.coefficients[column];
            const double shift =
                (without->table.coefficients.at(column).value - with.value) / with.standardError;
            return std::isfinite(shift) ? std::abs(shift) : 0;
        });
    }
    return columns;
}

} // namespace sentei::labs::diagnostics_lab
