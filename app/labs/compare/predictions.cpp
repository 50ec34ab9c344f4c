#include "app/labs/compare/predictions.h"

#include "app/common/csv_cells.h"
#include "app/labs/compare/logged_target.h"
#include "app/tables/comparison_wording.h"
#include "app/tables/dates.h"
#include "app/tables/derived_columns.h"
#include "app/tables/levels.h"

#include <QRegularExpression>

#include <algorithm>

namespace sentei::labs::compare_lab {
namespace {

using app::csvNumber, app::csvText;

/// The lines of a CSV file, which grow by a column at a time.
class CsvColumns {
public:
    explicit CsvColumns(int rows) : lines_(rows + 1) {}

    /// `like` says whether the values are numbers, dates or levels. `strays` stand in for their gaps.
    void add(const QString& name, const std::vector<double>& values, const Column& like = {},
             const std::vector<app::StrayCell>& strays = {}) {
        QStringList cells;
        for (const double value : values) {
            cells << cellOf(value, like);
        }
        for (const app::StrayCell& stray : strays) {
            cells[stray.row] = csvText(QString::fromStdString(stray.text));
        }
        addCells(name, cells);
    }

    void addCells(const QString& name, const QStringList& cells) {
        const QString separator = lines_.front().isEmpty() ? "" : ",";
        lines_.front() += separator + csvText(name);
        for (qsizetype row = 0; row < cells.size(); ++row) {
            lines_[row + 1] += separator + cells[row];
        }
    }

    QString text() const { return lines_.join(u'\n') + u'\n'; }

private:
    static QString cellOf(double value, const Column& like) {
        if (isGap(value) || !(like.isCategory() || like.isDate)) {
            return csvNumber(value);
        }
        if (!like.isCategory()) {
            return app::dateText(value);
        }
        // A plain number is no formula, and an apostrophe would spoil a negative one.
        static const QRegularExpression number(
            QRegularExpression::anchoredPattern(R"([+-]?[0-9]*\.?[0-9]+([eE][+-]?[0-9]+)?)"));
        const QString text = QString::fromStdString(like.levels[static_cast<std::size_t>(value)]);
        return text.contains(number) ? text : csvText(text);
    }

    QStringList lines_;
};

void addPredictions(CsvColumns& csv, const QString& source, std::vector<double> values, const Column& target,
                    const std::optional<LoggedTarget>& logged) {
    csv.add(QStringLiteral("%1 (%2)").arg(QString::fromStdString(target.name), source), values, target);
    if (logged) {
        std::ranges::transform(values, values.begin(), [&](double value) { return logged->original(value); });
        csv.add(QStringLiteral("%1 (%2)").arg(logged->source, source), values);
    }
}

void addModel(CsvColumns& csv, const Study& study, int index, const Table& rows,
              const std::optional<LoggedTarget>& logged, const std::stop_token& stop) {
    const Contest& contest = study.contest();
    const Column& target = contest.rows.train.target;
    const TunedModel& model = *study.finalModels()[index];
    const QString id = app::modelId(contest.models[index]);
    addPredictions(csv, id, model.predict(rows, stop), target, logged);
    if (contest.isRate()) {
        const TunedModel::ByClass probabilities = model.probabilities(rows, stop);
        // Of two classes, the second's says all.
        for (int level = probabilities.size() == 2 ? 1 : 0; level < std::ssize(probabilities); ++level) {
            csv.add(QStringLiteral("P(%1) (%2)").arg(contest.className(level), id), probabilities[level]);
        }
    }
    std::vector<double> lows;
    std::vector<double> highs;
    for (const Forecast& forecast : model.forecast(rows, intervalLevel, stop)) {
        lows.push_back(forecast.prediction.low);
        highs.push_back(forecast.prediction.high);
    }
    if (!lows.empty()) {
        addPredictions(csv, id + " low", lows, target, logged);
        addPredictions(csv, id + " high", highs, target, logged);
    }
}

/// The features that each row lacks, or in which it has a level that no training row had.
void addLackingFeatures(CsvColumns& csv, const Table& rows) {
    QStringList cells;
    for (std::size_t row = 0; row < rows.rowCount(); ++row) {
        QStringList names;
        for (const Column& feature : rows.columns) {
            if (isGap(feature.values[row])) {
                names << QString::fromStdString(feature.name);
            }
        }
        cells << (names.isEmpty() ? QString() : csvText(app::namesOfAFew(names)));
    }
    if (!std::ranges::all_of(cells, &QString::isEmpty)) {
        csv.addCells("(missing or unseen)", cells);
    }
}

} // namespace

QString predictionsCsv(const Scene& scene, Context& context, const Dataset& newRows) {
    const Study study(contestOf(scene, context), context);
    const Contest& contest = study.contest();
    // The target plays no part, so nothing in its column is an error.
    const Sample wanted{contest.rows.train.features, {}};
    const Table rows =
        (scene.table ? app::matchNewRows(newRows, *scene.table, wanted) : app::matchToSample(newRows, wanted))
            .features;
    const SlowWork work = study.work(true, context, {}, {});
    work.advanceTo(work.lastStep);

    CsvColumns csv(newRows.rowCount());
    for (int column = 0; column < newRows.columnCount(); ++column) {
        const Column& given = newRows.table.columns[column];
        csv.add(newRows.columnName(column), given.values, given, newRows.info[column].strays);
    }
    const std::optional<LoggedTarget> logged = loggedTargetOf(scene.table, contest.rows.train.target);
    const int best = study.ranking().best;
    addModel(csv, study, best, rows, logged, context.stop);
    for (int model = 0; model < contest.modelCount(); ++model) {
        if (model != best) {
            addModel(csv, study, model, rows, logged, context.stop);
        }
    }
    addLackingFeatures(csv, rows);
    return csv.text();
}

} // namespace sentei::labs::compare_lab
