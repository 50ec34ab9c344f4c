#pragma once

#include "core/data/table.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sentei::drills::checks {

/// Works out printed arithmetic as a reader would. Anything else, such as a letter, gives NaN.
class Calculator {
public:
    static double valueOf(const QString& text) {
        Calculator calculator(text);
        const double value = calculator.sum();
        return calculator.rest_.isEmpty() ? value : gap;
    }

private:
    explicit Calculator(QString text) : rest_(std::move(text)) {}

    bool take(QStringView token) {
        rest_ = rest_.trimmed();
        const bool isNext = rest_.startsWith(token);
        rest_.remove(0, isNext ? token.size() : 0);
        return isNext;
    }

    double sum() {
        for (double value = product();;) {
            if (take(u"+")) {
                value += product();
            } else if (take(u"−")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        for (double value = factor();;) {
            if (take(u"×")) {
                value *= factor();
            } else if (take(u"/")) {
                value /= factor();
            } else if (take(u"log₂")) {
                value *= std::log2(factor());
            } else {
                return value;
            }
        }
    }

    double factor() {
        if (take(u"−")) {
            // With a space, it subtracts from something that came before.
            return rest_.startsWith(u' ') ? gap : -factor();
        }
        if (take(u"√")) {
            return std::sqrt(factor());
        }
        if (take(u"ln")) {
            return std::log(operand());
        }
        if (take(u"log₂")) {
            return std::log2(operand());
        }
        const double value = operand();
        if (take(u"^")) {
            return std::pow(value, operand());
        }
        return take(u"²") ? value * value : value;
    }

    double operand() {
        if (take(u"max(") || take(u"(")) {
            double value = sum();
            if (take(u",")) {
                const double other = sum();
                value = std::isnan(other) ? other : std::max(value, other);
            }
            return take(u")") ? value : gap;
        }
        if (take(u"|")) {
            const double value = sum();
            return take(u"|") ? std::abs(value) : gap;
        }
        static const QRegularExpression number(R"(^\d+(\.\d+)?)");
        const QString digits = number.match(rest_).captured();
        return !digits.isEmpty() && take(digits) ? digits.toDouble() : gap;
    }

    QString rest_;
};

/// Whether `value` rounds to `printed`, which has at least four digits, though it drops their last zeros.
inline bool roundsTo(double value, const QString& printed) {
    const double number = Calculator::valueOf(printed);
    const double lastPlace = std::pow(10, -printed.section(u'.', 1).size());
    const double fourthDigit =
        number == 0 ? 1e-9 : std::pow(10, std::floor(std::log10(std::abs(number))) - 3);
    const double excess = (value - number) / std::min(lastPlace, fourthDigit) * (number < 0 ? -1 : 1);
    return excess >= -0.5 - 1e-6 && excess < 0.5 - 1e-6;
}

} // namespace sentei::drills::checks
