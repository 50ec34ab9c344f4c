#include "app/labs/diagnostics/lab.h"

#include "app/labs/common/point_editing.h"
#include "app/labs/common/settings.h"
#include "app/labs/diagnostics/checked_fit.h"

namespace sentei::labs::diagnostics_lab {
namespace {

Sample generatedRows(const Scene& scene) {
    return faultyLineSample(scene[faultKey], generatorOptionsOf(scene));
}

Changes editPlots(const Scene& scene, const Gesture& gesture) {
    const std::vector<int> row{gesture.link.row};
    const bool isOnRow = gesture.handle == pointHandle;
    if (isOnRow && gesture.kind == Gesture::Kind::Click) {
        return {withoutKey.to(scene[withoutKey] == row ? std::vector<int>() : row)};
    }
    Gesture inDataUnits = gesture;
    inDataUnits.at = beforeRemedy(gesture.at, remedyOf(scene));
    Changes changes = editDataPoints(scene, inDataUnits);
    const bool isDragged = isOnRow && gesture.kind == Gesture::Kind::Drag;
    changes.push_back(withoutKey.to(isDragged ? row : std::vector<int>()));
    return changes;
}

} // namespace

Options<LineFault> faultOptions() {
    return {{LineFault::Curvature, "curvature", tr("Curvature")},
            {LineFault::UnequalVariance, "unequal-variance", tr("Unequal variance")},
            {LineFault::HeavyTails, "heavy-tails", tr("Heavy tails")},
            {LineFault::HarmlessOutlier, "harmless-outlier", tr("A harmless outlier")},
            {LineFault::HarmfulOutlier, "harmful-outlier", tr("A harmful outlier")},
            {LineFault::None, "sound", tr("Nothing wrong")}};
}

Options<Remedy> remedyOptions() {
    return {{Remedy::None, "none", tr("None")},
            {Remedy::Square, "square", tr("Add x²")},
            {Remedy::LogY, "log-y", tr("Log of y")},
            {Remedy::LogBoth, "log-both", tr("Logs of x and y")}};
}

Lab lab() {
    const View plots{
        .tables = Tables::NumericTarget,
        .settings =
            {Setting::choice(faultKey, tr("Fault"), LineFault::Curvature)
                 .help(tr("What is wrong with a straight line for the generated points."))
                 .inDataList(),
             targetSetting(), featuresSetting(),
             Setting::choice(remedyKey, tr("Remedy"), Remedy::None)
                 .help(tr("Fits derived columns. For a table, make them in the Table panel."))
                 .when(isGenerated)
                 .resetBy({faultKey}),
             pointsSetting(60).logRange(12, 500, 0.025),
             noiseSetting(0.3).help(
                 tr("The noise’s standard deviation. With unequal variance, it is that of the log of y.")),
             seedSetting(1).when(isGenerated), holdoutSetting(0).when(hasTable),
             Setting::rows(withoutKey, tr("Row to do without"))
                 .help(tr(
                     "The fit without this row is shown beside the fit with it. Click a point to choose it."))
                 .resetBy({tableKey, targetKey, featuresKey, faultKey, remedyKey, pointsKey, seedKey}),
             placedSetting().resetBy({featuresKey, faultKey, pointsKey, seedKey}),
             leftOutSetting().resetBy({faultKey, pointsKey})},
        .compute = computePlots,
        .edit = editPlots,
        .generatedRows = generatedRows};
    return Lab(
        {.id = "diagnostics",
         .section = Section::Regression,
         .title = tr("Diagnostics"),
         .question = tr("Can the fit be trusted?"),
         .tips = tr(
             "Click a point in any plot to see the fit without it, and right-click to leave it out. With one feature, drag a point of the data, or click to add one. The list of data has five faults."),
         .views = {plots}});
}

} // namespace sentei::labs::diagnostics_lab
