#include "app/cli/code_option.h"
#include "app/cli/fit_job.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/scripts/subset_script.h"
#include "app/tables/subset_notices.h"
#include "core/linear/subset_sizes.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <set>

namespace sentei::app {
namespace {

struct SubsetRequest {
    SubsetMethod method = SubsetMethod::Best;
    /// The id of a criterion, unless `size` is given.
    QString rule;
    std::optional<int> size;
};

SubsetRequest subsetRequestOf(const Invocation& call) {
    SubsetRequest request{.method =
                              call.choice<SubsetMethod>("method", {{"best", SubsetMethod::Best},
                                                                   {"forward", SubsetMethod::Forward},
                                                                   {"backward", SubsetMethod::Backward}})
                                  .value_or(SubsetMethod::Best),
                          .rule = call.text("size").value_or("bic")};
    const QStringList rules{"aic", "bic", "adjusted-r2", "cv", "cv-1se"};
    if (!rules.contains(request.rule)) {
        bool isWhole = false;
        request.size = request.rule.toInt(&isWhole);
        if (!isWhole || *request.size < 0) {
            throw UserError(App::tr("--size takes a whole number from 0, or one of %1, not “%2”.")
                                .arg(rules.join(u", "), request.rule));
        }
    }
    return request;
}

/// Counted from the cells, so that a wide table is refused before it is factored.
int varyingCodedColumns(const Table& features) {
    int count = 0;
    for (const Column& feature : features.columns) {
        const std::vector<double>& values = feature.values;
        if (feature.isCategory()) {
            count += static_cast<int>(std::set(values.begin(), values.end()).size()) - 1;
        } else if (std::ranges::adjacent_find(values, std::not_equal_to()) != values.end()) {
            ++count;
        }
    }
    return count;
}

void checkBestSubsetLimit(const Table& features, std::size_t rows) {
    const int columns = varyingCodedColumns(features);
    if (const int limit = bestSubsetLimit(rows); columns > limit) {
        throw UserError(
            App::tr(
                "There are %1 columns once categories are coded, and the limit of best subset for %2 rows is %3. Name fewer with --features, or give --method forward or backward.")
                .arg(QString::number(columns), QString::number(rows), QString::number(limit)));
    }
}

/// Gives each feature that has no column in the subset the value of the first training row. Its weights are
/// 0, so that changes no prediction, but a gap or an unseen level in it no longer prevents one.
Table withUnchosenSettled(Table rows, const Table& training, const Subset& subset) {
    int first = 0;
    for (std::size_t feature = 0; feature < training.columns.size(); ++feature) {
        const Column& known = training.columns[feature];
        const std::size_t levels =
            known.isCategory() ? std::set(known.values.begin(), known.values.end()).size() : 1;
        const int end = first + std::max(1, static_cast<int>(levels) - 1);
        if (std::ranges::none_of(subset.columns,
                                 [&](int column) { return column >= first && column < end; })) {
            Column& settled = rows.columns[feature];
            settled.levels = known.levels;
            std::ranges::fill(settled.values, known.values.front());
        }
        first = end;
    }
    return rows;
}

/// A search, its criteria, and the subset that is reported as the model.
class SubsetReport {
public:
    /// `cv` may be empty.
    SubsetReport(const SubsetProblem& problem, std::vector<Subset> bySize, std::size_t rows, CvCurve cv,
                 const SubsetRequest& request)
        : names_(problem.columnNames()), bySize_(std::move(bySize)), criteria_(sizeCriteria(bySize_, rows)),
          cv_(std::move(cv)), size_(request.size ? *request.size : choices().at(request.rule)),
          model_(problem.fit(bySize_.at(size_).columns)) {}

    int size() const { return size_; }

    std::vector<double> predict(const Table& rows, const Table& training) const {
        return model_.predict(withUnchosenSettled(rows, training, bySize_[size_]));
    }

    QJsonObject json() const {
        QJsonArray steps;
        for (int size = 1; size < std::ssize(bySize_); ++size) {
            QJsonObject step{{"size", size},
                             {"features", sortedNames(bySize_[size].columns)},
                             {"rss", bySize_[size].rss},
                             {"aic", criteria_.aic.values[size]},
                             {"bic", criteria_.bic.values[size]},
                             {"adjusted_r2", criteria_.adjustedRSquared.values[size]}};
            if (!cv_.error.empty()) {
                step["cv"] = QJsonObject{{"error", cv_.error[size]}, {"se", cv_.standardError[size]}};
            }
            steps.append(step);
        }
        QJsonObject sizes;
        for (const auto& [rule, size] : choices()) {
            sizes[rule] = size;
        }
        QJsonObject coefficients;
        const std::vector<double> weights = model_.coefficients();
        for (const int column : bySize_[size_].columns) {
            coefficients[nameOf(column)] = weights[column];
        }
        return {{"steps", steps},
                {"sizes", sizes},
                {"size", size_},
                {"intercept", model_.intercept()},
                {"coefficients", coefficients}};
    }

