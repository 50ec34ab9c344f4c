#pragma once

#include "app/labs/compare/contest.h"

namespace sentei::labs::compare_lab {

/// Linear models are cool colours, and those of trees warm.
Style modelStyle(ModelKind kind, Emphasis emphasis = Emphasis::Normal);
Link modelLink(ModelKind kind);
/// A row for each model, simplest at the top. Row i is at height i.
Axis modelAxis(const Contest& contest);

/// A dot at `at`, on a bar of `reach` to each side. Past the plot's right edge it is an arrow with its value.
void addDotWithBar(Plot& plot, const Dots& dot, double reach, bool isRate);

/// Labels the readouts that `Study::describeIn` adds.
void labelRanking(Frame& frame);

/// The class whose probability is drawn: the second of two, or the commonest of more.
int shownClass(const Contest& contest);

/// A model's partial dependence on a feature: of its prediction, or of `shownClass`'s probability.
Staged<std::vector<Xy>> dependenceCurve(const Staged<Contest>& contest, const ModelPtr& model, int feature,
                                        Context& context);
/// That of every final model so far but the constant, over the truth if it is known. One model is bold.
Plot dependencePlot(const Study& study, int feature, int boldModel, Context& context);

} // namespace sentei::labs::compare_lab
