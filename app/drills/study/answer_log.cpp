#include "app/drills/study/answer_log.h"

#include "app/common/user_error.h"
#include "app/drills/study/history_json.h"

#include <QDir>
#include <QSet>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QTimeZone>
#include <QUuid>

#include <algorithm>
#include <array>

namespace sentei::study {
namespace {

using Cause = LogFault::Cause;

constexpr int schemaVersion = 3;

/// A column that the first schema lacks, and what it holds for the answers from before it.
struct AddedColumn {
    int schema;
    const char* name;
    const char* type;
    const char* earlier;
};

constexpr std::array<AddedColumn, 8> addedColumns{{{2, "version", "INTEGER NOT NULL", "1"},
                                                   {3, "part", "INTEGER NOT NULL", "1"},
                                                   {3, "parts", "INTEGER NOT NULL", "1"},
                                                   {3, "marks", "INTEGER NOT NULL", "1"},
                                                   {3, "follows_slip", "INTEGER NOT NULL", "0"},
                                                   {3, "hints", "INTEGER NOT NULL", "0"},
                                                   {3, "mock", "TEXT", "NULL"},
                                                   {3, "difficulty", "TEXT", "NULL"}}};

Cause causeOf(const QSqlError& error) {
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case 5: // SQLITE_BUSY
        return Cause::Locked;
    case 1:  // SQLITE_ERROR: a table or column is missing
    case 11: // SQLITE_CORRUPT
    case 26: // SQLITE_NOTADB
        return Cause::Damaged;
    default:
        return Cause::Unwritable;
    }
}

/// A connection for one job, so that each job sees the file as it now is. Its methods throw `LogFault`, and
/// an unfinished transaction is then rolled back.
class LogConnection {
public:
    explicit LogConnection(const QString& path) {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name_);
        database.setDatabaseName(path);
        // In ms: enough for another window's commit. Qt's own 5 s would stall this window.
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=50");
    }
    ~LogConnection() { QSqlDatabase::removeDatabase(name_); }
    Q_DISABLE_COPY_MOVE(LogConnection)

    std::vector<Attempt> read() const {
        run("BEGIN");
        std::vector<Attempt> attempts;
        if (const int schema = checkedSchema(); schema > 0) {
            QSqlQuery rows = run(selectionIn(schema) + " ORDER BY rowid");
            while (rows.next()) {
                attempts.push_back(
                    {rows.value(0).toString(),
                     QDateTime::fromMSecsSinceEpoch(rows.value(1).toLongLong(), QTimeZone::utc()),
                     rows.value(2).toString(), rows.value(3).toInt(), rows.value(4).toString(),
                     rows.value(5).toBool(), rows.value(6).toString(), rows.value(7).toInt(),
                     rows.value(8).toInt(), rows.value(9).toInt(), rows.value(10).toInt(),
                     rows.value(11).toBool(), rows.value(12).toInt(), rows.value(13).toString(),
                     rows.value(14).toString()});
            }
        }
        return attempts;
    }

    void write(const std::vector<Attempt>& attempts) const {
        run("BEGIN IMMEDIATE");
        const int schema = checkedSchema();
        if (schema < 1) {
            run("CREATE TABLE answers (id TEXT PRIMARY KEY NOT NULL, time INTEGER NOT NULL, "
                "kind TEXT NOT NULL, seed INTEGER NOT NULL, given TEXT, is_right INTEGER NOT NULL, "
                "mistake TEXT)");
        }
        for (const AddedColumn& column : addedColumns) {
            if (schema < column.schema) {
                run(QStringLiteral("ALTER TABLE answers ADD COLUMN %1 %2 DEFAULT %3")
                        .arg(column.name, column.type, column.earlier));
            }
        }
        if (schema < schemaVersion) {
            run(QStringLiteral("PRAGMA user_version = %1").arg(schemaVersion));
        }
        for (const Attempt& attempt : attempts) {
            run("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
                {attempt.id, attempt.time.toMSecsSinceEpoch(), attempt.kind, attempt.seed, attempt.given,
                 attempt.isRight, attempt.mistake, attempt.version, attempt.part, attempt.parts,
                 attempt.marks, attempt.followsOwnSlip, attempt.hints, attempt.mock, attempt.difficulty});
        }
        run("COMMIT");
    }

private:
    QSqlQuery run(const QString& statement, const QVariantList& values = {}) const {
        const QSqlDatabase database = QSqlDatabase::database(name_, false);
        if (!database.isOpen() && !QSqlDatabase(database).open()) {
            throw LogFault{Cause::Unwritable};
        }
        QSqlQuery query(database);
        query.setForwardOnly(true);
        const bool isPrepared = query.prepare(statement);
        for (const QVariant& value : values) {
            query.addBindValue(value);
        }
        if (!isPrepared || !query.exec()) {
            throw LogFault{causeOf(query.lastError())};
        }
        return query;
    }

    QVariant valueOf(const QString& statement) const {
        QSqlQuery query = run(statement);
        return query.next() ? query.value(0) : QVariant();
    }

