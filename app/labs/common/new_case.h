#pragma once

#include "app/labs/common/split_sample.h"

namespace sentei::labs {

/// One new row that the user fills in, as `column=value` entries.
inline constexpr Key<QStringList> caseKey{"case"};

Setting caseSetting();

struct NewCase {
    /// One row, with the columns and levels of the training features. A derived feature that is undefined
    /// for the case is a gap.
    Table row;
    /// The form has a field for each feature, or for the columns that a derived one is made from.
    ControlHint form;
    QStringList notices;
    /// The features whose value lies outside the training rows' range.
    QStringList outsideRange;

    /// Fills the form, and passes on the notices.
    void describeIn(Frame& frame) const;
    /// For a drag: the case with one of the form's fields set to a number. Other names change nothing.
    Change with(const QString& name, double number) const;
};

/// The case that `entries` describe. A column that they lack takes the training rows' median, or their most
/// common level. `table` is the one that `data` was chosen from, or null for generated data. Throws
/// `UserError` for a name that is no column of the table, and for a value that its column cannot hold.
NewCase newCaseOf(const DatasetPtr& table, const SplitSample& data, const QStringList& entries);

} // namespace sentei::labs
