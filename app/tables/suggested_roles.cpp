#include "app/tables/suggested_roles.h"

#include "app/common/translation.h"
#include "app/tables/column_types.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace sentei::app {
namespace {

/// Up to three of the column's values.
std::set<double> firstDistinctValues(const Column& column) {
    std::set<double> values;
    for (auto value = column.values.begin(); value != column.values.end() && values.size() < 3; ++value) {
        if (!isGap(*value)) {
            values.insert(*value);
        }
    }
    return values;
}

/// The name in small letters, with "PassengerId" and "sale_price (USD)" as "passenger id" and "sale price".
QString wordsOfName(const Dataset& dataset, int column) {
    static const QRegularExpression unit(QStringLiteral(R"((?<=.)[(\[【].*)"));
    static const QRegularExpression wordBreak(QStringLiteral(R"([_.\-]|(?<=\p{Ll})(?=\p{Lu}))"));
    QString name = dataset.columnName(column).normalized(QString::NormalizationForm_KC);
    return looseName(name.remove(unit).replace(wordBreak, QStringLiteral(" ")));
}

/// Numbers under a name such as "id". A time or a dose may count the rows too, so the name must say it.
bool identifiesRows(const Dataset& dataset, int column) {
    static const QRegularExpression name(
        QStringLiteral(R"((?:(?<![a-z])id|番号|コード)$|^(?:no|nr|#|index|obs|row|row ?names)$)"));
    if (dataset.info[column].type != ColumnType::Number || dataset.info[column].missing > 0 ||
        !name.match(wordsOfName(dataset, column)).hasMatch()) {
        return false;
    }
    return std::ranges::all_of(dataset.table.columns[column].values,
                               [](double value) { return value == std::floor(value); });
}

/// A column such as `train` (T or F) or `set` (train or test). A `train` or a `test` of 0 and 1 is not one:
/// it is as often a treatment or a diagnosis.
bool marksTestRows(const Dataset& dataset, int column) {
    static const QRegularExpression anyFlag(QStringLiteral(
        "^(?:is|in) ?(?:train|training|test|holdout)$|^(?:train|test) (?:flag|set)$|^holdout$"));
    static const QRegularExpression flagOfWords(QStringLiteral("^(?:train|訓練用?|学習用)$"));
    static const QRegularExpression part(QStringLiteral(
        "^(?:train(?:ing)?|test(?:ing)?|val(?:id|idation)?|holdout|(?:訓練|学習|テスト|検証|評価)用?(?:データ)?)$"));
    const Column& values = dataset.table.columns[column];
    const auto namesAPart = [](const std::string& level) {
        return part.match(looseName(QString::fromStdString(level))).hasMatch();
    };
    if (values.levels.size() > 1 && std::ranges::all_of(values.levels, namesAPart)) {
        return true;
    }
    const QString name = wordsOfName(dataset, column);
    return (anyFlag.match(name).hasMatch() || (values.isCategory() && flagOfWords.match(name).hasMatch())) &&
           firstDistinctValues(values).size() == 2;
}

} // namespace

QString whyNotAFeature(const Dataset& dataset, int column) {
    const ColumnInfo& info = dataset.info[column];
    if (!info.isDefaultFeature) {
        return info.notice;
    }
    if (info.missing == 0 && firstDistinctValues(dataset.table.columns[column]).size() == 1) {
        return App::tr("“%1” is the same in every row, so it is not used.").arg(dataset.columnName(column));
    }
    // A linear model would lose every row that has such a gap.
    if (2 * info.missing > dataset.rowCount()) {
        return App::tr("“%1” has a gap in most rows, so it is not used.").arg(dataset.columnName(column));
    }
    if (identifiesRows(dataset, column)) {
        return App::tr("“%1” looks like an identifier, so it is not used.").arg(dataset.columnName(column));
    }
    if (marksTestRows(dataset, column)) {
        return App::
            tr("“%1” seems to mark the training and test rows, so it is neither the target nor a feature.")
                .arg(dataset.columnName(column));
    }
    return {};
}

int suggestTarget(const Dataset& dataset) {
    static const QRegularExpression targetName(
        QStringLiteral("^(?:y|target|class|label|outcome|response|species|目的変数|ラベル|クラス)$"));
    static const QRegularExpression amountName(
        QStringLiteral(R"((?:\b(?:price|value|sales|salary|score)|価格|家賃|売上高?|給与|得点|点数)$)"));

    std::vector<int> usable;
    for (int column = 0; column < dataset.columnCount(); ++column) {
        if (dataset.info[column].formula.isEmpty() && whyNotAFeature(dataset, column).isEmpty()) {
            usable.push_back(column);
        }
    }
    if (usable.empty()) {
        return dataset.columnCount() - 1;
    }
    for (const QRegularExpression& name : {targetName, amountName}) {
        const auto named = std::ranges::find_if(std::views::reverse(usable), [&](int column) {
            return name.match(wordsOfName(dataset, column)).hasMatch();
        });
        if (named != usable.rend()) {
            return *named;
        }
    }
    // Tables put the outcome last, or else first after the columns that name the rows.
    const auto isYesOrNo = [&](int column) {
        return firstDistinctValues(dataset.table.columns[column]).size() == 2;
    };
    const bool startsWithOutcome = usable.front() > 0 && isYesOrNo(usable.front()) &&
                                   !isYesOrNo(usable.back()) &&
                                   (dataset.table.columns[usable.back()].isCategory() ||
                                    holdsZerosAndOnes(dataset.table.columns[usable.front()]));
    return startsWithOutcome ? usable.front() : usable.back();
}

int takeSuggestedRoles(Dataset& dataset, const QString& target, bool mayBeClasses) {
    const QString name = target.isEmpty() ? dataset.defaultTarget : target;
    const int taken = name.isEmpty() ? suggestTarget(dataset) : dataset.column(name);
    if (dataset.defaultTarget.isEmpty()) {
        dataset.defaultTarget = dataset.columnName(taken);
    }
    for (int column = 0; column < dataset.columnCount(); ++column) {
        if (const QString reason = whyNotAFeature(dataset, column);
            column != taken && dataset.info[column].isDefaultFeature && !reason.isEmpty()) {
            leaveOutOfFeatures(dataset, column, reason);
        }
    }
    // A stray cell would become a class, where it should be an error.
    if (mayBeClasses && dataset.info[taken].strays.empty() &&
        holdsZerosAndOnes(dataset.table.columns[taken])) {
        setColumnType(dataset, taken, ColumnType::Category);
    }
    return taken;
}

void leaveOutOfFeatures(Dataset& dataset, int column, const QString& reason) {
    dataset.isBundled = false;
    dataset.info[column].isDefaultFeature = false;
    dataset.info[column].notice = reason;
    dataset.defaultFeatures.removeAll(dataset.columnName(column));
}

bool holdsZerosAndOnes(const Column& column) {
    return !column.isCategory() && firstDistinctValues(column) == std::set{0.0, 1.0};
}

} // namespace sentei::app
