#include "core/tree/class_shares.h"
#include "core/tree/grow.h"
#include "tests/support/test.h"

#include <algorithm>
#include <vector>

namespace sentei {
namespace {

Sample mostlyInOrder() {
    return {.features = {{{"x", {1, 2, 3, 4, 5, 6, 7, 8}}}},
            .target = {.name = "y", .values = {0, 0, 1, 0, 1, 1, 1, 1}, .levels = {"no", "yes"}}};
}

class ClassSharesTest : public QObject {
    Q_OBJECT

private slots:
    void aLeafGivesItsShareOfEachClass() {
        const Tree tree = growTree(mostlyInOrder(), {.minLeaf = 4});
        const std::vector<std::vector<double>> expected{{0.75, 0}, {0.25, 1}};
        QCOMPARE(leafShares(tree, Subtree(tree), {{{"x", {0, 9}}}}), expected);
    }

    void aForestGivesItsShareOfTheVotes() {
        const Sample sample = mostlyInOrder();
        Forest forest(sample);
        forest.growTo(20);
        const auto shares = voteShares(forest, 2, sample.features);
        for (int row = 0; row < 8; ++row) {
            const auto ayes = static_cast<double>(std::ranges::count(forest.votes(sample.features, row), 1));
            QCOMPARE(shares[1][row], ayes / 20);
            QCOMPARE(shares[0][row], (20 - ayes) / 20);
        }
    }
};

} // namespace

SENTEI_TEST(ClassSharesTest)

} // namespace sentei

#include "class_shares_test.moc"
