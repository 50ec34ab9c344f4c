#include "app/labs/common/arrangement.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/texts_apart.h"
#include "app/labs/subsets/figures.h"
#include "core/linear/subset_sizes.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::subsets_lab {
namespace {

using ui::Picker;

enum class Direction { Forward, Backward };

Options<Direction> directionOptions() {
    return {{Direction::Forward, "forward", tr("Forward")},
            {Direction::Backward, "backward", tr("Backward")}};
}

constexpr Key<Direction> directionKey{"direction", directionOptions};
constexpr Key<int> stepKey{"step"};

/// A stepwise search, so many steps in.
struct Walk {
    Study study;
    int step = 0;

    bool isForward() const { return study.method == SubsetMethod::Forward; }
    int sizeAt(int steps) const { return isForward() ? steps : study.largestSize() - steps; }
    int size() const { return sizeAt(step); }
    const Subset& present() const { return study.at(size()); }
    QString name() const { return isForward() ? tr("forward") : tr("backward"); }

    /// By rising size.
    std::span<const Subset> soFar() const {
        return std::span(study.search->bySize).subspan(isForward() ? 0 : size(), step + 1);
    }

    /// The column that the next step adds or drops; −1 at the end.
    int next() const {
        if (step == study.largestSize()) {
            return -1;
        }
        const int smaller = std::min(size(), sizeAt(step + 1));
        return columnsLacking(study.at(smaller + 1).columns, study.at(smaller).columns).front();
    }

