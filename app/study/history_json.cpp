#include "app/study/history_json.h"

#include "app/files/save_file.h"
#include "app/scenes/json_node.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>

namespace sentei::study {
namespace {

constexpr int historyFormat = 1;

class HistoryReader {
    Q_DECLARE_TR_FUNCTIONS(HistoryReader)

public:
    static std::vector<Attempt> attemptsIn(const app::JsonNode& top) {
        constexpr int mostAnswers = 500'000;
        if (top["answers"].isAbsent()) {
            top.fail(tr("This is not a study history: it has no list of answers."));
        }
        std::vector<Attempt> attempts;
        for (const app::JsonNode& node : top["answers"].items(mostAnswers)) {
            attempts.push_back({nameIn(node["id"]), timeIn(node["time"]), nameIn(node["kind"]),
                                node["seed"].integer(0, std::numeric_limits<int>::max()),
                                node["given"].text(), node["right"].flag(), node["mistake"].optionalText()});
        }
        return attempts;
    }

private:
    static QString nameIn(const app::JsonNode& node) {
        if (node.text().isEmpty()) {
            node.fail(tr("This text cannot be empty."));
        }
        return node.text();
    }

    static QDateTime timeIn(const app::JsonNode& node) {
        const QDateTime time = QDateTime::fromString(node.text(), Qt::ISODateWithMs);
        if (!time.isValid()) {
            node.fail(tr("A time such as 2026-04-01T09:30:00Z is needed."));
        }
        return time.toUTC();
    }
};

} // namespace

void writeHistory(const QString& path, const std::vector<Attempt>& attempts) {
    QJsonArray answers;
    for (const Attempt& attempt : attempts) {
        answers << QJsonObject{
            {"id", attempt.id},          {"time", attempt.time.toUTC().toString(Qt::ISODateWithMs)},
            {"kind", attempt.kind},      {"seed", attempt.seed},
            {"given", attempt.given},    {"right", attempt.isRight},
            {"mistake", attempt.mistake}};
    }
    app::saveFile(path, QJsonDocument(QJsonObject{{"format", historyFormat}, {"answers", answers}}).toJson());
}

std::vector<Attempt> readHistory(const QString& path) {
    constexpr int mostMegabytes = 150;
    return HistoryReader::attemptsIn(app::JsonNode::open(path, historyFormat, mostMegabytes));
}

} // namespace sentei::study
