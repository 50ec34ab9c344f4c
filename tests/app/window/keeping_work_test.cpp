#include "app/drills/page/drill_page.h"
#include "app/tables/reading/open_dataset.h"
#include "app/tables/reading/read_table.h"
#include "app/window/file_commands.h"
#include "app/window/stage.h"
#include "app/workspace/recovery.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDateTime>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QToolButton>

namespace sentei::test {
namespace {

class KeepingWorkTest : public QObject {
    Q_OBJECT

    using Restore = app::MainWindow::Restore;

    static QDir recoveryRoot() {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
    }

    /// A scene of degree 2, as a crash leaves it. Gives its folder.
    static QDir leaveCrashedWork() {
        DrivenWindow crashed("polynomial");
        crashed.type("degree", "2");
        QDir folder(recoveryRoot().filePath("crashed"));
        QDir().mkpath(folder.path());
        app::saveDeck({{crashed.session().scene()}}, folder.filePath("labs.sentei"));
        return folder;
    }

    static void answerWith(DrivenWindow& window, QMessageBox::ButtonRole role) {
        QTimer::singleShot(0, &window, [&window, role] {
            const auto& box = window.shown<QMessageBox>({});
            for (QAbstractButton* button : box.buttons()) {
                if (box.buttonRole(button) == role) {
                    button->click();
                }
            }
        });
    }

    static QLineEdit& focusOnField(DrivenWindow& window, const QString& id) {
        auto& field = window.shown<QLineEdit>({}, &window.control(id));
        window.activateWindow();
        static_cast<void>(QTest::qWaitForWindowActive(&window));
        field.setFocus();
        field.selectAll();
        return field;
    }

    QTemporaryDir folder_;

private slots:
    void init() { recoveryRoot().removeRecursively(); }

    void aFileThatChangedOnDiskIsAskedAbout() {
        const QString path = folder_.filePath("shared.sentei");
        DrivenWindow first("polynomial");
        first.triggerWithFile("save", path);
        DrivenWindow second("polynomial");
        second.files().open(path);
        second.type("degree", "2");
        QVERIFY(second.files().save());
        const QByteArray theirs = bytesIn(path);

        first.type("degree", "3");
        answerWith(first, QMessageBox::RejectRole);
        QVERIFY(!first.files().save());
        QCOMPARE(bytesIn(path), theirs);
        answerWith(first, QMessageBox::DestructiveRole);
        QVERIFY(first.files().save());
        first.type("degree", "4");
        QVERIFY(first.files().save());
        QCOMPARE(app::openDeck(path).front().scene[labs::Key<int>("degree")], 4);
    }

    void aFailedSaveLeavesTheWorkUnsaved() {
        SKIP_WITHOUT_FULL_DISK();
        const QString path = folder_.filePath("full.sentei");
        const QString history = folder_.filePath("history.json");
        DrivenWindow window("polynomial");
        window.triggerWithFile("save", path);
        const QByteArray before = bytesIn(path);
        putBytes(history, "old");
        window.type("degree", "3");
        {
            const FullDisk full(10);
            window.files().save();
            window.findChild<app::DrillPage*>()->exportHistory(history);
        }
        QVERIFY(window.error().endsWith("File too large") && window.workspace().hasUnsavedWork());
        QCOMPARE(bytesIn(path), before);
        QCOMPARE(bytesIn(history), "old");
    }

    void aLoneSceneOpensWithoutTheDeckPanel() {
        DrivenWindow window("polynomial");
        const app::Slide slide{.scene = window.session().scene()};
        window.workspace().deck.load({slide}, {});
        QCOMPARE(window.pane(), app::MainWindow::Pane::None);
        window.workspace().deck.load({slide, slide}, {});
        QCOMPARE(window.pane(), app::MainWindow::Pane::Slides);
    }

    void nothingReplacesAnOpenTable() {
        const QString path = folder_.filePath("t.csv");
        const QByteArray table = "x,y\n1,3\n2,5\n3,4\n4,9\n5,7\n";
        putBytes(path, table);
        DrivenWindow window("polynomial");
        window.session().openTable({app::readTable(path)});
        window.session().openLab("geometry");
        window.settle();
        for (const char* action : {"export", "handout", "save"}) {
            window.chooseFile(path);
            answerWith(window, QMessageBox::YesRole);
            window.trigger(action);
            QVERIFY2(window.error().contains("was read from"), action);
            QCOMPARE(bytesIn(path), table);
        }
        window.findChild<app::DrillPage*>()->exportHistory(path);
        QCOMPARE(bytesIn(path), table);
    }

    void exportsAndCopiesWaitForTheFinalFrame() {
        DrivenWindow window("geometry");
        window.session().openLab("bias-variance");
        window.trigger("copy-picture");
        const QImage early = QGuiApplication::clipboard()->image();
        window.trigger("copy-picture");
        QCOMPARE(early, QGuiApplication::clipboard()->image());

        window.chooseFile(folder_.filePath("early.png"));
        window.session().openLab("forest");
        window.trigger("export");
        window.trigger("copy-picture");
        QCOMPARE(QImage(folder_.filePath("early.png")), QGuiApplication::clipboard()->image());

        window.session().openLab("polynomial");
        window.trigger("copy-python");
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("import"));
    }

