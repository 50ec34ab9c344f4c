#include "app/export/figure_text.h"
#include "app/export/sweep_gif.h"
#include "app/tables/reading/read_table.h"
#include "app/window/file_commands.h"
#include "app/window/live_dialogs.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>
#include <QXmlStreamReader>

namespace sentei::test {
namespace {

class ExportTest : public QObject {
    Q_OBJECT

    /// A tree that splits on `<b>x</b>` and `a<b`, and predicts classes that look like formulas.
    static void openAwkwardTree(DrivenWindow& window) {
        window.session().openTable(
            {app::readTable(inputPath("awkward_names.csv")), "\"; x", {"<b>x</b>", "a<b", "=1+1"}});
        window.session().change({{"holdout", 0.0}, {"alpha", 0.5}});
        window.session().change({{"x_feature", QString("=1+1")}, {"y_feature", QString("<b>x</b>")}});
        window.settle();
    }

    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QByteArray exported(DrivenWindow& window, const QString& figure, const QString& name) const {
        window.chooseFile(folder_.filePath(name));
        window.files().askToExport(figure);
        return contentsOf(folder_.filePath(name));
    }

    QTemporaryDir folder_;

private slots:
    void picturesAreWrittenAndCopied() {
        DrivenWindow window("geometry");
        window.triggerWithFile("export", folder_.filePath("lab"));
        const QImage saved(folder_.filePath("lab.png"));
        QCOMPARE(saved.size(), QSize(1920, 1080));
        window.trigger("copy-picture");
        QCOMPARE(QGuiApplication::clipboard()->image(), saved);
        QCOMPARE(QImage::fromData(exported(window, "weights", "one.png")).size(), QSize(1280, 800));
    }

    void aPageIsWrittenOnlyOnceItsSizeIsAccepted_data() {
        QTest::addColumn<QMessageBox::StandardButton>("answer");
        QTest::newRow("cancel") << QMessageBox::Cancel;
        QTest::newRow("save") << QMessageBox::Save;
    }

    void aPageIsWrittenOnlyOnceItsSizeIsAccepted() {
        QFETCH(QMessageBox::StandardButton, answer);
        DrivenWindow window("pruning");
        openAwkwardTree(window);
        QString told;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
                told = box->text();
                box->button(answer)->click();
            } else if (dialog != nullptr && dialog->objectName() == u"live-controls") {
                qobject_cast<QDialog*>(dialog)->accept();
            }
        });
        user.start(10);
        window.triggerWithFile("lab-page", folder_.filePath("tree"));
        QVERIFY2(told.contains("MB") && told.contains("awkward_names.csv"), qPrintable(told));
        QCOMPARE(contentsOf(folder_.filePath("tree.html")).startsWith("<!DOCTYPE html>"),
                 answer == QMessageBox::Save);
    }

    void anExportOfManyFramesCanBeCancelled() {
        DrivenWindow window("geometry");
        const auto cancelAtOnce = [&](app::ExportJob& job) {
            window.shown<QProgressDialog>({}).findChild<QPushButton*>()->click();
            app::sweepGif({window.session().scene()}, {}, {}, app::usualGifSize, job);
            QFAIL("The export went on.");
        };
        QVERIFY(!app::runExport(&window, cancelAtOnce));
    }

    void drawingsAreVectorsAndKeepNamesAsText() {
        DrivenWindow window("pruning");
        openAwkwardTree(window);
        QXmlStreamReader svg(exported(window, {}, "lab.svg"));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement) {
                QVERIFY(svg.name() != u"image" && svg.name() != u"b");
                texts << (svg.name() == u"text" ? svg.readElementText() : QString());
            }
        }
        QVERIFY(!svg.hasError());
        QVERIFY(texts.contains("<b>x</b> ≤ 0.5") && texts.contains("=1+1") && texts.contains("+c &amp; d"));

        const QByteArray pdf = exported(window, {}, "lab.pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Font") && !pdf.contains("/Subtype /Image"));
    }

    void aTreeIsWrittenAsRulesAndForGraphviz() {
        DrivenWindow window("pruning");
        openAwkwardTree(window);
        const QStringList rules =
            QString::fromUtf8(exported(window, "tree", "tree.txt")).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(rules.size(), 5);
        QCOMPARE(rules[0], "# awkward_names.csv · target: \"; x · rows: 24");
        QCOMPARE(rules[1], "If <b>x</b> ≤ 0.5 and a<b ≤ 0.5, then @a (n = 6, Gini 0)");
        const QByteArray dot = exported(window, "tree", "tree.dot");
        QCOMPARE(dot.count(" -> "), 6);
        QVERIFY(dot.contains("  label=\"awkward_names.csv · target: \\\"; x · rows: 24\";"));
        QVERIFY(dot.contains(R"([label="+c &amp;amp; d\nn = 6\nGini 0"])"));
    }

    void numbersOpenInASpreadsheetAndNoTextRuns() {
        DrivenWindow window("pruning");
        openAwkwardTree(window);
        const QByteArray csv = exported(window, "partition", "points.csv");
        QVERIFY(csv.startsWith("\xEF\xBB\xBF\"series\",\"'=1+1\",\"<b>x</b>\",\"mark\",\"source\"\r\n"));
        QVERIFY(csv.contains(",\"awkward_names.csv · target: \"\"; x · rows: 24\"\r\n"));
        QVERIFY(csv.contains("\r\n\"'@a\",0,0,\"point\",") && csv.contains("\"'-b\""));

        const QByteArray nodes = exported(window, "tree", "nodes.csv");
        QVERIFY(nodes.contains("\"prediction\",\"n\",\"Gini\",") && nodes.contains("\"'@a\",6,0,"));

        const ui::Grid grid{{{{{"−1,234.5"}, {"1.2×10⁻⁶"}, {"10¹²"}, {"110"}, {"5%"}, {"-2+3"}, {"\"; x"}}}}};
        QCOMPARE(app::toCsv({.content = grid}).mid(3),
                 "-1234.5,1.2e-6,1e12,110,5%,\"'-2+3\",\"\"\"; x\"\r\n");
    }

    void aDeckBecomesAHandoutOfTwoSlidesAPage() {
        DrivenWindow window("geometry");
        for (int slide = 0; slide < 3; ++slide) {
            window.trigger("add-slide");
        }
        window.triggerWithFile("handout", folder_.filePath("handout"));
        QCOMPARE(contentsOf(folder_.filePath("handout.pdf")).count("/Type /Page\n"), 2);
    }

    void aFailedExportIsReportedAndWritesNothing() {
        DrivenWindow window("geometry");
        QVERIFY(exported(window, "weights", "rules.dot").isEmpty());
        QVERIFY(window.error().contains("Only a tree"));
    }
};

} // namespace

SENTEI_TEST(ExportTest)

} // namespace sentei::test

#include "export_test.moc"
