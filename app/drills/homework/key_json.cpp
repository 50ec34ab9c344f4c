#include "app/drills/homework/key_json.h"

#include "app/common/user_error.h"
#include "app/scenes/json_node.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <limits>

namespace sentei::homework {
namespace {

using app::JsonNode;
using drills::Part;
using ui::GridRow;

constexpr int keyFormat = 1;
constexpr int mostPageMegabytes = 50;
constexpr int mostKeyMegabytes = 5;
constexpr int mostLettered = 26;
constexpr int mostInList = 2000;
constexpr int mostPartMarks = 100;
constexpr int largestInt = std::numeric_limits<int>::max();
// The key is not compressed, so reading it never takes more than the file's own size.
constexpr QByteArrayView keyOpening = R"(<script id="key" type="text/plain">)";

template <typename Items, typename Write>
QJsonArray arrayOf(const Items& items, Write write) {
    QJsonArray array;
    std::ranges::transform(items, std::back_inserter(array), write);
    return array;
}

template <typename Read>
auto listIn(const JsonNode& node, int least, int most, Read read) {
    std::vector<std::invoke_result_t<Read, const JsonNode&>> list;
    std::ranges::transform(node.items(most), std::back_inserter(list), read);
    if (std::ssize(list) < least) {
        node.fail(tr("The list is empty."));
    }
    return list;
}

QJsonObject tableJson(const ui::Figure& figure) {
    const auto rowJson = [](const ui::GridRow& row) {
        QJsonArray strong;
        for (int column = 0; const ui::Cell& cell : row.cells) {
            if (cell.fill || cell.style.emphasis == ui::Emphasis::Strong) {
                strong << column;
            }
            ++column;
        }
        return QJsonObject{{"kind", static_cast<int>(row.kind)},
                           {"cells", arrayOf(row.cells, &ui::Cell::text)},
                           {"strong", strong}};
    };
    const auto& grid = std::get<ui::Grid>(figure.content);
    return {
        {"title", figure.title}, {"text_columns", grid.textColumns}, {"rows", arrayOf(grid.rows, rowJson)}};
}

GridRow gridRowIn(const JsonNode& node) {
    constexpr int mostColumns = 100;
    ui::GridRow row{
        listIn(node["cells"], 0, mostColumns, [](const JsonNode& cell) { return ui::Cell{cell.text()}; }),
        static_cast<ui::GridRow::Kind>(node["kind"].integer(0, static_cast<int>(ui::GridRow::Kind::Line)))};
    for (const JsonNode& column : node["strong"].items(mostColumns)) {
        row.cells[column.integer(0, static_cast<int>(row.cells.size()) - 1)].style.emphasis =
            ui::Emphasis::Strong;
    }
    return row;
}

std::vector<ui::Figure> tablesIn(const JsonNode& list) {
    constexpr int mostTables = 6;
    constexpr int mostRows = 200;
    int count = 0;
    std::vector<ui::Figure> tables = listIn(list, 0, mostTables, [&](const JsonNode& node) {
        return ui::Figure{QString::number(++count), node["title"].text(),
                          ui::Grid{listIn(node["rows"], 1, mostRows, gridRowIn),
                                   node["text_columns"].integer(0, mostInList)}};
    });
    drills::arrangeFigures(tables);
    return tables;
}

QJsonObject partJson(const Part& part) {
    const drills::Question& question = part.question;
    QJsonObject json{{"marks", part.marks},
                     {"prompt", question.prompt},
                     {"tables", arrayOf(question.figures, tableJson)},
                     {"hints", QJsonArray::fromStringList(part.hints)},
                     {"solution", question.solution}};
    if (question.choices.empty()) {
        json["answer"] = question.answer;
        json["tolerance"] = question.tolerance;
        json["slips"] = arrayOf(question.slips, [](const drills::Slip& slip) {
            return QJsonObject{{"value", slip.value}, {"mistake", slip.mistake}};
        });
    } else {
        json["choices"] = arrayOf(question.choices, [](const drills::Option& choice) {
            return QJsonObject{{"text", choice.text}, {"mistake", choice.mistake}};
        });
    }
    return json;
}

Part partIn(const JsonNode& node) {
    drills::Question question{.prompt = node["prompt"].text(),
                              .figures = tablesIn(node["tables"]),
                              .solution = node["solution"].text()};
    question.choices = listIn(node["choices"], 0, mostLettered, [](const JsonNode& choice) {
        return drills::Option{choice["text"].text(), choice["mistake"].text()};
    });
    if (question.choices.empty()) {
        question.answer = node["answer"].number();
        question.tolerance = node["tolerance"].number();
        question.slips = listIn(node["slips"], 0, mostLettered, [](const JsonNode& slip) {
            return drills::Slip{slip["value"].number(), slip["mistake"].text()};
        });
    } else if (std::ranges::count(question.choices, QString(), &drills::Option::mistake) == 1) {
        question.form = drills::Form::Choice;
    } else {
        node["choices"].fail(tr("Exactly one choice must be right."));
    }
    return {question, node["marks"].integer(1, mostPartMarks), node["hints"].texts()};
}

QJsonObject taskJson(const Task& task) {
    const auto sequelJson = [](const Sequel& sequel) {
        return QJsonObject{{"part", sequel.part},
                           {"earlier_part", sequel.earlierPart},
                           {"mistake", sequel.mistake},
                           {"answer", sequel.answer},
                           {"tolerance", sequel.tolerance}};
    };
    return {{"kind", task.problem.kind},
            {"topic", task.problem.topic},
            {"version", task.version},
            {"seed", task.seed ? QJsonValue(*task.seed) : QJsonValue()},
            {"prompt", task.problem.prompt},
            {"tables", arrayOf(task.problem.figures, tableJson)},
            {"has_pictures", task.hasPictures},
            {"parts", arrayOf(task.problem.parts, partJson)},
            {"sequels", arrayOf(task.sequels, sequelJson)}};
}

Task taskIn(const JsonNode& node) {
    Task task{.problem = {node["kind"].text(), node["topic"].text(), node["prompt"].text(),
                          tablesIn(node["tables"]), listIn(node["parts"], 1, mostLettered, partIn)},
              .hasPictures = node["has_pictures"].flag(),
              .version = node["version"].integer(1, largestInt)};
    if (!node["seed"].isAbsent()) {
        task.seed = node["seed"].integer(0, largestInt);
    }
    for (Part& part : task.problem.parts) {
        part.question.kind = task.problem.kind;
        part.question.topic = task.problem.topic;
    }
    task.sequels = listIn(node["sequels"], 0, mostInList, [&](const JsonNode& sequel) {
        const int part = sequel["part"].integer(1, static_cast<int>(task.problem.parts.size()) - 1);
        return Sequel{part, sequel["earlier_part"].integer(0, part - 1), sequel["mistake"].text(),
                      sequel["answer"].number(), sequel["tolerance"].number()};
    });
    return task;
}

} // namespace

QString keyElement(const Homework& homework) {
    const QJsonArray mistakes = arrayOf(homework.mistakes, [](const auto& entry) {
        return QJsonObject{{"id", entry.first}, {"name", entry.second.name}, {"lab", entry.second.lab}};
    });
    const QJsonObject key{{"format", keyFormat},
                          {"id", homework.id},
                          {"tasks", arrayOf(homework.tasks, taskJson)},
                          {"mistakes", mistakes}};
    const QByteArray element =
        keyOpening.toByteArray() + QJsonDocument(key).toJson(QJsonDocument::Compact).toBase64() + "</script>";
    // Nothing is handed out that could not be marked.
    homeworkInPage(element, tr("The homework"));
    return QString::fromLatin1(element);
}

Homework homeworkInPage(const QByteArray& page, const QString& name) {
    const qsizetype opening = page.indexOf(keyOpening);
    const qsizetype start = opening + keyOpening.size();
    const qsizetype end = page.indexOf("</script>", start);
    if (opening < 0 || end < 0) {
        throw app::UserError(tr("%1 is not a homework page from Sentei, or is cut short.").arg(name));
    }
    if ((end - start) / 4 * 3 > mostKeyMegabytes * qsizetype{1'000'000}) {
        throw app::UserError(
            tr("%1 has a key larger than the limit of %2 MB.").arg(name, QString::number(mostKeyMegabytes)));
    }
    const JsonNode key =
        JsonNode::parse(QByteArray::fromBase64(page.sliced(start, end - start)), name, keyFormat);
    Homework homework{key["id"].text(), listIn(key["tasks"], 1, Homework::mostTasks, taskIn)};
    for (const JsonNode& mistake : key["mistakes"].items(mostInList)) {
        homework.mistakes[mistake["id"].text()] = {mistake["name"].text(), mistake["lab"].text()};
    }
    return homework;
}

Homework readHomework(const QString& path) {
    return homeworkInPage(app::bytesOfFile(path, mostPageMegabytes), path);
}

} // namespace sentei::homework
