#pragma once

#include <QString>
#include <QStringList>

#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <limits>
#include <optional>
#include <utility>

class QCommandLineParser;
class QJsonObject;

namespace sentei::app {

class ProgressLine;

/// Where a command writes, in UTF-8.
struct Console {
    std::ostream& out;
    std::ostream& err;
    /// Progress is shown only on a terminal.
    bool errIsTerminal = false;
};

/// One run of a command: its parsed arguments and its output. Options are named without their dashes.
/// A reader gives nothing for an absent option, and throws `UserError` for a wrong value.
class Invocation {
public:
    /// `progress` is null where none is shown.
    Invocation(const QCommandLineParser& parser, const Console& console, ProgressLine* progress = nullptr)
        : parser_(parser), console_(console), progress_(progress) {}

    /// The FILE, NAME or LAB after the command; empty where it is optional and absent.
    QString argument() const;
    /// All of them, for a command that takes several.
    QStringList arguments() const;
    bool has(const QString& option) const;
    bool wantsJson() const { return has(QStringLiteral("json")); }

    /// The last value given.
    std::optional<QString> text(const QString& option) const;
    /// Every value of an option that may be repeated.
    QStringList values(const QString& option) const;
    /// `values`, split at commas.
    QStringList list(const QString& option) const;
    std::optional<int> integer(const QString& option, int min,
                               int max = std::numeric_limits<int>::max()) const;
    /// Always finite. `words` are other values, such as "cv", that the caller has looked for already:
    /// the error lists them.
    std::optional<double> number(const QString& option, double min,
                                 double max = std::numeric_limits<double>::infinity(),
                                 const QStringList& words = {}) const;
    /// The value of `--seed`.
    std::optional<std::uint64_t> seed() const;

    /// `choice<Impurity>("impurity", {{"gini", Impurity::Gini}, …})`
    template <typename Value>
    std::optional<Value> choice(const QString& option,
                                std::initializer_list<std::pair<const char*, Value>> choices) const {
        QStringList ids;
        for (const auto& entry : choices) {
            ids << QString::fromLatin1(entry.first);
        }
        const std::optional<int> index = choiceIndex(option, ids);
        return index ? std::optional(choices.begin()[*index].second) : std::nullopt;
    }
    std::optional<int> choiceIndex(const QString& option, const QStringList& ids) const;

    /// To standard output, ending the line if `text` does not.
    void print(const QString& text) const;
    /// In full precision; NaN and infinities become null.
    void printJson(const QJsonObject& object) const;
    /// To standard error.
    void notice(const QString& message) const;
    void notices(const QStringList& messages) const;
    /// Names the present step on a terminal, with its share of 0 to 1. Any thread may call it.
    void progress(const QString& label, double share) const;

private:
    const QCommandLineParser& parser_;
    Console console_;
    ProgressLine* progress_;
};

} // namespace sentei::app
