#pragma once

#include "app/labs/kit/table_settings.h"
#include "core/data/folds.h"

namespace sentei::labs {

/// Which rows are fitted, and which are tested on.
struct RowChoice {
    std::vector<int> leftOut;
    double holdout = 0;
    int seed = 0;
    /// As `testRowsKey` and `sharedSplitKey`.
    QString testRows;
    bool isShared = false;

    /// Holds out the scene's test rows of a table, and none of generated data.
    static RowChoice of(const Scene& scene);
    /// Holds out the scene's share of generated data too.
    static RowChoice split(const Scene& scene);

    bool operator==(const RowChoice&) const = default;
};

/// The split of a whole table, of which a lab may be able to use only some rows.
struct TableSplit {
    RowSplit rows;
    /// The table's target at `rows.train`, which the folds are stratified by.
    Column trainTarget;
};

/// Rows to fit and rows to test on.
struct SplitSample {
    Sample train;
    Sample test;
    /// Their row numbers in the data, for links.
    std::vector<int> trainRows;
    std::vector<int> testRows;
    QStringList notices;
    /// For the controls of the target and the features.
    std::map<QString, ControlHint> hints;
    /// What was chosen from the table, if there is one.
    app::SelectionOptions choice;
    QString tableName;
    /// Null unless the split is shared with other labs.
    std::shared_ptr<const TableSplit> shared;

    /// Passes on the source, the notices and the hints.
    void describeIn(Frame& frame) const;
    /// Of the training rows. With a shared split, a row is in the same fold in every lab.
    Folds folds(int count, int seed) const;
    /// Keeps at most `most` training rows, and as many test rows: the start of one order for every lab.
    void keepFirstRows(std::size_t most, int seed);
    /// The same with a shared split. Without one it keeps evenly spaced rows, as scenes of format 1 expect.
    void thin(std::size_t most, int seed);
};

/// `sample` holds the data's `rows`, of which those among `heldOut` become test rows. Both lists rise.
SplitSample splitRows(const Sample& sample, const std::vector<int>& rows, const std::vector<int>& heldOut);

/// The choice's share of all the target's rows, so that leaving one row out does not reshuffle the rest.
std::vector<int> heldOutShare(const RowChoice& choice, const Column& target);
/// The choice's rows left out, rising, as far as the data has them.
std::vector<int> leftOutAmong(const RowChoice& choice, int rowCount);

SplitSample splitGenerated(const Sample& sample, const RowChoice& choice);

} // namespace sentei::labs
