#include "app/export/scripts/data_code.h"

#include "app/common/translation.h"
#include "app/export/scripts/derived_code.h"
#include "app/export/scripts/plain_file.h"

#include <algorithm>
#include <functional>

namespace sentei::app {
namespace {

class DataCode {
public:
    DataCode(ScriptWriter& script, const ScriptData& data)
        : script_(script), data_(data), sample_(data.selection.sample), derived_(data),
          file_(findPlainFile(data)) {}

    void write(const QStringList& imports) {
        writeImports(imports);
        if (file_) {
            writeRows();
            writeConverters();
        } else {
            introduceInlineRows();
        }
        writeColumns();
        writeSplit();
    }

private:
    bool hasColumnThat(const std::function<bool(const Column&)>& holds) const {
        return holds(sample_.target) || std::ranges::any_of(sample_.features.columns, holds) ||
               std::ranges::any_of(derived_.inputs(), [&](const auto& input) { return holds(input.second); });
    }

    void writeImports(QStringList imports) {
        if (script_.isPython()) {
            imports.prepend("import numpy as np");
            if (file_) {
                if (!file_->dateFormats.empty()) {
                    imports.prepend("from datetime import datetime, timedelta");
                }
                imports.prepend(file_->isDecorated ? "import csv\nimport re" : "import csv");
            }
        }
        if (!imports.isEmpty()) {
            script_.code(imports.join(u'\n'));
        }
    }

    void writeRows() {
        script_.section(App::tr("Read the lines that hold the table."));
        script_.code(script_.pick("path = ", "path <- ") + script_.literal(file_->path));
        script_.code(script_
                         .pick(R"(with open(path, encoding="%1") as file:
    lines = file.readlines())",
                               R"(input <- file(path, encoding = "%1")
lines <- readLines(input, warn = FALSE)
close(input))")
                         .arg(file_->encoding));
        const bool skips = !file_->skippedLines.empty();
        if (skips) {
            QStringList lines;
            for (const int line : file_->skippedLines) {
                lines << QString::number(line);
            }
            script_.list(script_.pick("left_out = {", "left_out <- c("), lines, script_.pick("}", ")"));
        }
        const QString range =
            skips ? script_.pick("lines = [lines[n - 1] for n in range(%1, %2 + 1) if n not in left_out]",
                                 "lines <- lines[setdiff(%1:%2, left_out)]")
                  : script_.pick("lines = lines[%1 - 1 : %2]", "lines <- lines[%1:%2]");
        script_.code(range.arg(file_->firstLine).arg(file_->lastLine));
        script_.code(
            script_
                .pick(
                    R"(rows = [[cell.strip(" ") for cell in row] for row in csv.reader(lines, delimiter=%1)])",
                    R"(rows <- read.csv(text = lines, header = FALSE, sep = %1, colClasses = "character", na.strings = NULL)
rows[] <- lapply(rows, trimws, whitespace = " "))")
                .arg(script_.literal(QChar(file_->separator))));
        writeGaps();
    }

    void writeGaps() {
        if (file_->gaps.isEmpty()) {
            return;
        }
        QStringList spellings;
        for (const QString& spelling : file_->gaps) {
            spellings << script_.literal(spelling);
        }
        script_.list(script_.pick("gaps = {", "gaps <- c("), spellings, script_.pick("}", ")"));
        script_.code(R"(rows = [["" if cell in gaps else cell for cell in row] for row in rows])",
                     "rows[] <- lapply(rows, function(cells) replace(cells, cells %in% gaps, NA))");
        if (!file_->requiredFields.empty()) {
            script_.comment(App::tr("Drop the rows that lack a value which the model needs."));
            script_.list(script_.pick("needed = [", "needed <- c("), script_.positions(file_->requiredFields),
                         script_.pick("]", ")"));
            script_.code("rows = [row for row in rows if all(row[field] for field in needed)]",
                         "rows <- rows[complete.cases(rows[needed]), ]");
        }
    }

    void writeConverters() {
        QString cell = script_.pick("row[field]", "rows[[field]]");
        if (file_->isDecorated) {
            cell = script_.pick(R"(re.sub("%1", "", %2))", R"(gsub("%1", "", %2))")
                       .arg(file_->numberDecoration(), cell);
        }
        if (file_->hasDecimalComma) {
            cell = script_.pick(R"(%1.replace(",", "."))", R"(chartr(",", ".", %1))").arg(cell);
        }
        if (!file_->gaps.isEmpty() && script_.isPython()) {
            cell += R"( or "nan")";
        }
        script_.code(script_
                         .pick("\ndef numbers(field):\n    return np.array([float(%1) for row in rows])",
                               "\nnumbers <- function(field) as.numeric(%1)")
                         .arg(cell));
        if (hasColumnThat(&Column::isCategory)) {
            script_.code(
                "\ndef category(field):\n    return np.array([row[field] for row in rows])",
                R"(category <- function(field) factor(rows[[field]], sort(unique(rows[[field]]), method = "radix")))");
        }
        if (!file_->dateFormats.empty()) {
            script_.code(
                R"(
def days(field, form):
    times = [datetime.strptime(row[field], form) if row[field] else None for row in rows]
    return np.array([(t - datetime(1970, 1, 1)) / timedelta(days=1) if t else np.nan for t in times]))",
                R"(days <- function(field, form) as.numeric(as.POSIXct(rows[[field]], tz = "UTC", format = form)) / 86400)");
        }
        script_.code({});
    }

