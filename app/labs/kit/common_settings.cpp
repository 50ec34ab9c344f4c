#include "app/labs/kit/common_settings.h"

#include <QCoreApplication>

namespace sentei::labs {
namespace {

struct CommonSettings {
    Q_DECLARE_TR_FUNCTIONS(CommonSettings)
};

} // namespace

QString penaltyName(PenaltyKind kind) {
    switch (kind) {
    case PenaltyKind::Ridge:
        return CommonSettings::tr("Ridge");
    case PenaltyKind::Lasso:
        return CommonSettings::tr("Lasso");
    case PenaltyKind::ElasticNet:
        return CommonSettings::tr("Elastic net");
    case PenaltyKind::None:
        break;
    }
    return CommonSettings::tr("None");
}

Setting penaltySetting(const QString& initial) {
    return Setting::choice("penalty", CommonSettings::tr("Penalty"),
                           {{"none", penaltyName(PenaltyKind::None)},
                            {"ridge", penaltyName(PenaltyKind::Ridge)},
                            {"lasso", penaltyName(PenaltyKind::Lasso)},
                            {"elastic-net", penaltyName(PenaltyKind::ElasticNet)}},
                           initial)
        .help(CommonSettings::tr("Ridge (L2) prices squared weights, the lasso (L1) their absolute values, "
                                 "and the elastic net a mix of both."));
}

Setting mixSetting() {
    return Setting::number("mix", CommonSettings::tr("α, share of L1"), 0.5)
        .range(0, 1, 0.01)
        .help(CommonSettings::tr("1 is the lasso, and 0 is ridge."))
        .when(isOneOf("penalty", {"elastic-net"}));
}

Penalty penaltyOf(const Scene& scene) {
    return {scene.meaning<PenaltyKind>("penalty", {{"none", PenaltyKind::None},
                                                   {"ridge", PenaltyKind::Ridge},
                                                   {"lasso", PenaltyKind::Lasso},
                                                   {"elastic-net", PenaltyKind::ElasticNet}}),
            scene.number("mix")};
}

bool isPenalised(const Scene& scene) {
    return scene.text("penalty") != u"none";
}

Setting lambdaSetting(double initial) {
    return Setting::number("lambda", CommonSettings::tr("λ, strength"), initial)
        .help(CommonSettings::tr("The price of large weights. The loss is a sum over rows, not a mean."));
}

Setting degreeSetting(int initial) {
    return Setting::integer("degree", CommonSettings::tr("Degree"), initial)
        .range(0, highestDegree)
        .help(CommonSettings::tr("The highest power of 2x − 1 in the polynomial."));
}

Setting rhoSetting(double initial) {
    return Setting::number("rho", CommonSettings::tr("ρ, correlation"), initial)
        .help(CommonSettings::tr("The correlation of the two features."));
}

Setting truthSetting() {
    return Setting::choice("truth", CommonSettings::tr("True curve"),
                           {{"sine", CommonSettings::tr("Sine, sin 2πx")},
                            {"line", CommonSettings::tr("Straight line")},
                            {"step", CommonSettings::tr("Step function")},
                            {"runge", CommonSettings::tr("Runge’s bump")}},
                           "sine")
        .help(CommonSettings::tr("The curve that the points are drawn around."))
        .inDataList();
}

TrueCurve truthOf(const Scene& scene) {
    return scene.meaning<TrueCurve>("truth", {{"sine", TrueCurve::Sine},
                                              {"line", TrueCurve::Line},
                                              {"step", TrueCurve::Step},
                                              {"runge", TrueCurve::Runge}});
}

Setting pointsSetting(int initial) {
    return Setting::integer("points", CommonSettings::tr("Points"), initial)
        .help(CommonSettings::tr("How many points are generated."))
        .when(isGenerated);
}

Setting noiseSetting(double initial) {
    return Setting::number("noise", CommonSettings::tr("Noise"), initial)
        .range(0, 1, 0.01)
        .help(CommonSettings::tr(
            "The noise’s standard deviation. Each point keeps its own draw, which this scales."))
        .when(isGenerated);
}

Setting seedSetting(int initial) {
    return Setting::integer("seed", CommonSettings::tr("Seed"), initial)
        .range(0, 2'147'483'647)
        .input(Parameter::Input::Redraw)
        .help(CommonSettings::tr("The same seed gives the same data, test rows and folds on every machine."));
}

GeneratorOptions generatorOptionsOf(const Scene& scene) {
    return {.rows = scene.integer("points"),
            .noise = scene.number("noise"),
            .seed = static_cast<std::uint64_t>(scene.integer("seed"))};
}

Setting foldsSetting() {
    return Setting::integer("folds", CommonSettings::tr("Folds"), 10)
        .range(2, 20)
        .help(CommonSettings::tr(
            "Cross-validation holds out each of this many parts of the training rows in turn."))
        .underMore();
}

void noteLeaveOneOut(Frame& frame, const Scene& scene, int foldsUsed) {
    if (foldsUsed > 1 && foldsUsed < scene.integer("folds")) {
        frame.notices << CommonSettings::tr("With fewer rows than folds, cross-validation is leave-one-out.");
    }
}

} // namespace sentei::labs
