#include "core/data/moments.h"

#include "core/data/compensated.h"
#include "core/data/table.h"

#include <algorithm>

namespace sentei {
namespace {

/// The rows of `values` where neither it nor `other` has a gap, over a power of two that keeps their sums and
/// squares in range.
class ScaledValues {
public:
    ScaledValues(std::span<const double> values, std::span<const double> other) {
        values_.reserve(values.size());
        for (std::size_t row = 0; row < values.size(); ++row) {
            if (!isGap(values[row]) && !isGap(other[row])) {
                values_.push_back(values[row]);
            }
        }
        unit_ = detail::binaryUnit(values_);
        detail::CompensatedSum sum;
        for (double& value : values_) {
            value /= unit_;
            sum += value;
        }
        mean_ = values_.empty() ? gap : sum.precise() / static_cast<double>(values_.size());
    }

    double unit() const { return unit_; }
    double mean() const { return mean_.high(); }

    double covariance(const ScaledValues& other) const {
        detail::CompensatedSum sum;
        for (std::size_t row = 0; row < values_.size(); ++row) {
            sum.addProduct(centred(row), other.centred(row));
        }
        return values_.empty() ? gap
                               : static_cast<double>(sum.precise() / static_cast<double>(values_.size()));
    }
    double variance() const { return covariance(*this); }

private:
    /// The mean's lower digits matter far from zero.
    double centred(std::size_t row) const { return values_[row] - mean_.high() - mean_.low(); }

    std::vector<double> values_;
    double unit_ = 1;
    detail::DoubleDouble mean_;
};

} // namespace

double mean(std::span<const double> values) {
    const ScaledValues scaled(values, values);
    return scaled.mean() * scaled.unit();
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
    const ScaledValues scaled(values, values);
    return std::sqrt(scaled.variance()) * scaled.unit();
}

double covariance(std::span<const double> x, std::span<const double> y) {
    const ScaledValues scaledX(x, y);
    const ScaledValues scaledY(y, x);
    return std::ldexp(scaledX.covariance(scaledY), std::ilogb(scaledX.unit()) + std::ilogb(scaledY.unit()));
}

double correlation(std::span<const double> x, std::span<const double> y) {
    const ScaledValues scaledX(x, y);
    const ScaledValues scaledY(y, x);
    const double scale = std::sqrt(scaledX.variance() * scaledY.variance());
    return scale > 0 ? std::clamp(scaledX.covariance(scaledY) / scale, -1.0, 1.0) : gap;
}

} // namespace sentei
