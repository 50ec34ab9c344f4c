#include "core/tree/boosting.h"
#include "core/tree/detail/binned_grower.h"
#include "core/tree/detail/counting_grower.h"
#include "core/tree/detail/grower.h"
#include "core/tree/route.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

#include <functional>
#include <tuple>

using namespace sentei;
using namespace sentei::test;

/// The growers that take short cuts, against the one that scans every row of every column.
class QuickGrowersTest : public QObject {
    Q_OBJECT

    static bool areSame(const Split& a, const Split& b) {
        return a.column == b.column && a.gaps == b.gaps && a.reversed == b.reversed && a.levels == b.levels &&
               a.clearance == b.clearance && allNear({a.threshold}, {b.threshold}, 0);
    }

    static void compareTrees(const Tree& actual, const Tree& expected) {
        QCOMPARE(actual.nodes.size(), expected.nodes.size());
        QCOMPARE(actual.unit, expected.unit);
        for (std::size_t index = 0; index < actual.nodes.size(); ++index) {
            const TreeNode& a = actual.nodes[index];
            const TreeNode& b = expected.nodes[index];
            QCOMPARE((std::vector{a.parent, a.left, a.right, a.depth, a.rows}),
                     (std::vector{b.parent, b.left, b.right, b.depth, b.rows}));
            QVERIFY(areSame(a.split, b.split) && a.majority == b.majority);
            QVERIFY(std::ranges::equal(a.surrogates, b.surrogates, [](const auto& one, const auto& other) {
                return areSame(one.split, other.split) && one.agreement == other.agreement;
            }));
            const double size = std::abs(b.value) + std::sqrt(b.scaledTotalImpurity / b.rows) * expected.unit;
            QVERIFY(std::abs(a.value - b.value) <= 1e-13 * size);
            QVERIFY(std::abs(a.scaledTotalImpurity - b.scaledTotalImpurity) <= 1e-12 * b.scaledTotalImpurity);
        }
    }

    static void compareBinned(const Table& features, const Column& target, int leaves, int minLeaf) {
        const SortedColumns sorted(features);
        const std::vector<int> rows = detail::rowsFrom(0, static_cast<int>(features.rowCount()));
        const Tree expected = detail::Grower(features, sorted, target, rows, {.minLeaf = minLeaf},
                                             detail::PredictsFor::OwnTable)
                                  .growBestFirst(leaves, {});
        const detail::ColumnBins bins(features, sorted);
        detail::WholeTargets whole;
        detail::BinnedGrower grower(features, sorted, bins, target, rows, minLeaf, whole);
        compareTrees(grower.grow(leaves, {}), expected);
        const std::vector<int> reached = leavesOf(expected, Subtree(expected), features);
        QVERIFY(std::ranges::equal(rows, reached, {}, [&](int row) { return grower.leafOf(row); }));
        QCOMPARE(detail::CompactTree(expected).leavesOf(features, rows), reached);
    }

    /// Smooth, coarse, mostly at the floor, constant, and a mirror image that ties with the first.
    static Table variedNumbers(int seed, int rows) {
        Table table = smoothSample(seed, rows, 12).features;
        std::vector<Column>& x = table.columns;
        for (int row = 0; row < rows; ++row) {
            x[1].values[row] = std::floor(x[1].values[row] * 20);
            x[2].values[row] = std::max(x[2].values[row], 0.8);
            x[3].values[row] = 7;
            x[4].values[row] = seed % 2 == 0 ? -x[0].values[row] : std::max(x[4].values[row], 0.1);
        }
        return table;
    }

private slots:
    void binsKeepTiesLevelsAndGaps() {
        for (int seed = 0; seed < 300; ++seed) {
            const auto [sample, options] = randomTreeProblem(seed, 10 + seed % 7 * 40);
            compareBinned(sample.features, {.values = sample.target.values}, 1 + seed % 32, options.minLeaf);
        }
    }

    void binsHideNoThreshold() {
        using Target = std::function<double(double x, double noise)>;
        const std::vector<Target> targets{
            [](double, double noise) { return noise; },
            [](double x, double noise) { return 5 * x + noise; },
            [](double, double noise) { return std::pow(noise, 9); },
            [](double x, double) { return std::floor(4 * x); },
            [](double x, double noise) { return std::floor(4 * x) + 1e-11 * noise; },
            [](double x, double noise) { return x > 0.9 ? noise : 1e-200 * noise; },
            [](double x, double noise) { return 1e13 + x + noise; },
            [](double x, double noise) { return 1e300 * (x + noise); },
            [](double x, double noise) { return 1e-300 * (x + noise); },
            [](double, double) { return 0.1; }};
        for (int seed = 0; seed < 120; ++seed) {
            const int rows = seed < 20 ? 5000 : 600;
            Table features = variedNumbers(seed / 10, rows);
            std::fill_n(features.columns[5].values.begin(), seed % 3 * 100, gap);
            Random random(seed, 1);
            Column target;
            for (const double x : features.columns[0].values) {
                target.values.push_back(targets[seed % targets.size()](x, random.normal()));
            }
            compareBinned(features, target, 2 + seed % 19, 1 + seed % 7 * 3);
        }
    }

