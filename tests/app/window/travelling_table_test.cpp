#include "app/labs/common/table_choice.h"
#include "app/scenes/deck.h"
#include "app/tables/reading/open_dataset.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"

#include <algorithm>
#include <numeric>

namespace sentei::test {
namespace {

using labs::RowsWithGaps;
using labs::Task;

/// Sixty rows with a class, two numbers and a mark. `b` lacks every seventh value.
app::DatasetPtr orchard() {
    Table table{{{.name = "a"},
                 {.name = "b"},
                 {.name = "part", .levels = {"fit", "try"}},
                 {.name = "yield"},
                 {.name = "grade", .levels = {"high", "low"}}}};
    for (int row = 0; row < 60; ++row) {
        const double a = (row * 37) % 60;
        const double b = (row * 11) % 17;
        const std::vector<double> cells{a, row % 7 == 0 ? gap : b, row >= 48 ? 1.0 : 0.0, a + 2 * b + row % 3,
                                        a + b > 30 ? 0.0 : 1.0};
        for (std::size_t column = 0; column < cells.size(); ++column) {
            table.columns[column].values.push_back(cells[column]);
        }
    }
    return app::makeDataset("orchard.csv", table);
}

labs::SplitSample rowsOf(const labs::Scene& scene, Task task, RowsWithGaps gaps) {
    return chooseFromTable(labs::TableChoice::ofFeatures(scene), task, gaps);
}

/// The rows that the frame draws as training points.
std::vector<int> trainingDots(const ui::Frame& frame) {
    std::vector<int> rows;
    for (const ui::Figure& figure : frame.figures) {
        if (const auto* plot = std::get_if<ui::Plot>(&figure.content)) {
            for (const ui::Dots& dots : plot->dots) {
                if (dots.style.role == ui::Role::Train) {
                    std::ranges::transform(dots.links, std::back_inserter(rows), &ui::Link::row);
                }
            }
        }
    }
    return rows;
}

class TravellingTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyLabHoldsOutTheSameRows() {
        DrivenWindow window("pruning");
        app::Session& session = window.session();
        const app::DatasetPtr table = orchard();
        session.openTable({.dataset = table, .target = "yield", .features = {"a"}, .leftOutRows = {59}});
        std::vector<int> heldOut = holdOut(table->table.columns[3], 0.3, 1).test;
        std::erase(heldOut, 59);
        const QString source =
            QStringLiteral("orchard.csv · target: yield · rows: %1 for training, %2 held out")
                .arg(59 - heldOut.size())
                .arg(heldOut.size());
        int walked = 0;
        for (const labs::Lab& lab : session.labs()) {
            session.openLab(lab.id);
            window.settle();
            if (lab.tables == labs::Tables::None) {
                continue;
            }
            ++walked;
            QVERIFY2(window.error().isEmpty(), qPrintable(lab.id + ": " + window.error()));
            QCOMPARE(lab.id + ": " + session.frame().source, lab.id + ": " + source);
            QCOMPARE(rowsOf(session.scene(), Task::Regression, RowsWithGaps::Drop).testRows, heldOut);
            QVERIFY2(std::ranges::none_of(trainingDots(session.frame()),
                                          [&](int row) { return std::ranges::binary_search(heldOut, row); }),
                     qPrintable(lab.id));
        }
        QVERIFY(walked >= 13);
    }

    void aChangeInOneLabReachesTheOthersAndIsUndoneInAll() {
        DrivenWindow window("pruning");
        app::Session& session = window.session();
        session.openTable({orchard(), "yield"});
        session.openLab("path");
        session.change({labs::featuresKey.to({"a", "b"}), labs::seedKey.to(7), labs::foldsKey.to(4)});
        const app::ChosenTable changed = app::chosenIn(session.sceneAsLeft("boosting"));
        QCOMPARE(changed.features, QStringList({"a", "b"}));
        QCOMPARE(changed.seed, 7);
        QCOMPARE(changed.folds, 4);
        session.history().undo();
        QCOMPARE(session.sceneAsLeft("boosting")[labs::seedKey], 1);
        session.history().undo();
        QVERIFY(!session.sceneAsLeft("boosting").table);
    }

