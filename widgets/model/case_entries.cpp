#include "widgets/model/case_entries.h"

#include "widgets/model/parameter_text.h"

#include <QHash>

namespace sentei::ui {

std::optional<double> readCaseNumber(const QString& typed) {
    const std::optional<Value> value = readValue({.minimum = -1e150, .maximum = 1e150}, typed);
    return value ? std::optional(std::get<double>(*value)) : std::nullopt;
}

QStringList givenValues(const QStringList& entries, const std::vector<CaseField>& fields) {
    QHash<QString, qsizetype> placeOf;
    QStringList values;
    for (const CaseField& field : fields) {
        placeOf.insert(field.name, values.size());
        values << QString();
    }
    for (const QString& entry : entries) {
        // A name may hold the sign too, so the longest that fits is taken.
        for (qsizetype sign = entry.lastIndexOf(u'='); sign > 0; sign = entry.lastIndexOf(u'=', sign - 1)) {
            if (const qsizetype place = placeOf.value(entry.left(sign), -1); place >= 0) {
                values[place] = entry.mid(sign + 1);
                break;
            }
        }
    }
    return values;
}

QStringList caseEntries(const std::vector<CaseField>& fields, const QStringList& values) {
    QStringList entries;
    for (qsizetype place = 0; place < values.size(); ++place) {
        if (!values[place].isEmpty()) {
            entries << fields[place].name + u'=' + values[place];
        }
    }
    return entries;
}

} // namespace sentei::ui
