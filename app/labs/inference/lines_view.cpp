#include "app/labs/common/arrangement.h"
#include "app/labs/common/line_figures.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/readout_labels.h"
#include "app/labs/inference/many_features.h"
#include "app/tables/dates.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sentei::labs::inference_lab {
namespace {

constexpr int mostLines = 6;

/// The fit along one feature, at one value of the other.
struct Slice {
    double value = 0;
    QString name;
    StraightLine line;
};

struct Slices {
    std::vector<Slice> each;
    /// The target, less what the remaining features add to the fit beyond their typical values.
    Column adjusted;
    /// Whether a category has more levels than are drawn.
    bool isShortened = false;
};

std::map<double, int> countsOf(const Column& column) {
    std::map<double, int> counts;
    for (const double value : column.values) {
        ++counts[value];
    }
    return counts;
}

/// Rising: the commonest levels, the few values that there are, or a low, a middle and a high one.
std::vector<double> slicedValues(const Column& by) {
    const std::map<double, int> counts = countsOf(by);
    std::vector<double> values;
    if (by.isCategory() || counts.size() <= 4) {
        std::ranges::transform(counts, std::back_inserter(values),
                               [](const auto& each) { return each.first; });
        std::ranges::stable_sort(values, std::greater(), [&](double value) { return counts.at(value); });
        values.resize(std::min<std::size_t>(values.size(), mostLines));
        std::ranges::sort(values);
        return values;
    }
    std::vector<double> sorted = by.values;
    std::ranges::sort(sorted);
    values = {sorted[sorted.size() / 10], sorted[sorted.size() / 2],
              sorted[sorted.size() - 1 - sorted.size() / 10]};
    if (values.front() == values.back()) {
        values = {sorted.front(), values[1], sorted.back()};
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

void nameSlices(const Column& by, std::vector<Slice>& slices) {
    int digits = 3;
    for (std::size_t index = 1; index < slices.size(); ++index) {
        digits = std::max(digits, digitsThatTellApart(slices[index - 1].value, slices[index].value));
    }
    for (Slice& slice : slices) {
        if (by.isCategory()) {
            slice.name = QString::fromStdString(by.levels[static_cast<int>(slice.value)]);
        } else {
            slice.name = by.isDate ? app::dateText(slice.value) : numberText(slice.value, digits);
        }
    }
}

Slices slicesOf(const ManyFit& fit, const std::stop_token& stop) {
    const ManyFeatures& data = fit.data;
    const Sample& train = data.sample.train;
    const LinearModel model = fit.fitted.problem.fit({}, 0, stop);
    const auto predict = [&](const Table& rows) { return model.predict(fit.withProducts(rows)); };
    const Table typical = newCaseOf(nullptr, data.sample, {}).row;

    Slices slices{.adjusted = train.target};
    if (std::ssize(typical.columns) > (data.by < 0 ? 1 : 2)) {
        Table held = takeRows(typical, std::vector<int>(train.rowCount()));
        held.columns[data.along] = data.feature(data.along);
        if (data.by >= 0) {
            held.columns[data.by] = data.feature(data.by);
        }
        const std::vector<double> own = predict(train.features);
        const std::vector<double> moved = predict(held);
        for (std::size_t row = 0; row < own.size(); ++row) {
            slices.adjusted.values[row] += moved[row] - own[row];
        }
    }
    const Axis reach = Extent().add(data.feature(data.along).values).axis({}, 0);
    Table ends = takeRows(typical, std::vector<int>(2));
    ends.columns[data.along].values = {reach.from, reach.to};
    for (const double value : data.by < 0 ? std::vector{0.0} : slicedValues(data.feature(data.by))) {
        if (data.by >= 0) {
            ends.columns[data.by].values = {value, value};
        }
        const std::vector<double> y = predict(ends);
        const double slope = (y[1] - y[0]) / (reach.to - reach.from);
        slices.each.push_back({.value = value, .line = {y[0] - slope * reach.from, slope}});
    }
    if (data.by >= 0) {
        const Column& by = data.feature(data.by);
        nameSlices(by, slices.each);
        slices.isShortened = by.isCategory() && countsOf(by).size() > slices.each.size();
    }
    return slices;
}

Style sliceStyle(int index, Emphasis emphasis) {
    return {Role::Category, emphasis, index};
}

Link sliceLink(int index) {
    return {.term = "line-" + QString::number(index)};
}

/// The line of a row's level, or the nearest to its number. Past the last where its level is not drawn.
int sliceOfRow(const ManyFeatures& data, const Slices& slices, int row) {
    if (data.by < 0) {
        return 0;
    }
    const Column& by = data.feature(data.by);
    const auto distance = [&](const Slice& slice) { return std::abs(slice.value - by.values[row]); };
    const auto nearest = std::ranges::min_element(slices.each, {}, distance);
    return static_cast<int>((by.isCategory() && distance(*nearest) > 0 ? slices.each.end() : nearest) -
                            slices.each.begin());
}

Plot slicesPlot(const Scene& scene, const ManyFeatures& data, const Slices& slices) {
    const Column& along = data.feature(data.along);
    const Emphasis size = std::min(emphasisForCount(along.values.size()), Emphasis::Normal);
    Plot plot{.x = steadyAxis(scene, along, 0, 10), .y = steadyAxis(scene, slices.adjusted, 5, 25)};
    for (int index = 0; const Slice& slice : slices.each) {
        plot.curves.push_back(lineAcross(plot, slice.line, sliceStyle(index, Emphasis::Strong), slice.name));
        plot.curves.back().link = sliceLink(index);
        plot.dots.push_back({.style = sliceStyle(index++, size)});
    }
    plot.dots.push_back({.style = {Role::Neutral, Emphasis::Faint}});
    for (const int row : drawnRows(along.values.size())) {
        Dots& dots = plot.dots[sliceOfRow(data, slices, row)];
        dots.points.push_back({along.values[row], slices.adjusted.values[row]});
        dots.links.push_back({.row = data.sample.trainRows[row]});
    }
    return plot;
}

Grid slicesGrid(const ManyFeatures& data, const Slices& slices, const Plot& plot) {
    constexpr Style quiet{Role::Neutral};
    Grid grid{.rows = {{{{data.by < 0 ? QString() : data.nameOf(data.by), quiet},
                         {tr("Intercept"), quiet},
                         {tr("Slope"), quiet}},
                        GridRow::Kind::Header}}};
    int digits = 3;
    for (const Slice& slice : slices.each) {
        digits = std::max(digits, lineDigits(slice.line, plot.x, plot.y));
    }
    for (int index = 0; const Slice& slice : slices.each) {
        grid.rows.push_back({.cells = {{slice.name, sliceStyle(index, Emphasis::Strong)},
                                       {numberText(slice.line.intercept, digits)},
                                       {numberText(slice.line.slope, digits)}},
                             .link = sliceLink(index)});
        ++index;
    }
    return answerPart(grid);
}

QString fanVerdict(const NestedTest& test, double level) {
    return (test.p < 1 - level ? tr("The F test rejects parallel lines: %1, below %2.")
                               : tr("The F test does not reject parallel lines: %1, not below %2."))
        .arg(pClause(test.p, level), numberText(1 - level));
}

/// False where the lines are only those of least norm.
bool areSlopesSettled(const ManyFit& fit) {
    const std::vector<Estimate>& weights = fit.fitted.table.coefficients;
    const auto isSettled = [](const Estimate& weight) { return !isGap(weight.vif); };
    return isSettled(weights[firstColumnOf(fit.data->sample.train.features, fit.data->along)]) &&
           std::all_of(weights.end() - (fit.interaction ? fit.interaction->columnCount() : 0), weights.end(),
                       isSettled);
}

QString linesSentence(const ManyFit& fit, const Slices& slices, double level) {
    const ManyFeatures& data = fit.data;
    const QString along = data.nameOf(data.along);
    const QString slope = numberText(slices.each.front().line.slope);
    if (!areSlopesSettled(fit)) {
        const QString doubt =
            tr("The data cannot settle every slope in “%1”, since a column is constant or dependent. Other lines would fit as well.")
                .arg(along);
        return isGap(fit.interactionTest.p) ? doubt : doubt + u' ' + fanVerdict(fit.interactionTest, level);
    }
    if (slices.each.size() == 1) {
        return tr("There is one line, of slope %1 in “%2”. A second feature that varies would give one for each of its values.")
            .arg(slope, along);
    }
    const QString by = data.nameOf(data.by);
    if (!fit.interaction) {
        return (data.feature(data.by).isCategory()
                    ? tr("Each level of “%1” but the first has a dummy variable, whose weight only shifts its line. So the lines are parallel, with slope %2 in “%3”. Tick Interaction to let the slopes differ.")
                    : tr("A change in “%1” only shifts the line. So the lines are parallel, with slope %2 in “%3”. Tick Interaction to let the slopes differ."))
            .arg(by, slope, along);
    }
    const auto [least, most] =
        std::ranges::minmax(slices.each, {}, [](const Slice& each) { return each.line.slope; });
    const QString fan =
        tr("The product lets the slope in “%1” depend on “%2”: among these lines it runs from %3 to %4.")
            .arg(along, by, numberText(least.line.slope), numberText(most.line.slope));
    return fan + u' ' +
           (isGap(fit.interactionTest.p) ? whyUntestable(fit.fitted.table)
                                         : fanVerdict(fit.interactionTest, level));
}

QString linesTitle(const ManyFeatures& data) {
    if (data.by < 0) {
        return tr("The line");
    }
    return (data.sample.train.features.columns.size() > 2 ? tr("By %1, with the rest held fixed")
                                                          : tr("By %1"))
        .arg(data.nameOf(data.by));
}

Frame computeLines(const Scene& scene, Context& context) {
    const auto fit = manyFitOf(scene, context, TiedFeatures::LeaveOut);
    const ManyFeatures& data = fit->data;
    data.requireAlong();
    const auto slices = context.stage<slicesOf>(fit);
    const Plot plot = slicesPlot(scene, data, slices);

    Frame frame = fit->startFrame(scene);
    frame.sentence = linesSentence(fit, slices, scene[levelKey]);
    frame.figures = {
        {"lines", linesTitle(data), plot},
        {"equations", tr("Each line"), slicesGrid(data, slices, plot)},
        {"coefficients", tr("The weights"),
         coefficientGrid(fit->fitted.problem.columnNames(), fit->fitted.table, scene[levelKey], false)}};
    const double share = std::min(0.45, 0.075 * static_cast<double>(slices->each.size() + 2));
    arrangeInColumns(frame.figures, {{0.56}, {0.44, {share, 1 - share}}});
    std::vector<double> slopes;
    std::vector<double> intercepts;
    for (const Slice& slice : slices->each) {
        slopes.push_back(slice.line.slope);
        intercepts.push_back(slice.line.intercept);
    }
    frame.readouts.insert(frame.readouts.end(), {{"slopes", slopes}, {"intercepts", intercepts}});
    labelReadouts(frame,
                  {{"r_squared", "R²"}, {"adjusted_r_squared", tr("Adjusted R²")}, {"s", tr("Noise, s")}});
    const bool hasLevels = data.by >= 0 && data.feature(data.by).isCategory();
    const Slice& last = slices->each.back();
    frame.formulas = {{QString(hasLevels ? "inference-dummies" : "inference-additive") +
                           (fit->interaction ? "-product" : ""),
                       (data.by < 0 ? QString() : data.nameOf(data.by) + " = " + last.name + ":  ") +
                           lineText(last.line, plot)}};
    if (std::ssize(data.sample.train.features.columns) > 2) {
        frame.notices.prepend(tr(
            "The other features are held at their medians or commonest levels, and each point is moved up or down to match."));
    }
    if (slices->isShortened) {
        frame.notices.prepend(tr("Only the %1 commonest levels have a line drawn.").arg(mostLines));
    }
    noteDrawnSample(frame, data.sample.trainRows.size());
    return frame;
}

} // namespace

View linesView() {
    return {.id = "lines",
            .label = tr("Dummies and interactions"),
            .tables = Tables::NumericTarget,
            .settings = {secondFeatureKey, targetKey, featuresKey, alongKey, byKey, interactionKey,
                         trueInteractionKey, rhoKey, pointsKey, noiseKey, seedKey, holdoutKey, leftOutKey},
            .compute = computeLines,
            .generatedRows = twoFeatureRows};
}

} // namespace sentei::labs::inference_lab
