#include "app/drills/homework/result_file.h"

#include "app/common/user_error.h"
#include "app/scenes/json_node.h"
#include "widgets/model/printable.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

#include <algorithm>

namespace sentei::homework {
namespace {

constexpr int resultFormat = 1;
constexpr int mostResultMegabytes = 1;

QString boundedText(const app::JsonNode& node, int longest) {
    QString text = node.text();
    if (text.size() > longest) {
        node.fail(tr("The text is longer than the limit of %1 characters.").arg(longest));
    }
    return text;
}

std::vector<app::JsonNode> exactItems(const app::JsonNode& node, std::size_t count) {
    std::vector<app::JsonNode> items = node.items(static_cast<int>(count));
    if (items.size() != count) {
        node.fail(tr("Some answers are missing from the list."));
    }
    return items;
}

} // namespace

QByteArray resultBytes(const Homework& homework, const Result& result) {
    QJsonArray answers;
    std::ranges::transform(result.answers, std::back_inserter(answers), QJsonArray::fromStringList);
    const QJsonObject json{
        {"answers", answers}, {"format", resultFormat}, {"homework", homework.id}, {"name", result.name}};
    QByteArray ascii;
    for (const QChar unit : QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact))) {
        ascii += unit <= u'~' ? QByteArray(1, unit.toLatin1())
                              : "\\u" + QByteArray::number(unit.unicode(), 16).rightJustified(4, '0');
    }
    return ascii + '\n';
}

Result resultIn(const QByteArray& bytes, const QString& path, const Homework& homework) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    text.remove(u'\r').remove(u'\n');
    const qsizetype start = text.indexOf(u'{');
    if (start < 0 || !text.contains(u"\"answers\"")) {
        throw app::UserError(tr("%1 is not a homework’s result.").arg(path));
    }
    const QString braced = text.mid(start, text.lastIndexOf(u'}') + 1 - start);
    const auto json = app::JsonNode::parse(braced.toUtf8(), path, resultFormat);
    if (json["homework"].text() != homework.id) {
        throw app::UserError(tr("%1 is the result of another homework.").arg(path));
    }
    Result result{ui::printable(boundedText(json["name"], Result::longestName)).simplified()};
    if (result.name.isEmpty()) {
        json["name"].fail(tr("The name is empty."));
    }
    for (const app::JsonNode& task : exactItems(json["answers"], homework.tasks.size())) {
        const std::size_t parts = homework.tasks[result.answers.size()].problem.parts.size();
        std::ranges::transform(
            exactItems(task, parts), std::back_inserter(result.answers.emplace_back()),
            [](const app::JsonNode& answer) { return boundedText(answer, Result::longestAnswer); });
    }
    return result;
}

Result readResult(const QString& path, const Homework& homework) {
    return resultIn(app::bytesOfFile(path, mostResultMegabytes), path, homework);
}

} // namespace sentei::homework
