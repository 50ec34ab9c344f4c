#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/texts_apart.h"
#include "app/labs/subsets/figures.h"
#include "core/linear/subset_sizes.h"

#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

namespace sentei::labs::subsets_lab {
namespace {

constexpr int mostColumnsDrawnWhole = 15;

/// Spread a little to the sides, so that a crowd shows as one.
Dots dotsOfEverySubset(const SubsetData& data) {
    const std::vector<double> every = data.problem.everyRss();
    Dots dots{.style = {Role::Neutral, every.size() > 300 ? Emphasis::Faint : Emphasis::Light},
              .name = tr("every subset")};
    for (std::size_t bits = 0; bits < every.size(); ++bits) {
        const double turns = static_cast<double>(bits) * std::numbers::phi;
        const double spread = turns - std::floor(turns) - 0.5;
        const bool isAlone = bits == 0 || bits + 1 == every.size();
        dots.points.push_back({std::popcount(bits) + (isAlone ? 0 : 0.5 * spread), every[bits]});
    }
    return dots;
}

/// A price in the middle of those that pick the size, or `gap` if none does.
double typicalPrice(const PriceRange& prices) {
    if (prices.low >= prices.high) {
        return gap;
    }
    return std::isfinite(prices.high) ? std::midpoint(prices.low, prices.high) : 1.5 * prices.low;
}

Plot everySubsetPlot(const Study& study, Context& context, int size, double price) {
    Plot plot = rssPlot(study, size);
    if (study.data->columnCount() <= mostColumnsDrawnWhole) {
        plot.dots.push_back(*context.stage<dotsOfEverySubset>(study.data));
        plot.dots.push_back({.points = plot.curves.front().points});
    }
    const Xy best{static_cast<double>(size), study.at(size).rss};
    plot.dots.push_back({.points = {best}, .form = Dots::Form::Ring});
    if (!isGap(price)) {
        const auto onLine = [&](double k) { return Xy{k, best.y - 2 * price * (k - best.x)}; };
        plot.curves.push_back({.style = {.role = Role::Price, .dashed = true},
                               .name = tr("equal cost at λ"),
                               .points = {onLine(plot.x.from), onLine(plot.x.to)},
                               .link = {.term = "penalty"}});
    }
    return plot;
}

QString readingOfBest(const Study& study, int size, const PriceRange& prices) {
    if (size == 0) {
        return tr("With no column the fit is the mean of y. An L0 penalty picks it for any λ above %1.")
            .arg(numberText(prices.low));
    }
    const Subset& best = study.at(size);
    const std::vector<int> dropped = columnsLacking(study.at(size - 1).columns, best.columns);
    const QString members = study.data->listOf(best.columns);
    const QString which =
        dropped.empty() ? tr("The best subset of size %1 is %2.").arg(QString::number(size), members)
                        : tr("The best subset of size %1 is %2. It drops %3, which the best of size %4 has.")
                              .arg(QString::number(size), members, study.data->listOf(dropped),
                                   QString::number(size - 1));
    if (isGap(typicalPrice(prices))) {
        return which + u' ' + tr("No λ picks this size: at every λ, another size costs no more.");
    }
    const auto [low, high] = textsApart(prices.low, prices.high);
    return which + u' ' + tr("An L0 penalty picks it for λ from %1 to %2.").arg(low, high);
}

Formula l0Formula(const Subset& subset, double price) {
    if (isGap(price)) {
        return {"subsets-l0"};
    }
    const auto size = static_cast<double>(subset.columns.size());
    const QStringList texts = workingTexts({subset.rss, price}, [size](const std::vector<double>& terms) {
        return terms[0] / 2 + terms[1] * size;
    });
    return {"subsets-l0",
            QStringLiteral("= ½ × %1 + %2 × %3 = %4").arg(texts[0], texts[1], numberText(size), texts[2])};
}

Frame everyFrame(const Scene& scene, const Study& study, Context& context) {
    Frame frame = study.frame();
    const int size = study.countOf(scene, sizeKey, frame);
    const int columns = study.data->columnCount();
    const PriceRange prices = pricesOfSize(study.search->bySize, size);
    const double price = typicalPrice(prices);

    frame.sentence = readingOfBest(study, size, prices);
    frame.figures = {{"rss", tr("Training error by size"), everySubsetPlot(study, context, size, price)},
                     {"members", tr("The best subset of each size"), membersPlot(study, size, {})}};
    arrangeInColumns(frame.figures, {{0.56}, {0.44}});
    frame.readouts.insert(frame.readouts.end(),
                          {{"rss", study.at(size).rss, tr("Least RSS"), Role::Fit,
                            tr("The residual sum of squares of the best subset of this size.")},
                           {"subsets_of_size", subsetCount(columns, size), tr("Subsets of this size"),
                            Role::Neutral, tr("The ways to choose k of the D columns.")},
                           {"subsets", std::exp2(columns), tr("All subsets"), Role::Neutral,
                            tr("Each column is in or out: 2ᴰ.")},
                           {"l0_lambda", price, "λ", Role::Price,
                            tr("One penalty strength at which this size costs least, if there is any.")},
                           {"members", study.data->listOf(study.at(size).columns)}});
    frame.formulas = {l0Formula(study.at(size), price)};
    if (columns > mostColumnsDrawnWhole) {
        frame.notices << tr("Past %1 columns, only the best subsets are drawn.").arg(mostColumnsDrawnWhole);
    }
    return frame;
}

/// Forward selection finds most of the best subsets at once, and so stands in for a long search. One more
/// column can make that ten times as long.
Frame computeEvery(const Scene& scene, Context& context) {
    constexpr int mostColumnsSurelyQuick = 24;
    const Study forward(scene, context, SubsetMethod::Forward);
    const auto best = [&](int /*step*/) { return everyFrame(scene, Study(scene, context), context); };
    if (forward.data->columnCount() <= mostColumnsSurelyQuick) {
        return best(0);
    }
    return context.finish({.sketch = [&] { return everyFrame(scene, forward, context).figures; },
                           .isErratic = true,
                           .draw = best});
}

} // namespace

View everyView() {
    return viewOfData("every", tr("Every subset"), {sizeKey}, computeEvery);
}

} // namespace sentei::labs::subsets_lab
