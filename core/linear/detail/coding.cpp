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

/// The mean, where that is further from 0 than the deviation. Otherwise 0, which rounds nothing.
double originOf(const std::vector<double>& values) {
    long double sum = 0;
    long double squares = 0;
    for (const double value : values) {
        const long double offset = static_cast<long double>(value) - values.front();
        sum += offset;
        squares += offset * offset;
    }
    const long double offset = sum / values.size();
    const long double mean = values.front() + offset;
    return mean * mean > squares / values.size() - offset * offset ? static_cast<double>(mean) : 0;
}

} // namespace

Coding::Coding(const Sample& sample, int degree)
    : seenLevels_(sample.features.columns.size()), targetOrigin_(originOf(sample.target.values)) {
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
        const double base = originOf(column.values);
        long double origin = 1;
        for (int power = 1; power <= degree; ++power) {
            origin *= base;
            terms_.push_back({.feature = feature, .power = power, .base = base, .origin = origin});
            names_.push_back(power == 1 ? column.name : column.name + "^" + std::to_string(power));
        }
    }
}

long double Coding::origin(int column) const {
    return column == columnCount() ? targetOrigin_ : terms_[column].origin;
}

double Coding::resolution(int column) const {
    return std::numeric_limits<double>::epsilon() * (column == columnCount() ? 1 : terms_[column].power);
}

template <typename Scalar>
void Coding::fillColumns(const Table& features, std::span<const int> rows, Scalar* cells) const {
    const std::size_t count = rows.size();
    std::fill_n(cells, count, 1);
    for (int column = 0; column < columnCount(); ++column) {
        const Term& term = terms_[column];
        const std::vector<double>& values = features.columns[term.feature].values;
        const Scalar* previous = cells + column * count;
        Scalar* out = cells + (column + 1) * count;
        const Scalar base = term.base;
        if (term.power == 0) {
            std::ranges::transform(rows, out, [&](int row) {
                return isGap(values[row]) ? gap : static_cast<double>(values[row] == term.level);
            });
        } else if (term.power == 1) {
            std::ranges::transform(rows, out, [&](int row) { return values[row] - base; });
        } else {
            // xᵏ − cᵏ = x(xᵏ⁻¹ − cᵏ⁻¹) + (x − c)cᵏ⁻¹, whose terms have one sign when x is near c.
            const auto lowerOrigin = static_cast<Scalar>(terms_[column - 1].origin);
            for (std::size_t row = 0; row < count; ++row) {
                const double x = values[rows[row]];
                out[row] = x * previous[row] + (x - base) * lowerOrigin;
            }
        }
    }
}

template <typename Scalar>
void Coding::fill(const Sample& sample, std::span<const int> rows, Scalar* cells) const {
    fillColumns(sample.features, rows, cells);
    std::ranges::transform(rows, cells + (columnCount() + 1) * rows.size(), [&](int row) {
        return sample.target.values[row] - static_cast<Scalar>(targetOrigin_);
    });
}

template void Coding::fill(const Sample&, std::span<const int>, double*) const;
template void Coding::fill(const Sample&, std::span<const int>, long double*) const;
template void Coding::fillColumns(const Table&, std::span<const int>, long double*) const;

double Coding::intercept(std::span<const long double> weights) const {
    long double sum = targetOrigin_ + weights.front();
    for (int column = 0; column < columnCount(); ++column) {
        sum -= weights[column + 1] * terms_[column].origin;
    }
    return static_cast<double>(sum);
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

std::vector<double> Coding::predict(const Table& features, std::span<const long double> weights) const {
    checkWidth(features);
    const bool hasCategory = std::ranges::any_of(seenLevels_, [](const auto& seen) { return !seen.empty(); });
    const Table renumbered = hasCategory ? withTrainingLevels(features) : Table();

    constexpr std::size_t rowsAtOnce = 100;
    std::vector<double> predictions(features.rowCount());
    std::vector<long double> cells(rowsAtOnce * weights.size());
    std::vector<int> rows;
    for (std::size_t first = 0; first < predictions.size(); first += rowsAtOnce) {
        rows.resize(std::min(rowsAtOnce, predictions.size() - first));
        std::iota(rows.begin(), rows.end(), first);
        fillColumns(hasCategory ? renumbered : features, rows, cells.data());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            long double sum = 0;
            for (std::size_t column = 0; column < weights.size(); ++column) {
                sum += weights[column] * cells[column * rows.size() + row];
            }
            predictions[first + row] = static_cast<double>(targetOrigin_ + sum);
        }
    }
    return predictions;
}

} // namespace sentei::detail
