#include "app/cli/column_options.h"

#include "app/common/translation.h"
#include "app/tables/column_types.h"
#include "app/tables/derived_columns.h"
#include "app/tables/levels.h"
#include "app/tables/suggested_roles.h"

#include <QRegularExpression>

#include <algorithm>

namespace sentei::app {
namespace {

struct NamedFormula {
    QString name;
    QString formula;
};

std::vector<NamedFormula> derivationsOf(const Invocation& call) {
    // A name in backticks may hold the sign, and a comparison's sign is not the one that parts the two.
    static const QRegularExpression form(
        QStringLiteral(R"(\A\s*(?:`((?:[^`]|``)++)`\s*|([^=＝]*[^=＝<>!]))[=＝](?![=＝])(.*)\z)"),
        QRegularExpression::DotMatchesEverythingOption);
    std::vector<NamedFormula> derivations;
    for (const QString& typed : call.values("derive")) {
        const QRegularExpressionMatch match = form.match(typed);
        if (!match.hasMatch()) {
            throw UserError(App::tr("--derive takes NAME=FORMULA, such as pay=log(Salary), not “%1”.")
                                .arg(excerpt(typed.toStdString())));
        }
        derivations.push_back({match.captured(1).replace("``", "`") + match.captured(2).trimmed(),
                               match.captured(3).trimmed()});
    }
    return derivations;
}

void addDerivations(const Invocation& call, Dataset& table) {
    for (const auto& [name, formula] : derivationsOf(call)) {
        addDerivedColumn(table, name, formula);
    }
}

DatasetPtr withDerivedColumns(const Invocation& call, const DatasetPtr& table) {
    if (!call.has("derive")) {
        return table;
    }
    auto changed = std::make_shared<Dataset>(*table);
    addDerivations(call, *changed);
    return changed;
}

void leaveOutAsAsked(Dataset& table, const QStringList& names) {
    for (const int column : table.columns(names)) {
        leaveOutOfFeatures(table, column,
                           App::tr("“%1” is not used, as you asked.").arg(table.columnName(column)));
    }
}

QString otherTargetNotice(const Dataset& table, const TargetUse& use, int target, int suggested) {
    const Column& column = table.table.columns[suggested];
    const QString sentence =
        use.needsNumbers && (column.isCategory() || holdsZerosAndOnes(column))
            ? App::tr(
                  "The target is “%1”, as “%2” holds classes and this lab predicts numbers. Name another with --target.")
            : App::tr("The target is “%1”. Name another with --target, or give --roles auto to take “%2”.");
    return sentence.arg(table.columnName(target), table.columnName(suggested));
}

} // namespace

QList<QCommandLineOption> deriveAndRolesOptions() {
    return {
        {"derive", App::tr("Adds a column by a formula, such as pay=log(Salary). May be repeated."),
         "NAME=FORMULA"},
        {"roles",
         App::tr(
             "Takes the import dialog’s choices: no ids, constants or mostly empty columns as features, and a target of 0 and 1 as classes."),
         "auto"}};
}

QList<QCommandLineOption> ignoreAndCategoricalOptions() {
    return {{"ignore", App::tr("Columns to leave out."), "A,B"},
            {"categorical", App::tr("Columns to take as categories."), "A,B"}};
}

bool wantsAutoRoles(const Invocation& call) {
    return call.choiceIndex("roles", {"auto"}).has_value();
}

QStringList namesAskedOfFile(const Invocation& call) {
    QStringList names = call.values("target") + call.values("fold-column") + call.list("features") +
                        call.list("ignore") + call.list("categorical");
    QStringList derived;
    QStringList sources;
    for (const auto& [name, formula] : derivationsOf(call)) {
        for (const QString& source : namesInFormula(formula)) {
            if (!derived.contains(looseName(source))) {
                sources << source;
            }
        }
        derived << looseName(name);
    }
    names.removeIf([&](const QString& name) { return derived.contains(looseName(name)); });
    return names + sources;
}

DatasetPtr withColumnOptions(const Invocation& call, const DatasetPtr& table, const TargetUse& target,
                             bool hasAutoRoles) {
    if (!hasAutoRoles && !call.has("derive") && !call.has("categorical") && !call.has("ignore")) {
        return table;
    }
    auto changed = std::make_shared<Dataset>(*table);
    addDerivations(call, *changed);
    for (const int column : changed->columns(call.list("categorical"))) {
        setColumnType(*changed, column, ColumnType::Category);
    }
    leaveOutAsAsked(*changed, call.list("ignore"));
    if (hasAutoRoles) {
        takeSuggestedRoles(*changed, target.name, target.mayBeClasses);
    }
    return changed->isBundled ? table : changed;
}

Selection selectForFit(const Invocation& call, DatasetPtr& table, Task task, RowsWithGaps rowsWithGaps) {
    SelectionOptions options{.target = call.text("target").value_or(QString()),
                             .features = call.list("features"),
                             .ignore = call.list("ignore"),
                             .categorical = call.list("categorical"),
                             .foldColumn = call.text("fold-column").value_or(QString()),
                             .task = task,
                             .rowsWithGaps = rowsWithGaps};
    table = withDerivedColumns(call, table);
    if (!wantsAutoRoles(call)) {
        Selection selection = selectSample(*table, options);
        call.notices(selection.notices);
        pointOutRoles(call, *table, {options.target, task == Task::ByTarget}, selection.targetColumn,
                      selection.featureColumns);
        return selection;
    }
    auto changed = std::make_shared<Dataset>(*table);
    leaveOutAsAsked(*changed, options.ignore + call.values("fold-column"));
    // The task makes the classes, so that a test file's "1.0" is still read as a number.
    const int target = takeSuggestedRoles(*changed, options.target, false);
    if (task == Task::ByTarget && changed->info[target].strays.empty() &&
        holdsZerosAndOnes(changed->table.columns[target])) {
        options.task = Task::Classification;
    }
    table = changed;
    Selection selection = selectSample(*table, options);
    call.notices(selection.notices);
    return selection;
}

void pointOutRoles(const Invocation& call, const Dataset& table, const TargetUse& use, int target,
                   const std::vector<int>& features) {
    const std::vector<int> categorical = table.columns(call.list("categorical"));
    const auto isCategorical = [&](int column) { return std::ranges::count(categorical, column) > 0; };
    if (use.name.isEmpty() && table.defaultTarget.isEmpty()) {
        if (const int suggested = suggestTarget(table); suggested != target) {
            call.notice(otherTargetNotice(table, use, target, suggested));
            return;
        }
    }
    if (use.mayBeClasses && !isCategorical(target) && holdsZerosAndOnes(table.table.columns[target])) {
        call.notice(
            App::tr(
                "“%1” holds only 0 and 1, and is predicted as a number. --roles auto takes it as classes.")
                .arg(table.columnName(target)));
    }
    QStringList doubtful;
    for (const int column : features) {
        if (!call.has("features") && !isCategorical(column) && !whyNotAFeature(table, column).isEmpty()) {
            doubtful << table.columnName(column);
        }
    }
    if (!doubtful.isEmpty()) {
        call.notice(
            App::tr(
                "--roles auto leaves out these features, as ids, marks of test rows, constants or mostly empty: %1.")
                .arg(namesOfAFew(doubtful)));
    }
}

} // namespace sentei::app
