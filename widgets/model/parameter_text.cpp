#include "widgets/model/parameter_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sentei::ui {
namespace {

struct ParameterText {
    Q_DECLARE_TR_FUNCTIONS(ParameterText)
};

using Type = Parameter::Type;

/// Beyond this a point's square overflows.
constexpr double largestCoordinate = 1e150;

/// Takes full-width digits, the typographic minus and a decimal comma. "1,000" could be either, so it is
/// refused.
std::optional<double> readTypedNumber(const QString& typed) {
    QString text = typed.normalized(QString::NormalizationForm_KC).trimmed().replace(u'−', u'-');
    static const QRegularExpression thousands(QStringLiteral(R"(^[-+]?[1-9]\d{0,2},\d{3}$)"));
    bool readable = false;
    const double number = thousands.match(text).hasMatch() ? 0 : text.replace(u',', u'.').toDouble(&readable);
    return readable && std::isfinite(number) ? std::optional(number + 0.0) : std::nullopt;
}

std::optional<Value> readNumberInRange(const Parameter& parameter, const QString& text) {
    const std::optional<double> number = readTypedNumber(text);
    if (!number || (parameter.type == Type::Integer && *number != std::round(*number))) {
        return std::nullopt;
    }
    const bool inRange = *number >= parameter.minimum && *number <= parameter.maximum;
    return inRange || (parameter.takesZero && *number == 0) ? std::optional<Value>(*number) : std::nullopt;
}

std::optional<Value> readChoice(const Parameter& parameter, const QString& text) {
    for (const Choice& choice : parameter.choices) {
        if (choice.id.compare(text.trimmed(), Qt::CaseInsensitive) == 0) {
            return choice.id;
        }
    }
    return std::nullopt;
}

std::optional<Value> readToggle(const QString& text) {
    const auto at =
        QStringList{"false", "true", "off", "on", "no", "yes", "0", "1"}.indexOf(text.trimmed().toLower());
    return at < 0 ? std::nullopt : std::optional<Value>(at % 2 == 1);
}

std::optional<Value> readNodes(const QStringList& items) {
    static const QRegularExpression path(QStringLiteral("^(root|[LR]+)$"));
    QStringList nodes;
    for (const QString& item : items) {
        nodes << item.trimmed();
        if (!path.match(nodes.last()).hasMatch()) {
            return std::nullopt;
        }
    }
    return nodes;
}

std::optional<int> readRowNumber(const QString& text) {
    constexpr int largestRow = 100'000'000;
    bool readable = false;
    const int row = text.toInt(&readable);
    return readable && row >= 0 && row <= largestRow ? std::optional(row) : std::nullopt;
}

std::optional<Value> readRowNumbers(const QStringList& items) {
    std::vector<int> rows;
    for (const QString& item : items) {
        const std::optional<int> row = readRowNumber(item);
        if (!row) {
            return std::nullopt;
        }
        rows.push_back(*row);
    }
    return rows;
}

std::optional<Value> readPoints(const QStringList& items) {
    std::vector<PlacedPoint> points;
    for (const QString& item : items) {
        const QStringList parts = item.split(u':');
        const auto row = readRowNumber(parts.value(0));
        const auto x = readTypedNumber(parts.value(1));
        const auto y = readTypedNumber(parts.value(2));
        if (parts.size() != 3 || !row || !x || !y ||
            std::max(std::abs(*x), std::abs(*y)) > largestCoordinate) {
            return std::nullopt;
        }
        points.push_back({*row, {*x, *y}});
    }
    return points;
}

QString exactText(double number) {
    static const QRegularExpression exponentPadding(QStringLiteral(R"((?<=e)\+0*|(?<=e-)0+)"));
    const bool plainWhole = number == std::round(number) && std::abs(number) < 1e9;
    return QString::number(number, plainWhole ? 'f' : 'g', QLocale::FloatingPointShortest)
        .remove(exponentPadding);
}

QString describeRange(const Parameter& parameter) {
    const QString least = exactText(parameter.minimum);
    if (std::isinf(parameter.maximum)) {
        return ParameterText::tr("a number from %1 up").arg(least);
    }
    const QString most = exactText(parameter.maximum);
    if (parameter.type == Type::Integer) {
        return ParameterText::tr("a whole number from %1 to %2").arg(least, most);
    }
    return parameter.takesZero ? ParameterText::tr("0, or a number from %1 to %2").arg(least, most)
                               : ParameterText::tr("a number from %1 to %2").arg(least, most);
}

struct ValueWriter {
    QString operator()(double number) const { return exactText(number); }
    QString operator()(bool on) const { return on ? "true" : "false"; }
    QString operator()(const QString& text) const { return text; }
    QString operator()(int row) const { return QString::number(row); }
    QString operator()(const PlacedPoint& point) const {
        return QString::number(point.row) + u':' + exactText(point.at.x) + u':' + exactText(point.at.y);
    }
    QString operator()(const std::ranges::range auto& list) const {
        QStringList items;
        for (const auto& item : list) {
            items << (*this)(item);
        }
        return items.join(u',');
    }
};

} // namespace

std::optional<Value> readValue(const Parameter& parameter, const QString& text) {
    QStringList items = text.split(u',', Qt::SkipEmptyParts);
    switch (parameter.type) {
    case Type::Number:
    case Type::Integer:
        return readNumberInRange(parameter, text);
    case Type::Choice:
        return readChoice(parameter, text);
    case Type::Toggle:
        return readToggle(text);
    case Type::Column:
        return text;
    case Type::Columns:
    case Type::Case:
        return items;
    case Type::Nodes:
        return readNodes(items);
    case Type::Rows:
        return readRowNumbers(items);
    case Type::Points:
        return readPoints(items);
    }
    return std::nullopt;
}

QString valueText(const Value& value) {
    return std::visit(ValueWriter(), value);
}

QString describeValues(const Parameter& parameter) {
    switch (parameter.type) {
    case Type::Number:
    case Type::Integer:
        return describeRange(parameter);
    case Type::Choice: {
        QStringList ids;
        for (const Choice& choice : parameter.choices) {
            ids << choice.id;
        }
        return ParameterText::tr("one of %1").arg(ids.join(u", "));
    }
    case Type::Toggle:
        return ParameterText::tr("true or false");
    case Type::Nodes:
        return ParameterText::tr("nodes by their left and right turns, such as root or L,RL");
    case Type::Rows:
        return ParameterText::tr("row numbers from 0, such as 0,7");
    case Type::Points:
        return ParameterText::tr("points as row:x:y, such as 3:0.5:1.2");
    case Type::Case:
        return ParameterText::tr("values as column=value, such as Years=5,Hits=120");
    case Type::Column:
    case Type::Columns:
        break;
    }
    return ParameterText::tr("names of columns");
}

QString refusal(const Parameter& parameter, const QString& name, const QString& text) {
    return ParameterText::tr("%1 cannot be “%2”: it takes %3.").arg(name, text, describeValues(parameter));
}

} // namespace sentei::ui
