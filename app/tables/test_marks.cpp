#include "app/tables/test_marks.h"

#include "app/common/translation.h"

#include <algorithm>
#include <set>

namespace sentei::app {
namespace {

struct TestMark {
    QString text;
    int column = 0;
    double value = 0;
};

std::vector<TestMark> everyMark(const Dataset& dataset) {
    constexpr std::size_t mostValues = 3; // Training, validation and test.
    std::vector<TestMark> marks;
    for (int index = 0; index < dataset.columnCount(); ++index) {
        const Column& column = dataset.table.columns[index];
        std::set<double> values;
        for (auto value = column.values.begin(); value != column.values.end() && values.size() <= mostValues;
             ++value) {
            if (!isGap(*value)) {
                values.insert(*value);
            }
        }
        if (values.size() < 2 || values.size() > mostValues) {
            continue;
        }
        for (const double value : values) {
            const QString shown = column.isCategory()
                                      ? QString::fromStdString(column.levels[static_cast<int>(value)])
                                      : QString::number(value, 'g', 15);
            marks.push_back({dataset.columnName(index) + u'=' + shown, index, value});
        }
    }
    return marks;
}

TestMark markNamed(const Dataset& dataset, const QString& text) {
    const std::vector<TestMark> marks = everyMark(dataset);
    const auto found = std::ranges::find(marks, text, &TestMark::text);
    if (found == marks.end()) {
        throw UserError(
            App::tr(
                "“%1” marks no test rows of %2. It must be a column of two or three values and one of them, such as train=F.")
                .arg(text, dataset.name));
    }
    return *found;
}

} // namespace

QStringList testMarksOf(const Dataset& dataset) {
    QStringList texts;
    std::ranges::transform(everyMark(dataset), std::back_inserter(texts), &TestMark::text);
    return texts;
}

int markingColumn(const Dataset& dataset, const QString& mark) {
    return markNamed(dataset, mark).column;
}

std::vector<int> markedRows(const Dataset& dataset, const QString& mark) {
    const TestMark found = markNamed(dataset, mark);
    std::vector<int> rows;
    for (int row = 0; row < dataset.rowCount(); ++row) {
        if (dataset.table.columns[found.column].values[row] == found.value) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace sentei::app