    void everyWidthOfRowIsTallied() {
        for (int columns = 1; columns <= 18; ++columns) {
            Sample sample = smoothSample(columns, 300, 18);
            sample.features.columns.resize(columns);
            compareBinned(sample.features, sample.target, 6, 5);
        }
    }

    void handedOnTalliesGrowTheSameTrees() {
        // Far from 0, rounding moves the residuals of a leaf apart. The last table is shared between threads.
        const std::vector<std::tuple<int, double, double>> cases{{2000, 1, 0},      {2000, 1, 1e4},
                                                                 {2000, 1, 1e13},   {2000, 1e300, 0},
                                                                 {2000, 1e-300, 0}, {40'000, 1, 0}};
        for (int seed = 0; const auto& [rowCount, scale, offset] : cases) {
            Sample sample{variedNumbers(++seed, rowCount), {}};
            std::fill_n(sample.features.columns[5].values.begin(), 100, gap);
            Random random(seed, 1);
            for (const double x : sample.features.columns[0].values) {
                sample.target.values.push_back(offset + scale * ((x > 0.9 ? 1 : 0) + random.normal()));
            }
            const SortedColumns sorted(sample.features);
            const std::vector<int> rows = detail::rowsFrom(0, rowCount);
            Boosting model(sample);
            for (int round = 0; round < (rowCount > 2000 ? 12 : 50); ++round) {
                const Column residuals{.values = model.residuals(round).front()};
                model.growTo(round + 1);
                compareTrees(model.tree(round), detail::Grower(sample.features, sorted, residuals, rows, {},
                                                               detail::PredictsFor::OwnTable)
                                                    .growBestFirst(6, {}));
            }
        }
    }

    void wholeTargetsCorrectOnlyWhatMoved() {
        auto [features, target] = smoothSample(1, 4000, 12);
        const SortedColumns sorted(features);
        const detail::ColumnBins bins(features, sorted);
        const std::vector<int> rows = detail::rowsFrom(0, 4000);
        detail::WholeTargets whole;
        const auto update = [&](const Table& table, const Column& column) {
            detail::BinnedGrower(table, sorted, bins, column, rows, 5, whole).grow(2, {});
            return std::vector(whole.byRow().begin(), whole.byRow().end());
        };
        const std::vector before = update(features, target);
        // All but the first row rise together.
        constexpr double shift = 0x1p-10;
        std::for_each(target.values.begin() + 1, target.values.end(), [](double& y) { y += shift; });
        whole.expectSteps({.nodes = {{.rows = 4000, .value = -shift}}}, 1);
        const std::vector after = update(features, target);
        QVERIFY(after[0] < before[0]);
        QVERIFY(std::ranges::count_if(rows, [&](int row) { return after[row] == before[row]; }) > 3600);
        const auto areEqual = [](detail::BinTally a, detail::BinTally b) {
            return a.rows() == b.rows() && a.sum() == b.sum() && a.mostSumOfSizes() == b.mostSumOfSizes();
        };
        const detail::BinTallies afresh(bins, after, rows);
        QVERIFY(std::ranges::equal(whole.tallies().byBin(), afresh.byBin(), areEqual));
        QVERIFY(areEqual(whole.tallies().total(), afresh.total()));
    }

    void tooManyBinsAreNotUsed() {
        constexpr int levels = 70'000;
        Sample sample = alongALine({.values = std::vector<double>(levels)});
        sample.features.columns[0].levels.resize(levels + 1);
        QVERIFY(!detail::binsIfQuicker({sample, {}}, 6));
    }

    void countingGrowsTheSameTrees() {
        for (int seed = 0; seed < 60; ++seed) {
            // The first has more values than one word's worth of words has bits.
            const int rows = seed == 0 ? 9000 : 5 + seed * 7;
            const Table features = variedNumbers(seed, rows);
            const Column target = smoothSample(seed + seed % 3 / 2, rows, 12, 2).target;
            const SortedColumns sorted(features);
            Random random(seed, 1);
            std::vector<int> drawn(rows);
            std::ranges::generate(drawn, [&] { return random.below(rows); });
            std::ranges::sort(drawn);

            const int minLeaf = 1 + seed % 4;
            Random twin = random;
            const auto draws = [&](Random& from) {
                return detail::ColumnDraws(sorted.count(), 1 + seed % 5, from);
            };
            const detail::ValueCodes codes(features, sorted);
            compareTrees(detail::CountingGrower(codes, target, drawn, minLeaf).grow(draws(random), {}),
                         detail::Grower(features, sorted, target, drawn, {.minLeaf = minLeaf},
                                        detail::PredictsFor::OwnTable)
                             .growAtRandom(draws(twin), nullptr, {}));
        }
    }

    void codesHoldOnlyCompleteNumbersOfFewValues() {
        const auto canHold = [](const Table& table) {
            return detail::ValueCodes::canHold(table, SortedColumns(table));
        };
        QVERIFY(canHold(alongALine({.values = std::vector<double>(65'536)}).features));
        QVERIFY(!canHold(alongALine({.values = std::vector<double>(65'537)}).features));
        QVERIFY(!canHold({{{.values = {1, gap}}}}));
        QVERIFY(!canHold({{categoryOf({0, 1}, 2)}}));
    }
};

SENTEI_TEST(QuickGrowersTest)
#include "quick_growers_test.moc"
