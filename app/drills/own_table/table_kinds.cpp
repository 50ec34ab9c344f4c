#include "app/drills/own_table/table_kinds.h"

#include "app/drills/own_table/listed_kind.h"
#include "app/drills/own_table/regression_questions.h"
#include "app/drills/own_table/tree_questions.h"
#include "app/labs/common/table_choice.h"
#include "core/data/moments.h"

#include <QCryptographicHash>

#include <algorithm>
#include <numeric>

namespace sentei::drills {
namespace {

/// As many as a printed table, and a prediction by hand, can bear.
constexpr std::size_t mostRegressionTerms = 8;

std::size_t termCountOf(const Column& feature) {
    return feature.isCategory() ? feature.levels.size() - 1 : 1;
}

/// A category as the mean target of each row's level, so that it can be correlated like a number.
Numbers scoresOfFeature(const Column& feature, const Column& target) {
    Numbers scores = feature.values;
    if (!feature.isCategory()) {
        return scores;
    }
    Numbers sums(feature.levels.size());
    Numbers counts(feature.levels.size());
    for (std::size_t row = 0; row < scores.size(); ++row) {
        if (!isGap(scores[row])) {
            sums[static_cast<std::size_t>(scores[row])] += target.values[row];
            ++counts[static_cast<std::size_t>(scores[row])];
        }
    }
    for (double& score : scores) {
        if (!isGap(score)) {
            score = sums[static_cast<std::size_t>(score)] / counts[static_cast<std::size_t>(score)];
        }
    }
    return scores;
}

/// The features that can be terms, the most correlated with the target first.
std::vector<const Column*> rankedForRegression(const Sample& sample) {
    std::multimap<double, const Column*, std::greater<>> byStrength;
    for (const Column& feature : sample.features.columns) {
        const bool isMostlyEmpty =
            2 * std::ranges::count_if(feature.values, isGap) > std::ssize(feature.values);
        if (feature.isDate || isMostlyEmpty || termCountOf(feature) > mostRegressionTerms) {
            continue;
        }
        const double r = correlation(scoresOfFeature(feature, sample.target), sample.target.values);
        if (std::isfinite(r)) {
            byStrength.emplace(std::abs(r), &feature);
        }
    }
    std::vector<const Column*> ranked;
    ranked.reserve(byStrength.size());
    for (const auto& [strength, feature] : byStrength) {
        ranked.push_back(feature);
    }
    return ranked;
}

/// All that can be terms if they fit. Otherwise the strongest, without near copies of one another.
QStringList regressionFeaturesOf(const Sample& sample) {
    std::vector<const Column*> ranked = rankedForRegression(sample);
    const auto termsIn = [](const std::vector<const Column*>& features) {
        return std::transform_reduce(features.begin(), features.end(), std::size_t{0}, std::plus(),
                                     [](const Column* feature) { return termCountOf(*feature); });
    };
    // Two rows for each term, and the intercept, leave the standard errors some freedom.
    const std::size_t room = std::min(mostRegressionTerms, (sample.rowCount() - 1) / 2);
    const bool allFit = termsIn(ranked) <= room;
    const double closest = allFit ? 1 - 1e-9 : 0.8;
    std::vector<const Column*> taken;
    for (const Column* feature : ranked) {
        const auto isNearCopy = [&](const Column* other) {
            return std::abs(correlation(scoresOfFeature(*feature, sample.target),
                                        scoresOfFeature(*other, sample.target))) > closest;
        };
        if (termsIn(taken) + termCountOf(*feature) <= room && std::ranges::none_of(taken, isNearCopy)) {
            taken.push_back(feature);
        }
    }
    std::ranges::sort(taken);
    QStringList names;
    for (const Column* feature : taken) {
        names << QString::fromStdString(feature->name);
    }
    return names;
}

std::vector<Kind> regressionKindsAmong(const app::Dataset& dataset, app::SelectionOptions options,
                                       const Sample& sample, QStringList& notices) {
    if (sample.target.isCategory()) {
        notices << tr(
            "The target holds classes, so the questions are on its tree, and none on a regression.");
        return {};
    }
    options.features = regressionFeaturesOf(sample);
    options.rowsWithGaps = app::RowsWithGaps::Drop;
    std::vector<Kind> kinds;
    try {
        if (!options.features.isEmpty() && !sample.target.isDate) {
            kinds = regressionKindsOn(selectSample(dataset, options).sample, dataset.name);
        }
    } catch (const app::UserError& error) {
        notices << error.message(); // Such as that no row is whole. The tree may still do.
    }
    if (kinds.empty()) {
        notices << tr(
            "These columns give no regression table with standard errors, so no question reads one.");
    } else if (options.features.size() < std::ssize(sample.features.columns)) {
        notices << tr("The regression in the questions uses only these features: %1.")
                       .arg(options.features.join(u", "));
    }
    return kinds;
}

/// Of the names, and of rows from all over the sample.
QString fingerprintOfSample(const Sample& sample) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArray::number(static_cast<qulonglong>(sample.rowCount())));
    const std::vector<int> rows = caseRowsOf(sample);
    const auto add = [&](const Column& column) {
        hash.addData(QByteArray::fromStdString(column.name) +
                     QByteArray::number(column.isCategory() ? 1 : 0));
        for (const int row : rows) {
            hash.addData(QByteArray::number(column.values[row]) + ' ');
        }
    };
    add(sample.target);
    std::ranges::for_each(sample.features.columns, add);
    return QString::fromLatin1(hash.result().toHex().left(8));
}

} // namespace

TableKinds kindsOnTable(const app::ChosenTable& table) {
    const labs::TableChoice choice{.table = table.dataset,
                                   .target = table.target,
                                   .features = table.features,
                                   .rows = {.leftOut = table.leftOutRows, .testRows = table.testRows}};
    const app::SelectionOptions options = chooseFromTable(choice, table.task, app::RowsWithGaps::Keep).choice;
    const app::Selection selection = selectSample(*table.dataset, options);
    TableKinds found{.fingerprint = fingerprintOfSample(selection.sample),
                     .targetColumn = selection.targetColumn,
                     .featureColumns = selection.featureColumns,
                     .notices = selection.notices};
    found.kinds = regressionKindsAmong(*table.dataset, options, selection.sample, found.notices);
    std::ranges::move(treeKindsOn(selection.sample, table.dataset->name), std::back_inserter(found.kinds));
    if (found.kinds.empty()) {
        throw app::UserError(
            tr("No question can be drawn on %1 with the target “%2”. A regression needs a target of numbers that the features do not fit exactly. A tree needs ten rows or more, a feature that splits them, and at most eight classes in a node.")
                .arg(table.dataset->name, options.target));
    }
    found.notices << tr(
        "The questions reveal the table’s names, the fitted numbers, and the features of some of its rows.");
    return found;
}

} // namespace sentei::drills