    Picker picker() const {
        Picker steps{stepKey.id};
        for (int taken = 0; taken <= study.largestSize(); ++taken) {
            steps.stops.push_back({static_cast<double>(sizeAt(taken)), static_cast<double>(taken)});
        }
        return steps;
    }
};

Plot walkRssPlot(const Study& best, const Walk& walk) {
    Plot plot = rssPlot(best, walk.size());
    Curve path{.style = {Role::Rival}, .name = walk.name(), .marked = true};
    for (const Subset& subset : walk.soFar()) {
        path.points.push_back({static_cast<double>(subset.columns.size()), subset.rss});
    }
    plot.curves.push_back(path);
    plot.picker = walk.picker();
    return plot;
}

Plot walkMembersPlot(const Study& best, const Walk& walk) {
    Plot plot = membersPlot(best, walk.size(), bestName());
    addRivalMembers(plot, best.data, walk.soFar(), walk.name());
    plot.picker = walk.picker();
    return plot;
}

/// What adding or dropping each column would do to the RSS, on a scale that serves every step.
Plot candidatesPlot(const Walk& walk) {
    const SubsetData& data = walk.study.data;
    const Subset& present = walk.present();
    const double total = walk.study.at(0).rss;
    Plot plot{.x = {walk.isForward() ? tr("fall in RSS (log scale)") : tr("rise in RSS (log scale)"),
                    1e-5 * total, total, Axis::Scale::Log},
              .y = axisOfColumns(data)};
    for (const int column : walk.isForward() ? columnsLacking(data.problem.varyingColumns(), present.columns)
                                             : present.columns) {
        std::vector<int> tried = present.columns;
        if (std::erase(tried, column) == 0) {
            tried.push_back(column);
        }
        const double change = std::abs(data.problem.rss(tried) - present.rss);
        const double height = heightOfColumn(data, column);
        plot.regions.push_back(
            {.style = column == walk.next() ? Style{Role::Rival, Emphasis::Strong} : Style{Role::Neutral},
             .outline =
                 rectangle({plot.x.from, height - 0.3}, {std::max(change, 1.2 * plot.x.from), height + 0.3}),
             .link = linkOfColumn(column),
             .tip = QStringLiteral("%1: %2").arg(data.nameOf(column), numberText(change))});
    }
    return plot;
}

QString readingOfWalk(const Study& best, const Walk& walk, bool isBeaten) {
    const SubsetData& data = best.data;
    const QString size = QString::number(walk.size());
    if (isBeaten) {
        const Subset& rival = best.at(walk.size());
        const auto [own, least] = textsApart(walk.present().rss, rival.rss);
        return walk.isForward()
                   ? tr("Greed fails at size %1: the RSS is %2, against the best subset’s %3. Forward selection took %4, and can never drop a column.")
                         .arg(size, own, least,
                              data.listOf(columnsLacking(walk.present().columns, rival.columns)))
                   : tr("Greed fails at size %1: the RSS is %2, against the best subset’s %3. Backward selection lacks %4, and can never take a column back.")
                         .arg(size, own, least,
                              data.listOf(columnsLacking(rival.columns, walk.present().columns)));
    }
    const QString state = tr("At size %1, no subset has a lower RSS than this one.").arg(size);
    if (walk.next() < 0) {
        return state + u' ' + tr("That was the last step.");
    }
    return state + u' ' +
           (walk.isForward() ? tr("The next step adds %1, which lowers the RSS most.")
                             : tr("The next step drops %1, which raises the RSS least."))
               .arg(data.nameOf(walk.next()));
}

Frame computeSteps(const Scene& scene, Context& context) {
    const Study best(scene, context);
    const bool isForward = scene[directionKey] == Direction::Forward;
    Walk walk{Study(scene, context, isForward ? SubsetMethod::Forward : SubsetMethod::Backward)};
    Frame frame = walk.study.frame();
    walk.step = walk.study.countOf(scene, stepKey, frame);
    // Columns on the edge of dependence may give the two searches different ranks.
    const bool isCompared = walk.size() <= best.largestSize();
    const double least = isCompared ? best.at(walk.size()).rss : walk.present().rss;
    const bool isBeaten = isCompared && best.isBeatenAt(walk.size(), walk.present().rss);

    frame.sentence = readingOfWalk(best, walk, isBeaten);
    frame.figures = {{"rss", tr("Training error by size"), walkRssPlot(best, walk)},
                     {"members", tr("Columns by size"), walkMembersPlot(best, walk)},
                     {"candidates", tr("The next step"), candidatesPlot(walk)}};
    arrangeInColumns(frame.figures, {{0.34}, {0.4}, {0.26}});
    const int columns = best.data->columnCount();
    const auto fitted = static_cast<double>(walk.study.search->examined);
    const int digits = isBeaten ? digitsThatTellApart(walk.present().rss, least) : 3;
    frame.readouts.insert(frame.readouts.end(),
                          {{.id = "rss",
                            .value = walk.present().rss,
                            .label = tr("Stepwise RSS"),
                            .role = Role::Rival,
                            .note = tr("The residual sum of squares after these steps."),
                            .digits = digits},
                           {.id = "least_rss",
                            .value = least,
                            .label = tr("Least RSS"),
                            .note = tr("The residual sum of squares of the best subset of this size."),
                            .digits = digits},
                           {"models_fitted", fitted, tr("Models tried"), Role::Rival,
                            tr("By all the steps together, counting the model that they start from.")},
                           {"subsets", std::exp2(columns), tr("All subsets"), Role::Neutral,
                            tr("Each column is in or out: 2ᴰ.")},
                           {"excess_rss", isBeaten ? walk.present().rss - least : 0},
                           {"members", best.data->listOf(walk.present().columns)}});
    frame.formulas = {{"subsets-stepwise", QStringLiteral("= 1 + %1 × %2 / 2 = %3")
                                               .arg(columns)
                                               .arg(columns + 1)
                                               .arg(numberText(stepwiseCount(columns)))}};
    return frame;
}

} // namespace

View stepsView() {
    return viewOfData(
        "steps", tr("Stepwise"),
        {Setting::choice(directionKey, tr("Direction"), Direction::Forward)
             .help(tr(
                 "Forward starts with no column and adds one at a time. Backward starts with all, and drops them.")),
         Setting::integer(stepKey, tr("Steps taken"), 2)
             .range(0, mostSearchedColumns)
             .input(Parameter::Input::Player)
             .help(tr("Each step makes the one change that leaves the least RSS."))},
        computeSteps);
}

} // namespace sentei::labs::subsets_lab
