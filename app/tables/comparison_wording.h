#pragma once

#include "core/compare/comparison.h"

#include <QStringList>

#include <functional>

// What the lab `compare` and the command `compare` both say. `models` are those of `modelsFor`.

namespace sentei::app {

/// `least-squares`, `forest`, …, in every language.
QString modelId(ModelKind kind);
QString modelName(ModelKind kind);

/// The family that holds every contender, where the other family was compared too.
enum class LeadingFamily { Neither, Linear, Trees };
LeadingFamily leadingFamily(const std::vector<ModelKind>& models, const Ranking& ranking);

using NumberWriter = std::function<QString(double)>;

/// What the folds chose for a model, by their median: "λ = 3.2", "7 leaves". Empty if it has nothing to tune.
QString tuningText(ModelKind kind, std::span<const FoldScore> scores, const NumberWriter& text);

/// Names a winner only if it leads every other model by two standard errors of the paired gap.
QString verdictSentence(const std::vector<ModelKind>& models, const Ranking& ranking,
                        const NumberWriter& text);

/// Throws `UserError` for a sample on which no models can be compared.
void checkComparable(const Sample& sample);
/// Which models are left out and why, and what becomes of gaps.
QStringList comparisonNotices(const Sample& sample);
/// Names the models whose solver gave up in some fold. `scores` are as for `rankModels`.
QStringList convergenceNotices(const std::vector<ModelKind>& models, std::span<const FoldScore> scores);

} // namespace sentei::app
