#include "app/cli/shell.h"

#include "app/cli/progress_line.h"
#include "app/cli/text_table.h"
#include "app/common/language.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <map>
#include <new>
#include <ostream>

namespace sentei::app {
namespace {

QStringList wordsOf(const CommandEntry& entry) {
    return QString::fromLatin1(entry.name).split(u' ', Qt::SkipEmptyParts);
}

/// As in `sentei --lang ja show`: the options that every command takes may come before its name.
QStringList withCommandFirst(const QStringList& arguments) {
    qsizetype at = 0;
    while (arguments.value(at) == u"--json" || arguments.value(at).startsWith(u"--lang")) {
        at += arguments[at] == u"--lang" ? 2 : 1;
    }
    for (const CommandEntry& entry : commands()) {
        if (const QStringList words = wordsOf(entry);
            !words.isEmpty() && arguments.mid(at, words.size()) == words) {
            return words + arguments.first(at) + arguments.sliced(at + words.size());
        }
    }
    return arguments;
}

/// From the arguments to a command that is ready to run.
class Shell {
public:
    explicit Shell(const QStringList& arguments) : arguments_(withCommandFirst(arguments)) {
        const QString first = arguments_.value(0);
        for (const CommandEntry& entry : commands()) {
            const QStringList words = wordsOf(entry);
            if (words.size() > 1 && words.front() == first) {
                siblings_ << words.back();
            }
            if (arguments_.mid(0, words.size()) == words &&
                (!entry_ || words.size() > wordsOf(*entry_).size())) {
                entry_ = &entry;
            }
        }
        // "sentei fit" is half a command, not a file for the window.
        if (entry_ && wordsOf(*entry_).isEmpty() && !siblings_.isEmpty()) {
            entry_ = nullptr;
        }
        parse();
    }

    const QCommandLineParser& parser() const { return parser_; }

    void adoptLanguage() const {
        const QString asked = parser_.value(QStringLiteral("lang"));
        setLanguage(asked.isEmpty() ? systemLanguage() : asked);
    }

    Needs needs() const {
        return entry_ && usageError().isEmpty() && !onlyPrints() ? entry_->needs : Needs::Core;
    }

    void run(const Invocation& call) const {
        if (call.has(QStringLiteral("version"))) {
            call.print(QStringLiteral("sentei " SENTEI_VERSION));
        } else if (onlyPrints()) {
            call.print(helpText());
        } else if (const QString error = usageError(); !error.isEmpty()) {
            throw UserError(error + u'\n' + App::tr("“%1 --help” says more.").arg(commandName()));
        } else {
            call.choiceIndex(QStringLiteral("lang"), {QStringLiteral("en"), QStringLiteral("ja")});
            command_.run(call);
        }
    }

    static QString withRemedy(const UserError& error) {
        static const std::map<Remedy, QString> options{
            {Remedy::Encoding, "--encoding NAME"},      {Remedy::Separator, "--separator C, --header-row N"},
            {Remedy::Decimal, "--decimal point|comma"}, {Remedy::HeaderLine, "--header-row N"},
            {Remedy::Gaps, "--na A,B, --ignore A,B"},   {Remedy::Target, "--target COL"},
            {Remedy::DateOrder, "--date-order dmy|mdy"}};
        const auto option = options.find(error.remedy());
        return option == options.end() ? error.message()
                                       : error.message() + u'\n' + App::tr("See %1.").arg(option->second);
    }

private:
    void parse() {
        if (entry_) {
            command_ = entry_->make();
        }
        parser_.addOptions(command_.options);
        parser_.addOptions({{"json", App::tr("Print JSON instead of text.")},
                            {"lang", App::tr("The language of messages."), "en|ja"},
                            {{"h", "help"}, App::tr("Show this help.")},
                            {"version", App::tr("Show the version.")}});
        const qsizetype wordCount = entry_ ? wordsOf(*entry_).size() : 0;
        isParsed_ = parser_.parse(QStringList(commandName()) + arguments_.mid(wordCount));
    }

    QString commandName() const {
        return (QStringLiteral("sentei ") + QString::fromLatin1(entry_ ? entry_->name : "")).trimmed();
    }

    bool onlyPrints() const { return parser_.isSet("help") || parser_.isSet("version"); }

    QString usageError() const {
        if (!entry_) {
            return App::tr("“%1” must be followed by one of: %2.")
                .arg(arguments_.front(), siblings_.join(QStringLiteral(", ")));
        }
        if (!isParsed_) {
            return parser_.errorText();
        }
        const QStringList given = parser_.positionalArguments();
        const int most = command_.argument.isEmpty() ? 0 : 1;
        if (given.size() > most && wordsOf(*entry_).isEmpty()) {
            return App::tr("“%1” is not a command, and the window takes only one file.").arg(given.front());
        }
        if (given.size() > most && !command_.argument.endsWith(u"...")) {
            return App::tr("“%1” is one argument too many.").arg(given[most]);
        }
        if (given.size() < most && !command_.argument.startsWith(u'[')) {
            return App::tr("%1 is missing.").arg(command_.argument);
        }
        return {};
    }

    QString helpText() const {
        // Qt's own first line names the program by its path, and lacks the command.
        QString help =
            App::tr("Usage: %1 [OPTIONS]").arg((commandName() + u' ' + command_.argument).trimmed()) + u'\n' +
            (entry_ ? command_.summary + u'\n' : QString()) + parser_.helpText().section(u'\n', 1);
        if (!entry_ || wordsOf(*entry_).isEmpty()) {
            QList<QStringList> rows;
            for (const CommandEntry& entry : commands()) {
                if (const Command command = entry.make(); !wordsOf(entry).isEmpty()) {
                    rows.append(
                        {{}, QString::fromLatin1(entry.name) + u' ' + command.argument, command.summary});
                }
            }
            help += u'\n' + App::tr("Commands, each with its own --help:") + u'\n' + textTable(rows, 3);
        }
        return help;
    }

    QStringList arguments_;
    /// Null for half a command. Anything else is at least the window's, which has no name.
    const CommandEntry* entry_ = nullptr;
    /// The second words of the commands that start with the first argument.
    QStringList siblings_;
    Command command_;
    QCommandLineParser parser_;
    bool isParsed_ = false;
};

} // namespace

Needs needsOf(const QStringList& arguments) {
    return Shell(arguments).needs();
}

QString noDisplayMessage() {
    Shell(QCoreApplication::arguments().mid(1)).adoptLanguage();
    return App::tr(
        "There is no display for the window. “sentei show LAB” needs none, and “sentei --help” lists the commands.");
}

int runCommandLine(const QStringList& arguments, const Console& console) {
    // The options' own help is translated, so the arguments are parsed again once the language is set.
    Shell(arguments).adoptLanguage();

    const Shell shell(arguments);
    const auto progress = console.errIsTerminal && shell.needs() != Needs::Display
                              ? std::make_unique<ProgressLine>(console.err)
                              : nullptr;
    const Invocation call(shell.parser(), console, progress.get());
    const auto fail = [&](const QString& message, int status) {
        call.notice(QStringLiteral("sentei: ") + message);
        return status;
    };
    try {
        shell.run(call);
        return 0;
    } catch (const UserError& error) {
        return fail(Shell::withRemedy(error), 2);
    } catch (const std::bad_alloc&) {
        return fail(App::tr("There is not enough memory."), 1);
    } catch (const std::exception& error) {
        return fail(QString::fromUtf8(error.what()), 1);
    }
}

} // namespace sentei::app
