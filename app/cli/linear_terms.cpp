#include "app/cli/linear_terms.h"

#include "app/cli/text_table.h"
#include "app/common/translation.h"

#include <QSet>

namespace sentei::app {

QString interceptTerm() {
    return QStringLiteral("(intercept)");
}

QStringList termNames(const std::vector<std::string>& columnNames) {
    QSet<QString> taken{interceptTerm()};
    QStringList names;
    for (const std::string& columnName : columnNames) {
        const QString wanted = QString::fromStdString(columnName);
        QString name = wanted;
        for (int copy = 2; taken.contains(name); ++copy) {
            name = wanted + u'_' + QString::number(copy);
        }
        taken.insert(name);
        names << name;
    }
    return names;
}

QJsonObject termValuesJson(const QStringList& names, const std::vector<double>& values) {
    QJsonObject byName;
    for (qsizetype column = 0; column < names.size(); ++column) {
        byName[names[column]] = values[column];
    }
    return byName;
}

QString penaltyHeading(const Penalty& penalty, double lambda) {
    if (penalty.kind == PenaltyKind::ElasticNet) {
        return App::tr("Elastic net, λ = %1, mix = %2").arg(numberText(lambda), numberText(penalty.mix));
    }
    return (penalty.kind == PenaltyKind::Ridge ? App::tr("Ridge, λ = %1") : App::tr("Lasso, λ = %1"))
        .arg(numberText(lambda));
}

} // namespace sentei::app
