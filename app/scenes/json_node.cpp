#include "app/scenes/json_node.h"

#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/scenes/json_limits.h"
#include "app/tables/table_limits.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <limits>

namespace sentei::app {
namespace {

QString withoutLongMiddle(const QString& text) {
    constexpr qsizetype kept = 250;
    return text.size() > 2 * kept ? text.first(kept) + u'…' + text.last(kept) : text;
}

} // namespace

JsonNode::JsonNode(QJsonValue value, QString file, QString place)
    : value_(std::move(value)), file_(std::move(file)), place_(std::move(place)) {}

QByteArray bytesOfFile(const QString& path, int mostMegabytes) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        throw UserError(App::tr("%1 is not a file that can be read.").arg(path));
    }
    if (file.size() > mostMegabytes * qint64{1'000'000}) {
        throw UserError(
            App::tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(mostMegabytes)));
    }
    return file.readAll();
}

JsonNode JsonNode::open(const QString& path, int newestFormat, int mostMegabytes) {
    return parse(bytesOfFile(path, mostMegabytes), path, newestFormat);
}

JsonNode JsonNode::parse(const QByteArray& bytes, const QString& path, int newestFormat) {
    checkJsonLimits(bytes, path);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw UserError(
            App::tr("%1 is damaged, or is not JSON in UTF-8. At line %2: %3.")
                .arg(path, QString::number(bytes.left(error.offset).count('\n') + 1), error.errorString()));
    }
    JsonNode top(document.object(), path, {});
    if (const int format = top["format"].integer(1, std::numeric_limits<int>::max()); format > newestFormat) {
        throw UserError(App::tr("%1 has format %2, from a newer Sentei. This version reads up to format %3.")
                            .arg(path, QString::number(format), QString::number(newestFormat)));
    }
    return top;
}

void JsonNode::fail(const QString& reason) const {
    // Both may quote the file, at a length that no banner could show.
    throw UserError(App::tr("%1 is damaged at %2: %3")
                        .arg(file_, place_.isEmpty() ? QStringLiteral("/") : withoutLongMiddle(place_),
                             withoutLongMiddle(reason)));
}

void JsonNode::expect(QJsonValue::Type type, const QString& reason) const {
    if (value_.type() != type) {
        fail(reason);
    }
}

JsonNode JsonNode::operator[](const QString& key) const {
    return {value_[key], file_, place_ + u'/' + key};
}

double JsonNode::number() const {
    expect(QJsonValue::Double, App::tr("A number is needed."));
    return value_.toDouble();
}

int JsonNode::integer(int least, int most) const {
    const double whole = number();
    if (whole != std::round(whole) || whole < least || whole > most) {
        fail(App::tr("A whole number from %1 to %2 is needed.").arg(least).arg(most));
    }
    return static_cast<int>(whole);
}

bool JsonNode::flag() const {
    expect(QJsonValue::Bool, App::tr("true or false is needed."));
    return value_.toBool();
}

QString JsonNode::text() const {
    expect(QJsonValue::String, App::tr("Text is needed."));
    return value_.toString();
}

LocalText JsonNode::localText() const {
    if (!isAbsent() && !value_.isObject()) {
        return {{{QString(), text()}}};
    }
    LocalText local;
    for (const QString& code : keys()) {
        local.byLanguage[code] = (*this)[code].text();
    }
    return local;
}

QStringList JsonNode::texts() const {
    QStringList all;
    for (const JsonNode& item : items(maxRows)) {
        all << item.text();
    }
    return all;
}

std::vector<JsonNode> JsonNode::items(int most) const {
    if (!isAbsent()) {
        expect(QJsonValue::Array, App::tr("A list is needed."));
    }
    const QJsonArray array = value_.toArray();
    if (array.size() > most) {
        fail(App::tr("The list is longer than the limit of %1.").arg(most));
    }
    std::vector<JsonNode> all;
    for (const QJsonValue item : array) {
        all.push_back({item, file_, place_ + u'/' + QString::number(all.size())});
    }
    return all;
}

QStringList JsonNode::keys() const {
    if (!isAbsent()) {
        expect(QJsonValue::Object, App::tr("An object is needed."));
    }
    return value_.toObject().keys();
}

void JsonNode::allowOnly(const QStringList& known) const {
    for (const QString& key : keys()) {
        if (!known.contains(key)) {
            (*this)[key].fail(App::tr("The keys here are %1.").arg(known.join(u", ")));
        }
    }
}

QJsonValue toJson(const LocalText& local) {
    if (local.byLanguage.empty() || local.byLanguage.contains({})) {
        return local.text();
    }
    QJsonObject json;
    for (const auto& [code, text] : local.byLanguage) {
        json[code] = text;
    }
    return json;
}

} // namespace sentei::app
