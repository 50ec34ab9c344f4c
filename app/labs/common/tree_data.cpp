#include "app/labs/common/tree_data.h"

#include "app/labs/common/settings.h"
#include "core/data/surfaces.h"
#include "core/tree/stepwise_growth.h"

#include <map>

namespace sentei::labs {

Options<TreeData> treeDataOptions() {
    return {{TreeData::Servers, "servers", tr("Servers")},
            {TreeData::Sine, "sine", tr("Noisy sine")},
            {TreeData::Moons, "moons", tr("Moons")},
            {TreeData::Xor, "xor", tr("XOR")},
            {TreeData::Additive, "additive", tr("Additive truth")},
            {TreeData::Product, "product", tr("Product, 3x₁x₂")},
            {TreeData::Friedman, "friedman", tr("Friedman’s ten features")}};
}

Options<Impurity> impurityOptions() {
    return {{Impurity::Gini, "gini", tr("Gini")},
            {Impurity::Entropy, "entropy", tr("Entropy")},
            {Impurity::Misclassification, "misclassification", tr("Misclass.", "misclassification")}};
}

Options<GapStrategy> gapOptions() {
    return {{GapStrategy::Surrogate, "surrogate", tr("By surrogate splits")},
            {GapStrategy::Category, "category", tr("As a category of its own")},
            {GapStrategy::Majority, "majority", tr("With the majority")}};
}

Setting treeDataSetting(TreeData initial, const std::vector<TreeData>& without) {
    return Setting::choice(dataKey, tr("Data"), initial, without)
        .help(tr("The generated data."))
        .inDataList();
}

Setting treePointsSetting() {
    return pointsSetting(300).logRange(4, 5000, 0.025);
}

Setting treeNoiseSetting(double initial) {
    return noiseSetting(initial).help(tr(
        "For the sine and the moons, the noise’s standard deviation. For the servers and XOR, the share of rows whose class is the toss of a coin."));
}

Setting impuritySetting() {
    return Setting::choice(impurityKey, tr("Impurity"), Impurity::Gini)
        .help(tr(
            "What a split lowers: Gini, 1 − Σp²; entropy, −Σp log₂p, in bits; or misclassification, 1 − max p."));
}

Setting minLeafSetting(int initial) {
    return Setting::integer(minLeafKey, tr("Least rows in a leaf"), initial)
        .logRange(1, 1000)
        .help(tr("No split may leave fewer rows than this on either side."));
}

Setting missingSetting() {
    return Setting::choice(missingKey, tr("A row with a gap goes"), GapStrategy::Surrogate)
        .help(tr("What becomes of a row that lacks the column of a split."));
}

Setting treeLeftOutSetting() {
    return leftOutSetting().resetBy({dataKey, pointsKey});
}

std::vector<AnyKey> newColumnsKeys() {
    return {tableKey, dataKey, targetKey, featuresKey, taskKey};
}

Sample inPresentLanguage(Sample generated) {
    const std::map<std::string, QString> words{{"class", tr("class")},
                                               {"state", tr("state")},
                                               {"healthy", tr("healthy")},
                                               {"unhealthy", tr("unhealthy")}};
    const auto translate = [&](std::string& word) {
        if (const auto found = words.find(word); found != words.end()) {
            word = found->second.toStdString();
        }
    };
    translate(generated.target.name);
    for (std::string& level : generated.target.levels) {
        translate(level);
    }
    return generated;
}

Sample generatedSample(TreeData data, const GeneratorOptions& options) {
    switch (data) {
    case TreeData::Sine:
        return curveSample(TrueCurve::Sine, options);
    case TreeData::Moons:
        return inPresentLanguage(moonsSample(options));
    case TreeData::Xor:
        return inPresentLanguage(exclusiveOrSample(options));
    case TreeData::Additive:
        return surfaceSample(TrueSurface::Additive, options);
    case TreeData::Product:
        return surfaceSample(TrueSurface::Product, options);
    case TreeData::Friedman:
        return surfaceSample(TrueSurface::Friedman, options);
    case TreeData::Servers:
        break;
    }
    return inPresentLanguage(serverSample(options));
}

SplitSample generatedTreeRows(TreeData data, const GeneratorOptions& options, const RowChoice& rows) {
    return splitGenerated(generatedSample(data, options), rows);
}

Sample generatedTreeSample(const Scene& scene) {
    return generatedSample(scene[dataKey], generatorOptionsOf(scene));
}

SplitSample treeRowsOfTable(const TableChoice& choice, Task task, RowsWithGaps gaps) {
    SplitSample data = chooseFromTable(choice, task, gaps);
    const auto unitOf = [](const Sample& sample) { return singleLeaf(sample).unit; };
    // Tiny test targets are harmless beside ordinary predictions, but huge ones overflow the test error.
    if (unitOf(data.train) != 1 || (data.test.rowCount() > 0 && unitOf(data.test) > 1)) {
        throw UserError(
            tr("The squares of the target are too large or too small to show. Change its units."));
    }
    return data;
}

Staged<SplitSample> treeRows(const Scene& scene, Context& context, const RowChoice& rows, Task task) {
    return scene.table
               ? context.stage<treeRowsOfTable>(TableChoice::ofFeatures(scene), task, RowsWithGaps::Keep)
               : context.stage<generatedTreeRows>(scene[dataKey], generatorOptionsOf(scene), rows);
}

QString featureName(const Table& features, int column) {
    return QString::fromStdString(features.columns[column].name);
}

QStringList featureNames(const Table& features) {
    QStringList names;
    for (const Column& column : features.columns) {
        names << QString::fromStdString(column.name);
    }
    return names;
}

} // namespace sentei::labs
