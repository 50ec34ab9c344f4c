#include "core/tree/detail/ensemble.h"
#include "core/tree/detail/gain_bounds.h"
#include "core/tree/detail/rows_passing.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

#include <functional>
#include <limits>

using namespace sentei;
using namespace sentei::test;

/// What the search by bins is made of, each against the plain way to do its job.
class BinPartsTest : public QObject {
    Q_OBJECT

    /// The gain of each cut of the rows, which are in the column's order, by the first row above it. It is 0
    /// where a side is too small.
    static std::vector<double> gainsByFirstAbove(std::span<const double> steps, std::span<const int> rows,
                                                 int minLeaf) {
        std::int64_t total = 0;
        for (const int row : rows) {
            total += static_cast<std::int64_t>(steps[row]);
        }
        std::vector<double> gains(steps.size());
        const auto count = static_cast<double>(rows.size());
        double left = 0;
        std::int64_t leftSum = 0;
        for (const int row : rows) {
            if (const double right = count - left; std::min(left, right) >= minLeaf) {
                const double lead =
                    static_cast<double>(leftSum) / left - static_cast<double>(total - leftSum) / right;
                gains[row] = lead * lead * left * right / count;
            }
            ++left;
            leftSum += static_cast<std::int64_t>(steps[row]);
        }
        return gains;
    }

private slots:
    void columnsAreOrderedAsByAStableSort() {
        using Limits = std::numeric_limits<double>;
        const std::vector pool{0.0,
                               -0.0,
                               1.0,
                               -1.0,
                               std::nextafter(1.0, 2.0),
                               -2.5,
                               1e9,
                               Limits::max(),
                               Limits::lowest(),
                               Limits::denorm_min(),
                               -Limits::denorm_min()};
        Random random(1);
        Column column;
        for (int row = 0; row < 2000; ++row) {
            column.values.push_back(row % 2 == 0 ? pool[random.below(static_cast<int>(pool.size()))]
                                                 : random.normal());
        }
        std::vector<int> expected = detail::rowsFrom(0, 2000);
        std::ranges::stable_sort(expected, {}, [&](int row) { return column.values[row]; });
        std::erase_if(expected, [&](int row) { return column.values[row] == Limits::lowest(); });
        const detail::ColumnOrder order(column);
        QVERIFY(std::ranges::equal(order.rows().listed, expected, {}, &detail::RankedRow::place));
    }

    void passingRowsAreListedAtEveryLengthAndDensity() {
        Random random(1);
        for (int count = 0; count < 600; ++count) {
            std::vector<int> draws(count);
            std::ranges::generate(draws, [&] { return random.below(4); });
            const auto passes = [&](std::size_t row) { return draws[row] < count % 5; };
            std::vector<int> expected = detail::rowsFrom(0, count);
            std::erase_if(expected, std::not_fn(passes));
            QCOMPARE(detail::rowsPassing(count, static_cast<int>(expected.size()), passes), expected);
        }
    }

    void boundsHoldEveryGainDespiteRounding() {
        constexpr int rowCount = 3000;
        const Table features = alongALine({.values = std::vector<double>(rowCount)}).features;
        const SortedColumns sorted(features);
        const detail::ColumnBins bins(features, sorted);
        const detail::ColumnBins::Range range = bins.ofColumn(0);
        for (int seed = 0; seed < 120; ++seed) {
            // The sums nearly fill their room. With a large mean and a small spread, the floats cancel.
            Random random(seed);
            const double size = detail::BinTally::safeSumOfSizes / rowCount;
            const double mean = size * (seed % 3 - 1);
            const double spread = size / 2 * std::pow(0.01, seed % 5);
            std::vector<double> steps(rowCount);
            std::ranges::generate(steps, [&] { return mean + spread * random.normal(); });
            std::vector<int> rows = detail::rowsFrom(0, rowCount);
            std::erase_if(rows, [&](int /*row*/) { return random.below(1 + seed % 4 * 10) > 0; });
            const int minLeaf = 1 + seed % 7 * 4;

            const detail::BinTallies tallies(bins, steps, rows);
            const detail::BinTally total = tallies.total();
            detail::GainBounds bounds(bins, minLeaf);
            const auto [least, most] = bounds.enter(range, tallies.byBin(), total.rows(),
                                                    static_cast<double>(total.sum()) / total.rows());
            const std::vector<double> gains = gainsByFirstAbove(steps, rows, minLeaf);
            const double best = std::ranges::max(gains);
            QVERIFY(least <= best && best <= most);
            QVERIFY(seed % 5 > 0 || least > best / 2);
            for (const int row : rows) {
                const int bin = bins.byRow(0)[row];
                QVERIFY(bin == 0 ||
                        detail::GainBounds::inSquaredStrides(gains[row]) <= bounds.mostGains()[bin]);
            }
        }
    }
};

SENTEI_TEST(BinPartsTest)
#include "bin_parts_test.moc"
