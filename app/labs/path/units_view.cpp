#include "app/labs/common/arrangement.h"
#include "app/labs/common/settings.h"
#include "app/labs/path/chosen_fit.h"
#include "app/labs/path/figures.h"

namespace sentei::labs::path_lab {
namespace {

constexpr Key<QString> rescaledKey{"rescaled"};
constexpr Key<double> factorKey{"factor"};

/// The feature of that name or else, of those that hold numbers, the weightiest; −1 if none does.
int rescaledFeature(const QString& name, const CoefficientPaths& paths) {
    const Table& features = paths.data->sample.train.features;
    const int named = featureNamed(features, name);
    if (named >= 0 && features.columns[named].isCategory()) {
        throw UserError(tr("“%1” holds text, so it has no units to change.").arg(name));
    }
    for (auto column = paths.ranking.begin(); named < 0 && column != paths.ranking.end(); ++column) {
        const auto feature =
            std::ranges::find(features.columns, paths.data->problem.columnNames()[*column], &Column::name);
        if (feature != features.columns.end() && !feature->isCategory()) {
            return static_cast<int>(feature - features.columns.begin());
        }
    }
    return named;
}

QString rescaledName(const Scene& scene, const QString& name) {
    return tr("%1 × %2").arg(name, numberText(scene[factorKey]));
}

QString unitsSentence(const Scene& scene, double lambda, const QString& name, double effect,
                      double rescaledEffect) {
    if (scene[factorKey] == 1) {
        return tr("Multiplied by 1, %1 keeps its units, so the two fits are the same.").arg(name);
    }
    if (scene[standardizeKey]) {
        return tr("Standardised, the penalty cannot tell units apart: %1 has the same path as before. Turn standardising off to see the difference.")
            .arg(rescaledName(scene, name));
    }
    if (numberText(effect) == numberText(rescaledEffect) && lambda == 0) {
        return tr("With λ = 0 nothing is penalised, so the effect of %1 is the same in any units. Raise λ, and compare the two bold paths.")
            .arg(name);
    }
    if (numberText(effect) == numberText(rescaledEffect)) {
        return tr("At this λ and this factor the effect of %1 hardly changes. Move either, and compare the two bold paths.")
            .arg(name);
    }
    return (scene[factorKey] < 1
                ? tr("Unstandardised, small numbers need a large coefficient, which costs more. Only the units changed, yet the effect of %1 went from %2 to %3.")
                : tr("Unstandardised, large numbers need only a small coefficient, which costs less. Only the units changed, yet the effect of %1 went from %2 to %3."))
        .arg(name, numberText(effect), numberText(rescaledEffect));
}

Frame computeUnits(const Scene& scene, Context& context) {
    const ChosenFit fit(scene, context);
    Frame frame = frameOf(fit, scene, context);
    const std::vector<Column>& features = fit.sample().train.features.columns;
    const int feature = rescaledFeature(scene[rescaledKey], fit.paths);
    const QString name = feature < 0 ? QString() : QString::fromStdString(features[feature].name);
    const int column = static_cast<int>(fit.data->names.indexOf(name));
    const auto rescaled = context.stage<rescaledPaths>(fit.paths, feature, scene[factorKey]);
    const std::vector<double> after = rescaled->data->effectsOf(rescaled->at(fit.lambda, context.stop));

    const PathView view{scene[pathAxisKey] == PathAxis::Norm, column};
    const Plot before = coefficientPathPlot(*fit.paths, fit.lambda, fit.effects, view);
    Plot rescaledPlot = coefficientPathPlot(*rescaled, fit.lambda, after, view);
    rescaledPlot.y = before.y;
    frame.figures = {{"paths", tr("As measured"), before},
                     {"rescaled-paths", tr("With %1").arg(rescaledName(scene, name)), rescaledPlot},
                     effectsFigure(*fit.paths, {tr("rescaled"), after}, {tr("as measured"), fit.effects})};
    arrangeInColumns(frame.figures, {{0.6, {1, 1}}, {0.4}});
    ControlHint& hint = frame.controls[rescaledKey.id] = {.value = name};
    for (const Column& each : features) {
        hint.columns << (each.isCategory() ? QStringList() : QStringList(QString::fromStdString(each.name)));
    }
    if (column < 0) {
        frame.sentence = tr("No feature holds numbers, so there are no units to change.");
        return frame;
    }
    frame.readouts.insert(frame.readouts.end(),
                          {{"effect", fit.effects[column]}, {"rescaled_effect", after[column]}});
    frame.sentence = unitsSentence(scene, fit.lambda, name, fit.effects[column], after[column]);
    return frame;
}

} // namespace

View unitsView() {
    return viewOfFit("units", tr("Units"), computeUnits,
                     {penaltyKey, lambdaKey, standardizeKey,
                      Setting::column(rescaledKey, tr("Change the units of"))
                          .help(tr("The column to rescale."))
                          .resetBy({tableKey, targetKey, featuresKey}),
                      Setting::number(factorKey, tr("Multiply it by"), 0.01)
                          .logRange(1e-3, 1e3)
                          .help(tr("As from centimetres to metres, which multiplies by 0.01."))});
}

} // namespace sentei::labs::path_lab