    static QString selectionIn(int schema) {
        QStringList columns{"id, time, kind, seed, given, is_right, mistake"};
        for (const AddedColumn& column : addedColumns) {
            columns << (schema < column.schema ? column.earlier : column.name);
        }
        return "SELECT " + columns.join(u", ") + " FROM answers";
    }

    /// 0 for an empty file. Throws for any that is not a sound history that this Sentei knows.
    int checkedSchema() const {
        const int version = valueOf("PRAGMA user_version").toInt();
        if (version > schemaVersion) {
            throw LogFault{Cause::Newer};
        }
        if (version == 0 && valueOf("SELECT count(*) FROM sqlite_master").toInt() == 0) {
            return 0;
        }
        if (version < 1 || valueOf("PRAGMA quick_check(1)").toString() != u"ok") {
            throw LogFault{Cause::Damaged};
        }
        run(selectionIn(version) + " LIMIT 0");
        return version;
    }

    QString name_ = QUuid::createUuid().toString();
};

/// Answers that came while the history was locked. They wait beside it, in a file for each occasion.
struct Waiting {
    QStringList files;
    std::vector<Attempt> attempts;
};

QDir waitingFolder(const QString& history) {
    return {history + ".waiting"};
}

Waiting waitingBeside(const QString& history) {
    Waiting waiting;
    for (const QFileInfo& file : waitingFolder(history).entryInfoList({"*.json"}, QDir::Files)) {
        try {
            std::ranges::move(readHistory(file.filePath()), std::back_inserter(waiting.attempts));
            waiting.files << file.filePath();
        } catch (const app::UserError&) {
            // Another window has just taken it in, or it is not ours to remove.
            continue;
        }
    }
    return waiting;
}

/// As far as can be told without writing, and so before there is an answer to lose.
bool seemsWritable(const QFileInfo& file) {
    return QDir().mkpath(file.absolutePath()) && QFileInfo(file.absolutePath()).isWritable() &&
           (!file.exists() || file.isWritable());
}

} // namespace

AnswerLog::AnswerLog(QString path) : path_(std::move(path)) {}

void AnswerLog::setAside() {
    fault_.reset();
    if (unsaved_.empty()) {
        return;
    }
    try {
        const QDir folder = waitingFolder(path_);
        QDir().mkpath(folder.path());
        writeHistory(folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"), unsaved_);
        unsaved_.clear();
    } catch (const app::UserError&) {
        fault_ = LogFault{Cause::Unwritable};
    }
}

std::vector<Attempt> AnswerLog::read() {
    // These first: another window may move them into the history meanwhile.
    const Waiting waiting = waitingBeside(path_);
    std::vector<Attempt> attempts;
    try {
        if (QFileInfo::exists(path_)) {
            attempts = LogConnection(path_).read();
        }
        fault_ = seemsWritable(QFileInfo(path_)) ? std::nullopt : std::optional(LogFault{Cause::Unwritable});
    } catch (const LogFault& fault) {
        fault_ = fault;
    }
    if (isLocked()) {
        attempts = lastKnown_;
    }
    attempts.insert(attempts.end(), waiting.attempts.begin(), waiting.attempts.end());
    attempts.insert(attempts.end(), unsaved_.begin(), unsaved_.end());
    if (!fault_) {
        setAside();
    }
    QSet<QString> seen;
    std::erase_if(attempts, [&seen](const Attempt& attempt) {
        const bool isRepeat = seen.contains(attempt.id);
        seen << attempt.id;
        return isRepeat;
    });
    std::ranges::stable_sort(attempts, {},
                             [](const Attempt& attempt) { return attempt.time.toMSecsSinceEpoch(); });
    lastKnown_ = attempts;
    return attempts;
}

void AnswerLog::append(const std::vector<Attempt>& attempts) {
    unsaved_.insert(unsaved_.end(), attempts.begin(), attempts.end());
    lastKnown_.insert(lastKnown_.end(), attempts.begin(), attempts.end());
    Waiting waiting = waitingBeside(path_);
    waiting.attempts.insert(waiting.attempts.end(), unsaved_.begin(), unsaved_.end());
    try {
        QDir().mkpath(QFileInfo(path_).absolutePath());
        LogConnection(path_).write(waiting.attempts);
        for (const QString& file : waiting.files) {
            QFile::remove(file);
        }
        unsaved_.clear();
        fault_.reset();
    } catch (const LogFault& fault) {
        fault_ = fault;
    }
    if (isLocked()) {
        setAside();
    }
}

QString AnswerLog::problem() const {
    if (!fault_) {
        return {};
    }
    const QString file = QDir::toNativeSeparators(path_);
    if (isLocked()) {
        return tr("Another program has locked the history %1, so it cannot be read just now. New answers are still kept.")
            .arg(file);
    }
    if (fault_->cause == Cause::Damaged) {
        return tr("Nothing is saved: the history %1 is damaged, and has been left as it is. Move it away to start a new one.")
            .arg(file);
    }
    if (fault_->cause == Cause::Newer) {
        return tr("Nothing is saved: the history %1 is from a newer Sentei, and has been left as it is.")
            .arg(file);
    }
    return tr("Nothing is saved: the history %1 cannot be written. Export your answers to keep them.")
        .arg(file);
}

} // namespace sentei::study
