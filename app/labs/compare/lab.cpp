#include "app/labs/compare/lab.h"

#include "app/labs/common/settings.h"

namespace sentei::labs::compare_lab {

Options<Generated> generatedOptions() {
    return {{Generated::Stepped, "stepped", tr("From linear to stepped")},
            {Generated::Noise, "noise", tr("Pure noise")}};
}

std::vector<Setting> settingsAround(const std::vector<Setting>& own) {
    std::vector<Setting> settings{generatedKey, targetKey, featuresKey};
    settings.insert(settings.end(), own.begin(), own.end());
    settings.insert(settings.end(),
                    {Setting(steppedKey).when(isOneOf(generatedKey, Generated::Stepped)), seedKey, noiseKey,
                     pointsKey, foldsKey, treesKey, taskKey, holdoutKey, leftOutKey});
    return settings;
}

Lab lab() {
    return Lab(
        {.id = "compare",
         .section = Section::Practice,
         .title = tr("Compare models"),
         .question = tr("Which model, and why?"),
         .tips = tr(
             "Hover a model to light it in every figure. Under Why, click a feature to see its curves. Under Linear to stepped, drag along the errors."),
         .viewHelp = tr(
             "Every model on the same folds; what a model leans on; a new case; or how the lead passes as the truth changes."),
         .sharedSettings =
             {Setting::choice(generatedKey, tr("Data"), Generated::Stepped)
                  .help(tr("The generated data. In pure noise, y has nothing to do with the features."))
                  .inDataList(),
              targetSetting(), featuresSetting(),
              Setting::number(steppedKey, tr("s, how stepped"), 0)
                  .range(0, 1, 0.05)
                  .help(tr(
                      "At 0 the truth is a plane in x1 and x2, and at 1 it is four flat steps. x3 and x4 are idle."))
                  .when(isGenerated),
              seedSetting(1), noiseSetting(0.3).underMore(),
              pointsSetting(150).logRange(10, 500, 0.025).underMore(), foldsSetting(),
              Setting::integer(treesKey, tr("B, trees of the forest"), 100)
                  .logRange(10, 500)
                  .help(tr("More trees make the forest a little better, and the comparison slower."))
                  .underMore(),
              taskSetting(), holdoutSetting(0).when(hasTable),
              leftOutSetting().resetBy({generatedKey, pointsKey})},
         .views = {rankingView(), whyView(), predictView(), truthView()}});
}

} // namespace sentei::labs::compare_lab
