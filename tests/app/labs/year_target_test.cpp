#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"
#include "widgets/model/readout_text.h"

#include <algorithm>
#include <numeric>

namespace sentei::test {
namespace {

/// The penguins' years run from 2007 to 2009, so whole numbers would hide what is fitted.
class YearTargetTest : public QObject {
    Q_OBJECT

private slots:
    void theRulesInterceptKeepsItsFraction() {
        const LabRun run("rules", {"target=year", "task=regression", "trees=5", "folds=2"}, "penguins");
        const auto intercept = std::ranges::find(run.frame.readouts, QString("intercept"), &ui::Readout::id);
        VERIFY_NEAR(ui::readoutText(*intercept).toDouble(), run.number("intercept"), 0.005);
    }

    void theForestsMeanKeepsItsFraction() {
        const LabRun run("forest", {"view=votes", "target=year", "task=regression", "trees=7"}, "penguins");
        const std::vector<double> votes = run.list("votes");
        const QString printed = run.frame.sentence.section("their mean is ", 1).section(". ", 0, 0);
        VERIFY_NEAR(printed.toDouble(), std::accumulate(votes.begin(), votes.end(), 0.0) / 7, 0.005);
    }
};

} // namespace

SENTEI_TEST(YearTargetTest)

} // namespace sentei::test

#include "year_target_test.moc"
