#include "app/drills/kinds/tree_drawing.h"

#include <algorithm>
#include <numeric>

namespace sentei::drills {

Sample groupedClasses(const std::vector<ClassRows>& groups) {
    Column x{"x"};
    Column classes{"y"};
    for (std::size_t level = 0; level < groups.front().size(); ++level) {
        classes.levels.emplace_back(1, static_cast<char>('A' + level));
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const auto rows = static_cast<std::size_t>(groups[group][level]);
            x.values.insert(x.values.end(), rows, static_cast<double>(group + 1));
            classes.values.insert(classes.values.end(), rows, static_cast<double>(level));
        }
    }
    return {{{x}}, classes};
}

Sample numberedRows(const std::vector<double>& targets) {
    Column x{"x", targets};
    std::iota(x.values.begin(), x.values.end(), 1);
    return {{{x}}, {"y", targets}};
}

QString shownList(std::span<const double> numbers, const QString& separator) {
    QStringList texts;
    std::ranges::transform(numbers, std::back_inserter(texts), shown);
    return texts.join(separator);
}

ui::Figure rowsFigure(const std::vector<Column>& columns) {
    ui::Grid grid;
    for (const Column& column : columns) {
        ui::GridRow line{{{QString::fromStdString(column.name), {ui::Role::Fit, ui::Emphasis::Strong}}}};
        for (const double value : column.values) {
            line.cells.push_back({column.isCategory()
                                      ? QString::fromStdString(column.levels[static_cast<std::size_t>(value)])
                                      : shown(value)});
        }
        grid.rows.push_back(line);
    }
    return {"rows", QCoreApplication::translate("TreeDrawing", "The training data"), grid};
}

ShowMe onSample(const Sample& sample, std::map<QString, ui::Value> values, const QString& readout) {
    Table table = sample.features;
    table.columns.push_back(sample.target);
    values["holdout"] = 0.0;
    return {std::move(values), std::move(table), readout};
}

Question withoutHarmlessSlips(Question question) {
    std::erase_if(question.slips, [&](const Slip& slip) {
        return std::abs(slip.value - question.answer) <= 2 * question.tolerance;
    });
    return question.slips.empty() ? unsuitableDraw() : question;
}

} // namespace sentei::drills
