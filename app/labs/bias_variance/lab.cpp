#include "app/labs/bias_variance/lab.h"

#include "app/labs/bias_variance/models.h"
#include "app/labs/common/settings.h"

namespace sentei::labs::bias_variance_lab {

Options<Against> againstOptions() {
    return {{Against::Degree, "degree", tr("Degree")}, {Against::Lambda, "lambda", tr("Ridge’s λ")}};
}

Lab lab() {
    return Lab(
        {.id = "bias-variance",
         .section = Section::Regression,
         .title = tr("Bias and variance"),
         .question = tr("What does complexity cost?"),
         .tips = tr(
             "Drag along an error curve to choose its degree, λ or number of points. Click a fold’s bar to see that fold."),
         .viewHelp = tr(
             "The parts of the error, learning curves, cross-validation fold by fold, or more features than points."),
         .sharedSettings =
             {truthSetting(),
              Setting::choice(againstKey, tr("Complexity set by"), Against::Degree)
                  .help(tr("Compares degrees with no penalty, or strengths of ridge at one degree.")),
              degreeSetting(10), ridgeLambdaSetting(),
              pointsSetting(20).logRange(learningSizes.front(), learningSizes.back(), 0.025),
              noiseSetting(0.4).underMore(), seedSetting(7).underMore()},
         .views = {refitsView(), learningView(), foldsView(), doubleDescentView()}});
}

} // namespace sentei::labs::bias_variance_lab
