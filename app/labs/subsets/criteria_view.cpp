#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/settings.h"
#include "app/labs/subsets/figures.h"
#include "core/data/prediction_scores.h"
#include "core/linear/subset_sizes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace sentei::labs::subsets_lab {
namespace {

Options<SubsetMethod> methodOptions() {
    return {{SubsetMethod::Best, "best", tr("Best")},
            {SubsetMethod::Forward, "forward", tr("Forward")},
            {SubsetMethod::Backward, "backward", tr("Backward")}};
}

constexpr Key<SubsetMethod> methodKey{"method", methodOptions};

struct SizeValidation {
    CvCurve curve;
    int foldCount = 0;
};

SizeValidation validateSizes(const SubsetData& data, SubsetMethod method, int largestSize, int foldCount,
                             int seed, const std::stop_token& stop) {
    // A target that varies has two rows, and so two folds.
    const Folds folds = data.sample.folds(foldCount, seed);
    return {crossValidateSubsets(data.withGaps ? *data.withGaps : data.sample.train, method, largestSize,
                                 folds, stop),
            folds.count};
}

/// Empty with no rows held out.
std::vector<double> testErrorsBySize(const SubsetData& data, const SubsetSearch& search) {
    const Sample& test = data.sample.test;
    std::vector<double> errors;
    for (std::size_t size = 0; size < search.bySize.size() && test.rowCount() > 0; ++size) {
        const LinearModel model = data.problem.fit(search.bySize[size].columns);
        errors.push_back(std::pow(scorePredictions(test.target, model.predict(test.features)).rmse, 2));
    }
    return errors;
}

/// The first sizes are far worse than the rest, and would flatten them, so the axis is fitted from the size
/// before the choice.
void addFromNear(Extent& extent, const std::vector<double>& values, int choice) {
    if (!values.empty()) {
        extent.add(std::span(values).subspan(std::max(choice - 1, 0)));
    }
}

void addCriterion(Plot& plot, Role role, const QString& name, const SizeCriterion& criterion) {
    plot.curves.push_back(curveBySize(role, {}, criterion.values));
    const double value = criterion.values[criterion.choice];
    markPoint(plot, {role}, {static_cast<double>(criterion.choice), std::isinf(value) ? plot.y.from : value},
              QStringLiteral("%1: %2").arg(name).arg(criterion.choice), Dots::Form::Ring);
}

Plot informationPlot(const Study& study, int size, const SizeCriteria& criteria) {
    Extent extent;
    addFromNear(extent, criteria.aic.values, criteria.bic.choice);
    addFromNear(extent, criteria.bic.values, criteria.bic.choice);
    Plot plot = plotAgainstSize(study, size, extent.axis({}, 0.12));
    addCriterion(plot, Role::Rival, "AIC", criteria.aic);
    addCriterion(plot, Role::Price, "BIC", criteria.bic);
    return plot;
}

Plot adjustedPlot(const Study& study, int size, const SizeCriteria& criteria) {
    Extent extent;
    addFromNear(extent, criteria.adjustedRSquared.values,
                std::min(criteria.bic.choice, criteria.adjustedRSquared.choice));
    Plot plot = plotAgainstSize(study, size, extent.axis({}, 0.2));
    addCriterion(plot, Role::Fit, tr("adjusted R²"), criteria.adjustedRSquared);
    return plot;
}

Plot validationPlot(const Study& study, int size, const CvCurve& cv, const std::vector<double>& testErrors) {
    Extent extent;
    addFromNear(extent, cv.error, cv.oneStandardError);
    addFromNear(extent, testErrors, cv.oneStandardError);
    const double spread = cv.standardError[cv.minimum];
    extent.add(cv.error[cv.minimum] - spread).add(cv.error[cv.minimum] + spread);
    Plot plot = plotAgainstSize(study, size, extent.axis(tr("squared error"), 0.1));
    addCrossValidation(plot, sizesUpTo(study.largestSize()), cv);
    if (!testErrors.empty()) {
        plot.curves.push_back(curveBySize(Role::Test, testName(), testErrors));
    }
    return plot;
}

QString readingOfCriteria(const SizeCriteria& criteria, const CvCurve& cv, double rows) {
    const int bic = criteria.bic.choice;
    if (std::ranges::count(std::array{criteria.aic.choice, criteria.adjustedRSquared.choice, cv.minimum},
                           bic) == 3) {
        return tr("AIC, BIC, adjusted R² and cross-validation all choose size %1.").arg(bic);
    }
    const QString sizes =
        tr("They disagree: BIC chooses size %1, AIC %2, adjusted R² %3 and cross-validation %4.")
            .arg(bic)
            .arg(criteria.aic.choice)
            .arg(criteria.adjustedRSquared.choice)
            .arg(cv.minimum);
    return bic < criteria.aic.choice
               ? sizes + u' ' +
                     tr("BIC charges ln N = %1 for a column, and AIC only 2.").arg(numberText(std::log(rows)))
               : sizes;
}

/// Both are the same misfit, plus a price for the columns, the intercept and σ².
std::vector<Formula> criterionFormulas(const SizeCriteria& criteria, int size, double rows) {
    const double aic = criteria.aic.values[size];
    if (!std::isfinite(aic)) {
        return {{"subsets-aic"}, {"subsets-bic"}};
    }
    const double misfit = aic - 2 * (size + 2);
    const auto working = [&](double price) {
        const QStringList sum = sumTexts({misfit, price * (size + 2)}, 4);
        return QStringLiteral("= %1 + %2 = %3").arg(sum[0], sum[1], sum[2]);
    };
    return {{"subsets-aic", working(2)}, {"subsets-bic", working(std::log(rows))}};
}

std::vector<Readout> choiceReadouts(const SizeCriteria& criteria, const CvCurve& cv, int size) {
    const auto choice = [](const QString& id, int chosen, const QString& label, Role role) {
        return Readout{id, static_cast<double>(chosen), label, role, tr("The size that it chooses.")};
    };
    const std::vector<double>& bic = criteria.bic.values;
    return {choice("bic_size", criteria.bic.choice, tr("BIC’s size"), Role::Price),
            choice("aic_size", criteria.aic.choice, tr("AIC’s size"), Role::Rival),
            choice("adjusted_size", criteria.adjustedRSquared.choice, tr("Adjusted R²’s size"), Role::Fit),
            choice("cv_size", cv.minimum, tr("CV’s size"), Role::CrossValidation),
            {"cv_1se_size", static_cast<double>(cv.oneStandardError)},

            {"bic_change", size > 0 ? bic[size] - bic[size - 1] : gap},
            {"aic", criteria.aic.values},
            {"bic", bic},
            {"adjusted_r2", criteria.adjustedRSquared.values},
            {"cv_error", cv.error}};
}

Frame computeCriteria(const Scene& scene, Context& context) {
    const Study study(scene, context, scene[methodKey]);
    Frame frame = study.frame();
    const int size = study.countOf(scene, sizeKey, frame);
    const std::size_t rows = study.data->sample.train.rowCount();
    const SizeCriteria criteria = sizeCriteria(study.search->bySize, rows);
    const auto testErrors = context.stage<testErrorsBySize>(study.data, study.search);
    const auto figuresWith = [&](const CvCurve* cv) {
        std::vector<Figure> figures{
            {"information", tr("AIC and BIC: lower is better"), informationPlot(study, size, criteria)},
            {"adjusted", tr("Adjusted R²: higher is better"), adjustedPlot(study, size, criteria)},
            {"cv", tr("Cross-validation"), cv ? validationPlot(study, size, *cv, testErrors) : Plot()},
            {"members", tr("Columns by size"), membersPlot(study, size, {})}};
        arrangeInColumns(figures, {{0.34, {1, 1}}, {0.33}, {0.33}});
        std::erase_if(figures, [cv](const Figure& figure) { return !cv && figure.id == u"cv"; });
        return figures;
    };
    const auto whole = [&](int /*step*/) {
        const auto validation = context.stage<validateSizes>(study.data, study.method, study.largestSize(),
                                                             scene[foldsKey], scene[seedKey]);
        frame.sentence = readingOfCriteria(criteria, validation->curve, static_cast<double>(rows));
        frame.figures = figuresWith(&validation->curve);
        std::ranges::copy(choiceReadouts(criteria, validation->curve, size),
                          std::back_inserter(frame.readouts));
        frame.readouts.push_back(testResult(Readout{"test_error", *testErrors}));
        frame.formulas = criterionFormulas(criteria, size, static_cast<double>(rows));
        noteLeaveOneOut(frame, scene, validation->foldCount);
        return frame;
    };
    constexpr int mostColumnsSurelyQuick = 20;
    return context.finish({.sketch = [&] { return figuresWith(nullptr); },
                           .isErratic = study.data->columnCount() > mostColumnsSurelyQuick,
                           .draw = whole});
}

} // namespace

View criteriaView() {
    return viewOfData("criteria", tr("Which size?"),
                      {Setting::choice(methodKey, tr("Search"), SubsetMethod::Best)
                           .help(tr("How the subset of each size is found. Every fold searches afresh.")),
                       sizeKey, foldsKey},
                      computeCriteria);
}

} // namespace sentei::labs::subsets_lab
