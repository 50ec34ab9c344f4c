#include "app/labs/inference/many_features.h"

#include "app/labs/common/dated_axis.h"
#include "app/labs/common/marks.h"
#include "app/tables/derived_columns.h"
#include "app/tables/linear_notices.h"
#include "app/tables/table_limits.h"
#include "core/data/line_samples.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sentei::labs::inference_lab {
namespace {

/// A category of so few levels makes the best picture of dummies.
constexpr int fewLevels = 6;

int codedWidthOf(const Column& feature) {
    if (!feature.isCategory()) {
        return 1;
    }
    return std::max(1, static_cast<int>(std::set(feature.values.begin(), feature.values.end()).size()) - 1);
}

ManyFeatures fittedTogether(SplitSample sample, const std::stop_token& stop) {
    app::checkCodedWidth(sample.train.features);
    FittedRows additive(sample.train, stop);
    return {std::move(sample), std::move(additive)};
}

ManyFeatures generatedFeatures(const TwoFeatureTruth& truth, const GeneratorOptions& options,
                               const RowChoice& rows, const std::stop_token& stop) {
    ManyFeatures data = fittedTogether(splitGenerated(twoFeatureSample(truth, options), rows), stop);
    data.along = 0;
    data.by = 1;
    return data;
}

ManyFeatures tableFeatures(const TableChoice& choice, const std::stop_token& stop) {
    return fittedTogether(chooseFromTable(choice, Task::Regression, RowsWithGaps::Drop), stop);
}

/// Whether one of two columns cannot move while the other stays, since they share a source.
bool areTied(const Dataset& table, const QString& first, const QString& second) {
    const std::vector<int> sources = app::withSources(table, {table.column(first)});
    return std::ranges::find_first_of(sources, app::withSources(table, {table.column(second)})) !=
           sources.end();
}

/// Each feature's largest |t|, shrunk below 1 for one that is derived from others of them.
std::vector<double> strengthsOf(const ManyFeatures& data, const Dataset& table) {
    const QStringList used = std::get<QStringList>(*data.sample.hints.at(featuresKey.id).value);
    std::vector<double> strengths;
    auto estimate = data.additive.table.coefficients.begin();
    for (const Column& feature : data.sample.train.features.columns) {
        double largest = 0;
        for (int count = codedWidthOf(feature); count > 0; --count) {
            largest = std::fmax(largest, std::abs((estimate++)->t));
        }
        const std::vector<int>& sources =
            table.info[table.column(QString::fromStdString(feature.name))].madeFrom;
        const bool isDerived =
            std::ranges::any_of(sources, [&](int source) { return used.contains(table.columnName(source)); });
        strengths.push_back(isDerived ? largest / (1 + largest) : 1 + largest);
    }
    return strengths;
}

/// The named one if it suits, or else the one of most merit; −1 if none suits. It fills in the control.
int pickFeature(ManyFeatures& data, const Dataset& table, const Key<QString>& key, const QString& name,
                const std::function<bool(int)>& suits, const std::vector<double>& merits) {
    // A column that is no longer among the features gives way, but an unknown one is refused.
    const QString wanted = name.isEmpty() ? name : table.columnName(table.column(name));
    ControlHint hint;
    int best = -1;
    int named = -1;
    for (int index = 0; index < std::ssize(merits); ++index) {
        if (suits(index)) {
            hint.columns << data.nameOf(index);
            best = best < 0 || merits[index] > merits[best] ? index : best;
            named = data.nameOf(index) == wanted ? index : named;
        }
    }
    const int picked = named < 0 ? best : named;
    hint.applies = picked >= 0;
    if (picked >= 0) {
        hint.value = data.nameOf(picked);
    }
    if (picked >= 0 && named < 0 && !wanted.isEmpty()) {
        hint.note = tr("“%1” cannot be used here.").arg(wanted);
    }
    data.sample.hints[key.id] = hint;
    return picked;
}

void leaveOutTied(ManyFeatures& data, const Dataset& table, const std::stop_token& stop) {
    const QString along = data.nameOf(data.along);
    const QString by = data.nameOf(data.by < 0 ? data.along : data.by);
    std::vector<Column>& columns = data.sample.train.features.columns;
    QStringList names;
    std::erase_if(columns, [&](const Column& column) {
        const QString name = QString::fromStdString(column.name);
        const bool isTied =
            name != along && name != by && (areTied(table, name, along) || areTied(table, name, by));
        if (isTied) {
            names << name;
        }
        return isTied;
    });
    if (names.isEmpty()) {
        return;
    }
    const auto indexOf = [&](const QString& name) {
        return static_cast<int>(std::ranges::find(columns, name.toStdString(), &Column::name) -
                                columns.begin());
    };
    data.along = indexOf(along);
    data.by = data.by < 0 ? -1 : indexOf(by);
    data.additive = FittedRows(data.sample.train, stop);
    data.sample.notices.prepend(
        tr("These features cannot be held fixed while the drawn ones move, so this view leaves them out: %1.")
            .arg(names.join(u", ")));
}

ManyFeatures withPair(ManyFeatures data, const DatasetPtr& table, const QString& along, const QString& by,
                      TiedFeatures tied, const std::stop_token& stop) {
    std::vector<double> merits = strengthsOf(data, *table);
    data.along = pickFeature(
        data, *table, alongKey, along, [&](int index) { return !data.feature(index).isCategory(); }, merits);
    const double bonus = std::ranges::max(merits);
    for (int index = 0; index < std::ssize(merits); ++index) {
        const Column& feature = data.feature(index);
        merits[index] += feature.isCategory() && codedWidthOf(feature) < fewLevels ? bonus : 0;
    }
    const auto isFree = [&](int index) {
        const Extent extent = Extent().add(data.feature(index).values);
        return data.along >= 0 && extent.low < extent.high &&
               !areTied(*table, data.nameOf(index), data.nameOf(data.along));
    };
    data.by = pickFeature(data, *table, byKey, by, isFree, merits);
    if (tied == TiedFeatures::LeaveOut && data.along >= 0) {
        leaveOutTied(data, *table, stop);
    }
    return data;
}

void checkProducts(const ManyFeatures& data, const Interaction& interaction) {
    if (std::ssize(data.additive.problem.columnNames()) + interaction.columnCount() > app::maxColumns) {
        throw UserError(tr("With the interaction there would be over %1 columns.").arg(app::maxColumns));
    }
    const auto size = [&](int index) {
        const Extent extent = Extent().add(data.feature(index).values);
        return data.feature(index).isCategory() ? 1 : std::max(-extent.low, extent.high);
    };
    if (!std::isfinite(size(data.along) * size(data.by))) {
        throw UserError(tr("The product of “%1” and “%2” is too large a number. Give them in other units.")
                            .arg(data.nameOf(data.along), data.nameOf(data.by)));
    }
}

ManyFit fittedWith(const Staged<ManyFeatures>& data, bool wantsInteraction, const std::stop_token& stop) {
    if (!wantsInteraction || data->by < 0) {
        return {data, std::nullopt, data->additive, {}};
    }
    const Sample& train = data->sample.train;
    const Interaction interaction(train.features, data->along, data->by);
    checkProducts(data, interaction);
    const FittedRows fitted({interaction.appendedTo(train.features), train.target}, stop);
    return {data, interaction, fitted, testAddedColumns(data->additive.table, fitted.table)};
}

TwoFeatureTruth truthOf(const Scene& scene, double interaction) {
    return {scene[secondFeatureKey] == SecondFeature::Groups, scene[rhoKey], interaction};
}

Staged<ManyFeatures> featuresOf(const Scene& scene, Context& context, double trueInteraction,
                                TiedFeatures tied) {
    if (isGenerated(scene)) {
        return context.stage<generatedFeatures>(truthOf(scene, trueInteraction), generatorOptionsOf(scene),
                                                RowChoice::of(scene));
    }
    return context.stage<withPair>(context.stage<tableFeatures>(TableChoice::ofFeatures(scene)), scene.table,
                                   scene[alongKey], scene[byKey], tied);
}

} // namespace

