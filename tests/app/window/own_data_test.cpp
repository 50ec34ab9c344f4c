#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"

#include <QAction>
#include <QClipboard>
#include <QDialog>
#include <QDropEvent>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QPushButton>

namespace sentei::test {
namespace {

class OwnDataTest : public QObject {
    Q_OBJECT

    static void acceptImport(DrivenWindow& window) {
        auto& dialog = window.shown<QDialog>({});
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        QPushButton* accept = *std::ranges::find_if(buttons, &QPushButton::isDefault);
        QTRY_VERIFY(accept->isEnabled());
        accept->click();
        QTRY_VERIFY(window.session().scene().table);
        window.settle();
    }

private slots:
    void aDroppedFileOfTwoColumnsOpensAsACurve() {
        DrivenWindow window("overview");
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(inputPath("sine.csv"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &enter);
        QCoreApplication::sendEvent(&window, &drop);
        acceptImport(window);
        QCOMPARE(window.session().lab().id, "polynomial");
        QCOMPARE(window.plot("fit").plot().dots.back().points.size(), 7U);
    }

    void aFileThatTheDesktopSendsOpens() {
        DrivenWindow window("overview");
        QFileOpenEvent sent(inputPath("sine.csv"));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &sent);
        acceptImport(window);
        QCOMPARE(window.session().lab().id, "polynomial");
    }

    void pastedCellsWithATextTargetOpenAsATree() {
        DrivenWindow window("polynomial");
        QGuiApplication::clipboard()->setText("<b>x</b>\tkind\n" + QString("1,5\ta\n2,5\tb\n").repeated(10));
        window.findChild<QAction*>("paste")->trigger();
        acceptImport(window);
        QCOMPARE(window.readout("leaves"), 2);
        QCOMPARE(window.plot("partition").plot().x.title, "<b>x</b>");
    }

    void theFitIsCopiedAsAScript() {
        DrivenWindow window("path");
        window.findChild<QAction*>("copy-r")->trigger();
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("glmnet"));
        window.session().openLab("geometry");
        QVERIFY(!window.findChild<QAction*>("copy-r")->isEnabled());
    }
};

} // namespace

SENTEI_TEST(OwnDataTest)

} // namespace sentei::test

#include "own_data_test.moc"
