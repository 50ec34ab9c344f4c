#pragma once

#include "widgets/model/parameter.h"

// The value of a `Parameter::Type::Case`: an entry `column=value` for each column that the user has set.

namespace sentei::ui {

/// A number as a slider's field reads it; nothing for other text, and for one whose square would overflow.
std::optional<double> readCaseNumber(const QString& typed);

/// What the entries give each of the fields: empty where they give nothing. Names must match exactly.
QStringList givenValues(const QStringList& entries, const std::vector<CaseField>& fields);

/// The entries that give the fields these values, of which the empty ones are left out.
QStringList caseEntries(const std::vector<CaseField>& fields, const QStringList& values);

} // namespace sentei::ui
