#include "app/labs/path/lab.h"

#include "app/labs/common/linear_rows.h"
#include "app/labs/common/settings.h"

#include <limits>

namespace sentei::labs::path_lab {

Options<PathAxis> pathAxisOptions() {
    return {{PathAxis::Lambda, "lambda", tr("log λ")}, {PathAxis::Norm, "norm", tr("L1 norm")}};
}

Lab lab() {
    return Lab(
        {.id = "path",
         .section = Section::Penalties,
         .title = tr("Coefficient paths"),
         .question = tr("Which features does a penalty keep, and at which λ?"),
         .tips = tr(
             "Click a path or the error curve to choose λ. An effect is a coefficient times its column’s standard deviation."),
         .openingTable = "diabetes",
         .viewHelp = tr("The paths, what a change of units does to them, or the regression table."),
         .sharedSettings =
             {targetSetting(), featuresSetting(), penaltySetting(PenaltyKind::Lasso, {PenaltyKind::None}),
              lambdaSetting(0)
                  .range(0, std::numeric_limits<double>::infinity())
                  .alsoSets(lambdaRuleKey.to(CvRule::ByHand)),
              Setting::toggle(standardizeKey, tr("Standardise the columns"), true)
                  .help(tr("Divides each column by its standard deviation before the penalty sees it.")),
              mixSetting(),
              cvRuleSetting(lambdaRuleKey, tr("λ is chosen by"))
                  .resetBy({tableKey, targetKey, featuresKey})
                  .underMore(),
              Setting::choice(pathAxisKey, tr("Paths against"), PathAxis::Lambda)
                  .help(tr("Against the norm, the lasso’s paths are straight between knots."))
                  .underMore(),
              linearGapsSetting(), foldsSetting(), holdoutSetting(0), seedSetting(1).underMore(),
              leftOutSetting()},
         .views = {pathsView(), unitsView(), tableView()}});
}

} // namespace sentei::labs::path_lab
