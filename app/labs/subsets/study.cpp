#include "app/labs/subsets/study.h"

#include "app/labs/common/linear_rows.h"
#include "app/labs/common/settings.h"
#include "app/tables/subset_notices.h"
#include "core/data/sample_parts.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

namespace sentei::labs::subsets_lab {
namespace {

/// With few rows the bounds rule little out, and a search in every fold would take minutes.
int searchableColumns(std::size_t rows) {
    return rows < 50 ? 20 : mostSearchedColumns;
}

/// In the table's order, which the target has no say in: picking the promising ones would leak into
/// cross-validation.
std::vector<int> featuresThatFit(const Sample& sample) {
    std::vector<int> taken;
    int room = searchableColumns(sample.rowCount());
    for (int feature = 0; feature < std::ssize(sample.features.columns); ++feature) {
        const int width = std::max(static_cast<int>(sample.features.columns[feature].levels.size()) - 1, 1);
        if (width <= room) {
            taken.push_back(feature);
            room -= width;
        }
    }
    return taken;
}

SubsetData dataWithinLimit(SplitSample sample, std::optional<Sample> withGaps, const std::stop_token& stop) {
    const std::vector<int> taken = featuresThatFit(sample.train);
    const int limit = searchableColumns(sample.train.rowCount());
    if (taken.empty()) {
        throw UserError(
            tr("This lab searches up to %1 columns, and each feature has more levels than that.").arg(limit));
    }
    if (const std::size_t offered = sample.train.features.columns.size(); taken.size() < offered) {
        sample.notices.prepend(
            tr("On these rows the lab searches up to %1 coded columns, so it took the first %2 of the %3 features that fit.")
                .arg(limit)
                .arg(taken.size())
                .arg(offered));
        sample.train = takeFeatures(sample.train, taken);
        sample.test = takeFeatures(sample.test, taken);
        if (withGaps) {
            withGaps = takeFeatures(*withGaps, taken);
        }
    }
    const SubsetProblem problem(sample.train, stop);
    if (problem.varyingColumns().empty() || !std::isnormal(problem.rss({}))) {
        throw UserError(tr(
            "There is nothing to choose: the target or all the features are constant, or the target is too large or small to square."));
    }
    return {std::move(sample), std::move(withGaps), problem};
}

SubsetData dataOfTable(const TableChoice& choice, LinearGaps gaps, const std::stop_token& stop) {
    SplitSample sample = chooseLinearRows(choice, Task::Regression, gaps);
    std::optional<Sample> withGaps;
    if (gaps == LinearGaps::Fill) {
        withGaps = trainingRowsWithGaps(*choice.table, sample);
    }
    return dataWithinLimit(std::move(sample), std::move(withGaps), stop);
}

SubsetData dataOfPattern(SubsetPattern pattern, int columns, const GeneratorOptions& options,
                         const RowChoice& rows, const std::stop_token& stop) {
    SubsetData data =
        dataWithinLimit(splitGenerated(subsetSample(pattern, columns, options), rows), {}, stop);
    data.isGenerated = true;
    return data;
}

Sample generatedSubsetRows(const Scene& scene) {
    return subsetSample(scene[patternKey], scene[columnsKey], generatorOptionsOf(scene));
}

SubsetSearch searchSubsets(const SubsetData& data, SubsetMethod method, const std::stop_token& stop) {
    return data.problem.search(method, stop);
}

} // namespace

QString SubsetData::listOf(const std::vector<int>& columns) const {
    constexpr int mostNames = 6;
    const int count = static_cast<int>(columns.size());
    QStringList names;
    for (int place = 0; place < std::min(count, mostNames); ++place) {
        names << nameOf(columns[place]);
    }
    //: Between the names of a list.
    const QString list = names.join(tr(", "));
    return count <= mostNames ? list : tr("%1 and %2 more").arg(list, QString::number(count - mostNames));
}

Study::Study(const Scene& scene, Context& context, SubsetMethod searchedBy)
    : method(searchedBy),
      data(hasTable(scene) ? context.stage<dataOfTable>(TableChoice::ofFeatures(scene), scene[linearGapsKey])
                           : context.stage<dataOfPattern>(scene[patternKey], scene[columnsKey],
                                                          generatorOptionsOf(scene), RowChoice::of(scene))),
      search(context.stage<searchSubsets>(data, method)) {}

bool Study::isBeatenAt(int size, double rss) const {
    return rss > at(size).rss * (1 + 1e-6) + 1e-16 * at(0).rss;
}

Frame Study::frame() const {
    Frame result{.readouts = {{"rss_by_size", rssOfEach(search->bySize)},
                              {"column_count", static_cast<double>(data->columnCount())}}};
    data->sample.describeIn(result);
    result.notices << app::subsetNotices(data->problem, search, method, data->sample.train.rowCount());
    return result;
}

int Study::countOf(const Scene& scene, Key<int> key, Frame& frame) const {
    const int count = std::min(scene[key], largestSize());
    frame.controls[key.id] = {.value = static_cast<double>(count), .stops = sizesUpTo(largestSize())};
    return count;
}

std::vector<double> sizesUpTo(int largest) {
    std::vector<double> sizes(largest + 1);
    std::iota(sizes.begin(), sizes.end(), 0);
    return sizes;
}

std::vector<int> columnsLacking(const std::vector<int>& columns, const std::vector<int>& others) {
    std::vector<int> lacking;
    std::ranges::set_difference(columns, others, std::back_inserter(lacking));
    return lacking;
}

std::vector<double> rssOfEach(const std::vector<Subset>& subsets) {
    std::vector<double> list(subsets.size());
    std::ranges::transform(subsets, list.begin(), &Subset::rss);
    return list;
}

View viewOfData(const QString& id, const QString& label, const std::vector<Setting>& own,
                Frame (*compute)(const Scene&, Context&)) {
    std::vector<Setting> settings{patternKey, targetKey, featuresKey};
    settings.insert(settings.end(), own.begin(), own.end());
    settings.insert(settings.end(),
                    {columnsKey, noiseKey, pointsKey, seedKey, linearGapsKey, holdoutKey, leftOutKey});
    return {.id = id,
            .label = label,
            .tables = Tables::NumericTarget,
            .settings = settings,
            .compute = compute,
            .generatedRows = generatedSubsetRows};
}

} // namespace sentei::labs::subsets_lab
