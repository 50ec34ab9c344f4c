#include "app/tables/dates.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace sentei::app {
namespace {

constexpr double secondsPerDay = 86400;

/// The seconds after midnight of what follows a date, or `gap` if that is no time.
double secondsOfTime(const QString& text) {
    enum Group { Hour = 1, Minute, Second, Half, Sign, OffsetHour, OffsetMinute };
    static const QRegularExpression time(
        QStringLiteral(R"(\A(?|(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?|(\d\d?)時(?:(\d\d?)分(?:(\d\d?)秒)?)?))"
                       R"((?: ?([AP])M)?(?: ?(?:Z|UTC|GMT|([-+])([01]\d)(?::?([0-5]\d))?))?\z)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = time.match(text);
    const auto whole = [&](Group group) { return match.capturedView(group).toInt(); };
    int hour = whole(Hour);
    const double second = match.captured(Second).replace(u',', u'.').toDouble();
    const QString half = match.captured(Half).toUpper();
    // Weather records end a day at 24:00.
    const int lastHour = whole(Minute) == 0 && second == 0 ? 24 : 23;
    if (!match.hasMatch() || hour > (half.isEmpty() ? lastHour : 12) || whole(Minute) > 59 || second >= 61) {
        return gap;
    }
    if (!half.isEmpty()) {
        hour = hour % 12 + (half == u"P" ? 12 : 0);
    }
    const int offset =
        (match.capturedView(Sign) == u"-" ? -1 : 1) * (60 * whole(OffsetHour) + whole(OffsetMinute));
    return 60 * (60 * hour + whole(Minute) - offset) + second;
}

double daysSinceEpoch(QDate date, double seconds) {
    // One division, as Python and R make, gives their very number.
    const auto days = static_cast<double>(QDate(1970, 1, 1).daysTo(date));
    return date.isValid() ? (days * secondsPerDay + seconds) / secondsPerDay : gap;
}

int yearOfTwoDigits(int year) {
    return year + (year < 69 ? 2000 : 1900);
}

/// From 1, for an English month's name or its first three letters or more; otherwise 0.
int monthNamed(QAnyStringView start) {
    static const QStringList months{"january", "february", "march",     "april",   "may",      "june",
                                    "july",    "august",   "september", "october", "november", "december"};
    const auto found = std::ranges::find_if(months, [&](const QString& month) {
        return QAnyStringView::compare(QStringView(month).left(start.size()), start, Qt::CaseInsensitive) ==
               0;
    });
    return start.size() < 3 || found == months.end() ? 0 : static_cast<int>(found - months.begin()) + 1;
}

/// "5 Jan 2030", "05-Jan-30", "05JAN2030" or "January 5, 2030".
DateReading readDateWithMonthName(std::string_view cell) {
    static const QRegularExpression date(
        QStringLiteral(R"(\A(?:(\d\d?)[- ]?([A-Za-z]+)\.?[- ]?|([A-Za-z]+)\.? (\d\d?),? ))"
                       R"((\d{4}|\d\d)(?:,? +(.+))?\z)"));
    const QRegularExpressionMatch match = date.match(QString::fromUtf8(QByteArrayView(cell)));
    const bool isDayFirst = match.capturedLength(1) > 0;
    const int month = monthNamed(match.capturedView(isDayFirst ? 2 : 3));
    if (month == 0) {
        return {};
    }
    const bool hasShortYear = match.capturedLength(5) == 2;
    const int year = match.capturedView(5).toInt();
    const QDate day(hasShortYear ? yearOfTwoDigits(year) : year, month,
                    match.capturedView(isDayFirst ? 1 : 4).toInt());
    const double days =
        daysSinceEpoch(day, match.capturedLength(6) > 0 ? secondsOfTime(match.captured(6)) : 0);
    return {.dayFirst = days, .monthFirst = days, .hasShortYear = hasShortYear};
}

} // namespace

DateReading readDate(std::string_view cell) {
    // A full-width digit starts with the byte EF.
    const auto startsDigit = [](char byte) { return (byte >= '0' && byte <= '9') || byte == '\xEF'; };
    // Most text is spared the patterns.
    if (cell.size() < 6 || cell.size() > 80 || std::ranges::none_of(cell, startsDigit)) {
        return {};
    }
    if (!startsDigit(cell[0])) {
        return monthNamed(QLatin1StringView(cell.data(), cell.size()).first(3)) > 0
                   ? readDateWithMonthName(cell)
                   : DateReading();
    }
    // A short year needs slashes, or two digits throughout: 1.2.10 is a version.
    static const QRegularExpression date(QStringLiteral(
        R"(\A(?|(\d{4})([-/.])(\d\d?)\2(\d\d?)|(\d{4})(年) ?(\d\d?)月 ?(\d\d?)日|(\d\d?)([-/.])(\d\d?)\2(\d{4}))"
        R"(|(\d\d?)(/)(\d\d?)/(\d\d)|(\d\d)(\.)(\d\d)\.(\d\d))(?: ?\([日月火水木金土]\))?(?:(?:T|,? +|(?<=[日)]))(.+))?\z)"));
    const QRegularExpressionMatch match =
        date.match(QString::fromUtf8(QByteArrayView(cell)).normalized(QString::NormalizationForm_KC));
    if (!match.hasMatch()) {
        return readDateWithMonthName(cell);
    }
    const double seconds = match.capturedLength(5) > 0 ? secondsOfTime(match.captured(5)) : 0;
    const int first = match.capturedView(1).toInt();
    const int middle = match.capturedView(3).toInt();
    int last = match.capturedView(4).toInt();
    if (match.capturedLength(1) == 4) {
        const double days = daysSinceEpoch(QDate(first, middle, last), seconds);
        return {.dayFirst = days, .monthFirst = days};
    }
    const bool hasShortYear = match.capturedLength(4) == 2;
    if (hasShortYear) {
        last = yearOfTwoDigits(last);
    }
    return {.dayFirst = daysSinceEpoch(QDate(last, middle, first), seconds),
            .monthFirst = daysSinceEpoch(QDate(last, first, middle), seconds),
            .hasShortYear = hasShortYear};
}

QString dateText(double days, bool withTime) {
    // The years 1 to 9999. A scene file may hold any number.
    if (std::isnan(days) || days < -719162 || days >= 2932897) {
        return QString::number(days);
    }
    const QDateTime moment =
        QDateTime::fromMSecsSinceEpoch(std::llround(days * secondsPerDay * 1000), Qt::UTC);
    const int milliseconds = moment.time().msecsSinceStartOfDay();
    QString format = QStringLiteral("yyyy-MM-dd");
    format += withTime || milliseconds != 0 ? " HH:mm" : "";
    format += milliseconds % 60000 != 0 ? ":ss" : "";
    format += milliseconds % 1000 != 0 ? ".zzz" : "";
    return moment.toString(format);
}

bool hasTimes(const Column& dates) {
    return std::ranges::any_of(dates.values, [](double days) { return days > std::floor(days); });
}

} // namespace sentei::app
