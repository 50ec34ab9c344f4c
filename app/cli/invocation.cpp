#include "app/cli/invocation.h"

#include "app/cli/progress_line.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>

#include <cerrno>
#include <cmath>
#include <ostream>
#include <stdexcept>
#include <system_error>

namespace sentei::app {
namespace {

/// NFKC turns full-width digits into ASCII, but leaves the typographic minus.
QString plainDigits(const QString& typed) {
    return typed.normalized(QString::NormalizationForm_KC).replace(u'−', u'-');
}

void writeLines(std::ostream& stream, const QString& text) {
    QStringList lines = text.split(u'\n');
    if (lines.back().isEmpty()) {
        lines.removeLast();
    }
    for (const QString& line : lines) {
        stream << printable(line).toStdString() << '\n';
    }
}

/// Straight after the writing, while `errno` still holds the reason for a failure.
void flushResults(std::ostream& out) {
    if (!out.flush()) {
        const QString reason =
            QString::fromLocal8Bit(std::generic_category().message(errno == 0 ? EIO : errno));
        throw std::runtime_error(App::tr("The results could not be written: %1").arg(reason).toStdString());
    }
}

std::unique_lock<std::mutex> wayFor(ProgressLine* progress) {
    return progress == nullptr ? std::unique_lock<std::mutex>() : progress->makeWay();
}

} // namespace

QString Invocation::argument() const {
    return parser_.positionalArguments().value(0);
}

QStringList Invocation::arguments() const {
    return parser_.positionalArguments();
}

bool Invocation::has(const QString& option) const {
    return parser_.optionNames().contains(option);
}

std::optional<QString> Invocation::text(const QString& option) const {
    return has(option) ? std::optional(parser_.value(option)) : std::nullopt;
}

QStringList Invocation::values(const QString& option) const {
    return has(option) ? parser_.values(option) : QStringList();
}

QStringList Invocation::list(const QString& option) const {
    return values(option).join(u',').split(u',', Qt::SkipEmptyParts);
}

std::optional<int> Invocation::integer(const QString& option, int min, int max) const {
    const std::optional<QString> typed = text(option);
    if (!typed) {
        return std::nullopt;
    }
    bool isInteger = false;
    const qlonglong value = plainDigits(*typed).toLongLong(&isInteger);
    if (isInteger && value >= min && value <= max) {
        return static_cast<int>(value);
    }
    if (max == std::numeric_limits<int>::max() && value <= max) {
        throw UserError(App::tr("--%1 takes a whole number of at least %2, not “%3”.")
                            .arg(option, QString::number(min), *typed));
    }
    throw UserError(App::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                        .arg(option, QString::number(min), QString::number(max), *typed));
}

std::optional<double> Invocation::number(const QString& option, double min, double max,
                                         const QStringList& words) const {
    const std::optional<QString> typed = text(option);
    if (!typed) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double value = plainDigits(*typed).toDouble(&isNumber);
    if (isNumber && std::isfinite(value) && value >= min && value <= max) {
        return value;
    }
    QString message = std::isinf(max) ? App::tr("--%1 takes a number of at least %2, not “%3”.")
                                            .arg(option, QString::number(min), *typed)
                                      : App::tr("--%1 takes a number from %2 to %3, not “%4”.")
                                            .arg(option, QString::number(min), QString::number(max), *typed);
    if (!words.isEmpty()) {
        message += u' ' + App::tr("It also takes: %1.").arg(words.join(QStringLiteral(", ")));
    }
    throw UserError(message);
}

std::optional<std::uint64_t> Invocation::seed() const {
    const std::optional<QString> typed = text(QStringLiteral("seed"));
    if (!typed) {
        return std::nullopt;
    }
    bool isInteger = false;
    const std::uint64_t value = plainDigits(*typed).toULongLong(&isInteger);
    if (!isInteger) {
        throw UserError(App::tr("--seed takes a whole number from 0 to 2⁶⁴ − 1, not “%1”.").arg(*typed));
    }
    return value;
}

std::optional<int> Invocation::choiceIndex(const QString& option, const QStringList& ids) const {
    const std::optional<QString> typed = text(option);
    if (!typed) {
        return std::nullopt;
    }
    if (!ids.contains(*typed)) {
        throw UserError(App::tr("--%1 does not take “%2”. It takes: %3.")
                            .arg(option, *typed, ids.join(QStringLiteral(", "))));
    }
    return static_cast<int>(ids.indexOf(*typed));
}

void Invocation::print(const QString& text) const {
    const auto clear = wayFor(progress_);
    errno = 0;
    writeLines(console_.out, text);
    flushResults(console_.out);
}

void Invocation::printJson(const QJsonObject& object) const {
    const auto clear = wayFor(progress_);
    errno = 0;
    console_.out << QJsonDocument(object).toJson().toStdString();
    flushResults(console_.out);
}

void Invocation::notice(const QString& message) const {
    const auto clear = wayFor(progress_);
    writeLines(console_.err, message);
}

void Invocation::notices(const QStringList& messages) const {
    for (const QString& message : messages) {
        notice(message);
    }
}

void Invocation::progress(const QString& label, double share) const {
    if (progress_ != nullptr) {
        progress_->setStep(label, share);
    }
}

} // namespace sentei::app
