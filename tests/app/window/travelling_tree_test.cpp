#include "app/labs/common/chosen_tree.h"
#include "app/labs/common/tree_data.h"
#include "app/tables/reading/open_dataset.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"

#include <algorithm>

namespace sentei::test {
namespace {

double shownNumber(DrivenWindow& window, const QString& id) {
    window.settle();
    const std::vector<ui::Readout>& readouts = window.session().frame().readouts;
    const auto found = std::ranges::find(readouts, id, &ui::Readout::id);
    return found == readouts.end() ? gap : std::get<double>(found->value);
}

class TravellingTreeTest : public QObject {
    Q_OBJECT

private slots:
    void aTreePrunedByHandIsScoredAsItIs() {
        DrivenWindow window("pruning");
        app::Session& session = window.session();
        session.openTable({app::bundledDataset("penguins"), "sex"});
        session.change({labs::minLeafKey.to(2), labs::alphaKey.to(0), labs::cutsKey.to({"L"})});
        const double leaves = shownNumber(window, "leaves");
        const double error = shownNumber(window, "test_error");
        session.openLab("logistic");
        session.change({labs::viewKey.to("threshold"), {"model", QString("tree")}});
        QCOMPARE(shownNumber(window, "leaves"), leaves);
        VERIFY_NEAR(1 - shownNumber(window, "accuracy"), error, 1e-12);
    }

    void aRegressionTreesPriceStaysBehind() {
        DrivenWindow window("pruning");
        app::Session& session = window.session();
        session.openTable({app::bundledDataset("penguins"), "body_mass_g"});
        session.change({labs::alphaKey.to(1e6)});
        QCOMPARE(session.sceneAsLeft("logistic")[labs::alphaRuleKey], labs::CvRule::Minimum);
    }
};

} // namespace

SENTEI_TEST(TravellingTreeTest)

} // namespace sentei::test

#include "travelling_tree_test.moc"
