#include "app/drills/kinds/tree_drawing.h"

#include "core/tree/grow.h"

#include "app/data/joined_table.h"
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
    values["holdout"] = 0.0;
    return {std::move(values), app::joinedTable(sample), readout};
}

GrownPath growWithPath(const Sample& sample) {
    const Tree tree = growTree(sample, {.minLeaf = 1});
    return {sample, tree, pruningPath(tree)};
}

Sample drawClassBands(Random& random, int bands) {
    std::vector<ClassRows> groups(bands, ClassRows(2));
    for (int band = 0; band < bands; ++band) {
        const int minority = between(random, 0, 3);
        groups[band][band % 2] = minority + between(random, 1, 14);
        groups[band][1 - band % 2] = minority;
    }
    return groupedClasses(groups);
}

ShowMe showPruned(const GrownPath& grown, double alpha, const QString& readout) {
    return onSample(grown.sample, {{"min_leaf", 1.0}, {"alpha", alpha}}, readout);
}

Question withoutHarmlessSlips(Question question) {
    std::erase_if(question.slips, [&](const Slip& slip) {
        return std::abs(slip.value - question.answer) <= 2 * question.tolerance;
    });
    return question.slips.empty() ? unsuitableDraw() : question;
}

} // namespace sentei::drills
