#include "app/cli/table_options.h"

#include "app/cli/column_options.h"
#include "app/common/translation.h"
#include "app/tables/reading/open_dataset.h"

namespace sentei::app {
namespace {

std::optional<char> separatorOf(const Invocation& call) {
    const std::optional<QString> typed = call.text("separator");
    if (!typed) {
        return std::nullopt;
    }
    if (*typed == u"spaces") {
        return runsOfSpaces;
    }
    const std::map<QString, QString> spelt{{"tab", "\t"}, {"\\t", "\t"}, {"comma", ","}, {"semicolon", ";"}};
    const QByteArray bytes = (spelt.contains(*typed) ? spelt.at(*typed) : *typed).toUtf8();
    if (bytes.size() != 1 || QByteArray("\"\r\n").contains(bytes)) {
        throw UserError(
            App::tr("--separator takes “tab”, “spaces” or one ASCII character other than a quote, not “%1”.")
                .arg(*typed));
    }
    return bytes.front();
}

} // namespace

QList<QCommandLineOption> tableOptions() {
    const QList<QCommandLineOption> reading{
        {"encoding", App::tr("The file’s encoding: utf-8 (default), shift_jis, utf-16, windows-1252…"),
         "NAME"},
        {"separator", App::tr("The character between cells, “tab”, or “spaces” for aligned columns."), "C"},
        {"decimal", App::tr("The decimal mark: a point or a comma."), "C"},
        {"date-order", App::tr("Whether dates such as 01/02/2030 have the day or the month first."),
         "dmy|mdy"},
        {"header-row", App::tr("The line that holds the columns’ names; 0 for none."), "N"},
        {"sheet", App::tr("A workbook’s sheet (default: the one with the columns named, or the largest)."),
         "NAME|N"},
        {"na", App::tr("The spellings of a gap, in place of NA, N/A, #N/A, NaN, null, ? and -."), "A,B"}};
    return reading + deriveAndRolesOptions();
}

ReadOptions readOptionsOf(const Invocation& call) {
    ReadOptions options;
    options.encoding = call.text("encoding").value_or(options.encoding);
    options.separator = separatorOf(call);
    options.decimal = call.choice<DecimalMark>("decimal", {{".", DecimalMark::Point},
                                                           {",", DecimalMark::Comma},
                                                           {"point", DecimalMark::Point},
                                                           {"comma", DecimalMark::Comma}})
                          .value_or(DecimalMark::Unknown);
    options.dateOrder =
        call.choice<DateOrder>("date-order", {{"dmy", DateOrder::DayFirst}, {"mdy", DateOrder::MonthFirst}})
            .value_or(DateOrder::Unknown);
    options.headerLine = call.integer("header-row", 0);
    options.sheet = call.text("sheet").value_or(QString());
    if (call.has("na")) {
        options.gaps = call.list("na");
    }
    options.wantedNames = namesAskedOfFile(call);
    return options;
}

DatasetPtr openWithNotices(const Invocation& call, const QString& fileOrName, const ReadOptions& options) {
    const QString label = App::tr("Reading %1").arg(fileOrName);
    DatasetPtr dataset =
        openDataset(fileOrName, options, {.report = [&](double share) { call.progress(label, share); }});
    call.notices(dataset->notices);
    if (!options.sheet.isEmpty() && !options.like && dataset->layout.format != TableFormat::Workbook) {
        call.notice(App::tr("%1 is no workbook, so --sheet does not apply to it.").arg(dataset->name));
    }
    if (dataset->layout.headerLine == 0 && !options.headerLine) {
        call.notice(App::tr("If a line does hold the names, give it with --header-row."));
    }
    for (const Doubt& doubt : dataset->doubts) {
        call.notice(doubt.message);
        call.notice(
            doubt.remedy == Remedy::Gaps
                ? App::tr("If so, give --na %1, and list there the file’s other spellings of a gap too.")
                      .arg(doubt.spelling)
                : App::tr("To read them as dates, give --date-order dmy or --date-order mdy."));
    }
    return dataset;
}

} // namespace sentei::app
