#include "core/linear/detail/coding.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace sentei::detail {
namespace {

std::vector<int> occurringLevels(const Column& category) {
    std::vector<char> occurs(category.levels.size());
    for (const double value : category.values) {
        if (!isGap(value)) {
            occurs[static_cast<std::size_t>(value)] = 1;
        }
    }
    std::vector<int> levels;
    for (int level = 0; level < std::ssize(occurs); ++level) {
        if (occurs[level]) {
            levels.push_back(level);
        }
    }
    return levels;
}

/// The mean of `values` times `scale`, where that is further from 0 than their deviation. Otherwise 0, which
/// rounds nothing.
double originOf(const std::vector<double>& values, double scale) {
    const double first = values.empty() ? 0 : values.front() * scale;
    double sum = 0;
    double squares = 0;
    for (const double value : values) {
        const double offset = value * scale - first;
        sum += offset;
        squares += offset * offset;
    }
    const auto count = static_cast<double>(values.size());
    const double offset = sum / count;
    const double mean = first + offset;
    return mean * mean > squares / count - offset * offset ? mean : 0;
}

} // namespace

Coding::Coding(const Sample& sample, int degree)
    : seenLevels_(sample.features.columns.size()), target_(firstPowerOf(sample.target.values, 0)) {
    for (int feature = 0; feature < std::ssize(sample.features.columns); ++feature) {
        const Column& column = sample.features.columns[feature];
        if (column.isCategory()) {
            const std::vector<int> levels = occurringLevels(column);
            for (const int level : levels) {
                seenLevels_[feature].emplace(column.levels[level], level);
                // A lone level keeps its column, to be reported as constant like any other.
                if (level != levels.front() || levels.size() == 1) {
                    terms_.push_back({.feature = feature, .level = level});
                    names_.push_back(column.name + "=" + column.levels[level]);
                }
            }
            continue;
        }
        addPowers(column, feature, degree);
    }
}

Coding::Term Coding::firstPowerOf(const std::vector<double>& values, int feature) {
    const int exponent = std::ilogb(std::max(binaryUnit(values), std::numeric_limits<double>::min()));
    const double scale = std::ldexp(1.0, -exponent);
    return {.feature = feature,
            .power = 1,
            .exponent = exponent,
            .scale = scale,
            .origin = originOf(values, scale)};
}

void Coding::addPowers(const Column& column, int feature, int degree) {
    const Term first = firstPowerOf(column.values, feature);
    double largest = 0;
    for (std::size_t row = 0; degree > 1 && row < column.values.size(); ++row) {
        largest = std::max(largest, std::abs(column.values[row]) * first.scale);
    }
    Term term{.feature = feature, .origin = 1};
    double reach = 1;
    while (term.power < degree) {
        // Halving now and then keeps the largest power under 2.
        const bool halves = reach * largest >= 2;
        const double step = halves ? 0.5 : 1;
        reach *= largest * step;
        ++term.power;
        term.exponent += first.exponent + (halves ? 1 : 0);
        term.scale = first.scale * step;
        term.origin *= first.origin.high() * step;
        terms_.push_back(term);
        names_.push_back(term.power == 1 ? column.name : column.name + "^" + std::to_string(term.power));
    }
}

double Coding::resolution(int column) const {
    return std::numeric_limits<double>::epsilon() * termOf(column).power;
}

