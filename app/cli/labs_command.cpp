#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/labs/catalogue.h"
#include "app/scenes/value_json.h"
#include "widgets/model/parameter_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sentei::app {
namespace {

QJsonObject parameterJson(const ui::Parameter& parameter) {
    using Type = ui::Parameter::Type;
    static const std::map<Type, QString> typeIds{{Type::Number, "number"}, {Type::Integer, "integer"},
                                                 {Type::Choice, "choice"}, {Type::Toggle, "toggle"},
                                                 {Type::Column, "column"}, {Type::Columns, "columns"},
                                                 {Type::Nodes, "nodes"},   {Type::Rows, "rows"},
                                                 {Type::Points, "points"}, {Type::Case, "case"}};
    QJsonObject json{{"id", parameter.id},
                     {"type", typeIds.at(parameter.type)},
                     {"label", parameter.label},
                     {"help", parameter.help},
                     {"default", toJson(parameter.initial)}};
    if (parameter.type == Type::Number || parameter.type == Type::Integer) {
        json["min"] = parameter.takesZero ? 0 : parameter.minimum;
        json["max"] = parameter.maximum;
    }
    if (parameter.type == Type::Choice) {
        QJsonArray ids;
        for (const ui::Choice& choice : parameter.choices) {
            ids << choice.id;
        }
        json["choices"] = ids;
    }
    return json;
}

void listLabs(const Invocation& call) {
    QJsonArray all;
    QStringList text;
    for (const labs::Lab& lab : labs::allLabs()) {
        QJsonArray parameters;
        QList<QStringList> rows;
        for (const labs::Setting& setting : lab.settings) {
            const ui::Parameter& parameter = setting.parameter;
            parameters << parameterJson(parameter);
            rows.append({{}, parameter.id, ui::valueText(parameter.initial), ui::describeValues(parameter)});
        }
        all << QJsonObject{
            {"id", lab.id}, {"title", lab.title}, {"question", lab.question}, {"params", parameters}};
        text << lab.id + ": " + lab.title + " — " + lab.question + u'\n' + textTable(rows, 4);
    }
    if (call.wantsJson()) {
        call.printJson({{"labs", all}});
    } else {
        call.print(text.join(u'\n'));
    }
}

} // namespace

Command labsCommand() {
    return {.summary = App::tr("List the labs, with their parameters."), .run = listLabs};
}

} // namespace sentei::app
