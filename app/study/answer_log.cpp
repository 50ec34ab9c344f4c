#include "app/study/answer_log.h"

#include <QDir>
#include <QSet>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QTimeZone>
#include <QUuid>

#include <algorithm>

namespace sentei::study {
namespace {

using Cause = LogFault::Cause;

constexpr int schemaVersion = 1;

/// A connection for one job, so that each job sees the file as it now is. Its methods throw `LogFault`, and
/// an unfinished transaction is then rolled back.
class LogConnection {
public:
    explicit LogConnection(const QString& path) {
        QDir().mkpath(QFileInfo(path).absolutePath());
        QSqlDatabase::addDatabase("QSQLITE", name_).setDatabaseName(path);
    }
    ~LogConnection() { QSqlDatabase::removeDatabase(name_); }
    Q_DISABLE_COPY_MOVE(LogConnection)

    std::vector<Attempt> read() const {
        run("BEGIN");
        std::vector<Attempt> attempts;
        if (hasSchema()) {
            QSqlQuery rows =
                run("SELECT id, time, kind, seed, given, is_right, mistake FROM answers ORDER BY rowid");
            while (rows.next()) {
                attempts.push_back(
                    {rows.value(0).toString(),
                     QDateTime::fromMSecsSinceEpoch(rows.value(1).toLongLong(), QTimeZone::utc()),
                     rows.value(2).toString(), rows.value(3).toInt(), rows.value(4).toString(),
                     rows.value(5).toBool(), rows.value(6).toString()});
            }
        }
        return attempts;
    }

    void write(const std::vector<Attempt>& attempts) const {
        run("BEGIN IMMEDIATE");
        if (!hasSchema()) {
            run("CREATE TABLE answers (id TEXT PRIMARY KEY NOT NULL, time INTEGER NOT NULL, "
                "kind TEXT NOT NULL, seed INTEGER NOT NULL, given TEXT, is_right INTEGER NOT NULL, "
                "mistake TEXT)");
        }
        // Written every time: it shows whether the file can be written before there is an answer to lose.
        run(QStringLiteral("PRAGMA user_version = %1").arg(schemaVersion));
        for (const Attempt& attempt : attempts) {
            run("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
                {attempt.id, attempt.time.toMSecsSinceEpoch(), attempt.kind, attempt.seed, attempt.given,
                 attempt.isRight, attempt.mistake});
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
            // SQLITE_ERROR (a table or column is missing), SQLITE_CORRUPT and SQLITE_NOTADB.
            const bool isDamaged =
                QList{1, 11, 26}.contains(query.lastError().nativeErrorCode().toInt() & 0xff);
            throw LogFault{isDamaged ? Cause::Damaged : Cause::Unwritable};
        }
        return query;
    }

    QVariant valueOf(const QString& statement) const {
        QSqlQuery query = run(statement);
        return query.next() ? query.value(0) : QVariant();
    }

    /// False for an empty file. Throws for any that is not a sound history of this version.
    bool hasSchema() const {
        const int version = valueOf("PRAGMA user_version").toInt();
        if (version > schemaVersion) {
            throw LogFault{Cause::Newer};
        }
        if (version == 0 && valueOf("SELECT count(*) FROM sqlite_master").toInt() == 0) {
            return false;
        }
        if (version != schemaVersion || valueOf("PRAGMA quick_check(1)").toString() != u"ok") {
            throw LogFault{Cause::Damaged};
        }
        run("SELECT id, time, kind, seed, given, is_right, mistake FROM answers LIMIT 0");
        return true;
    }

    QString name_ = QUuid::createUuid().toString();
};

} // namespace

AnswerLog::AnswerLog(QString path) : path_(std::move(path)) {}

void AnswerLog::save() {
    try {
        LogConnection(path_).write(unsaved_);
        unsaved_.clear();
        fault_.reset();
    } catch (const LogFault& fault) {
        fault_ = fault;
    }
}

std::vector<Attempt> AnswerLog::read() {
    save();
    std::vector<Attempt> attempts;
    try {
        attempts = LogConnection(path_).read();
    } catch (const LogFault& fault) {
        fault_ = fault;
    }
    attempts.insert(attempts.end(), unsaved_.begin(), unsaved_.end());
    QSet<QString> seen;
    std::erase_if(attempts, [&seen](const Attempt& attempt) {
        const bool isRepeat = seen.contains(attempt.id);
        seen << attempt.id;
        return isRepeat;
    });
    std::ranges::stable_sort(attempts, {},
                             [](const Attempt& attempt) { return attempt.time.toMSecsSinceEpoch(); });
    return attempts;
}

void AnswerLog::append(const std::vector<Attempt>& attempts) {
    unsaved_.insert(unsaved_.end(), attempts.begin(), attempts.end());
    save();
}

QString AnswerLog::problem() const {
    if (!fault_) {
        return {};
    }
    const QString file = QDir::toNativeSeparators(path_);
    if (fault_->cause == Cause::Damaged) {
        return tr("Nothing is saved: the history %1 is damaged, and has been left as it is. Move it away to "
                  "start a new one.")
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
