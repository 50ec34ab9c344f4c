#include "widgets/model/staging.h"

#include "widgets/model/marks.h"
#include "widgets/model/overloaded.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace sentei::ui {
namespace {

struct Staging {
    Q_DECLARE_TR_FUNCTIONS(Staging)
};

bool isTestResult(const auto& styleOrReadout) {
    return styleOrReadout.role == Role::Test || styleOrReadout.fromTest;
}

/// The digits of a name, such as x1 or L2, make no number.
bool holdsNumber(const QString& text) {
    static const QRegularExpression number(QStringLiteral("(?<![A-Za-z0-9_.])[0-9]"));
    return text.contains(number);
}

void veilPlot(Plot& plot, const Veil& veil) {
    const auto [regions, guides, segments, curves, dots, labels, marginLabels] = marksOf(plot);
    if (veil.test) {
        const auto eraseTest = [](auto&... marks) {
            (std::erase_if(marks, [](const auto& mark) { return isTestResult(mark.style); }), ...);
        };
        std::apply(eraseTest, marksOf(plot));
    }
    if (veil.answer) {
        // Labels with no number in them mostly name things, which the class needs in order to guess.
        std::erase_if(labels, [](const Label& label) {
            return label.style.role == Role::Test || label.style.role == Role::CrossValidation ||
                   holdsNumber(label.text);
        });
        for (Region& region : regions) {
            static const QRegularExpression share(QStringLiteral("[0-9.]+%$"));
            region.name.replace(share, QStringLiteral("?"));
        }
        for (Guide& guide : guides) {
            guide.label = holdsNumber(guide.label) ? QString() : guide.label;
        }
        std::erase_if(dots, [](const Dots& group) {
            return group.form == Dots::Form::Ring && group.style.role != Role::Fit;
        });
    }
}

void veilGrid(Grid& grid, const Veil& veil) {
    for (GridRow& row : grid.rows) {
        if (veil.test && row.kind != GridRow::Kind::Header) {
            std::ranges::replace_if(
                row.cells, [](const Cell& cell) { return isTestResult(cell.style); },
                Cell{"?", {Role::Test}});
        }
    }
}

void hideAnswerIn(Plot& plot) {
    // Rows that light up with their node would show where a hidden border runs.
    if (std::ranges::any_of(plot.regions, [](const Region& region) { return region.style.isAnswer; })) {
        for (Dots& dots : plot.dots) {
            for (Link& link : dots.links) {
                link.node.clear();
            }
        }
    }
    const auto eraseAnswers = [](auto&... marks) {
        (std::erase_if(marks, [](const auto& mark) { return mark.style.isAnswer; }), ...);
    };
    std::apply(eraseAnswers, marksOf(plot));
    for (Tick& tick : plot.topTicks) {
        tick.text = QStringLiteral("?");
    }
}

/// "Gain: 0.5 − 0.3" keeps its name, so that the class sees what to work out.
QString veiledLine(const QString& line) {
    static const QRegularExpression name(QStringLiteral("^[^0-9:：]+(: |：)"));
    return name.match(line).captured() + u'?';
}

void hideAnswerIn(Grid& grid) {
    for (GridRow& row : grid.rows) {
        const bool isLine = row.kind == GridRow::Kind::Line;
        for (int column = 0; column < std::ssize(row.cells); ++column) {
            Cell& cell = row.cells[column];
            const bool isResult = isLine ? holdsNumber(cell.text)
                                         : row.kind == GridRow::Kind::Body && column >= grid.textColumns;
            if (!cell.text.isEmpty() && (cell.style.isAnswer || (grid.isAnswer && isResult))) {
                // Bold type or a tint would point at the winner.
                cell = {isLine ? veiledLine(cell.text) : QStringLiteral("?")};
            } else if (grid.isAnswer && row.kind == GridRow::Kind::Body) {
                cell.style.role = cell.style.role == Role::Neutral ? Role::Fit : cell.style.role;
                cell.style.emphasis = Emphasis::Normal;
                cell.fill.reset();
            }
        }
    }
}

void hideAnswerIn(TreeDiagram& diagram) {
    for (TreeCard& card : diagram.cards) {
        card.badge.clear();
        card.onRoute = false;
        // The first fact is the rows. The impurity is left for the class to work out from the counts.
        if (!card.classCounts.empty() && card.facts.size() > 1) {
            card.facts.back().wording.replace(QStringLiteral("%1"), QStringLiteral("?"));
        }
    }
}

void addGhosts(Plot& plot, const Figure& earlier) {
    const auto* pinned = std::get_if<Plot>(&earlier.content);
    if (pinned == nullptr || plot.x.title != pinned->x.title || plot.y.title != pinned->y.title) {
        return;
    }
    std::vector<Curve> ghosts;
    for (const Curve& curve : pinned->curves) {
        if (curve.style.emphasis >= Emphasis::Normal &&
            std::ranges::find(plot.curves, curve.points, &Curve::points) == plot.curves.end()) {
            ghosts.push_back({.style = curve.style,
                              .name = ghosts.empty() ? Staging::tr("pinned") : QString(),
                              .points = curve.points});
            ghosts.back().style.emphasis = Emphasis::Light;
            ghosts.back().style.dashed = true;
        }
    }
    plot.curves.insert(plot.curves.begin(), ghosts.begin(), ghosts.end());
}

} // namespace

Frame veiled(Frame frame, const Veil& veil) {
    if (!veil.test && !veil.answer) {
        return frame;
    }
    // The sentence would give the test error away too.
    frame.sentence = veil.answer ? Staging::tr("What do you expect? The answer is hidden.")
                                 : Staging::tr("How will it do on new data? The test results are hidden.");
    for (Figure& figure : frame.figures) {
        std::visit(Overloaded{[&](Plot& plot) { veilPlot(plot, veil); },
                              [&](Grid& grid) { veilGrid(grid, veil); },
                              [](TreeDiagram& /*holdsOnlyTrainingResults*/) {}},
                   figure.content);
        if (veil.answer && !veil.keepsWorking) {
            std::visit([](auto& content) { hideAnswerIn(content); }, figure.content);
            figure.title = figure.veiledTitle.isEmpty() ? figure.title : figure.veiledTitle;
        }
    }
    for (Readout& readout : frame.readouts) {
        if (veil.answer || isTestResult(readout)) {
            readout.value = QStringLiteral("?");
        }
    }
    if (veil.answer && veil.keepsWorking) {
        frame.formulas.clear();
    }
    for (Formula& formula : frame.formulas) {
        if (veil.answer || formula.fromTest) {
            formula.values = QStringLiteral("= ?");
        }
    }
    return frame;
}

Frame withGhosts(Frame frame, const Frame& pinned) {
    for (Figure& figure : frame.figures) {
        const auto earlier = std::ranges::find(pinned.figures, figure.id, &Figure::id);
        if (earlier != pinned.figures.end()) {
            std::visit(Overloaded{[&](Plot& plot) { addGhosts(plot, *earlier); },
                                  [](TreeDiagram& /*hasNoCurves*/) {}, [](Grid& /*hasNoCurves*/) {}},
                       figure.content);
        }
    }
    return frame;
}

} // namespace sentei::ui
