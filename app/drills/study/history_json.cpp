#include "app/drills/study/history_json.h"

#include "app/common/save_file.h"
#include "app/scenes/json_node.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <limits>

namespace sentei::study {
namespace {

constexpr int historyFormat = 3;

QString nameIn(const app::JsonNode& node) {
    if (node.text().isEmpty()) {
        node.fail(tr("This text cannot be empty."));
    }
    return node.text();
}

QDateTime timeIn(const app::JsonNode& node) {
    const QDateTime time = QDateTime::fromString(node.text(), Qt::ISODateWithMs);
    if (!time.isValid()) {
        node.fail(tr("A time such as 2026-04-01T09:30:00Z is needed."));
    }
    return time.toUTC();
}

/// What most answers lack is left out.
QJsonObject attemptJson(const Attempt& attempt) {
    QJsonObject object{
        {"id", attempt.id},           {"time", attempt.time.toUTC().toString(Qt::ISODateWithMs)},
        {"kind", attempt.kind},       {"seed", attempt.seed},
        {"given", attempt.given},     {"right", attempt.isRight},
        {"mistake", attempt.mistake}, {"version", attempt.version}};
    if (attempt.parts > 1 || attempt.marks > 1 || attempt.hints > 0) {
        object["part"] = QJsonObject{{"number", attempt.part},
                                     {"of", attempt.parts},
                                     {"marks", attempt.marks},
                                     {"follows_slip", attempt.followsOwnSlip},
                                     {"hints", attempt.hints}};
    }
    if (!attempt.mock.isEmpty()) {
        object["mock"] = QJsonObject{{"id", attempt.mock}, {"difficulty", attempt.difficulty}};
    }
    return object;
}

void readPartAndMock(const app::JsonNode& node, Attempt& attempt) {
    constexpr int most = 100;
    if (const app::JsonNode part = node["part"]; !part.isAbsent()) {
        attempt.parts = part["of"].integer(1, most);
        attempt.part = part["number"].integer(1, attempt.parts);
        attempt.marks = part["marks"].integer(1, most);
        attempt.followsOwnSlip = part["follows_slip"].flag();
        attempt.hints = part["hints"].integer(0, most);
    }
    if (const app::JsonNode mock = node["mock"]; !mock.isAbsent()) {
        attempt.mock = nameIn(mock["id"]);
        attempt.difficulty = mock["difficulty"].text();
    }
}

} // namespace

void writeHistory(const QString& path, const std::vector<Attempt>& attempts) {
    QJsonArray answers;
    std::ranges::transform(attempts, std::back_inserter(answers), attemptJson);
    app::saveFile(path, QJsonDocument(QJsonObject{{"format", historyFormat}, {"answers", answers}}).toJson());
}

std::vector<Attempt> readHistory(const QString& path) {
    constexpr int mostMegabytes = 150;
    constexpr int mostAnswers = 500'000;
    constexpr int largest = std::numeric_limits<int>::max();
    const app::JsonNode top = app::JsonNode::open(path, historyFormat, mostMegabytes);
    if (top["answers"].isAbsent()) {
        top.fail(tr("This is not a study history: it has no list of answers."));
    }
    // Format 1 was written while every kind had version 1.
    const bool hasVersions = top["format"].number() > 1;
    std::vector<Attempt> attempts;
    for (const app::JsonNode& node : top["answers"].items(mostAnswers)) {
        attempts.push_back({nameIn(node["id"]), timeIn(node["time"]), nameIn(node["kind"]),
                            node["seed"].integer(0, largest), node["given"].text(), node["right"].flag(),
                            node["mistake"].optionalText(),
                            hasVersions ? node["version"].integer(1, largest) : 1});
        readPartAndMock(node, attempts.back());
    }
    return attempts;
}

} // namespace sentei::study
