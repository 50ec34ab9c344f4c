#pragma once

#include "app/scenes/local_text.h"

#include <QJsonValue>

#include <vector>

namespace sentei::app {

/// A place in a JSON file that a user may have written or damaged. Reading it as the wrong thing throws a
/// `UserError` that names the file and the place.
class JsonNode {
public:
    /// The file's top object, whose `format` must be from 1 to `newestFormat`.
    static JsonNode open(const QString& path, int newestFormat, int mostMegabytes);
    /// The same of JSON that came from the file at `path`.
    static JsonNode parse(const QByteArray& bytes, const QString& path, int newestFormat);

    JsonNode operator[](const QString& key) const;
    bool isAbsent() const { return value_.isUndefined() || value_.isNull(); }
    const QJsonValue& raw() const { return value_; }

    double number() const;
    int integer(int least, int most) const;
    bool flag() const;
    QString text() const;
    // These are empty where the node is absent.
    QString optionalText() const { return isAbsent() ? QString() : text(); }
    LocalText localText() const;
    QStringList texts() const;
    std::vector<JsonNode> items(int most) const;
    QStringList keys() const;

    /// A misspelt key would otherwise be ignored without a word.
    void allowOnly(const QStringList& known) const;
    [[noreturn]] void fail(const QString& reason) const;

private:
    JsonNode(QJsonValue value, QString file, QString place);
    void expect(QJsonValue::Type type, const QString& reason) const;

    QJsonValue value_;
    QString file_;
    QString place_;
};

/// Throws `UserError` unless it is a file that can be read, and within the limit.
QByteArray bytesOfFile(const QString& path, int mostMegabytes);

QJsonValue toJson(const LocalText& local);

} // namespace sentei::app
