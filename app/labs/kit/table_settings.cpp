#include "app/labs/kit/table_settings.h"

namespace sentei::labs {

Options<Task> taskOptions() {
    return {{Task::ByTarget, "auto", tr("By the target’s type")},
            {Task::Regression, "regression", tr("Numbers (regression)")},
            {Task::Classification, "classification", tr("Classes (classification)")}};
}

Setting targetSetting() {
    return Setting::column(targetKey, tr("Target"))
        .help(tr("The column to predict."))
        .when(hasTable)
        .resetBy({tableKey});
}

Setting featuresSetting() {
    return Setting::columns(featuresKey, tr("Features"))
        .help(tr("The columns to predict from."))
        .when(hasTable)
        .resetBy({tableKey, targetKey});
}

Setting featureSetting() {
    return Setting::column(featureKey, tr("Feature"))
        .help(tr("The column to predict from. At first, the one most correlated with the target."))
        .when(hasTable)
        .resetBy({tableKey, targetKey});
}

Setting holdoutSetting(double initial) {
    return Setting::number(holdoutKey, tr("Share held out"), initial)
        .range(0, 0.9, 0.05)
        .help(tr("The share of the rows that is kept from the fit, to test it on."))
        .when([](const Scene& scene) { return isGenerated(scene) || scene[testRowsKey].isEmpty(); })
        .underMore();
}

Setting leftOutSetting() {
    return Setting::rows(leftOutKey, tr("Rows left out"))
        .help(tr("Rows that are neither fitted nor tested on."))
        .resetBy({tableKey});
}

Setting taskSetting() {
    return Setting::choice(taskKey, tr("Predict"), Task::ByTarget)
        .help(tr("Choose classes for a target such as 0 and 1, whose numbers are only names."))
        .when(hasTable)
        .resetBy({tableKey, targetKey})
        .underMore();
}

Setting seedSetting(int initial) {
    return Setting::integer(seedKey, tr("Seed"), initial)
        .range(0, 2'147'483'647)
        .input(Parameter::Input::Redraw)
        .help(tr("The same seed gives the same data, test rows and folds on every machine."));
}

Setting foldsSetting() {
    return Setting::integer(foldsKey, tr("Folds"), 10)
        .range(2, 20)
        .help(tr("Cross-validation holds out each of this many parts of the training rows in turn."))
        .underMore();
}

std::vector<Setting> travellingSettings() {
    return {
        featuresSetting(),
        leftOutSetting(),
        holdoutSetting(0),
        foldsSetting(),
        seedSetting(1),
        Setting::column(testRowsKey, tr("Test rows"))
            .help(tr(
                "A column and its value, such as train=F, that mark the rows to hold out, in place of a share."))
            .resetBy({tableKey}),
        Setting::toggle(sharedSplitKey, tr("Split as in every lab"), false)
            .help(tr(
                "Draws the test rows, folds and samples for the table as a whole, and not for the rows that this lab can use."))};
}

} // namespace sentei::labs
