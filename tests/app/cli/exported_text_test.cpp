#include "tests/app/cli/command_run.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace sentei::test {
namespace {

class ExportedTextTest : public QObject {
    Q_OBJECT

    /// A table with `breaks` in each name and level.
    QString tableWith(const QString& breaks) const {
        QString text = "\"x|x\",\"c|c\",\"y|y\"\n";
        for (int row = 0; row < 60; ++row) {
            text += QString("%1,\"l|%2\",\"k|%3\"\n").arg(row).arg(row % 3).arg((row % 3 + row / 30) % 3);
        }
        QFile file(folder_.filePath("table.csv"));
        return file.open(QIODevice::WriteOnly) && file.write(text.replace(u'|', breaks).toUtf8()) > 0
                   ? file.fileName()
                   : QString();
    }

    QByteArray exported(const QString& lab, const QString& breaks, const QString& suffix) const {
        QFile file(folder_.filePath("out." + suffix));
        file.remove();
        runCommand({"show", lab, "--data", tableWith(breaks), "--target", u'y' + breaks + u'y', "--export",
                    file.fileName()});
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QString textOfPdf(const QString& name) const {
        QProcess reader;
        reader.start("pdftotext", {"-raw", "-enc", "UTF-8", folder_.filePath(name), "-"});
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAllStandardOutput());
    }

    QTemporaryDir folder_;

private slots:
    void controlCharactersAndLineBreaksReadAsSpaces_data() {
        QTest::addColumn<QString>("lab");
        QTest::addColumn<QString>("format");
        for (const auto& [lab, format] : {std::pair{"pruning", "svg"},
                                          {"pruning", "txt"},
                                          {"pruning", "dot"},
                                          {"splitting", "svg"},
                                          {"forest", "png"}}) {
            QTest::addRow("%s %s", lab, format) << QString(lab) << QString(format);
        }
    }

    void controlCharactersAndLineBreaksReadAsSpaces() {
        QFETCH(QString, lab);
        QFETCH(QString, format);
        const QByteArray bytes = exported(lab, QStringLiteral("\x01\n\x1b\u2028\uffff"), format);
        QVERIFY(!bytes.isEmpty());
        QVERIFY(bytes == exported(lab, "     ", format));
        if (format == u"svg") {
            QXmlStreamReader svg(bytes);
            svg.readNextStartElement();
            svg.skipCurrentElement();
            QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        }
    }

    void aTreesNumbersAreWrittenInFull() {
        QFile file(folder_.filePath("tree.csv"));
        QCOMPARE(runCommand({"show", "pruning", "--data", tableWith({}), "--target", "xx", "--set",
                             "holdout=0", "--figure", "tree", "--export", file.fileName()})
                     .status,
                 0);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readLine().endsWith("\"prediction\",\"n\",\"MSE\",\"source\"\r\n"));
        const QList<QByteArray> root = file.readLine().split(',').first(5);
        // The numbers 0 to 59 have the variance (60² − 1)/12.
        VERIFY_NEAR(root.last().toDouble(), 3599.0 / 12, 1e-10);
        QCOMPARE(root.mid(root.size() - 3, 2), (QList<QByteArray>{"29.5", "60"}));
    }

    void aWorksheetCanBeCopiedFromItsPdf_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("ja") << "ja";
        QTest::newRow("en") << "en";
    }

    void aWorksheetCanBeCopiedFromItsPdf() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("Needs Poppler's pdftotext.");
        }
        QFETCH(QString, language);
        const QStringList drill{"drill", "--topic", "splitting", "--lang", language};
        runCommand(drill + QStringList{"--export", folder_.filePath("sheet.pdf")});
        const QString copied = textOfPdf("sheet-key.pdf");
        const QJsonArray questions = runCommand(drill + QStringList("--json")).json()["questions"].toArray();
        QVERIFY(!questions.isEmpty());
        static const QRegularExpression space(R"([ \n\f\x{a0}])");
        // A typeset fraction or power has no line of text to copy.
        static const QRegularExpression prose(R"([A-Za-z ,’\p{Han}\p{Hiragana}\p{Katakana}ー、]{10,})");
        int passages = 0;
        for (const auto& question : questions) {
            for (const auto& words : prose.globalMatch(question.toObject()["solution"].toString())) {
                VERIFY_HOLDS(QString(copied).remove(space), words.captured().remove(space));
                ++passages;
            }
        }
        QVERIFY(passages >= questions.size());
    }
};

} // namespace

SENTEI_TEST(ExportedTextTest)

} // namespace sentei::test

#include "exported_text_test.moc"
