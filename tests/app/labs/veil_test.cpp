#include "app/labs/catalogue.h"
#include "app/tables/reading/open_dataset.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"
#include "widgets/model/readout_text.h"
#include "widgets/model/staging.h"

#include <QRegularExpression>

#include <set>

namespace sentei::labs {
namespace {

using namespace app;
using namespace ui;

std::set<int> testRowsIn(const Frame& frame) {
    std::set<int> rows;
    for (const Figure& figure : frame.figures) {
        const auto* plot = std::get_if<Plot>(&figure.content);
        for (const Dots& dots : plot ? plot->dots : std::vector<Dots>()) {
            for (const Link& link : dots.style.role == Role::Test ? dots.links : std::vector<Link>()) {
                rows.insert(link.row);
            }
        }
    }
    return rows;
}

/// Each of the rows takes the next one's target, which keeps the column's range.
DatasetPtr withTargetsPassedOn(const app::Dataset& table, const std::set<int>& rows) {
    auto changed = std::make_shared<app::Dataset>(table);
    std::vector<double>& targets = changed->table.columns[table.column(table.defaultTarget)].values;
    for (const int row : rows) {
        std::swap(targets[*rows.begin()], targets[row]);
    }
    return changed;
}

QStringList resultsIn(const Plot& plot) {
    QStringList results;
    for (const Curve& curve : plot.curves) {
        double sum = 0;
        for (const Xy& point : curve.points) {
            sum += std::isfinite(point.y) ? point.y : 0;
        }
        results << QStringLiteral("curve %1 %2").arg(curve.name).arg(sum);
    }
    for (const Label& label : plot.labels) {
        results << label.text;
    }
    for (const Guide& guide : plot.guides) {
        results << QStringLiteral("guide %1 %2").arg(guide.label).arg(guide.at);
    }
    return results;
}

/// All that the class could read off the frame.
QStringList resultsIn(const Frame& frame) {
    QStringList results(frame.sentence);
    for (const Readout& readout : frame.readouts) {
        results << (readout.label.isEmpty() ? QString() : readout.label + u' ' + readoutText(readout));
    }
    for (const Formula& formula : frame.formulas) {
        results << formula.values;
    }
    for (const Figure& figure : frame.figures) {
        results << figure.title;
        if (const auto* plot = std::get_if<Plot>(&figure.content)) {
            results << resultsIn(*plot);
        } else if (const auto* grid = std::get_if<Grid>(&figure.content)) {
            for (const GridRow& row : grid->rows) {
                std::ranges::transform(row.cells, std::back_inserter(results), &Cell::text);
            }
        }
    }
    return results;
}

/// The words on the figures, apart from a tree's cards and the ticks of the axes.
QStringList writingOn(const Figure& figure) {
    QStringList texts(figure.title);
    if (const auto* plot = std::get_if<Plot>(&figure.content)) {
        std::ranges::transform(plot->labels, std::back_inserter(texts), &Label::text);
        std::ranges::transform(plot->guides, std::back_inserter(texts), &Guide::label);
        std::ranges::transform(plot->topTicks, std::back_inserter(texts), &Tick::text);
        std::ranges::transform(plot->curves, std::back_inserter(texts), &Curve::name);
        std::ranges::transform(plot->regions, std::back_inserter(texts), &Region::name);
    } else if (const auto* grid = std::get_if<Grid>(&figure.content)) {
        for (const GridRow& row : grid->rows) {
            std::ranges::transform(row.cells, std::back_inserter(texts), &Cell::text);
        }
    }
    return texts;
}

/// The readouts that have decimals enough not to turn up by chance.
QStringList tellingNumbersIn(const Frame& frame) {
    static const QRegularExpression telling(
        QStringLiteral(R"(^−?(0\.0*[1-9]\d\d|[1-9]\.\d\d|[1-9]\d+\.\d))"));
    QStringList numbers;
    for (const Readout& readout : frame.readouts) {
        if (!readout.label.isEmpty() && std::holds_alternative<double>(readout.value)) {
            numbers << readoutText(readout);
        }
    }
    return numbers.filter(telling);
}

class VeilTest : public QObject {
    Q_OBJECT

private slots:
    void nothingOnShowDependsOnTheTestRows_data() {
        QTest::addColumn<QString>("id");
        for (const Lab& lab : allLabs()) {
            if (lab.tables != Tables::None && lab.findSetting("holdout") != nullptr) {
                QTest::newRow(qPrintable(lab.id)) << lab.id;
            }
        }
    }