    QString text() const {
        QList<QStringList> weights{{App::tr("Term"), App::tr("Estimate")},
                                   {App::tr("(intercept)"), numberText(model_.intercept())}};
        const std::vector<double> coefficients = model_.coefficients();
        for (const int column : bySize_[size_].columns) {
            weights.append({printable(nameOf(column)), numberText(coefficients[column])});
        }
        return sizesText() +
               App::tr(
                   "Each line says what enters (+) and leaves (−). A star marks each criterion’s choice.") +
               "\n\n" + App::tr("The subset of size %1").arg(size_) + u'\n' + textTable(weights);
    }

private:
    QString nameOf(int column) const { return QString::fromStdString(names_[column]); }

    QJsonArray sortedNames(std::vector<int> columns) const {
        std::ranges::sort(columns, {}, [this](int column) -> const std::string& { return names_[column]; });
        QJsonArray names;
        for (const int column : columns) {
            names.append(nameOf(column));
        }
        return names;
    }

    std::map<QString, int> choices() const {
        std::map<QString, int> sizes{{"aic", criteria_.aic.choice},
                                     {"bic", criteria_.bic.choice},
                                     {"adjusted-r2", criteria_.adjustedRSquared.choice}};
        if (!cv_.error.empty()) {
            sizes.insert({{"cv", cv_.minimum}, {"cv-1se", cv_.oneStandardError}});
        }
        return sizes;
    }

    QString changesAt(int size) const {
        QStringList changes;
        const auto list = [&](QChar sign, const Subset& holding, const Subset& lacking) {
            for (const int column : holding.columns) {
                if (!std::ranges::binary_search(lacking.columns, column)) {
                    changes << sign + printable(nameOf(column));
                }
            }
        };
        list(u'+', bySize_[size], bySize_[size - 1]);
        list(u'−', bySize_[size - 1], bySize_[size]);
        return changes.join(u' ');
    }

    QString sizesText() const {
        QList<QStringList> rows{
            {App::tr("Size"), App::tr("Columns"), "RSS", "AIC ", "BIC ", App::tr("Adjusted R²") + u' '}};
        if (!cv_.error.empty()) {
            rows.front() << App::tr("CV error") + u' ';
        }
        for (int size = 0; size < std::ssize(bySize_); ++size) {
            const auto starred = [size](const SizeCriterion& criterion) {
                return numberText(criterion.values[size]) + (size == criterion.choice ? u'*' : u' ');
            };
            rows.append({QString::number(size), size == 0 ? App::tr("(intercept)") : changesAt(size),
                         numberText(bySize_[size].rss), starred(criteria_.aic), starred(criteria_.bic),
                         starred(criteria_.adjustedRSquared)});
            if (!cv_.error.empty()) {
                rows.back() << starred({cv_.error, cv_.minimum});
            }
        }
        return textTable(rows, 2);
    }

    std::vector<std::string> names_;
    std::vector<Subset> bySize_;
    SizeCriteria criteria_;
    CvCurve cv_;
    int size_;
    LinearModel model_;
};

void runFitSubset(const Invocation& call) {
    const SubsetRequest request = subsetRequestOf(call);
    const CodeOption code(call);
    FitJob job(call, Task::Regression, linearGapsOf(call));
    const std::size_t rows = job.sample().rowCount();
    if (request.method == SubsetMethod::Best) {
        checkBestSubsetLimit(job.sample().features, rows);
    }
    const SubsetProblem problem(job.sample());
    const bool validates = job.foldsRequested() || request.rule.startsWith(u"cv");
    const Folds folds = validates ? job.folds() : Folds();
    const auto progressOf = [&call](const QString& step) {
        return [&call, step](double share) { call.progress(step, share); };
    };

    SubsetSearch search = problem.search(request.method, {}, progressOf(App::tr("Searching subsets")));
    const int largest = static_cast<int>(search.bySize.size()) - 1;
    if (const auto [least, most] = std::ranges::minmax(job.sample().target.values);
        !std::isnormal(search.bySize.front().rss) && most - least > 1e-12 * std::abs(most)) {
        throw UserError(App::tr("The target is too large or too small to square. Rescale it."));
    }
    if (request.size > largest) {
        throw UserError(App::tr("The largest subset has size %1, so --size cannot be more.").arg(largest));
    }
    call.notices(subsetNotices(problem, search, request.method, rows));
    const CvCurve cv = validates ? crossValidateSubsets(job.selection().sample, request.method, largest,
                                                        folds, {}, progressOf(App::tr("Cross-validating")))
                                 : CvCurve();

    const SubsetReport report(problem, std::move(search.bySize), rows, cv, request);
    if (validates) {
        job.setCrossValidation(cv.error[report.size()], cv.standardError[report.size()]);
    }
    job.score([&](const Table& features) { return report.predict(features, job.sample().features); });
    code.finish(
        job, [&] { return report.json(); }, [&] { return report.text(); },
        [&](ScriptLanguage language, const ScriptData& data) {
            return subsetScript(language, data, request.method, report.size());
        });
}

} // namespace

Command fitSubsetCommand() {
    return fitCommand(
        App::tr("Choose columns for least squares: the best subsets, or stepwise."),
        {{"method",
          App::tr(
              "best, forward or backward (default: best). best is exact, for up to 40 columns, or 30 with fewer than 60 rows."),
          "HOW"},
         {"size",
          App::tr(
              "The size of the subset to report: a number, or the choice of aic, bic, adjusted-r2, cv or cv-1se (default: bic)."),
          "K"},
         linearGapsOption(),
         CodeOption::declaration()},
        runFitSubset);
}

} // namespace sentei::app
