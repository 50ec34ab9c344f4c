#include "tests/support/test.h"
#include "widgets/theme/theme.h"
#include "widgets/tree/sideways_layout.h"
#include "widgets/tree/tree_painter.h"
#include "widgets/tree/tree_view.h"

#include <QScopeGuard>

#include <algorithm>
#include <functional>

namespace sentei::ui {
namespace {

/// Of a node's leaves, how many go to its yes side.
using Parting = std::function<int(int leaves, int depth)>;

/// Every leaf has ten rows, seven of them of the first class.
TreeDiagram treeOfShape(int leaves, const Parting& parting) {
    TreeDiagram diagram{.cards = {{.path = "root", .rows = 10 * leaves}}, .classNames = {"well", "ill"}};
    for (int index = 0; index < std::ssize(diagram.cards); ++index) {
        TreeCard card = diagram.cards[index];
        const int own = card.rows / 10;
        card.outcome = "well";
        card.style = {Role::Category};
        card.facts = {{"n", 10.0 * own, "n = %1"}, {"Gini", 0.42, "Gini %1"}};
        card.classCounts = {7 * own, 3 * own};
        card.picture.bars = {{7 * own, 0}, {0, 3 * own}};
        if (own > 1) {
            const QString stem = index == 0 ? QString() : card.path;
            const int yes = parting(own, static_cast<int>(stem.size()));
            card.subject = "flipper_length_mm";
            card.condition = QString("≤ %1.5").arg(200 + index);
            card.otherwise = QString("flipper_length_mm > %1.5").arg(200 + index);
            card.left = static_cast<int>(diagram.cards.size());
            card.right = card.left + 1;
            diagram.cards.push_back({.path = stem + u'L', .rows = 10 * yes});
            diagram.cards.push_back({.path = stem + u'R', .rows = 10 * (own - yes)});
        }
        diagram.cards[index] = card;
    }
    return diagram;
}

int inHalves(int leaves, int /*depth*/) {
    return leaves / 2;
}

class TreeTest : public QObject {
    Q_OBJECT

    /// As large as in `pruning` at 1280×720.
    static void show(TreeView& view, const TreeDiagram& diagram) {
        view.setStyleSheet(windowStyleSheet(14));
        view.resize(510, 500);
        view.setFigure({.title = "The tree", .content = diagram});
        view.show();
        QVERIFY(!view.grab().isNull());
    }

    static QHash<QString, QRectF> boxesOf(TreeView& view) {
        QHash<QString, QRectF> boxes;
        for (const PlacedCard& placed : view.placedCards()) {
            boxes[view.diagram().cards[placed.card].path] = placed.box;
        }
        return boxes;
    }

    static TreeDiagram cutAt(TreeDiagram diagram, const QString& path) {
        std::ranges::find(diagram.cards, path, &TreeCard::path)->cut = true;
        return diagram;
    }

    static void verifyAllApartAndInside(TreeView& view) {
        std::vector<QRectF> boxes;
        for (const PlacedCard& placed : view.placedCards()) {
            boxes.insert(boxes.end(), {placed.box, placed.answerBox, placed.badgeBox});
            QVERIFY(!placed.lines.head.join(u' ').contains(u'…'));
        }
        std::erase_if(boxes, [](const QRectF& box) { return box.isEmpty(); });
        for (const QRectF& box : boxes) {
            QVERIFY(QRectF(view.rect()).contains(box));
            const auto meets = [&](const QRectF& other) {
                return other.intersects(box.adjusted(1, 1, -1, -1));
            };
            QCOMPARE(std::ranges::count_if(boxes, meets), 1);
        }
    }

private slots:
    void everyShapeOfUpTo16LeavesIsLabelled() {
        const std::vector<Parting> shapes{
            inHalves,
            [](int, int) { return 1; },
            [](int leaves, int) { return leaves - 1; },
            [](int leaves, int depth) { return depth % 2 == 0 ? 1 : leaves - 1; },
            [](int leaves, int depth) { return depth == 0 ? leaves / 2 : 1; },
            [](int leaves, int) { return (leaves + 2) / 3; }};
        TreeView view(nullptr);
        for (const Parting& shape : shapes) {
            for (const int leaves : {1, 2, 5, 9, 12, 16}) {
                show(view, treeOfShape(leaves, shape));
                QCOMPARE(view.leafCount(), leaves);
                QCOMPARE(view.unlabelledCards(), QStringList());
                QVERIFY(view.smallestType() >= 11);
                verifyAllApartAndInside(view);
                for (const PlacedCard& placed : view.placedCards()) {
                    QCOMPARE(placed.lines.counts.size(), 2);
                }
            }
        }
    }