    void introduceInlineRows() {
        script_.section(
            data_.dataset && !data_.dataset->path.isEmpty()
                ? App::tr(
                      "The rows are written out, because a plain CSV reader would not get these values from the file.")
                : App::tr("The rows."));
        if (data_.dataset && !data_.dataset->credit.isEmpty()) {
            script_.comment(data_.dataset->credit);
        }
    }

    void writeColumns() {
        const Selection& selection = data_.selection;
        const std::vector<Column>& columns = sample_.features.columns;
        if (hasColumnThat(&Column::isDate)) {
            script_.comment(App::tr("A date is a number: the days since 1970-01-01."));
        }
        writeDerivedColumns();
        script_.code("features = {", "features <- list(");
        for (std::size_t index = 0; index < columns.size(); ++index) {
            // R refuses an empty name, and a comma after the last element.
            const QString name = script_.literal(
                columns[index].name.empty() ? "x" : QString::fromStdString(columns[index].name));
            writeUsedColumn(script_.pick("    %1: ", "  %1 = ").arg(name), columns[index],
                            data_.dataset ? selection.featureColumns[index] : 0,
                            script_.isPython() || index + 1 < columns.size() ? "," : "");
        }
        script_.code("}", ")");
        const QString name = QString::fromStdString(sample_.target.name);
        writeUsedColumn(script_.pick("y = ", "y <- "), sample_.target, selection.targetColumn,
                        name.isEmpty() || name == "y" ? QString() : "  # " + script_.literal(name));
    }

    void writeDerivedColumns() {
        if (derived_.inputs().empty()) {
            return;
        }
        script_.code("data = {}", "data <- list()");
        for (const auto& [field, column] : derived_.inputs()) {
            writeColumn(derived_.place(script_, field) + script_.pick(" = ", " <- "), column, field, {});
        }
        derived_.writeFormulas(script_);
    }

    void writeUsedColumn(const QString& before, const Column& column, int field, const QString& after) {
        const auto input = derived_.inputs().find(field);
        const bool isInput =
            input != derived_.inputs().end() && !input->second.isCategory() && !column.isCategory();
        if (isInput || derived_.computes(field, column)) {
            derived_.writeUse(script_, before, field, column, after);
        } else {
            writeColumn(before, column, field, after);
        }
    }

    void writeColumn(const QString& before, const Column& column, int field, const QString& after) {
        if (file_ && column.isDate && file_->dateFormats.contains(field)) {
            script_.list(before + "days(",
                         script_.positions({field}) << script_.literal(file_->dateFormats.at(field)),
                         u')' + after);
            return;
        }
        if (file_ && derived_.isInFile(field)) {
            script_.list(before + (column.isCategory() ? "category(" : "numbers("),
                         script_.positions({field}), u')' + after);
            return;
        }
        QStringList levels;
        for (const std::string& level : column.levels) {
            levels << script_.literal(QString::fromStdString(level));
        }
        QStringList cells;
        for (const double value : column.values) {
            if (!column.isCategory()) {
                cells << script_.number(value);
            } else {
                cells << (isGap(value) ? script_.pick(R"("")", "NA") : levels[static_cast<int>(value)]);
            }
        }
        if (script_.isPython()) {
            script_.list(before + "np.array([", cells,
                         (column.isCategory() ? "])" : "], dtype=float)") + after);
        } else if (column.isCategory()) {
            script_.list(before + "factor(levels = c(", levels, "),");
            script_.list("    c(", cells, "))" + after);
        } else {
            script_.list(before + "c(", cells, u')' + after);
        }
    }

    void writeSplit() {
        if (data_.heldOut.empty()) {
            script_.code("train = np.full(len(y), True)", "train <- rep(TRUE, length(y))");
            return;
        }
        script_.section(App::tr("These rows are held out of the fit, to test it."));
        if (data_.heldOut.front() + data_.heldOut.size() == sample_.rowCount() &&
            std::ranges::is_sorted(data_.heldOut)) {
            script_.code(script_.pick("test = np.arange(len(y)) >= %1", "test <- seq_along(y) > %1")
                             .arg(data_.heldOut.front()));
        } else {
            script_.list(script_.pick("test = np.isin(np.arange(len(y)), [", "test <- seq_along(y) %in% c("),
                         script_.positions(data_.heldOut), script_.pick("])", ")"));
        }
        script_.code("train = ~test", "train <- !test");
    }

    ScriptWriter& script_;
    const ScriptData& data_;
    const Sample& sample_;
    const DerivedCode derived_;
    std::optional<PlainFile> file_;
};

} // namespace

void writeScriptData(ScriptWriter& script, const ScriptData& data, const QStringList& imports) {
    DataCode(script, data).write(imports);
}

void writeScriptScores(ScriptWriter& script, const ScriptData& data) {
    const bool isClasses = data.selection.sample.target.isCategory();
    const QString score =
        isClasses ? script.pick("%2 = np.mean((predicted != y)[%1])", "%2 <- mean((predicted != y)[%1])")
                  : script.pick("%2 = np.sqrt(np.mean((predicted - y)[%1] ** 2))",
                                "%2 <- sqrt(mean((predicted - y)[%1]^2))");
    const QString print = script.pick(R"(print("%2", %2))", R"(cat("%2", %2, "\n"))");
    for (const QString& rows : data.heldOut.empty() ? QStringList{"train"} : QStringList{"train", "test"}) {
        script.code((score + u'\n' + print).arg(rows, rows + (isClasses ? "_error" : "_rmse")));
    }
}

} // namespace sentei::app
