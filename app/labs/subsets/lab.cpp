#include "app/labs/subsets/lab.h"

#include "app/labs/common/linear_rows.h"
#include "app/labs/common/settings.h"

namespace sentei::labs::subsets_lab {

Options<SubsetPattern> patternOptions() {
    return {{SubsetPattern::Decoy, "decoy", tr("With a decoy")},
            {SubsetPattern::Sparse, "sparse", tr("Without a decoy")}};
}

namespace {

Setting columnsSetting() {
    return Setting::integer(columnsKey, tr("D, columns"), 10)
        .range(trueSubsetSize + 1, mostSearchedColumns)
        .help(tr("How many columns are generated. y depends on only the first four."))
        .when(isGenerated);
}

} // namespace

Lab lab() {
    return Lab(
        {.id = "subsets",
         .section = Section::Penalties,
         .title = tr("Subsets"),
         .question = tr("Why not try every subset of the features?"),
         .tips = tr(
             "Drag along a chart to choose the size. Green rows, where there are any, are the columns that y truly depends on."),
         .viewHelp = tr(
             "The best subsets, greedy steps towards them, the choice of a size, the lasso’s sets, or a leak in cross-validation."),
         .sharedSettings =
             {Setting::choice(patternKey, tr("Data"), SubsetPattern::Decoy)
                  .help(tr(
                      "y = x1 + x2 + 0.5 x3 + 0.25 x4 + noise. The decoy is the last column: a noisy copy of x1 + x2."))
                  .inDataList(),
              targetSetting(), featuresSetting(),
              Setting::integer(sizeKey, tr("k, size"), 2)
                  .range(0, mostSearchedColumns)
                  .help(tr("How many columns the subset holds, besides the intercept.")),
              columnsSetting(), noiseSetting(1).range(0, 3, 0.01),
              pointsSetting(80).range(50, 300).underMore(), seedSetting(23), linearGapsSetting(),
              foldsSetting(), holdoutSetting(0).when(hasTable), leftOutSetting()},
         .views = {everyView(), stepsView(), criteriaView(), lassoView(), leakView()}});
}

} // namespace sentei::labs::subsets_lab