    void aLabOfNumbersSaysWhatItTookAndKeepsTheRowsAndFolds() {
        DrivenWindow window("pruning");
        app::Session& session = window.session();
        session.openTable({.dataset = orchard(), .target = "grade", .folds = 3});
        const labs::SplitSample classes = rowsOf(session.scene(), Task::ByTarget, RowsWithGaps::Keep);
        session.openLab("path");
        window.settle();
        QVERIFY(session.frame().notices.first().contains("so the target is “yield”"));
        QCOMPARE(session.chosenTable().target, "grade");

        const labs::SplitSample numbers = rowsOf(session.scene(), Task::Regression, RowsWithGaps::Drop);
        QVERIFY(numbers.trainRows.size() < classes.trainRows.size());
        QVERIFY(std::ranges::includes(classes.testRows, numbers.testRows));
        const Folds ofClasses = classes.folds(3, 1);
        const Folds ofNumbers = numbers.folds(3, 1);
        for (std::size_t index = 0; index < numbers.trainRows.size(); ++index) {
            const auto place =
                std::ranges::find(classes.trainRows, numbers.trainRows[index]) - classes.trainRows.begin();
            QCOMPARE(ofNumbers.ofRow[index], ofClasses.ofRow.at(place));
        }
    }

    void samplesAreTheStartOfOneOrder() {
        DrivenWindow window("pruning");
        window.session().openTable({orchard(), "yield"});
        const auto first = [&](std::size_t count, RowsWithGaps gaps) {
            labs::SplitSample rows = rowsOf(window.session().scene(), Task::Regression, gaps);
            rows.keepFirstRows(count, 1);
            return rows.trainRows;
        };
        std::vector<int> whole = first(20, RowsWithGaps::Keep);
        QCOMPARE(whole.size(), 20U);
        QVERIFY(std::ranges::includes(whole, first(8, RowsWithGaps::Keep)));
        std::erase_if(whole, [](int row) { return row % 7 == 0; });
        QCOMPARE(first(whole.size(), RowsWithGaps::Drop), whole);
    }

    void aColumnMarksTheTestRowsAndIsNoFeature() {
        DrivenWindow window("forest");
        window.session().openTable({.dataset = orchard(), .target = "yield", .testRows = "part=try"});
        const labs::SplitSample rows =
            rowsOf(window.session().sceneAsLeft("pruning"), Task::ByTarget, RowsWithGaps::Keep);
        std::vector<int> marked(12);
        std::iota(marked.begin(), marked.end(), 48);
        QCOMPARE(rows.testRows, marked);
        QCOMPARE(std::ranges::count(rows.train.features.columns, "part", &Column::name), 0);
    }

    void aLabStaysOnItsExampleUntilAnotherTableIsOpened() {
        DrivenWindow window("pruning");
        app::Session& session = window.session();
        const labs::Scene example = session.scene();
        session.openTable({orchard(), "yield"});
        session.setScene(app::sceneOnExample(session.lab(), session.scene()));
        QVERIFY(session.scene() == example);
        session.openLab("forest");
        session.change({labs::holdoutKey.to(0.5)});
        QVERIFY(session.sceneAsLeft("pruning") == example);
        session.openTable({app::bundledDataset("iris")});
        QCOMPARE(session.sceneAsLeft("pruning").table->name, "iris");
    }

    void aQuestionsTableStaysInItsLab() {
        DrivenWindow window("pruning");
        app::Session& session = window.session();
        const app::DatasetPtr own = orchard();
        session.openTable({own, "yield"});
        const labs::Scene before = session.scene();
        session.visit(session.lab().openingScene(app::makeDataset("question", own->table)));
        QCOMPARE(session.sceneAsLeft("forest").table, own);
        session.visit(before);
        session.change({labs::seedKey.to(5)});
        QCOMPARE(session.sceneAsLeft("forest")[labs::seedKey], 5);
    }

    void aSceneOfFormatOneKeepsItsOwnSplit() {
        DrivenWindow window("overview");
        app::Session& session = window.session();
        const app::Deck deck = app::openDeck(inputPath("format_1.sentei"));
        const labs::Scene stored = std::ranges::find_if(deck, [](const app::Slide& slide) {
                                       return slide.scene.table && !slide.scene.table->isBundled;
                                   })->scene;
        session.setScene(stored);
        session.openLab("boosting");
        QCOMPARE(session.scene().table, stored.table);
        QCOMPARE(session.scene()[labs::seedKey], stored[labs::seedKey]);
        QVERIFY(session.sceneAsLeft(stored.lab) == stored);
    }
};

} // namespace

SENTEI_TEST(TravellingTableTest)

} // namespace sentei::test

#include "travelling_table_test.moc"
