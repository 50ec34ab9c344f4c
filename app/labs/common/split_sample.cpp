#include "app/labs/common/split_sample.h"

#include "core/data/random.h"
#include "core/data/sample_parts.h"

#include <algorithm>
#include <numeric>

namespace sentei::labs {
namespace {

/// The index of `row` in a rising list, or −1.
int placeAmong(const std::vector<int>& rows, int row) {
    const auto found = std::ranges::lower_bound(rows, row);
    return found != rows.end() && *found == row ? static_cast<int>(found - rows.begin()) : -1;
}

/// Keeps those of `rows` that come first when `pool` is shuffled.
void keepFirstOf(const std::vector<int>& pool, std::size_t most, int seed, Sample& sample,
                 std::vector<int>& rows) {
    if (rows.size() <= most) {
        return;
    }
    std::vector<int> kept;
    for (const int index : Random(seed).permutation(static_cast<int>(pool.size()))) {
        if (const int place = placeAmong(rows, pool[index]); place >= 0 && kept.size() < most) {
            kept.push_back(place);
        }
    }
    std::ranges::sort(kept);
    sample = takeRows(sample, kept);
    std::ranges::transform(kept, kept.begin(), [&](int place) { return rows[place]; });
    rows = kept;
}

} // namespace

RowChoice RowChoice::of(const Scene& scene) {
    return hasTable(scene) ? split(scene) : RowChoice{scene[leftOutKey]};
}

RowChoice RowChoice::split(const Scene& scene) {
    return {scene[leftOutKey], scene[holdoutKey], scene[seedKey], scene[testRowsKey], scene[sharedSplitKey]};
}

void SplitSample::describeIn(Frame& frame) const {
    if (!tableName.isEmpty()) {
        const QString fitted = numberText(static_cast<double>(train.rowCount()));
        frame.source = test.rowCount() == 0
                           ? tr("%1 · target: %2 · rows: %3").arg(tableName, choice.target, fitted)
                           : tr("%1 · target: %2 · rows: %3 for training, %4 held out")
                                 .arg(tableName, choice.target, fitted,
                                      numberText(static_cast<double>(test.rowCount())));
    }
    frame.notices << notices;
    frame.controls.insert(hints.begin(), hints.end());
}

Folds SplitSample::folds(int count, int seed) const {
    if (!shared || trainRows.size() < 4 * static_cast<std::size_t>(count)) {
        // So few rows could leave a shared fold empty.
        return randomFolds(train.target, count, seed);
    }
    const Folds ofTable = randomFolds(shared->trainTarget, count, seed);
    std::vector<double> labels;
    labels.reserve(trainRows.size());
    for (const int row : trainRows) {
        const int place = placeAmong(shared->rows.train, row);
        labels.push_back(place < 0 ? row % count : ofTable.ofRow[place]);
    }
    return foldsFromLabels(labels);
}

void SplitSample::keepFirstRows(std::size_t most, int seed) {
    const RowSplit pools = shared ? shared->rows : RowSplit{trainRows, testRows};
    keepFirstOf(pools.train, most, seed, train, trainRows);
    keepFirstOf(pools.test, most, seed, test, testRows);
}

void SplitSample::thin(std::size_t most, int seed) {
    if (shared) {
        keepFirstRows(most, seed);
    } else {
        train = evenlyThinned(train, most);
        test = evenlyThinned(test, most);
    }
}

SplitSample splitRows(const Sample& sample, const std::vector<int>& rows, const std::vector<int>& heldOut) {
    RowSplit split;
    for (int index = 0; index < std::ssize(rows); ++index) {
        (std::ranges::binary_search(heldOut, rows[index]) ? split.test : split.train).push_back(index);
    }
    if (split.train.empty()) {
        std::swap(split.train, split.test);
    }
    SplitSample result{takeRows(sample, split.train), takeRows(sample, split.test), split.train, split.test};
    for (std::vector<int>* indices : {&result.trainRows, &result.testRows}) {
        std::ranges::transform(*indices, indices->begin(), [&](int index) { return rows[index]; });
    }
    return result;
}

std::vector<int> heldOutShare(const RowChoice& choice, const Column& target) {
    return choice.holdout > 0 ? holdOut(target, choice.holdout, choice.seed).test : std::vector<int>();
}

std::vector<int> leftOutAmong(const RowChoice& choice, int rowCount) {
    std::vector<int> rows = choice.leftOut;
    std::erase_if(rows, [rowCount](int row) { return row >= rowCount; });
    std::ranges::sort(rows);
    return rows;
}

SplitSample splitGenerated(const Sample& sample, const RowChoice& choice) {
    std::vector<int> rows(sample.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    const std::vector<int> leftOut = leftOutAmong(choice, static_cast<int>(rows.size()));
    std::erase_if(rows, [&](int row) { return std::ranges::binary_search(leftOut, row); });
    if (rows.empty()) {
        throw UserError(tr("At least one row must be left to fit."));
    }
    return splitRows(takeRows(sample, rows), rows, heldOutShare(choice, sample.target));
}

} // namespace sentei::labs
