#include "app/tables/tree_wording.h"

#include "app/tables/dates.h"
#include "app/tables/levels.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

#include <cmath>
#include <limits>

namespace sentei::app {
namespace {

class TreeWording {
    Q_DECLARE_TR_FUNCTIONS(TreeWording)

public:
    static QString rule(const Split& split, Side side, const Table& features) {
        const Column& column = features.columns[split.column];
        const QString name = QString::fromStdString(column.name);
        const bool takesGaps = split.gaps == side;
        if (column.isCategory()) {
            const QStringList levels = levelsOn(split, side, column);
            const QStringList others = levelsOn(split, side == Side::Left ? Side::Right : Side::Left, column);
            if (levels.size() > 2 && others.size() == 1 && split.gaps == Side::Unknown) {
                return tr("%1 is not %2").arg(name, others.front());
            }
            const bool areOthersFew = !others.isEmpty() && others.size() <= mostNamesListed;
            if (levels.size() > mostNamesListed && areOthersFew && split.gaps == Side::Unknown) {
                return tr("%1 not in {%2}").arg(name, namesOfAFew(others));
            }
            return levelRule(name, levels, takesGaps);
        }
        if (std::isinf(split.threshold)) {
            return takesGaps ? tr("%1 is missing").arg(name) : tr("%1 is present").arg(name);
        }
        const QString threshold = thresholdText(split, features);
        if ((side == Side::Left) != split.reversed) {
            return (takesGaps ? tr("%1 ≤ %2 or missing") : tr("%1 ≤ %2")).arg(name, threshold);
        }
        return (takesGaps ? tr("%1 > %2 or missing") : tr("%1 > %2")).arg(name, threshold);
    }

    static QString reason(const TreeNode& node, const Turn& turn, const Table& features) {
        const QString name = QString::fromStdString(features.columns[node.split.column].name);
        if (turn.by == SentBy::Split) {
            return tr("The row follows the rule %1.").arg(ruleText(node.split, turn.side, features));
        }
        if (turn.by == SentBy::Surrogate) {
            return tr("%1 is missing or new here, so the row follows the surrogate %2.")
                .arg(name, ruleText(node.surrogates[turn.surrogate].split, turn.side, features));
        }
        return tr("%1 is missing or new here, so the row follows the majority.").arg(name);
    }

private:
    static QStringList levelsOn(const Split& split, Side side, const Column& column) {
        QStringList names;
        for (const LevelSide& entry : split.levels) {
            if (entry.side == side) {
                names << QString::fromStdString(column.levels[entry.level]);
            }
        }
        return names;
    }

    static QString levelRule(const QString& name, const QStringList& levels, bool takesGaps) {
        if (levels.isEmpty()) {
            return tr("%1 is missing").arg(name);
        }
        if (levels.size() == 1) {
            return (takesGaps ? tr("%1 is %2 or missing") : tr("%1 is %2")).arg(name, levels.front());
        }
        return (takesGaps ? tr("%1 in {%2} or missing") : tr("%1 in {%2}")).arg(name, namesOfAFew(levels));
    }
};

QString roundedThreshold(const Split& split) {
    constexpr int reliableDigits = std::numeric_limits<double>::digits10;
    for (int digits = 4; digits <= reliableDigits; ++digits) {
        const double rounded = QString::number(split.threshold, 'g', digits).toDouble();
        if (std::abs(rounded - split.threshold) < split.clearance) {
            // Written again with room to spare, so that 250000 is not 2.5e+05.
            return QString::number(rounded, 'g', reliableDigits).replace(u'-', u'−');
        }
    }
    return QString::number(split.threshold, 'g', QLocale::FloatingPointShortest).replace(u'-', u'−');
}

} // namespace

QString ruleText(const Split& split, Side side, const Table& features) {
    return TreeWording::rule(split, side, features);
}

QString thresholdText(const Split& split, const Table& features) {
    const Column& column = features.columns[split.column];
    if (!column.isDate) {
        return roundedThreshold(split);
    }
    if (!hasTimes(column)) {
        return dateText(std::floor(split.threshold));
    }
    // Rounded down, it may reach the value below: that row is still "at most" the threshold.
    constexpr double hair = 1e-9;
    for (const double unitsPerDay : {24, 24 * 60, 24 * 60 * 60}) {
        const double rounded = std::floor(split.threshold * unitsPerDay) / unitsPerDay;
        if (split.threshold - rounded <= split.clearance + hair) {
            return dateText(rounded, true);
        }
    }
    return dateText(split.threshold, true);
}

QString turnText(const TreeNode& node, const Turn& turn, const Table& features) {
    return TreeWording::reason(node, turn, features);
}

} // namespace sentei::app
