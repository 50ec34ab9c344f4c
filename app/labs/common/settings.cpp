#include "app/labs/common/settings.h"

namespace sentei::labs {

Options<PenaltyKind> penaltyOptions() {
    return {{PenaltyKind::None, "none", tr("None")},
            {PenaltyKind::Ridge, "ridge", tr("Ridge")},
            {PenaltyKind::Lasso, "lasso", tr("Lasso")},
            {PenaltyKind::ElasticNet, "elastic-net", tr("Elastic net")}};
}

Setting penaltySetting(PenaltyKind initial, const std::vector<PenaltyKind>& without) {
    return Setting::choice(penaltyKey, tr("Penalty"), initial, without)
        .help(tr(
            "Ridge (L2) penalises squared weights, the lasso (L1) their absolute values, and the elastic net a mix of both."));
}

Setting mixSetting() {
    return Setting::number(mixKey, tr("α, share of L1"), 0.5)
        .range(0, 1, 0.01)
        .help(tr("1 is the lasso, and 0 is ridge."))
        .when(isOneOf(penaltyKey, PenaltyKind::ElasticNet));
}

Penalty penaltyOf(const Scene& scene) {
    return {scene[penaltyKey], scene[mixKey]};
}

bool isPenalised(const Scene& scene) {
    return scene[penaltyKey] != PenaltyKind::None;
}

Setting lambdaSetting(double initial) {
    return Setting::number(lambdaKey, tr("λ, strength"), initial)
        .help(tr("The strength of the penalty on large weights. The loss is a sum over rows, not a mean."));
}

Setting degreeSetting(int initial) {
    return Setting::integer(degreeKey, tr("Degree"), initial)
        .range(0, highestDegree)
        .help(tr("The highest power of 2x − 1 in the polynomial."));
}

Setting rhoSetting(double initial) {
    return Setting::number(rhoKey, tr("ρ, correlation"), initial)
        .help(tr("The correlation of the two features."));
}

Options<TrueCurve> truthOptions() {
    return {{TrueCurve::Sine, "sine", tr("Sine, sin 2πx")},
            {TrueCurve::Line, "line", tr("Straight line")},
            {TrueCurve::Step, "step", tr("Step function")},
            {TrueCurve::Runge, "runge", tr("Runge’s bump")}};
}

Setting truthSetting() {
    return Setting::choice(truthKey, tr("True curve"), TrueCurve::Sine)
        .help(tr("The curve that the points are drawn around."))
        .inDataList();
}

Setting pointsSetting(int initial) {
    return Setting::integer(pointsKey, tr("Points"), initial)
        .help(tr("How many points are generated."))
        .when(isGenerated);
}

Setting noiseSetting(double initial) {
    return Setting::number(noiseKey, tr("Noise"), initial)
        .range(0, 1, 0.01)
        .help(tr("The noise’s standard deviation. Each point keeps its own draw, which this scales."))
        .when(isGenerated);
}

GeneratorOptions generatorOptionsOf(const Scene& scene) {
    return {.rows = scene[pointsKey],
            .noise = scene[noiseKey],
            .seed = static_cast<std::uint64_t>(scene[seedKey])};
}

void noteLeaveOneOut(Frame& frame, const Scene& scene, int foldsUsed) {
    if (foldsUsed > 1 && foldsUsed < scene[foldsKey]) {
        frame.notices << tr("With fewer rows than folds, cross-validation is leave-one-out.");
    }
}

} // namespace sentei::labs