void Coding::write(const Table& features, const Column* target, std::span<const int> rows, Matrix& high,
                   Matrix* low) const {
    const auto count = std::ssize(rows);
    high.resize(count, columnCount() + (target != nullptr ? 2 : 1));
    high.col(0).setOnes();
    if (low != nullptr) {
        low->setZero(count, high.cols());
    }
    std::vector<DoubleDouble> powers;
    for (int column = 0; column + 1 < high.cols(); ++column) {
        const Term& term = termOf(column);
        const Column& source = column < columnCount() ? features.columns[term.feature] : *target;
        const auto writeEach = [&](const auto& cellOf) {
            for (Eigen::Index row = 0; row < count; ++row) {
                const Rounded cell = cellOf(source.values[rows[row]], row);
                high(row, column + 1) = cell.value;
                if (low != nullptr) {
                    (*low)(row, column + 1) = cell.error;
                }
            }
        };
        if (term.power == 0) {
            writeEach([level = term.level](double x, Eigen::Index) {
                return Rounded{isGap(x) ? gap : static_cast<double>(x == level)};
            });
        } else if (term.power == 1) {
            writeEach([scale = term.scale, origin = term.origin.high()](double x, Eigen::Index) {
                return exactSum(x * scale, -origin);
            });
        } else {
            powers.resize(count);
            writeEach([&](double x, Eigen::Index row) {
                powers[row] =
                    (term.power == 2 ? x * terms_[column - 1].scale : powers[row]) * (x * term.scale);
                const DoubleDouble cell = powers[row] - term.origin;
                return Rounded{cell.high(), cell.low()};
            });
        }
    }
}

void Coding::fill(const Sample& sample, std::span<const int> rows, Matrix& cells) const {
    write(sample.features, &sample.target, rows, cells, nullptr);
}

void Coding::fill(const Sample& sample, std::span<const int> rows, PreciseMatrix& cells) const {
    write(sample.features, &sample.target, rows, cells.high, &cells.low);
}

void Coding::fillColumns(const Table& features, std::span<const int> rows, PreciseMatrix& cells) const {
    write(features, nullptr, rows, cells.high, &cells.low);
}

double Coding::intercept(std::span<const DoubleDouble> weights) const {
    DoubleDouble sum = target_.origin + weights.front();
    for (int column = 0; column < columnCount(); ++column) {
        sum -= weights[column + 1] * terms_[column].origin;
    }
    return targetValue(sum.high());
}

std::vector<double> Coding::coefficients(std::span<const DoubleDouble> weights) const {
    std::vector<double> values(columnCount());
    for (int column = 0; column < columnCount(); ++column) {
        values[column] = weightValue(column, weights[column + 1].high());
    }
    return values;
}

void Coding::checkWidth(const Table& features) const {
    if (features.columns.size() != seenLevels_.size()) {
        throw std::invalid_argument("predicting needs the columns that the model was trained on");
    }
}

Table Coding::withTrainingLevels(Table features) const {
    checkWidth(features);
    for (std::size_t feature = 0; feature < seenLevels_.size(); ++feature) {
        const std::map<std::string, int>& seen = seenLevels_[feature];
        Column& column = features.columns[feature];
        if (seen.empty()) {
            continue;
        }
        for (double& value : column.values) {
            const bool isLevel = column.isCategory() && !isGap(value);
            const auto found =
                isLevel ? seen.find(column.levels[static_cast<std::size_t>(value)]) : seen.end();
            value = found == seen.end() ? gap : found->second;
        }
    }
    return features;
}

std::vector<double> Coding::predict(const Table& features, std::span<const DoubleDouble> weights) const {
    checkWidth(features);
    const bool hasCategory = std::ranges::any_of(seenLevels_, [](const auto& seen) { return !seen.empty(); });
    const Table renumbered = hasCategory ? withTrainingLevels(features) : Table();

    constexpr std::size_t rowsAtOnce = 100;
    std::vector<double> predictions(features.rowCount());
    PreciseMatrix cells;
    std::vector<int> rows;
    for (std::size_t first = 0; first < predictions.size(); first += rowsAtOnce) {
        rows.resize(std::min(rowsAtOnce, predictions.size() - first));
        std::iota(rows.begin(), rows.end(), first);
        fillColumns(hasCategory ? renumbered : features, rows, cells);
        const PreciseMatrix sums = cells.times(weights);
        for (Eigen::Index row = 0; row < sums.rows(); ++row) {
            predictions[first + row] = (target_.origin + sums(row, 0)).high() / target_.scale;
        }
    }
    return predictions;
}

} // namespace sentei::detail
