#include "core/data/lowess.h"
#include "core/data/table.h"
#include "tests/support/test.h"

#include <algorithm>

using sentei::lowess;

/// The expected values are from `lowess` in R 4.2.
class LowessTest : public QObject {
    Q_OBJECT

private slots:
    void matchesROnItsCarsWithTheirTies() {
        const std::vector<double> speed{4,  4,  7,  7,  8,  9,  10, 10, 10, 11, 11, 12, 12, 12, 12, 13, 13,
                                        13, 13, 14, 14, 14, 14, 15, 15, 15, 16, 16, 17, 17, 17, 18, 18, 18,
                                        18, 19, 19, 19, 20, 20, 20, 20, 20, 22, 23, 24, 24, 24, 24, 25};
        const std::vector<double> distance{2,  10, 4,  22, 16, 10, 18, 26, 34, 17,  28, 14, 20,
                                           24, 28, 26, 34, 34, 46, 26, 36, 60, 80,  20, 26, 54,
                                           32, 40, 32, 40, 50, 42, 56, 76, 84, 36,  46, 68, 32,
                                           48, 52, 56, 64, 66, 54, 70, 92, 93, 120, 85};
        const std::vector<double> expected{
            4.9654592772, 13.12449504,  15.858633382, 18.579690514, 21.280312579, 24.129277149, 27.119548551,
            30.027276331, 32.962506136, 36.757728342, 40.435074562, 43.463491782, 46.885478946, 50.793151725,
            56.491224093, 67.585824231, 73.079695269, 78.643163554, 84.328698097};
        const auto curve = lowess(speed, distance);
        QCOMPARE(curve.size(), expected.size());
        for (std::size_t index = 0; index < curve.size(); ++index) {
            VERIFY_NEAR(curve[index][1], expected[index], 1e-8);
        }
    }

    void matchesRWithOutliersAndSkippedPoints() {
        std::vector<double> x;
        std::vector<double> y;
        for (int i = 0; i < 300; ++i) {
            x.push_back(i * i % 1009 / 7.0);
            y.push_back(std::sin(x.back() / 20) + (i * 37 % 11 - 5) / 10.0 + (i % 50 == 0 ? 9 : 0));
        }
        const auto curve = lowess(x, y);
        QVERIFY(curve.size() < 150);
        VERIFY_NEAR(curve.front()[1], 0.6032779554, 1e-9);
        VERIFY_NEAR(curve.back()[1], 0.28436842294, 1e-9);
        const auto right = std::ranges::find_if(curve, [](const auto& corner) { return corner[0] > 70; });
        const auto left = right - 1;
        VERIFY_NEAR(std::lerp((*left)[1], (*right)[1], (70 - (*left)[0]) / ((*right)[0] - (*left)[0])),
                    -0.1701744472, 1e-9);
    }

    void takesFewPointsAndGaps() {
        using Values = std::vector<double>;
        using Corners = std::vector<std::array<double, 2>>;
        QVERIFY(lowess(Values{sentei::gap}, Values{1}).empty());
        QVERIFY((lowess(Values{2, 3}, Values{5, sentei::gap}) == Corners{{2, 5}}));
        QVERIFY((lowess(Values{2, 2}, Values{1, 3}) == Corners{{2, 2}}));
    }
};

SENTEI_TEST(LowessTest)

#include "lowess_test.moc"
