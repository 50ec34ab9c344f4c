#include "app/tables/derived_columns.h"

#include "app/common/translation.h"
#include "app/tables/formula_values.h"
#include "app/tables/table_limits.h"

#include <algorithm>
#include <map>
#include <set>

namespace sentei::app {
namespace {

QString undefinedRowsSentence(const Dataset& dataset, const QString& name, const std::vector<int>& rows) {
    // A table that came in a scene has no file, and so no lines.
    const bool hasLines = dataset.layout.firstDataLine > 0;
    const QString sentence =
        hasLines ? App::tr("%1: rows in which “%2” is undefined, and so a gap: %3, the first on line %4.")
                 : App::tr("%1: rows in which “%2” is undefined, and so a gap: %3, the first being row %4.");
    return sentence.arg(dataset.name, name, QString::number(rows.size()),
                        QString::number(hasLines ? dataset.lineOfRow[rows.front()] : rows.front() + 1));
}

QString derivedGapsNotice(const Dataset& dataset, const QString& name, const FormulaValues& result) {
    QStringList sentences;
    if (!result.undefinedRows.empty()) {
        sentences << undefinedRowsSentence(dataset, name, result.undefinedRows);
    }
    if (result.lacking > 0) {
        sentences << App::tr("%1: rows in which “%2” is a gap, as a column of its formula has one: %3.")
                         .arg(dataset.name, name, QString::number(result.lacking));
    }
    return sentences.join(u' ');
}

void appendFormulaColumn(Dataset& dataset, const QString& name, const QString& formula,
                         const std::vector<FormulaToken>& tokens) {
    FormulaValues result = evaluateFormula(dataset, tokens, dataset.rowCount());
    const int missing = result.lacking + static_cast<int>(result.undefinedRows.size());
    dataset.info.push_back({.missing = missing,
                            .isDefaultFeature = missing < dataset.rowCount(),
                            .notice = derivedGapsNotice(dataset, name, result),
                            .formula = formula,
                            .madeFrom = columnsInFormula(tokens)});
    dataset.table.columns.push_back({.name = name.toStdString(), .values = std::move(result.values)});
}

std::vector<int> columnsBehind(const Dataset& training, const std::vector<Column>& columns) {
    std::vector<int> found;
    found.reserve(columns.size());
    for (const Column& column : columns) {
        if (const std::optional<int> index = training.findColumn(QString::fromStdString(column.name))) {
            found.push_back(*index);
        }
    }
    return withSources(training, found);
}

/// Gives new rows the derived columns of a training table.
class NewRowDeriver {
public:
    NewRowDeriver(const Dataset& newRows, const Dataset& training)
        : given_(newRows), training_(training), rows_(newRows) {}

    /// `columns` are the training table's, with their sources before them.
    void derive(const std::vector<int>& columns) {
        for (const int column : columns) {
            if (placeOf_.contains(column)) {
                continue;
            }
            if (!training_.info[column].formula.isEmpty()) {
                deriveColumn(column);
            } else if (const std::optional<int> place = given_.findColumn(training_.columnName(column))) {
                placeOf_[column] = *place;
            }
        }
    }

    NewRows match(const Sample& sample) const {
        for (const Column& feature : sample.features.columns) {
            requireSources(feature);
        }
        NewRows matched = matchToSample(rows_, sample);
        // A source "Salary" must not stand in for a target "salary" that could not be made.
        const std::optional<int> target = training_.findColumn(QString::fromStdString(sample.target.name));
        if (target && !placeOf_.contains(*target)) {
            matched.target.reset();
        }
        matched.notices = notices_ + matched.notices;
        return matched;
    }

private:
    void requireSources(const Column& feature) const {
        const std::vector<int> columns = columnsBehind(training_, {{.name = feature.name}});
        if (columns.size() < 2 || placeOf_.contains(columns.back())) {
            return;
        }
        const int absent =
            *std::ranges::find_if(columns, [&](int column) { return !placeOf_.contains(column); });
        throw UserError(App::tr("%1 has no column “%2”, from which “%3” is made. Its columns are: %4.")
                            .arg(given_.name, training_.columnName(absent),
                                 training_.columnName(columns.back()),
                                 given_.columnNames().join(QStringLiteral(", "))));
    }

    void deriveColumn(int column) {
        const QString name = training_.columnName(column);
        const auto own = static_cast<int>(given_.columnNames().indexOf(name));
        const ColumnInfo& info = training_.info[column];
        if (std::ranges::all_of(info.madeFrom, [&](int source) { return placeOf_.contains(source); })) {
            if (own >= 0) {
                rows_.table.columns[own].name.clear(); // The formula comes before a column of its name.
            }
            std::vector<FormulaToken> tokens = formulaTokensOf(training_, column);
            for (FormulaToken& token : tokens) {
                token.column = token.column < 0 ? -1 : placeOf_.at(token.column);
            }
            placeOf_[column] = rows_.columnCount();
            appendFormulaColumn(rows_, name, info.formula, tokens);
            if (const QString& notice = rows_.info.back().notice; !notice.isEmpty()) {
                notices_ << notice;
            }
        } else if (own >= 0) {
            placeOf_[column] = own;
        }
    }

