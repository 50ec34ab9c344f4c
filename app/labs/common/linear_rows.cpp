#include "app/labs/common/linear_rows.h"

#include "core/data/gap_filling.h"

#include <algorithm>
#include <utility>

namespace sentei::labs {

Options<LinearGaps> linearGapsOptions() {
    return {{LinearGaps::Drop, "drop", tr("Drop the row")}, {LinearGaps::Fill, "fill", tr("Fill the gap")}};
}

Setting linearGapsSetting() {
    return Setting::choice(linearGapsKey, tr("Rows with gaps"), LinearGaps::Drop)
        .help(tr(
            "Filling gives a missing number the training rows’ mean, and makes a missing category a level of its own."))
        .when(hasTable)
        .underMore();
}

SplitSample chooseLinearRows(const TableChoice& choice, Task task, LinearGaps gaps) {
    if (gaps == LinearGaps::Drop) {
        SplitSample sample = chooseFromTable(choice, task, RowsWithGaps::Drop);
        const Column& target = choice.table->table.columns[choice.table->column(sample.choice.target)];
        if (app::lacksRowsForGaps(target, sample.choice.leftOutRows,
                                  sample.trainRows.size() + sample.testRows.size())) {
            sample.notices << tr("To keep those rows, set “Rows with gaps” under More to “Fill the gap”.");
        }
        return sample;
    }
    return withGapsFilled(chooseFromTable(choice, task, RowsWithGaps::Keep));
}

SplitSample withGapsFilled(SplitSample sample) {
    sample.notices << app::fillingNotices(sample.train.features)
                   << app::fillingNoticesOfTestRows(sample.test.features);
    const GapFilling filling(sample.train.features);
    sample.train = filling.filled(std::move(sample.train));
    sample.test = filling.filled(std::move(sample.test));
    return sample;
}

Sample trainingRowsWithGaps(const Dataset& table, const SplitSample& sample) {
    const app::Selection selection = selectSample(table, sample.choice);
    std::vector<int> places = sample.trainRows;
    for (int& row : places) {
        row = static_cast<int>(std::ranges::lower_bound(selection.rows, row) - selection.rows.begin());
    }
    return takeRows(selection.sample, places);
}

} // namespace sentei::labs
