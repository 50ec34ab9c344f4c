#include "core/tree/detail/rank_table.h"
#include "tests/core/tree/tree_samples.h"
#include "tests/support/test.h"

#include <limits>

using namespace sentei;
using namespace sentei::test;

class RankTableTest : public QObject {
    Q_OBJECT

    /// The places above the column's floor, by a stable sort of their values with gaps last.
    static std::vector<int> placesByValue(const Column& column, const std::vector<int>& rows, double floor) {
        std::vector<int> places;
        for (int place = 0; place < std::ssize(rows); ++place) {
            if (column.isCategory() || column.values[rows[place]] != floor) {
                places.push_back(place);
            }
        }
        std::ranges::stable_sort(places, {}, [&](int place) {
            const double value = column.values[rows[place]];
            return isGap(value) ? std::numeric_limits<double>::infinity() : value;
        });
        return places;
    }

private slots:
    void anyRowsAreOrderedAsByAStableSort() {
        constexpr int rowCount = 5000;
        Table features = randomTreeProblem(1, rowCount).sample.features;
        features.columns.push_back(smoothSample(1, rowCount, 2).target);
        features.columns.push_back(features.columns.back());
        std::fill_n(features.columns.back().values.begin(), 700, gap);
        features.columns.push_back({.values = std::vector<double>(rowCount, gap)});
        features.columns.push_back({.values = std::vector<double>(rowCount, 3)});
        const SortedColumns sorted(features);
        const detail::RankTable table(sorted);

        Random random(1);
        detail::RankTable::Scratch scratch;
        for (const int size : {1, 9, 32, 33, 6000, 40, 300}) {
            std::vector<int> rows(size);
            std::ranges::generate(rows, [&] { return random.below(rowCount); });
            for (int column = 0; column < sorted.count(); ++column) {
                const detail::NodeColumn ordered = table.order(column, rows, scratch);
                std::vector<int> places(ordered.listed.size());
                std::ranges::transform(ordered.listed, places.begin(), &detail::RankedRow::place);
                QCOMPARE(places, placesByValue(features.columns[column], rows, ordered.floor));
                QCOMPARE(ordered.floorRows + std::ssize(places), size);
            }
        }
    }
};

SENTEI_TEST(RankTableTest)
#include "rank_table_test.moc"
