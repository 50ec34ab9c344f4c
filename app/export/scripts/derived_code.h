#pragma once

#include "app/export/scripts/script_writer.h"
#include "app/tables/formula_tokens.h"

#include <map>

namespace sentei::app {

/// The part of a script that makes a sample's derived columns by their formulas. It keeps them, and the
/// columns that they are made from, by name in `data`.
class DerivedCode {
public:
    explicit DerivedCode(const ScriptData& data);

    /// By the dataset's column: what the formulas start from, in the sample's rows.
    const std::map<int, Column>& inputs() const { return inputs_; }
    /// Whether a file can hold that column of the dataset.
    bool isInFile(int column) const;
    /// Whether `writeUse` can give that column of the sample, which is the dataset's `column`.
    bool computes(int column, const Column& used) const;

    /// Where the script keeps an input or a result.
    QString place(const ScriptWriter& script, int column) const;
    /// Once the inputs are in their places.
    void writeFormulas(ScriptWriter& script) const;
    /// A computed column as the model takes it, between `before` and `after`.
    void writeUse(ScriptWriter& script, const QString& before, int column, const Column& used,
                  const QString& after) const;

private:
    void plan(int column, const std::vector<int>& rows);
    bool holdsText(int column) const;
    QString tokenCode(const ScriptWriter& script, const FormulaToken& token) const;
    QString expression(const ScriptWriter& script, const std::vector<FormulaToken>& tokens) const;
    void writeHelpers(ScriptWriter& script) const;

    const Dataset* dataset_;
    std::map<int, Column> inputs_;
    std::map<int, std::vector<FormulaToken>> formulas_;
};

} // namespace sentei::app
