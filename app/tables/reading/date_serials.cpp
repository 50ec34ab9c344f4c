#include "app/tables/reading/date_serials.h"

#include "app/common/translation.h"
#include "app/tables/dates.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <vector>

namespace sentei::app {
namespace {

bool namesADate(QString name) {
    static const QRegularExpression hump(QStringLiteral("(?<=[a-z])(?=[A-Z])"));
    // Whole words only: "candidate" and "sales per day" name no date.
    static const QRegularExpression date(
        QStringLiteral(R"((?<![a-z])(dates?|datetime|timestamp|datum|fecha|dob|birthda(y|te)|born)(?![a-z]))"
                       R"(|\A(day|month|time)\z|ed[ _](at|on)\z|日付|年月|日時|(?<![/\d])日\z)"),
        QRegularExpression::CaseInsensitiveOption);
    return name.replace(hump, QStringLiteral(" ")).contains(date);
}

} // namespace

QString dateSerialNotice(const Column& numbers) {
    const QString name = QString::fromStdString(numbers.name);
    if (!namesADate(name)) {
        return {};
    }
    std::vector<double> serials = numbers.values;
    std::erase_if(serials, isGap);
    // From 1927 to 2064, which leaves out years, days of the year and dates such as 20300105.
    const auto isPlausible = [](double serial) { return serial >= 10000 && serial <= 60000; };
    if (serials.empty() || !std::ranges::all_of(serials, isPlausible)) {
        return {};
    }
    constexpr double serialOf1970 = 25569;
    const auto [first, last] = std::ranges::minmax(serials);
    return App::
        tr("The numbers of “%1” may be a spreadsheet’s dates, from %2 to %3. They stay numbers: to see dates, give the column a date format and save it again.")
            .arg(name, dateText(std::floor(first) - serialOf1970), dateText(std::floor(last) - serialOf1970));
}

} // namespace sentei::app
