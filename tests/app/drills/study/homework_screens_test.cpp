#include "app/common/save_file.h"
#include "app/drills/page/drill_page.h"
#include "app/drills/study/study.h"
#include "app/scenes/json_node.h"
#include "tests/support/test.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>
#include <QTemporaryDir>

namespace sentei::app {

class HomeworkScreensTest : public QObject {
    Q_OBJECT

    static QString setFile() { return test::inputPath("homework_1/homework.html"); }
    static QByteArray adasResult() { return bytesOfFile(test::inputPath("homework_1/ada.txt"), 1); }

    static void press(const DrillPage& page, const char* name) {
        page.findChild<QAbstractButton*>(name)->click();
    }

    static void answer(const DrillPage& page, const QString& text) {
        page.findChild<QLineEdit*>("answer")->setText(text);
        press(page, "submit");
        press(page, "next");
    }

private slots:
    void aHomeworkIsTakenUpAgainAndHandedIn() {
        const QTemporaryDir folder;
        study::Study study(folder.filePath("history.sqlite"));
        DrillPage page(study);
        page.show();
        page.openHomework(setFile());
        study.restartHomework();
        press(page, "choice-A");
        press(page, "next");
        answer(page, "5");
        study.leave();

        page.openHomework(setFile());
        QCOMPARE(study.run()->part, 1);
        answer(page, "15");
        QCOMPARE(page.findChild<QLabel*>("score")->text(), "2 of 4 marks");
        QVERIFY(!page.findChild<QAbstractButton*>("save-result")->isEnabled());
        page.findChild<QLineEdit*>("student")->setText(" Ada");
        page.saveResult(folder.filePath("ada.txt"));
        QCOMPARE(bytesOfFile(folder.filePath("ada.txt"), 1), adasResult());
        QCOMPARE(study.exportHistory(folder.filePath("history.json")), 0);

        study.restartHomework();
        QVERIFY(study.run()->student.isEmpty() && !study.run()->answer().verdict);
    }

    void aReportLinksToLabsAndLeavesTheHistoryAlone() {
        const QTemporaryDir folder;
        saveFile(folder.filePath("one.txt"), adasResult().replace("Ada", "<img src=x>"));
        saveFile(folder.filePath("<b>two.txt"), "Sorry, I forgot.");
        study::Study study(folder.filePath("history.sqlite"));
        DrillPage page(study);
        page.show();
        page.openReport({folder.path()});
        QVERIFY(page.findChild<QLabel*>("history-news")->text().contains("HTML file"));

        page.openReport({setFile(), folder.filePath("one.txt"), folder.filePath("<b>two.txt")});
        QCOMPARE(page.findChild<QTableWidget*>("by-student")->item(0, 0)->text(), "<img src=x>");
        QCOMPARE(page.findChild<QTableWidget*>("by-student")->item(0, 1)->text(), "2");
        QCOMPARE(page.findChild<QTableWidget*>("by-question")->rowCount(), 3);
        QVERIFY(page.findChild<QLabel*>("skipped")->text().contains("<b>two.txt"));
        QCOMPARE(page.findChild<QLabel*>("skipped")->textFormat(), Qt::PlainText);
        QString opened;
        connect(&page, &DrillPage::showMeAsked, this, [&](const labs::Scene& scene) { opened = scene.lab; });
        press(page, "lab-miscount");
        QCOMPARE(opened, "pruning");
        press(page, "leave");
        QVERIFY(study.report() == nullptr);
        QCOMPARE(study.exportHistory(folder.filePath("history.json")), 0);
    }
};

SENTEI_TEST(HomeworkScreensTest)

} // namespace sentei::app

#include "homework_screens_test.moc"
