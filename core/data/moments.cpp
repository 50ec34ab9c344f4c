#include "core/data/moments.h"

#include "core/data/table.h"

#include <algorithm>

namespace sentei {
namespace {

struct PairMoments {
    long double count = 0;
    long double meanX = 0;
    long double meanY = 0;
    long double sumXx = 0;
    long double sumYy = 0;
    long double sumXy = 0;
};

/// Welford's updates, which stay exact for a constant column and accurate far from zero.
PairMoments pairMoments(std::span<const double> x, std::span<const double> y) {
    PairMoments moments;
    for (std::size_t row = 0; row < x.size(); ++row) {
        if (isGap(x[row]) || isGap(y[row])) {
            continue;
        }
        ++moments.count;
        const long double stepX = x[row] - moments.meanX;
        const long double stepY = y[row] - moments.meanY;
        moments.meanX += stepX / moments.count;
        moments.meanY += stepY / moments.count;
        moments.sumXx += stepX * (x[row] - moments.meanX);
        moments.sumYy += stepY * (y[row] - moments.meanY);
        moments.sumXy += stepX * (y[row] - moments.meanY);
    }
    return moments;
}

} // namespace

double mean(std::span<const double> values) {
    const PairMoments moments = pairMoments(values, values);
    return moments.count > 0 ? static_cast<double>(moments.meanX) : gap;
}

double median(std::span<const double> values) {
    std::vector<double> present;
    std::ranges::remove_copy_if(values, std::back_inserter(present), isGap);
    if (present.empty()) {
        return gap;
    }
    const auto upper = present.begin() + std::ssize(present) / 2;
    std::ranges::nth_element(present, upper);
    return present.size() % 2 == 1 ? *upper : *std::max_element(present.begin(), upper) / 2 + *upper / 2;
}

double deviation(std::span<const double> values) {
    const PairMoments moments = pairMoments(values, values);
    return moments.count > 0 ? static_cast<double>(std::sqrt(moments.sumXx / moments.count)) : gap;
}

double covariance(std::span<const double> x, std::span<const double> y) {
    const PairMoments moments = pairMoments(x, y);
    return moments.count > 0 ? static_cast<double>(moments.sumXy / moments.count) : gap;
}

double correlation(std::span<const double> x, std::span<const double> y) {
    const PairMoments moments = pairMoments(x, y);
    const long double scale = std::sqrt(moments.sumXx) * std::sqrt(moments.sumYy);
    return scale > 0 ? std::clamp(static_cast<double>(moments.sumXy / scale), -1.0, 1.0) : gap;
}

} // namespace sentei
