#include "app/common/language.h"
#include "app/tables/reading/open_dataset.h"
#include "app/window/preferences.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"
#include "widgets/tree/tree_view.h"

#include <ranges>

namespace sentei::test {
namespace {

class TreeLabelsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { app::setLanguage("en"); }

    void upTo16LeavesEveryNodeIsLabelled_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("target");
        for (const char* language : {"en", "ja"}) {
            QTest::addRow("%s classes", language) << language << "penguins" << "sex";
            QTest::addRow("%s numbers", language) << language << "penguins" << "body_mass_g";
        }
    }

    void upTo16LeavesEveryNodeIsLabelled() {
        QFETCH(QString, language);
        QFETCH(QString, table);
        QFETCH(QString, target);
        app::setLanguage(language);
        DrivenWindow window("pruning");
        window.session().openTable({app::bundledDataset(table), target});
        window.session().change({{"min_leaf", 2.0}});
        window.settle();
        const std::vector<double> stops = window.session().frame().controls.at("alpha").stops;
        int mostLeaves = 0;
        for (const double alpha : stops | std::views::reverse) {
            window.session().change({{"alpha_rule", QStringLiteral("manual")}, {"alpha", alpha}});
            window.settle();
            auto& view = window.shown<ui::TreeView>("tree");
            if (view.leafCount() > 16) {
                break;
            }
            mostLeaves = view.leafCount();
            QCOMPARE(view.unlabelledCards(), QStringList());
            QVERIFY(view.smallestType() >= 11);
            QVERIFY(!view.isMoving());
        }
        QVERIFY(mostLeaves >= 10);
    }

    void theSwitchForTransitionsIsStored() {
        DrivenWindow window("pruning");
        for (const bool on : {true, false}) {
            window.trigger("transitions");
            QCOMPARE(ui::transitionsAreOn(), on);
            QCOMPARE(app::prefersTransitions(), on);
        }
    }
};

} // namespace

SENTEI_TEST(TreeLabelsTest)

} // namespace sentei::test

#include "tree_labels_test.moc"
