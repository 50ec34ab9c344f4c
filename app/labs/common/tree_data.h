#pragma once

#include "app/labs/common/table_choice.h"
#include "app/labs/kit/context.h"
#include "core/data/generators.h"
#include "core/tree/tree.h"

namespace sentei::labs {

// The parameters that the labs of trees share, and the rows that their trees learn from.

/// The last three are surfaces, which only the labs of many trees offer.
enum class TreeData { Servers, Sine, Moons, Xor, Additive, Product, Friedman };

Options<TreeData> treeDataOptions();
Options<Impurity> impurityOptions();
Options<GapStrategy> gapOptions();

inline constexpr Key<TreeData> dataKey{"data", treeDataOptions};
inline constexpr Key<Impurity> impurityKey{"impurity", impurityOptions};
inline constexpr Key<int> minLeafKey{"min_leaf"};
inline constexpr Key<GapStrategy> missingKey{"missing", gapOptions};
/// The axes of a plane.
inline constexpr Key<QString> xFeatureKey{"x_feature"};
inline constexpr Key<QString> yFeatureKey{"y_feature"};

/// In the list of data.
Setting treeDataSetting(TreeData initial, const std::vector<TreeData>& without = {
                                              TreeData::Additive, TreeData::Product, TreeData::Friedman});
Setting treePointsSetting();
Setting treeNoiseSetting(double initial = 0.2);
Setting impuritySetting();
Setting minLeafSetting(int initial);
Setting missingSetting();
Setting treeLeftOutSetting();
/// Those that replace the columns.
std::vector<AnyKey> newColumnsKeys();

/// Generated rows with their target and its classes named in the present language. The features keep their
/// names, which are values of parameters and so are stored in scenes.
Sample inPresentLanguage(Sample generated);
/// Before any rows are held out or left out.
Sample generatedSample(TreeData data, const GeneratorOptions& options);
/// By the scene's data, points, noise and seed.
Sample generatedTreeSample(const Scene& scene);
SplitSample generatedTreeRows(TreeData data, const GeneratorOptions& options, const RowChoice& rows);

/// `chooseFromTable` for every lab of trees. Throws `UserError` if the target's squares cannot be shown.
SplitSample treeRowsOfTable(const TableChoice& choice, Task task, RowsWithGaps gaps);
/// From the scene's table, gaps and all, or else generated.
Staged<SplitSample> treeRows(const Scene& scene, Context& context, const RowChoice& rows, Task task);

QString featureName(const Table& features, int column);
QStringList featureNames(const Table& features);

} // namespace sentei::labs