    const Dataset& given_;
    const Dataset& training_;
    Dataset rows_;
    /// Where a column of the training table is in `rows_`.
    std::map<int, int> placeOf_;
    QStringList notices_;
};

} // namespace

void addDerivedColumn(Dataset& dataset, const QString& name, const QString& formula) {
    const QString trimmed = name.trimmed();
    if (trimmed.isEmpty()) {
        throw UserError(App::tr("The new column needs a name."));
    }
    if (dataset.columnNames().contains(trimmed)) {
        throw UserError(App::tr("%1 already has a column “%2”. Give the new column another name.")
                            .arg(dataset.name, trimmed));
    }
    if (dataset.columnCount() >= maxColumns) {
        throw UserError(App::tr("Another column would be past the limit of 2,000 columns."));
    }
    appendFormulaColumn(dataset, trimmed, formula.trimmed(),
                        formulaTokens(dataset, formula, dataset.columnCount()));
    dataset.isBundled = false;
    if (!dataset.defaultFeatures.isEmpty() && dataset.info.back().isDefaultFeature) {
        dataset.defaultFeatures << trimmed;
    }
}

DatasetPtr withDerivedColumn(const Dataset& dataset, const QString& name, const QString& formula) {
    auto changed = std::make_shared<Dataset>(dataset);
    addDerivedColumn(*changed, name, formula);
    return changed;
}

std::vector<double> previewFormula(const Dataset& dataset, const QString& formula, int rows) {
    return evaluateFormula(dataset, formulaTokens(dataset, formula, dataset.columnCount()),
                           std::clamp(rows, 0, dataset.rowCount()))
        .values;
}

DatasetPtr withoutDerivedColumn(const Dataset& dataset, int column) {
    const QString name = dataset.columnName(column);
    if (dataset.info[column].formula.isEmpty()) {
        throw UserError(App::tr("“%1” was not made by a formula, so it cannot be removed.").arg(name));
    }
    auto changed = std::make_shared<Dataset>(dataset);
    for (int later = column + 1; later < dataset.columnCount(); ++later) {
        for (int& source : changed->info[later].madeFrom) {
            if (source == column) {
                throw UserError(App::tr("“%1” is made from “%2”, so remove it first.")
                                    .arg(dataset.columnName(later), name));
            }
            source -= source > column ? 1 : 0;
        }
    }
    changed->table.columns.erase(changed->table.columns.begin() + column);
    changed->info.erase(changed->info.begin() + column);
    changed->defaultFeatures.removeAll(name);
    if (changed->defaultTarget == name) {
        changed->defaultTarget.clear();
    }
    return changed;
}

QString undefinedRowsNotice(const Dataset& dataset, int column) {
    std::vector<int> rows;
    for (int row = 0; row < dataset.rowCount(); ++row) {
        const auto lacks = [&](int each) { return isGap(dataset.table.columns[each].values[row]); };
        if (lacks(column) && std::ranges::none_of(dataset.info[column].madeFrom, lacks)) {
            rows.push_back(row);
        }
    }
    return rows.empty() ? QString() : undefinedRowsSentence(dataset, dataset.columnName(column), rows);
}

std::vector<FormulaToken> formulaTokensOf(const Dataset& dataset, int column) {
    return formulaTokens(dataset, dataset.info[column].formula, column);
}

std::vector<int> withSources(const Dataset& dataset, const std::vector<int>& columns) {
    std::set<int> found(columns.begin(), columns.end());
    // A column is made only from earlier ones.
    for (int column = dataset.columnCount() - 1; column >= 0; --column) {
        if (const std::vector<int>& sources = dataset.info[column].madeFrom; found.contains(column)) {
            found.insert(sources.begin(), sources.end());
        }
    }
    return {found.begin(), found.end()};
}

std::vector<int> columnsTiedTo(const Dataset& dataset, int target) {
    const std::vector<int> sources = withSources(dataset, {target});
    std::set<int> tied(sources.begin(), sources.end());
    for (int column = 0; column < dataset.columnCount(); ++column) {
        if (std::ranges::any_of(dataset.info[column].madeFrom,
                                [&](int from) { return tied.contains(from); })) {
            tied.insert(column);
        }
    }
    tied.erase(target);
    return {tied.begin(), tied.end()};
}

NewRows matchNewRows(const Dataset& newRows, const Dataset& training, const Sample& sample) {
    if (std::ranges::all_of(training.info, &QString::isEmpty, &ColumnInfo::formula)) {
        return matchToSample(newRows, sample);
    }
    NewRowDeriver deriver(newRows, training);
    deriver.derive(columnsBehind(training, sample.features.columns));
    deriver.derive(columnsBehind(training, {{.name = sample.target.name}}));
    return deriver.match(sample);
}

QStringList namesInNewRows(const Dataset& training, const Sample& sample) {
    QStringList names;
    for (const std::vector<int>& columns : {columnsBehind(training, {{.name = sample.target.name}}),
                                            columnsBehind(training, sample.features.columns)}) {
        for (const int column : columns) {
            if (training.info[column].formula.isEmpty()) {
                names << training.columnName(column);
            }
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace sentei::app
