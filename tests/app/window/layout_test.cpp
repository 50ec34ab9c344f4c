#include "app/common/language.h"
#include "app/labs/catalogue.h"
#include "tests/app/window/driven_window.h"
#include "tests/app/window/layout_faults.h"
#include "tests/support/test.h"
#include "widgets/controls/control.h"
#include "widgets/frame/readout_strip.h"
#include "widgets/theme/theme.h"
#include "widgets/tree/tree_view.h"

#include <QDir>
#include <QLabel>

#include <algorithm>

namespace sentei::test {
namespace {

class LayoutTest : public QObject {
    Q_OBJECT

    /// The projector is 1280×720, whatever the size of the screen that the test has.
    static void togglePresenting(DrivenWindow& window) {
        window.setPresenting(!window.isPresenting());
        window.setWindowState(Qt::WindowNoState);
        window.resize(1280, 720);
        window.settle();
    }

    static QStringList faultsOnShow(DrivenWindow& window, const QString& view) {
        QStringList faults = layoutFaults(window);
        if (window.size() != QSize(1280, 720)) {
            faults << "the window has grown";
        }
        if (window.shown<ui::ReadoutStrip>({}).hiddenCount() > 0) {
            faults << "a readout is hidden";
        }
        if (std::ranges::count_if(window.findChildren<ui::Control*>(), &QWidget::isVisible) > 6) {
            faults << "more than six controls";
        }
        const QString name = view + (window.isPresenting() ? "-presented" : "");
        if (const QString folder = qEnvironmentVariable("SENTEI_LAYOUT_PICTURES"); !folder.isEmpty()) {
            window.grab().save(QDir(folder).filePath(name + ".png"));
        }
        for (QString& fault : faults) {
            fault.prepend(name + ": ");
        }
        return faults;
    }

    static QString kindsOfFault(QWidget& window) {
        QStringList kinds;
        for (const QString& fault : layoutFaults(window)) {
            kinds << fault.section(u' ', 0, 0);
        }
        kinds.removeDuplicates();
        return kinds.join(u' ');
    }

private slots:
    void cleanup() {
        app::setLanguage("en");
        ui::setBoldLines(false);
    }

    void everyViewReadsOnTheSmallestProjector_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("ja") << "ja";
    }

    void everyViewReadsOnTheSmallestProjector() {
        QFETCH(const QString, language);
        app::setLanguage(language);
        DrivenWindow window("overview");
        QStringList faults;
        for (const labs::Lab& lab : labs::allLabs()) {
            const labs::Setting* view = lab.findSetting("view");
            for (const ui::Choice& choice : view ? view->parameter.choices : std::vector<ui::Choice>(1)) {
                window.session().openLab(lab.id);
                window.session().change(view ? labs::Changes{{"view", choice.id}} : labs::Changes());
                window.settle();
                // One frame serves both modes, and the next view starts in the mode that this one ends in.
                const QString name = QStringList{language, lab.id, choice.id}.join(u'-');
                faults << faultsOnShow(window, name);
                togglePresenting(window);
                faults << faultsOnShow(window, name);
            }
        }
        for (const QString& fault : faults) {
            qInfo().noquote() << fault;
        }
        QCOMPARE(faults.size(), 0);
    }

    void barsKeepTheirNamesBesideTheRows() {
        DrivenWindow window("path");
        window.trigger("show-rows");
        QCOMPARE(window.plot("effects").plot().y.ticks.size(), 10U);
        QCOMPARE(layoutFaults(window).filter("unnamed").join(u'\n'), "");
    }

    void plantedFaultsOfTextAreFound() {
        QWidget window;
        window.setStyleSheet(ui::windowStyleSheet(14));
        window.resize(400, 300);
        QLabel first("The first label", &window);
        QLabel second("The second label", &window);
        ui::PlotView plot(&window);
        first.setGeometry(0, 0, 200, 20);
        second.setGeometry(0, 30, 200, 20);
        plot.setGeometry(0, 60, 400, 240);
        plot.setFigure({.title = "A title"});
        window.show();
        QCOMPARE(kindsOfFault(window), "");

        second.move(20, 4);
        QCOMPARE(kindsOfFault(window), "overlap");
        for (const QRect cut : {QRect(0, 30, 60, 20), QRect(0, 30, 200, 6), QRect(350, 30, 200, 20)}) {
            second.setGeometry(cut);
            QCOMPARE(kindsOfFault(window), "clipped");
        }
        second.setGeometry(0, 30, 200, 20);
        second.setStyleSheet("font-size: 10px");
        QCOMPARE(kindsOfFault(window), "small");
        second.hide();
        plot.setFigure({.title = QStringLiteral("A long title").repeated(9)});
        QCOMPARE(kindsOfFault(window), "elided");

        ui::Plot bars{.y = {{}, 0, 100}};
        for (int bar = 0; bar < 100; ++bar) {
            bars.y.ticks.push_back({bar + 0.5, QStringLiteral("bar %1.").arg(bar)});
        }
        plot.setFigure({.content = bars});
        QCOMPARE(kindsOfFault(window), "unnamed");
    }

    void aPlantedUnlabelledLeafIsFound() {
        DrivenWindow window("pruning");
        QVERIFY(!kindsOfFault(window).contains("unlabelled"));
        window.shown<ui::TreeView>("tree").resize(60, 60);
        QVERIFY(kindsOfFault(window).contains("unlabelled"));
    }
};

} // namespace

SENTEI_TEST(LayoutTest)

} // namespace sentei::test

#include "layout_test.moc"
