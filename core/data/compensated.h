#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <compare>
#include <cstdint>
#include <span>

// More digits than a double has, from doubles alone, so that every machine gives the same result.
// The range stays a double's: divide by `binaryUnit` before squaring values of unknown size.

namespace sentei::detail {

/// A rounded result, and what the rounding took from it.
struct Rounded {
    double value = 0;
    double error = 0;
};

/// a + b without loss (Knuth).
constexpr Rounded exactSum(double a, double b) {
    const double sum = a + b;
    const double partOfB = sum - a;
    return {sum, (a - (sum - partOfB)) + (b - partOfB)};
}

/// a × b without loss (Dekker), unless the error is too small for a double.
constexpr Rounded exactProduct(double a, double b) {
    // Rounded to 26 bits, so that the products of the halves are exact.
    const auto upperHalf = [](double value) {
        constexpr std::uint64_t step = std::uint64_t{1} << 27;
        return std::bit_cast<double>((std::bit_cast<std::uint64_t>(value) + step / 2) & ~(step - 1));
    };
    const double product = a * b;
    const double upperA = upperHalf(a);
    const double upperB = upperHalf(b);
    const double lowerA = a - upperA;
    const double lowerB = b - upperB;
    return {product, ((upperA * upperB - product) + upperA * lowerB + lowerA * upperB) + lowerA * lowerB};
}

/// A number of about 31 digits, held as the sum of two doubles. Infinities and gaps act as in a double.
class DoubleDouble {
public:
    constexpr DoubleDouble() = default;
    constexpr DoubleDouble(double value) : high_(value) {}
    /// The error must be the smaller part. One that is not finite is left out.
    DoubleDouble(Rounded parts) : high_(parts.value) {
        if (std::isfinite(parts.error)) {
            high_ += parts.error;
            low_ = parts.error - (high_ - parts.value);
        }
    }

    /// The nearest double.
    constexpr explicit operator double() const { return high_; }
    constexpr double high() const { return high_; }
    constexpr double low() const { return low_; }

    friend DoubleDouble operator-(DoubleDouble a) {
        a.high_ = -a.high_;
        a.low_ = -a.low_;
        return a;
    }
    /// Right to 31 digits of the larger term.
    friend DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
        const auto [sum, error] = exactSum(a.high_, b.high_);
        return Rounded{sum, error + (a.low_ + b.low_)};
    }
    friend DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }
    friend DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
        const auto [product, error] = exactProduct(a.high_, b.high_);
        return Rounded{product, error + (a.high_ * b.low_ + a.low_ * b.high_)};
    }
    friend DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
        const double quotient = a.high_ / b.high_;
        return Rounded{quotient, (a - b * quotient).high_ / b.high_};
    }
    DoubleDouble& operator+=(DoubleDouble other) { return *this = *this + other; }
    DoubleDouble& operator-=(DoubleDouble other) { return *this = *this - other; }
    DoubleDouble& operator*=(DoubleDouble other) { return *this = *this * other; }
    DoubleDouble& operator/=(DoubleDouble other) { return *this = *this / other; }

    friend bool operator==(const DoubleDouble&, const DoubleDouble&) = default;
    friend std::partial_ordering operator<=>(const DoubleDouble&, const DoubleDouble&) = default;

    friend DoubleDouble abs(DoubleDouble a) { return std::signbit(a.high_) ? -a : a; }
    friend DoubleDouble sqrt(DoubleDouble a) {
        const double root = std::sqrt(a.high_);
        return Rounded{root, (a - exactProduct(root, root)).high_ / (2 * root)};
    }

private:
    double high_ = 0;
    double low_ = 0;
};

/// A sum as accurate as if it were taken in twice the precision (Ogita, Rump and Oishi). It is quicker than
/// adding to a `DoubleDouble`.
class CompensatedSum {
public:
    CompensatedSum& operator+=(double term) {
        const auto [sum, error] = exactSum(sum_, term);
        sum_ = sum;
        errors_ += error;
        return *this;
    }
    void addProduct(double a, double b) {
        const auto [product, error] = exactProduct(a, b);
        *this += product;
        errors_ += error;
    }

    DoubleDouble precise() const { return std::isfinite(errors_) ? exactSum(sum_, errors_) : Rounded{sum_}; }
    double value() const { return precise().high(); }

private:
    double sum_ = 0;
    double errors_ = 0;
};

/// The power of two at or just under the largest finite |value|, or 1 if that is 0. Dividing by it is exact,
/// and leaves values whose squares and sums are well inside a double's range.
inline double binaryUnit(std::span<const double> values) {
    double largest = 0;
    for (const double value : values) {
        largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
    }
    return largest > 0 ? std::ldexp(1.0, std::ilogb(largest)) : 1;
}

} // namespace sentei::detail