    void nothingOnShowDependsOnTheTestRows() {
        QFETCH(const QString, id);
        const Lab lab = labNamed(id);
        const DatasetPtr table = bundledDataset("diabetes");
        const std::set<int> rows =
            testRowsIn(test::LabRun("polynomial", {"seed=1", "holdout=0.3"}, "diabetes").frame);
        QVERIFY(rows.size() > 100);
        const DatasetPtr other = withTargetsPassedOn(*table, rows);
        bool showsTestResults = false;
        for (const Scene& view : test::everyView(lab)) {
            const auto frameOn = [&](const DatasetPtr& data) {
                Context context;
                return lab.compute(lab.changed(lab.withTable(view, data), {{"seed", 1.0}, {"holdout", 0.3}}),
                                   context);
            };
            if (!lab.shows(lab.setting("holdout"), lab.withTable(view, table))) {
                continue;
            }
            const Frame one = frameOn(table);
            const Frame another = frameOn(other);
            showsTestResults = showsTestResults || resultsIn(one) != resultsIn(another);
            QCOMPARE(resultsIn(veiled(one, {.test = true})), resultsIn(veiled(another, {.test = true})));
        }
        const QStringList onlyFit{"least-squares", "correlation", "diagnostics",
                                  "collinearity",  "shrinkage",   "missing"};
        QCOMPARE(showsTestResults, !onlyFit.contains(id));
    }

    void noFigureRepeatsAHiddenAnswer_data() {
        QTest::addColumn<QString>("id");
        for (const Lab& lab : allLabs()) {
            QTest::newRow(qPrintable(lab.id)) << lab.id;
        }
    }

    void noFigureRepeatsAHiddenAnswer() {
        static const QRegularExpression verdict(
            QStringLiteral("^(best|true best|minimum.*|1 SE|stop here|diverges)$"));
        QFETCH(const QString, id);
        const Lab lab = labNamed(id);
        QStringList leaks;
        for (const Scene& view : test::everyView(lab)) {
            Context context;
            const Frame frame = lab.compute(view, context);
            for (const Figure& figure : veiled(frame, {.answer = true}).figures) {
                const QStringList writing = writingOn(figure);
                leaks << writing.filter(verdict);
                for (const QString& number : tellingNumbersIn(frame)) {
                    leaks << writing.filter(
                        QRegularExpression("(?<![0-9.])" + QRegularExpression::escape(number)));
                }
            }
        }
        QCOMPARE(leaks.join("; "), QString());
    }

    void aSplitKeepsItsCountsAndLosesItsWorking() {
        test::LabRun run("splitting", {"view=tie"});
        const Frame whole = run.frame;
        const QStringList working = writingOn(run.figure("working"));
        run.frame = veiled(whole, {.answer = true});
        const QStringList hidden = writingOn(run.figure("working"));
        QVERIFY(hidden.contains("800") && hidden.contains("400") && hidden.contains("Gain: ?"));
        QCOMPARE(hidden.filter("0."), QStringList());
        run.frame = veiled(whole, {.answer = true, .keepsWorking = true});
        QCOMPARE(writingOn(run.figure("working")), working);
    }

    void theBestThresholdIsHiddenAndAPlacedOneIsNot() {
        for (const bool isBest : {true, false}) {
            test::LabRun run("splitting", {"view=split", isBest ? "best=true" : "best=false"});
            run.frame = veiled(run.frame, {.answer = true});
            const Plot& plane = std::get<Plot>(run.figure("partition").content);
            QCOMPARE(run.figure("partition").title.contains(u'≤'), !isBest);
            QCOMPARE(plane.curves.empty() && plane.regions.empty() && plane.segments.empty(), isBest);
            QCOMPARE(std::get<Plot>(run.figure("gains").content).guides.empty(), isBest);
            QCOMPARE(plane.dots.front().links.front().node.isEmpty(), isBest);
            QVERIFY(std::get<Plot>(run.figure("chord").content).dots.empty());
        }
    }

    void aNodeKeepsItsCountsAndLosesItsImpurity() {
        test::LabRun run("pruning", {"holdout=0"}, "penguins");
        const auto root = [&] { return std::get<TreeDiagram>(run.figure("tree").content).cards.front(); };
        QCOMPARE(root().factTexts(), QStringList({"n = 344", "Gini 0.64"}));
        run.frame = veiled(run.frame, {.answer = true});
        QCOMPARE(root().factTexts(), QStringList({"n = 344", "Gini ?"}));
        QCOMPARE(root().classCounts, std::vector({152, 68, 124}));
    }

    void plotsOfTestErrorLoseTheirCurves() {
        const auto needsNoTestRows = [](const Curve& curve) {
            return curve.style.role == Role::CrossValidation;
        };
        int plots = 0;
        for (const Lab& lab : allLabs()) {
            for (const Scene& view : test::everyView(lab)) {
                Context context;
                for (const Figure& figure : veiled(lab.compute(view, context), {.test = true}).figures) {
                    const auto* plot = std::get_if<Plot>(&figure.content);
                    if (plot != nullptr &&
                        (figure.title.startsWith("Test ") || plot->y.title.startsWith("test "))) {
                        ++plots;
                        QVERIFY2(std::ranges::all_of(plot->curves, needsNoTestRows) && plot->regions.empty(),
                                 qPrintable(lab.id + u' ' + figure.id));
                    }
                }
            }
        }
        QVERIFY(plots > 0);
    }
};

} // namespace

SENTEI_TEST(VeilTest)

} // namespace sentei::labs

#include "veil_test.moc"
