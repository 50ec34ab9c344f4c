#include "widgets/model/date_ticks.h"

#include "widgets/model/number_text.h"

#include <QDateTime>

#include <cmath>

namespace sentei::ui {
namespace {

constexpr int daySeconds = 86400;

bool isOnCalendar(double days) {
    return days >= -719162 && days < 2932897;
}

QDateTime momentAt(double days) {
    return QDateTime::fromSecsSinceEpoch(std::llround(days * daySeconds), Qt::UTC);
}

std::vector<Tick> ticksBySeconds(double low, double high, int step) {
    QString format = step < 60 ? "HH:mm:ss" : "MM-dd HH:mm";
    if (step >= daySeconds) {
        format = "yyyy-MM-dd";
    }
    std::vector<Tick> ticks;
    for (auto count = std::llround(std::ceil(low * daySeconds / step));; ++count) {
        const double at = static_cast<double>(count * step) / daySeconds;
        if (at > high) {
            return ticks;
        }
        ticks.push_back({at, momentAt(at).toString(format)});
    }
}

std::vector<Tick> ticksByMonths(double low, double high, int step) {
    const QDate start = momentAt(low).date();
    std::vector<Tick> ticks;
    for (int month = (12 * start.year() + start.month() - 1) / step * step;; month += step) {
        const QDate date(month / 12, month % 12 + 1, 1);
        const auto at = static_cast<double>(QDate(1970, 1, 1).daysTo(date));
        // There is no year 0.
        if (date.isValid() && at > high) {
            return ticks;
        }
        if (date.isValid() && at >= low) {
            ticks.push_back({at, date.toString(step < 12 ? u"yyyy-MM" : u"yyyy")});
        }
    }
}

} // namespace

std::vector<Tick> dateTicks(double low, double high, int most) {
    if (!isOnCalendar(low) || !isOnCalendar(high)) {
        return {};
    }
    const double leastDays = (high - low) / most;
    constexpr int hour = 3600;
    for (const int seconds : {1,
                              2,
                              5,
                              15,
                              30,
                              60,
                              120,
                              300,
                              900,
                              1800,
                              hour,
                              2 * hour,
                              3 * hour,
                              6 * hour,
                              12 * hour,
                              daySeconds,
                              2 * daySeconds,
                              4 * daySeconds,
                              7 * daySeconds,
                              14 * daySeconds}) {
        if (seconds >= leastDays * daySeconds) {
            return ticksBySeconds(low, high, seconds);
        }
    }
    for (const int months : {1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 2400, 6000, 12000}) {
        if (months * 30.5 >= leastDays) {
            return ticksByMonths(low, high, months);
        }
    }
    return ticksByMonths(low, high, 24000);
}

QString momentText(double days) {
    if (!isOnCalendar(days)) {
        return numberText(days);
    }
    return momentAt(days).toString(days == std::floor(days) ? u"yyyy-MM-dd" : u"yyyy-MM-dd HH:mm");
}

std::optional<double> readMoment(const QString& text) {
    const QString plain = text.normalized(QString::NormalizationForm_KC).simplified().replace(u'/', u'-');
    const QDate date = QDate::fromString(plain.section(u' ', 0, 0), u"yyyy-M-d");
    const QString clock = plain.section(u' ', 1);
    const QTime time = clock.isEmpty()
                           ? QTime(0, 0)
                           : QTime::fromString(clock, clock.count(u':') > 1 ? u"H:mm:ss" : u"H:mm");
    if (!date.isValid() || !time.isValid()) {
        return std::nullopt;
    }
    return static_cast<double>(QDate(1970, 1, 1).daysTo(date)) +
           time.msecsSinceStartOfDay() / (1000.0 * daySeconds);
}

} // namespace sentei::ui