    void aSmallTreeHasPicturesAndAWideOneTurnsSideways() {
        TreeView view(nullptr);
        show(view, treeOfShape(3, inHalves));
        QVERIFY(!view.isSideways() && view.placedCards().front().lines.pictureHeight > 0);
        show(view, treeOfShape(16, inHalves));
        QVERIFY(view.isSideways());
        const QHash<QString, QRectF> boxes = boxesOf(view);
        QVERIFY(boxes["L"].top() < boxes["R"].top() && boxes["L"].left() > boxes["root"].left());
    }

    void sidewaysAParentTakesARowOnlyWhereWidthIsShort() {
        const std::vector<SidewaysNode> nodes{{1, 2, {100, 10}}, {.size = {50, 10}}, {.size = {50, 10}}};
        QCOMPARE(sidewaysBoxes(nodes, 200, 0, 10).back().bottom(), 20);
        QCOMPARE(sidewaysBoxes(nodes, 110, 0, 10).back().bottom(), 30);
        QVERIFY(sidewaysBoxes(nodes, 90, 0, 10).empty());
    }

    void anEdgeIsAsWideAsItsRows() {
        const TreeDiagram diagram = treeOfShape(4, [](int, int) { return 1; });
        VERIFY_NEAR(edgeWidth(diagram, diagram.cards[2]), 3 * edgeWidth(diagram, diagram.cards[1]), 1e-12);
    }

    void aNodeTellsItsWholeRuleAndItsClasses() {
        const TreeDiagram diagram = treeOfShape(4, inHalves);
        QCOMPARE(CardWording::wholeRule(diagram, "RL"),
                 "flipper_length_mm > 200.5 and flipper_length_mm ≤ 202.5 → well");
        QCOMPARE(CardWording::wholeRule(cutAt(diagram, "R"), "RL"), "");
        QVERIFY(CardWording::tip(diagram, diagram.cards[1]).endsWith("well: 14\nill: 6"));
    }

    void withoutTransitionsAPictureHasNoHistory() {
        const TreeDiagram whole = treeOfShape(8, inHalves);
        TreeView pruned(nullptr);
        show(pruned, whole);
        show(pruned, cutAt(whole, "L"));
        TreeView fresh(nullptr);
        show(fresh, cutAt(whole, "L"));
        QVERIFY(!pruned.isMoving());
        QCOMPARE(boxesOf(pruned), boxesOf(fresh));
    }

    void aBranchFoldsAndGrowsWhileTheRestStays() {
        setTransitions(true);
        const auto restore = qScopeGuard([] { setTransitions(false); });
        const TreeDiagram whole = treeOfShape(8, inHalves);
        TreeView view(nullptr);
        show(view, whole);
        const QHash<QString, QRectF> before = boxesOf(view);

        view.setFigure({.title = "The tree", .content = cutAt(whole, "L")});
        const QHash<QString, QRectF> after = boxesOf(view);
        QVERIFY(view.isMoving());
        QCOMPARE(view.leafCount(), 5);
        for (const char* path : {"root", "R", "RL", "RRL"}) {
            QCOMPARE(after[path], before[path]);
        }
        QVERIFY(!view.grab().isNull());

        view.setFigure({.title = "The tree", .content = whole});
        QCOMPARE(boxesOf(view), before);
        QVERIFY(view.isMoving());

        view.setFigure({.title = "The tree", .content = treeOfShape(5, inHalves)});
        QCOMPARE(view.leafCount(), 5);
        QVERIFY(!view.isMoving());
    }

    void onlyTheKeyboardFramesAFigure() {
        QWidget window;
        auto* view = new TreeView(&window);
        auto* other = new TreeView(&window);
        for (TreeView* each : {view, other}) {
            each->resize(400, 300);
            each->setFigure({.title = "The tree", .content = treeOfShape(2, inHalves)});
        }
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const auto edgeOf = [](TreeView* tree) { return tree->grab().toImage().pixelColor(1, 150); };
        view->setFocus();
        QCOMPARE(edgeOf(view), theme().paper);
        QTest::keyClick(view, Qt::Key_Tab);
        QCOMPARE(edgeOf(other), theme().accent);
    }

    void aFoldingBranchEndsAtItsParent() {
        QFont font;
        font.setPixelSize(14);
        const auto drawn = [&](const TreeDiagram& diagram) {
            return DrawnTree(diagram, layOutTree(diagram, {}, {1200, 600}, cardFaces(font)));
        };
        const TreeDiagram whole = treeOfShape(4, inHalves);
        const DrawnTree pruned = drawn(cutAt(whole, "L"));
        const PlacedCard leaf = movedTowards(drawn(whole), pruned, 1).cards[3];
        QCOMPARE(leaf.opacity, 0);
        VERIFY_NEAR(leaf.box.center().x(), pruned.at("L")->box.center().x(), 1e-9);
        VERIFY_NEAR(leaf.box.top(), pruned.at("L")->box.top(), 1e-9);
    }
};

} // namespace

SENTEI_TEST(TreeTest)

} // namespace sentei::ui

#include "tree_test.moc"