    void aSceneThatFailsIsNotCopied() {
        DrivenWindow window("polynomial");
        QGuiApplication::clipboard()->setText("kept");
        window.session().openTable({app::bundledDataset("iris"), "no such column"});
        window.trigger("copy-picture");
        QCOMPARE(QGuiApplication::clipboard()->text(), "kept");
        QVERIFY(window.error().contains("no such column"));
    }

    void crashedWorkIsOfferedBesideAFile() {
        const QDir crashed = leaveCrashedWork();
        DrivenWindow window("geometry");
        app::Recovery recovery(window.workspace());
        window.recoverWith(recovery, Restore::OnRequest);
        QCOMPARE(window.session().scene().lab, "geometry");
        QVERIFY(crashed.exists("labs.sentei"));
        const QToolButton& offer = window.shown<QToolButton>("offer");
        window.setPresenting(true);
        QVERIFY(!offer.isVisible());
        window.setPresenting(false);
        window.shown<QToolButton>("offer").click();
        QCOMPARE(window.session().scene()[labs::Key<int>("degree")], 2);
        QVERIFY(!crashed.exists() && !recovery.isWorkWaiting());
    }

    void anotherHostsLockHoldsOnlyWhileItIsRenewed() {
        QFile lock(leaveCrashedWork().filePath("lock"));
        putBytes(lock.fileName(), "1234\nsentei\nclassroom-17\n0123456789abcdef\nboot\n");
        DrivenWindow window("geometry");
        app::Recovery recovery(window.workspace());
        QVERIFY(!recovery.restore());
        QVERIFY(lock.open(QIODevice::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-600), QFile::FileModificationTime));
        lock.close();
        QVERIFY(recovery.restore());
        QCOMPARE(window.session().scene()[labs::Key<int>("degree")], 2);
    }

    void aFullDiskIsReportedAndKeepsTheCrashedCopy() {
        SKIP_WITHOUT_FULL_DISK();
        // With no room for a lock, and with room for nothing more.
        for (const int room : {0, 200}) {
            const QDir crashed = leaveCrashedWork();
            DrivenWindow window("geometry");
            app::Recovery recovery(window.workspace());
            {
                const FullDisk full(room);
                window.recoverWith(recovery, Restore::AtOnce);
            }
            window.settle();
            QCOMPARE(window.session().scene()[labs::Key<int>("degree")], 2);
            QVERIFY(window.shown<QLabel>("notice").text().startsWith("A crash would lose"));
            QVERIFY(crashed.exists("labs.sentei"));
        }
    }

    void columnsShowBeforeTheFirstFrame() {
        DrivenWindow window("geometry");
        window.session().openTable({app::bundledDataset("iris")});
        QVERIFY(!window.session().isSettled());
        QCOMPARE(window.shown<QComboBox>({}, &window.control("target")).currentText(), "species");
        QCOMPARE(window.shown<QPushButton>({}, &window.control("features")).text(), "4 of 4");
        window.settle();
        window.session().openTable({app::bundledDataset("wine")});
        QCOMPARE(window.shown<QComboBox>({}, &window.control("target")).currentText(), "cultivar");
        QCOMPARE(window.shown<QPushButton>({}, &window.control("features")).text(), "13 of 13");
    }

    void anErrorCoversNothing() {
        DrivenWindow window("polynomial");
        window.type("degree", QString(300, u'x'));
        const auto& banner = window.shown<QFrame>("banner");
        QVERIFY(banner.mapTo(&window, QPoint()).y() >=
                window.stage().mapTo(&window, QPoint(0, window.stage().height())).y());
        QCOMPARE(window.size(), QSize(1280, 720));
    }

    void aFieldLeavesTheWindowItsShortcuts() {
        DrivenWindow window("polynomial");
        QLineEdit& field = focusOnField(window, "degree");
        const int opening = window.session().scene()[labs::Key<int>("degree")];
        QTest::keyClicks(&field, "2");
        QTest::keyClick(&field, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(field.text().toInt(), opening);

        field.selectAll();
        QTest::keyClicks(&field, "2");
        QTest::keyClick(&field, Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(window.pane(), app::MainWindow::Pane::Slides);
        QCOMPARE(window.session().scene()[labs::Key<int>("degree")], 2);
        QTest::keyClick(&field, Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(window.pane(), app::MainWindow::Pane::Rows);
        QTest::keyClick(&field, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.session().scene()[labs::Key<int>("degree")], opening);
        window.settle();

        window.chooseFile(folder_.filePath("keyed.png"));
        QTest::keyClick(&field, Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QFile::exists(folder_.filePath("keyed.png")));
    }
};

} // namespace

SENTEI_TEST(KeepingWorkTest)

} // namespace sentei::test

#include "keeping_work_test.moc"