FittedRows::FittedRows(const Sample& sample, const std::stop_token& stop)
    : problem(sample, {}, stop), table(problem.regressionTable(stop)),
      notices(app::columnNotices(problem, {}, 0, stop)) {}

void ManyFeatures::requireAlong() const {
    if (along < 0) {
        throw UserError(tr("This view needs a feature of numbers, and all the chosen ones are categories."));
    }
}

Frame ManyFit::startFrame(const Scene& scene) const {
    Frame frame{.readouts = tableReadouts(fitted.table, scene[levelKey]), .notices = fitted.notices};
    QStringList terms;
    for (const std::string& name : fitted.problem.columnNames()) {
        terms << QString::fromStdString(name);
    }
    frame.readouts.push_back({"terms", terms.join(u", ")});
    if (interaction) {
        frame.readouts.push_back({"interaction_f", interactionTest.f});
        frame.readouts.push_back(
            {"interaction_p", interactionTest.p, tr("p, interaction"), Role::Fit,
             tr("From the F test of the products’ weights. It needs a product that adds something, and some noise.")});
    }
    data->sample.describeIn(frame);
    frame.controls[interactionKey.id] = {
        .note = data->by < 0 ? QString() : data->nameOf(data->along) + " × " + data->nameOf(data->by),
        .applies = data->by >= 0};
    if (hasTable(scene)) {
        frame.notices << tableNotices(data->sample);
    }
    return frame;
}

Sample twoFeatureRows(const Scene& scene) {
    return twoFeatureSample(truthOf(scene, scene[trueInteractionKey]), generatorOptionsOf(scene));
}

Sample additiveRows(const Scene& scene) {
    return twoFeatureSample(truthOf(scene, 0), generatorOptionsOf(scene));
}

Staged<ManyFit> manyFitOf(const Scene& scene, Context& context, TiedFeatures tied) {
    return context.stage<fittedWith>(featuresOf(scene, context, scene[trueInteractionKey], tied),
                                     scene[interactionKey]);
}

Staged<ManyFit> additiveFitOf(const Scene& scene, Context& context) {
    return context.stage<fittedWith>(featuresOf(scene, context, 0, TiedFeatures::Keep), false);
}

int firstColumnOf(const Table& features, int feature) {
    int column = 0;
    for (int index = 0; index < feature; ++index) {
        column += codedWidthOf(features.columns[index]);
    }
    return column;
}

Axis steadyAxis(const Scene& scene, const Column& column, double from, double to) {
    Extent extent = Extent().add(column.values);
    if (isGenerated(scene)) {
        extent.add(from).add(to);
    }
    return datedLike(column, extent.axis(QString::fromStdString(column.name)));
}

} // namespace sentei::labs::inference_lab
