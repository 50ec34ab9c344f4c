#include "core/study/fsrs.h"
#include "tests/support/test.h"

namespace sentei {
namespace {

struct FsrsStep {
    int days;
    int grade;
    double recallBefore;
    double stability;
    double difficulty;
    int interval;
};

} // namespace

class FsrsTest : public QObject {
    Q_OBJECT

private slots:
    // From ts-fsrs 5.4.2 with its defaults: forgetting_curve, next_state and next_interval.
    void historiesAgreeWithTsFsrs() {
        const std::vector<std::vector<FsrsStep>> histories{
            {{0, 3, 0, 2.3065, 2.11810397, 2},
             {2, 3, 0.90949326, 10.96433194, 2.11121424, 11},
             {11, 3, 0.89977672, 46.28021494, 2.1043314, 46},
             {46, 1, 0.90041669, 2.93258041, 7.38997579, 3},
             {0, 3, 1, 2.93258041, 7.37781418, 3},
             {1, 3, 0.95650264, 4.96671221, 7.36566474, 5},
             {400, 3, 0.50884157, 47.96077188, 7.35352744, 48},
             {0, 3, 1, 47.96077188, 7.34140228, 48}},
            {{0, 1, 0, 0.212, 6.4133, 1},
             {0, 1, 1, 0.08335672, 8.80630447, 1},
             {0, 3, 1, 0.10314065, 8.79272653, 1},
             {1, 2, 0.69582665, 0.45923805, 9.18378399, 1},
             {3, 4, 0.73438995, 3.18185923, 8.89627101, 3},
             {9, 1, 0.81484665, 0.8037855, 9.62244015, 1},
             {1, 1, 0.884306, 0.26206168, 9.86112701, 1},
             {0, 2, 1, 0.26206168, 9.89303801, 1}},
            {{0, 4, 0, 8.2956, 1, 8}, {8, 2, 0.9024733, 26.70418346, 4.01060897, 27}},
            {{0, 2, 0, 1.2931, 5.11217071, 1}, {0, 4, 1, 2.29815136, 3.4641143, 2}},
        };
        for (const std::vector<FsrsStep>& history : histories) {
            fsrs::Memory memory = fsrs::firstMemory(static_cast<fsrs::Grade>(history.front().grade));
            for (const FsrsStep& step : history) {
                if (&step != &history.front()) {
                    VERIFY_NEAR(fsrs::recallChance(memory, step.days), step.recallBefore, 1e-7);
                    memory = fsrs::nextMemory(memory, step.days, static_cast<fsrs::Grade>(step.grade));
                }
                VERIFY_NEAR(memory.stability, step.stability, 1e-6 * step.stability);
                VERIFY_NEAR(memory.difficulty, step.difficulty, 1e-6);
                QCOMPARE(fsrs::intervalDays(memory), step.interval);
            }
        }
    }
};

SENTEI_TEST(FsrsTest)

} // namespace sentei

#include "fsrs_test.moc"
