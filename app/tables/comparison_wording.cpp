#include "app/tables/comparison_wording.h"

#include "app/common/translation.h"
#include "app/tables/levels.h"
#include "app/tables/selection.h"

#include <algorithm>
#include <array>

namespace sentei::app {
namespace {

bool isLinearModel(ModelKind kind) {
    return kind > ModelKind::Constant && kind < ModelKind::Tree;
}

QString winnerSentence(const std::vector<ModelKind>& models, const Ranking& ranking,
                       const NumberWriter& text) {
    int nearest = ranking.best == 0 ? 1 : 0;
    for (int model = 0; model < std::ssize(models); ++model) {
        if (model != ranking.best && ranking.errors[model].mean < ranking.errors[nearest].mean) {
            nearest = model;
        }
    }
    const FoldMean& lead = ranking.gapsFromBest[nearest];
    return App::
        tr("“%1” wins, with an error of %2: it leads every other model by over two standard errors of the paired gap. Next is “%3”, behind by %4 (SE %5).")
            .arg(modelName(models[ranking.best]), text(ranking.errors[ranking.best].mean),
                 modelName(models[nearest]), text(lead.mean), text(lead.standardError));
}

QString levelSentence(const std::vector<ModelKind>& models, const Ranking& ranking,
                      const NumberWriter& text) {
    QStringList rivals;
    for (const int model : ranking.contenders()) {
        if (model != ranking.best) {
            rivals << App::tr("“%1”").arg(modelName(models[model]));
        }
    }
    if (rivals.size() > 1) {
        const QString last = rivals.takeLast();
        rivals.back() = App::tr("%1 and %2", "the last two names of models").arg(rivals.back(), last);
    }
    QString sentence =
        App::tr(
            "No single winner: “%1” errs least (%2), but its paired gap from %3 is within two standard errors.")
            .arg(modelName(models[ranking.best]), text(ranking.errors[ranking.best].mean),
                 rivals.join(App::tr(", ", "between the names of models")));
    const LeadingFamily family = leadingFamily(models, ranking);
    if (family == LeadingFamily::Neither) {
        return sentence;
    }
    return sentence + u' ' +
           (family == LeadingFamily::Linear ? App::tr("Every tree-based model is clearly behind.")
                                            : App::tr("Every linear model is clearly behind."));
}

} // namespace

QString modelId(ModelKind kind) {
    static constexpr std::array ids{"constant", "least-squares", "logistic", "ridge",
                                    "lasso",    "tree",          "forest",   "boosting"};
    return ids.at(static_cast<std::size_t>(kind));
}

QString modelName(ModelKind kind) {
    return std::array{App::tr("Constant"), App::tr("Least squares"), App::tr("Logistic"), App::tr("Ridge"),
                      App::tr("Lasso"),    App::tr("Pruned tree"),   App::tr("Forest"),   App::tr("Boosting")}
        .at(static_cast<std::size_t>(kind));
}

LeadingFamily leadingFamily(const std::vector<ModelKind>& models, const Ranking& ranking) {
    const std::vector<int> contenders = ranking.contenders();
    if (contenders.empty() || std::ranges::none_of(models, isLinearModel)) {
        return LeadingFamily::Neither;
    }
    if (std::ranges::all_of(contenders, [&](int model) { return isLinearModel(models[model]); })) {
        return LeadingFamily::Linear;
    }
    return models[contenders.front()] >= ModelKind::Tree ? LeadingFamily::Trees : LeadingFamily::Neither;
}

QString tuningText(ModelKind kind, std::span<const FoldScore> scores, const NumberWriter& text) {
    std::vector<double> chosen;
    for (const FoldScore& score : scores) {
        if (!isGap(score.tuning)) {
            chosen.push_back(score.tuning);
        }
    }
    if (chosen.empty()) {
        return {};
    }
    std::ranges::sort(chosen);
    const double middle = chosen[(chosen.size() - 1) / 2];
    if (isLinearModel(kind)) {
        return QStringLiteral("λ = %1").arg(text(middle));
    }
    return (kind == ModelKind::Tree ? App::tr("leaves: %1") : App::tr("rounds: %1")).arg(numberName(middle));
}

QString verdictSentence(const std::vector<ModelKind>& models, const Ranking& ranking,
                        const NumberWriter& text) {
    const QString ofConstant = text(ranking.errors.front().mean);
    if (ranking.best == 0) {
        return App::
            tr("This comparison finds nothing: no model errs less than the constant (%1), which ignores the features.")
                .arg(ofConstant);
    }
    if (std::ranges::none_of(ranking.gainsOverFirst, &FoldMean::isClear)) {
        return App::
            tr("This comparison finds nothing: “%1” errs least (%2), but no model beats the constant (%3) by two standard errors of the paired gap, so that may be luck.")
                .arg(modelName(models[ranking.best]), text(ranking.errors[ranking.best].mean), ofConstant);
    }
    return ranking.contenders().size() == 1 ? winnerSentence(models, ranking, text)
                                            : levelSentence(models, ranking, text);
}

void checkComparable(const Sample& sample) {
    constexpr std::size_t mostClasses = 50;
    const Column& target = sample.target;
    if (sample.rowCount() < 2) {
        throw UserError(App::tr("Cross-validation needs at least two rows."));
    }
    if (target.levels.size() == 1) {
        throw UserError(App::tr("“%1” has only one class, so there is nothing to predict.")
                            .arg(QString::fromStdString(target.name)));
    }
    if (target.levels.size() > mostClasses) {
        throw UserError(
            App::tr(
                "“%1” has %2 classes. Boosting grows a tree a class in every round, so comparing takes at most %3.")
                .arg(QString::fromStdString(target.name), QString::number(target.levels.size()),
                     QString::number(mostClasses)));
    }
    if (std::ranges::any_of(modelsFor(target), isLinearModel)) {
        checkCodedWidth(sample.features);
    }
}

QStringList comparisonNotices(const Sample& sample) {
    if (sample.target.levels.size() > 2) {
        return {
            App::tr(
                "“%1” has %2 classes. Logistic regression takes two, so it is left out, and with it ridge and the lasso, which are its penalised forms.")
                .arg(QString::fromStdString(sample.target.name),
                     QString::number(sample.target.levels.size()))};
    }
    QStringList gapped;
    for (const Column& feature : sample.features.columns) {
        if (std::ranges::any_of(feature.values, isGap)) {
            gapped << QString::fromStdString(feature.name);
        }
    }
    if (gapped.isEmpty()) {
        return {};
    }
    return {
        App::tr(
            "Rows with a gap in %1 are kept. Trees use surrogates; for the linear models each fold fills a number with its mean, and gives a category’s gaps a level.")
            .arg(namesOfAFew(gapped))};
}

QStringList convergenceNotices(const std::vector<ModelKind>& models, std::span<const FoldScore> scores) {
    QStringList notices;
    for (int model = 0; model < std::ssize(models); ++model) {
        const std::vector<FoldScore> own = scoresOfModel(scores, static_cast<int>(models.size()), model);
        if (const auto unfinished = std::ranges::count(own, false, &FoldScore::converged); unfinished > 0) {
            notices
                << (models[model] == ModelKind::Logistic
                        ? App::tr(
                              "“%1” did not converge in %2 of the %3 folds, as happens when the classes can be separated. Its last iterate is scored there.")
                        : App::tr(
                              "“%1” did not converge in %2 of the %3 folds. Its last iterate is scored there."))
                       .arg(modelName(models[model]), QString::number(unfinished),
                            QString::number(own.size()));
        }
    }
    return notices;
}

} // namespace sentei::app
