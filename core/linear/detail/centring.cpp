#include "core/linear/detail/centring.h"

#include <utility>

namespace sentei::detail {
namespace {

/// A price that leaves no weight worth the name, and is still finite.
constexpr double prohibitivePrice = 1e300;

} // namespace

Centring::Centring(const Design& design, int rows, std::vector<DoubleDouble> means, const Vector& spreads,
                   double rounding)
    : rowCount(rows), mean(std::move(means)) {
    const Coding& coding = *design.coding;
    const int target = coding.columnCount();
    const auto varies = [&](int column) {
        const double dataRounding =
            coding.resolution(column) * std::abs((coding.origin(column) + mean[column]).high());
        return spreads[column] > dataRounding + rounding * std::abs(mean[column].high());
    };
    for (int column = 0; column < target; ++column) {
        deviation.push_back(varies(column) ? spreads[column] : 0);
        if (deviation.back() > 0) {
            varying.push_back(column);
            unit.push_back(deviation.back());
        }
    }
    if (!design.standardize && !varying.empty()) {
        restoreSizes(coding);
    }
    targetVaries = varies(target);
    targetExponent = coding.exponent(target);
}

void Centring::restoreSizes(const Coding& coding) {
    // Squares must stay in range, so columns past about 1e±114 shift together, as far as they can.
    constexpr int widest = 380;
    std::vector<int> sizes;
    sizes.reserve(varying.size());
    for (const int column : varying) {
        sizes.push_back(coding.exponent(column) + std::ilogb(deviation[column]));
    }
    const auto [least, most] = std::ranges::minmax(sizes);
    columnExponent = std::max(most - widest, std::min(least + widest, 0));
    for (std::size_t index = 0; index < varying.size(); ++index) {
        const int size = std::max(sizes[index] - columnExponent, -widest);
        unit[index] = std::ldexp(1.0, std::ilogb(deviation[varying[index]]) - size);
    }
}

double Centring::l1OnLoss(double l1) const {
    return std::min(std::ldexp(l1, -columnExponent - targetExponent), prohibitivePrice);
}

double Centring::l2OnLoss(double l2) const {
    return std::min(std::ldexp(l2, -2 * columnExponent), prohibitivePrice);
}

std::vector<DoubleDouble> Centring::inDesignUnits(const Vector& weights) const {
    std::vector<DoubleDouble> result(mean.size());
    double shift = 0;
    for (Eigen::Index index = 0; index < weights.size(); ++index) {
        // Leaving zeros alone keeps a −0 out of the results.
        if (weights[index] != 0) {
            const double weight = weights[index] / unit[index];
            result[varying[index] + 1] = weight;
            shift += weight * mean[varying[index]].high();
        }
    }
    result.front() = mean.back().high() - shift;
    return result;
}

} // namespace sentei::detail
