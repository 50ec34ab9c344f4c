#include "app/tables/import/column_model.h"
#include "app/tables/import/table_importer.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStringEncoder>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextDocumentFragment>
#include <QThreadPool>

using namespace sentei::app;
using namespace sentei::test;

class TableImporterTest : public QObject {
    Q_OBJECT

    QString fileOf(const QByteArray& text) {
        QFile file(folder_.filePath(QString::number(++fileCount_) + ".csv"));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? file.fileName() : QString();
    }

    /// Longer than a preview, so that it is read in the background.
    static QByteArray longTable() {
        return "a,b\n" + QByteArray("1.5,20\n2.5,40\n3.5,70\n").repeated(30'000);
    }

    template <typename Widget>
    Widget* find(const QString& name = {}) const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return window_->findChild<Widget*>(name);
    }

    bool press(const QString& text) const {
        const QList<QPushButton*> buttons = window_->findChildren<QPushButton*>();
        const auto found = std::ranges::find_if(buttons, [&](const QPushButton* button) {
            return button->isVisible() && button->isEnabled() && button->text() == text;
        });
        if (found != buttons.end()) {
            QTest::mouseClick(*found, Qt::LeftButton);
        }
        return found != buttons.end();
    }

    /// Clicks a cell of the list of columns, and picks from the list that drops down.
    void choose(int column, ColumnModel::Field field, const QString& choice) const {
        auto* list = find<QTableView>("columns");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(column, field)).center());
        auto* box = list->findChild<QComboBox*>();
        QVERIFY(box);
        QTRY_VERIFY(box->view()->isVisible());
        box->view()->setCurrentIndex(box->model()->index(box->findText(choice), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
        QTRY_VERIFY(!find<QTableView>("columns")->findChild<QComboBox*>());
    }

    QString problem() const { return find<QLabel>("problem")->text(); }
    QString contents() const { return imported_.size() == 1 ? contentsOf(*imported_[0].dataset) : "nothing"; }

    QString notices() const { return find<QPlainTextEdit>("notices")->toPlainText(); }

    static void finishReading() {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    }

    QTemporaryDir folder_;
    int fileCount_ = 0;
    std::unique_ptr<QWidget> window_;
    TableImporter* importer_ = nullptr;
    QList<ChosenTable> imported_;

private slots:
    void initTestCase() {
        QCoreApplication::setOrganizationName("SenteiTest");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    }

    void init() {
        QSettings().clear();
        imported_.clear();
        window_ = std::make_unique<QWidget>();
        window_->show();
        importer_ = new TableImporter(window_.get());
        connect(importer_, &TableImporter::imported, this,
                [this](const ChosenTable& table) { imported_ << table; });
    }

    void cleanup() { window_.reset(); }

    void aWorkbookOffersItsSheets() {
        importer_->openFile(inputPath("pumps.ods"));
        QCOMPARE(find<QLabel>("status")->text(), "Reading the workbook…");
        finishReading();
        auto* sheet = find<QComboBox>("sheet");
        QCOMPARE(sheet->currentText(), "試験");
        QVERIFY(sheet->isVisible() && !find<QComboBox>("encoding")->isVisible());
        sheet->setCurrentIndex(0);
        finishReading();
        VERIFY_HOLDS(problem(), "“Sheet”");
        sheet->setCurrentIndex(1);
        QVERIFY(press("Import"));
        QTRY_COMPARE(imported_.size(), 1);
        VERIFY_HOLDS(contents(), "speed=3 2.5 2.5 4 1");
    }

    void aWorkbookCanBeStoppedAndThenImported() {
        importer_->openFile(inputPath("pumps.xlsx"));
        QVERIFY(press("Stop"));
        finishReading();
        QCOMPARE(find<QTableView>("preview")->model()->rowCount(), 0);
        QVERIFY(press("Import"));
        QTRY_COMPARE(imported_.size(), 1);
    }

    void aControlCharacterShowsAsASpace() {
        importer_->openFile(fileOf("na\ame,x,y\np\x1Bq,1,2\nr,2,5\ns,4,6\n"));
        const QAbstractItemModel* preview = find<QTableView>("preview")->model();
        QCOMPARE(preview->headerData(0, Qt::Horizontal).toString(), "na me");
        QCOMPARE(preview->index(0, 0).data().toString(), "p q");
        VERIFY_HOLDS(notices(), "“na me”");
    }

    void anOrdinaryFileNeedsOneClick() {
        importer_->openFile(fileOf("id,ill,name,age\n1,0,p,30\n2,1,q,40\n3,1,r,55\n"));
        VERIFY_HOLDS(notices(), "“id”");
        VERIFY_HOLDS(notices(), "“name”");
        QVERIFY(press("Import"));
        QCOMPARE(imported_.size(), 1);
        QCOMPARE(imported_[0].target, "ill");
        QCOMPARE(imported_[0].features, QStringList{"age"});
        QCOMPARE(imported_[0].dataset->info[1].type, ColumnType::Category);
        QVERIFY(!find<QDialog>());
    }

    void aWrongEncodingIsMendedInOneClickAndRemembered() {
        const QString path = fileOf(QStringEncoder("Shift_JIS").encode(QString("長さ,重さ\n1,2\n3,5\n")));
        importer_->openFile(path);
        VERIFY_HOLDS(problem(), "not text in UTF-8");
        QVERIFY(!press("Import"));
        QVERIFY(press("Read as Shift_JIS (Japanese)"));
        QVERIFY(press("Import"));
        QCOMPARE(contents(), "長さ=1 3|重さ=2 5");

        importer_->paste("ü\té\n1\t2\n3\t5\n");
        QVERIFY(press("Import"));
        QCOMPARE(imported_.back().target, "é");
        importer_->openFile(path);
        QCOMPARE(problem(), "");
    }

    void datesThatReadBothWaysFollowTheirControlEvenOnceUsed() {
        importer_->paste("day\ty\n01/02/1970\t3\n02/02/1970\t5\n");
        VERIFY_HOLDS(notices(), "under “Dates”");
        choose(0, ColumnModel::RoleField, "Feature");
        auto* order = find<QComboBox>("dateOrder");
        order->setCurrentIndex(order->findText("Day first"));
        QVERIFY(press("Import"));
        QCOMPARE(contents(), "day=31 32|y=3 5");
        QCOMPARE(imported_[0].dataset->info[0].type, ColumnType::Number);
    }

    void namingACodeAsAGapKeepsTheOtherGaps() {
        importer_->paste("a\ty\n1\t3\n-999\t5\n#REF!\t4\n2\t7\n-999\t8\n3\t6\n4\t9\n");
        VERIFY_HOLDS(notices(), "−999");
        find<QLineEdit>("gaps")->setFocus();
        QTest::keyClicks(find<QLineEdit>("gaps"), ", -999");
        QTest::keyClick(find<QLineEdit>("gaps"), Qt::Key_Return);
        QVERIFY(press("Import"));
        QCOMPARE(contents(), "a=1 NA NA 2 NA 3 4|y=3 5 4 7 8 6 9");
    }

    void anAmbiguousNumberAsksForTheDecimalMark() {
        importer_->paste("a\tb\n5,382\t1\n1,200\t2\n");
        VERIFY_HOLDS(problem(), "5,382");
        QVERIFY(press("Decimal mark: Comma (1,5)"));
        QVERIFY(press("Import"));
        QCOMPARE(contents(), "a=5.382 1.2|b=1 2");
    }

    void theSeparatorAndHeaderCanBeChosen() {
        importer_->paste("10|20\n1|2\n3|5\n");
        VERIFY_HOLDS(problem(), "“Separator”");
        find<QComboBox>("separator")->setCurrentText("Vertical bar");
        VERIFY_HOLDS(notices(), "no header");
        find<QSpinBox>("headerLine")->setValue(9);
        VERIFY_HOLDS(problem(), "“Header row”");
        QVERIFY(!problem().contains("--"));
        find<QSpinBox>("headerLine")->setValue(1);
        QVERIFY(press("Import"));
        QCOMPARE(contents(), "10=1 3|20=2 5");
    }

    void typesAndRolesCanBeChosen() {
        importer_->paste("a,b,name,c\n1,5,p,2\n2,7,q,4\n2,8,r,9\n");
        choose(0, ColumnModel::TypeField, "Category");
        choose(1, ColumnModel::RoleField, "Target");
        choose(2, ColumnModel::RoleField, "Feature");
        choose(3, ColumnModel::RoleField, "Not used");
        QCOMPARE(find<QComboBox>("target")->currentText(), "b");
        QCOMPARE(notices(), "");
        QVERIFY(press("Import"));
        QCOMPARE(imported_.size(), 1);
        QCOMPARE(imported_[0].target, "b");
        QCOMPARE(imported_[0].features, (QStringList{"a", "name"}));
        QCOMPARE(imported_[0].dataset->table.columns[0].levels, (std::vector<std::string>{"1", "2"}));
    }

    void aTargetAndAFeatureAreNeeded() {
        importer_->paste("a,b\n1,5\n2,7\n");
        QVERIFY(press("None"));
        VERIFY_HOLDS(problem(), "“Feature”");
        QVERIFY(press("All usable"));
        choose(1, ColumnModel::TypeField, "Label");
        VERIFY_HOLDS(problem(), "target");
        QVERIFY(!press("Import"));
    }

    void anEmptyTargetIsRefused() {
        importer_->paste("a,b,c\n1,5,NA\n2,7,NA\n");
        choose(2, ColumnModel::RoleField, "Target");
        QVERIFY(press("Import"));
        VERIFY_HOLDS(problem(), "no row left");
        QCOMPARE(contents(), "nothing");
    }

    void aStrayCellCanBecomeAGap() {
        importer_->paste("a,b\n1,5\n2,R&D\n3,7\n4,8\n5,9\n6,-\n7,3\n");
        VERIFY_HOLDS(problem(), "line 3");
        QVERIFY(press("Count “R&&D” as a gap"));
        QVERIFY(press("Import"));
        QCOMPARE(contents(), "a=1 2 3 4 5 6 7|b=5 NA 7 8 9 NA 3");
    }

    void enterAppliesATypedFieldAndOtherwiseImports() {
        importer_->paste("a,b\n1,5\n2,-9\n3,7\n");
        auto* gaps = find<QLineEdit>("gaps");
        gaps->setFocus();
        QTest::keyClicks(gaps, ", -9");
        QTest::keyClick(gaps, Qt::Key_Return);
        QCOMPARE(contents(), "nothing");
        QTest::keyClick(find<QDialog>(), Qt::Key_Return);
        QCOMPARE(contents(), "a=1 2 3|b=5 NA 7");
    }

    void aTotalIsLeftOutUnlessKept() {
        for (const bool isKept : {false, true}) {
            importer_->paste("n,a,b\nTotal,4,12\nx,1,5\ny,3,7\n");
            find<QCheckBox>()->setChecked(!isKept);
            QVERIFY(press("Import"));
            QCOMPARE(imported_.back().leftOutRows, isKept ? std::vector<int>() : std::vector{0});
        }
    }

    void aLongFileIsImportedOnceItIsRead() {
        importer_->openFile(fileOf(longTable()));
        QVERIFY(press("Import"));
        QCOMPARE(imported_.size(), 0);
        finishReading();
        QCOMPARE(imported_.size(), 1);
        QCOMPARE(imported_[0].dataset->rowCount(), 90'000);
    }

    void aStoppedOrCancelledReadingGivesNothing() {
        importer_->openFile(fileOf(longTable()));
        QVERIFY(press("Import") && press("Stop"));
        finishReading();
        QVERIFY(press("Import") && press("Cancel"));
        finishReading();
        QCOMPARE(imported_.size(), 0);
        QCOMPARE(TableImporter::recentFiles(), QStringList());
    }

    void aLateFaultKeepsTheChoices() {
        importer_->openFile(fileOf(longTable() + "1,2,3\n"));
        find<QTableView>("columns")->model()->setData(
            find<QTableView>("columns")->model()->index(0, ColumnModel::RoleField), 0);
        QVERIFY(press("Import"));
        finishReading();
        VERIFY_HOLDS(problem(), "line 90002");
        QCOMPARE(find<QComboBox>("target")->currentText(), "a");
        QCOMPARE(imported_.size(), 0);
    }

    void aMissingFileIsExplained() {
        importer_->openFile(folder_.filePath("absent.csv"));
        VERIFY_HOLDS(problem(), "cannot be opened");
        QVERIFY(!press("Import"));
    }

    void recentFilesAreNewestFirstAndStillExist() {
        const QStringList paths{fileOf("a,b\n1,2\n3,5\n"), fileOf("a,b\n1,2\n3,5\n")};
        for (const int file : {0, 1, 0}) {
            importer_->openFile(paths[file]);
            QVERIFY(press("Import"));
        }
        QCOMPARE(TableImporter::recentFiles(), paths);
        QFile::remove(paths[0]);
        QCOMPARE(TableImporter::recentFiles(), paths.mid(1));
    }

    void markupStaysText() {
        const QString name = "<img src=x><b>a</b>";
        importer_->paste(name + ",b\n1,5\n2,7\n<i>,8\n4,9\n5,3\n6,4\n");
        VERIFY_HOLDS(problem(), name);
        QCOMPARE(find<QLabel>("problem")->textFormat(), Qt::PlainText);
        const auto shown = [](const QVariant& tip) {
            return QTextDocumentFragment::fromHtml(tip.toString()).toPlainText();
        };
        const QAbstractItemModel* rows = find<QTableView>("preview")->model();
        QCOMPARE(shown(rows->headerData(0, Qt::Horizontal, Qt::ToolTipRole)), name);
        QCOMPARE(shown(rows->index(2, 0).data(Qt::ToolTipRole)), "<i>");
        QCOMPARE(shown(find<QTableView>("columns")->model()->index(0, 0).data(Qt::ToolTipRole)), name);
    }

    void aWideTableWithLongNamesFitsASmallScreen() {
        importer_->paste((QString(300, u'W') + u',').repeated(200) + "y\n" +
                         (QString("1,").repeated(200) + "2\n").repeated(5) + "1,1,1,1,1,1,1,1,1,oops\n");
        choose(0, ColumnModel::RoleField, "Target");
        const QSize least = find<QDialog>()->minimumSizeHint();
        QVERIFY(least.width() <= 1280 && least.height() <= 680);
    }
};

SENTEI_TEST(TableImporterTest)
#include "table_importer_test.moc"
