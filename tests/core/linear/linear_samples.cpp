#include "tests/core/linear/linear_samples.h"

#include "core/data/compensated.h"
#include "core/data/random.h"

#include <algorithm>
#include <cmath>

namespace sentei::test {
namespace {

using Columns = std::vector<std::vector<double>>;

double hardCell(Hardship hardship, const Columns& columns, int column, int row, Random& random) {
    if (hardship == Hardship::Ties) {
        return random.below(2);
    }
    if (hardship == Hardship::Powers) {
        return column == 0 ? 2 * random.uniform() - 1 : columns[0][row] * columns[column - 1][row];
    }
    if (hardship == Hardship::Twins && column % 2 == 1) {
        return (column % 4 == 1 ? 1 : -2) * columns[column - 1][row];
    }
    if (hardship == Hardship::Sums) {
        return column % 3 == 2 ? columns[column - 1][row] + columns[column - 2][row] : random.below(9);
    }
    return random.normal() + (column > 0 ? 0.8 * columns[column - 1][row] : 0);
}

double accurateDot(const std::vector<double>& first, const std::vector<double>& second) {
    detail::CompensatedSum sum;
    for (std::size_t row = 0; row < first.size(); ++row) {
        sum.addProduct(first[row], second[row]);
    }
    return sum.value();
}

double deviationOf(std::vector<double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = accurateDot(values, std::vector(values.size(), 1.0)) / count;
    std::ranges::for_each(values, [&](double& value) { value -= mean; });
    return std::sqrt(accurateDot(values, values) / count);
}

} // namespace

Sample linearSample(const Columns& columns, std::vector<double> target) {
    Sample sample{.target = {.name = "y", .values = std::move(target)}};
    for (const std::vector<double>& values : columns) {
        sample.features.columns.push_back(
            {std::string(1, 'a' + sample.features.columns.size() % 26), values});
    }
    return sample;
}

Sample hardLinearSample(Hardship hardship, std::uint64_t seed, int rows, int columns) {
    Random random(seed, static_cast<std::uint64_t>(hardship));
    rows = rows > 0 ? rows : 3 + random.below(hardship == Hardship::Ties ? 8 : 20);
    columns = columns > 0 ? columns : 2 + random.below(14) + (hardship == Hardship::Wide ? rows : 0);
    Columns cells(columns, std::vector<double>(rows));
    std::vector<double> target(rows);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            cells[column][row] = hardCell(hardship, cells, column, row, random);
        }
        target[row] = 2 * cells[0][row] - cells[1][row] +
                      (hardship == Hardship::Ties ? random.below(2) : random.normal());
    }
    if (hardship == Hardship::WildScales) {
        for (std::vector<double>& column : cells) {
            const double scale = std::pow(10, random.below(17) - 8);
            std::ranges::for_each(column, [&](double& cell) { cell *= scale; });
        }
    }
    return linearSample(cells, target);
}

double optimalityGap(const Sample& sample, bool standardize, const Penalty& penalty, double lambda,
                     double intercept, const std::vector<double>& weights) {
    const std::vector<Column>& columns = sample.features.columns;
    std::vector<double> residuals;
    double termSquares = 0;
    for (std::size_t row = 0; row < sample.rowCount(); ++row) {
        detail::CompensatedSum residual;
        residual += sample.target.values[row];
        residual += -intercept;
        double size = std::abs(sample.target.values[row]) + std::abs(intercept);
        for (std::size_t column = 0; column < weights.size(); ++column) {
            residual.addProduct(-weights[column], columns[column].values[row]);
            size += std::abs(weights[column] * columns[column].values[row]);
        }
        residuals.push_back(residual.value());
        termSquares += size * size;
    }

    const double tiny = std::numeric_limits<double>::min();
    double worst = std::abs(accurateDot(residuals, std::vector(residuals.size(), 1.0))) /
                   (std::sqrt(termSquares * residuals.size()) + tiny);
    for (std::size_t column = 0; column < weights.size(); ++column) {
        const std::vector<double>& x = columns[column].values;
        const double unit = standardize ? deviationOf(x) : 1;
        const double l1 = lambda * penalty.l1Share() * unit;
        const double pull =
            accurateDot(x, residuals) - lambda * penalty.l2Share() * unit * unit * weights[column];
        const double excess =
            weights[column] == 0 ? std::abs(pull) - l1 : std::abs(pull - (weights[column] > 0 ? l1 : -l1));
        const double size = std::sqrt(termSquares * accurateDot(x, x));
        worst = std::max(worst, excess / (size + tiny));
    }
    return worst;
}

} // namespace sentei::test
