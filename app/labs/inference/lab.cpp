#include "app/labs/inference/lab.h"

namespace sentei::labs::inference_lab {
namespace {

std::vector<Setting> settingsOfViews() {
    return {
        Setting::choice(secondFeatureKey, tr("Second feature"), SecondFeature::Groups)
            .help(tr("What y depends on besides x."))
            .inDataList(),
        targetSetting(),
        featureSetting(),
        featuresSetting(),
        Setting::column(alongKey, tr("On the x axis"))
            .help(tr("The feature of numbers whose slope is drawn. At first, the one with the largest |t|."))
            .when(hasTable)
            .resetBy({tableKey, targetKey}),
        Setting::column(byKey, tr("A line for each"))
            .help(tr(
                "The feature whose values tell the lines apart. At first, a category of few levels, or else the one with the largest |t|."))
            .when(hasTable)
            .resetBy({tableKey, targetKey}),
        Setting::toggle(interactionKey, tr("Interaction"), false)
            .help(tr("Adds the product of two features, so that the slope of one can depend on the other.")),
        Setting::number(levelKey, tr("Confidence level"), 0.95)
            .range(0.5, 0.99, 0.01)
            .help(tr(
                "The share of samples whose interval catches the truth. A test rejects when p is below 1 minus this.")),
        Setting::number(slopeKey, tr("True slope"), 0.3)
            .range(-0.6, 0.6, 0.01)
            .help(tr("The slope of the line that the points are drawn around."))
            .when(isGenerated),
        Setting::number(trueInteractionKey, tr("True interaction"), 0.7)
            .range(-1, 1, 0.05)
            .help(
                tr("How much the true slope of x grows with each standard deviation of the second feature."))
            .when(isGenerated),
        rhoSetting(0.7).range(-0.95, 0.95, 0.01).when(isGenerated),
        pointsSetting(30).logRange(3, 200, 0.025),
        noiseSetting(1.5).range(0.1, 4, 0.05),
        caseSetting(),
        seedSetting(5).underMore(),
        holdoutSetting(0).when(hasTable),
        placedSetting().resetBy({pointsKey, seedKey, slopeKey, noiseKey}),
        leftOutSetting().resetBy({pointsKey})};
}

} // namespace

Options<SecondFeature> secondFeatureOptions() {
    return {{SecondFeature::Groups, "groups", tr("Three groups")},
            {SecondFeature::Numbers, "numbers", tr("Two features of numbers")}};
}

Lab lab() {
    return Lab(
        {.id = "inference",
         .section = Section::Regression,
         .title = tr("Inference"),
         .question = tr("How sure is this line?"),
         .tips = tr(
             "With one feature, drag a point, click to add one, right-click to delete one. Drag the hollow dot to move the new case. Among a hundred intervals, click one to see its sample. For an interaction, try the table whiteside."),
         .viewHelp = tr("Intervals and tests for one feature, and then for several."),
         .sharedSettings = settingsOfViews(),
         .views = {bandsView(), coverageView(), testView(), anovaView(), multipleView(), linesView(),
                   addedVariableView()}});
}

} // namespace sentei::labs::inference_lab
