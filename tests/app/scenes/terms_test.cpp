#include "tests/support/test.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sentei::app {
namespace {

QDir sourceTree() {
    return {test::inputPath("../..")};
}

QByteArray sourceFile(const QString& path) {
    QFile file(sourceTree().filePath(path));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
}

/// Matches any code span in a column of the table under a heading of docs/terms.md.
QRegularExpression listedUnder(const QString& heading, int column) {
    const QString page = QString::fromUtf8(sourceFile("docs/terms.md"));
    const QRegularExpression span("`([^`]+)`");
    QStringList patterns;
    for (const QString& row : page.section("## " + heading, 1).section("\n## ", 0, 0).split(u'\n')) {
        for (const QRegularExpressionMatch& match : span.globalMatch(row.section(u'|', column, column))) {
            patterns << match.captured(1);
        }
    }
    return QRegularExpression(patterns.join(u'|'), QRegularExpression::CaseInsensitiveOption);
}

/// What a reader sees of a JSON file: the strings under "en" and "ja", without their placeholders.
QStringList wordsIn(const QJsonValue& value, bool isShown = false) {
    static const QRegularExpression placeholder(R"(\{[^{}]*\})");
    if (value.isString()) {
        return isShown ? QStringList{value.toString().remove(placeholder)} : QStringList();
    }
    QStringList texts;
    for (const auto& element : value.toArray()) {
        texts << wordsIn(element, isShown);
    }
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        texts << wordsIn(object[key], key == "en" || key == "ja");
    }
    return texts;
}

QStringList wordsOfFile(const QString& path) {
    const QByteArray bytes = sourceFile(path);
    if (path.endsWith(".md")) {
        return QString::fromUtf8(bytes).split(u'\n', Qt::SkipEmptyParts);
    }
    if (!path.endsWith(".ts")) {
        return wordsIn(QJsonDocument::fromJson(bytes).object());
    }
    QStringList texts;
    for (QXmlStreamReader xml(bytes); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && (xml.name() == u"source" || xml.name() == u"translation")) {
            texts << xml.readElementText(QXmlStreamReader::IncludeChildElements);
        }
    }
    return texts;
}

class TermsTest : public QObject {
    Q_OBJECT

    QRegularExpression rejected_ = listedUnder("The list", 3);
    QRegularExpression allowed_ = listedUnder("Allowed phrases", 1);

    /// Each as "variant: the text that holds it".
    QStringList variantsIn(const QStringList& texts) const {
        QStringList found;
        for (const QString& text : texts) {
            const QString checked = QString(text).replace(allowed_, " ");
            for (const QRegularExpressionMatch& match : rejected_.globalMatch(checked)) {
                found << match.captured() + ": " + text;
            }
        }
        return found;
    }

private slots:
    void theListTellsAVariantFromATerm() {
        for (const char* text : {"The Price of a leaf", "α prices leaves", "弾性ネット", "残差二乗和",
                                 "葉 %1 枚", "葉が 3 つ", "二つの葉", "重み減衰は重みを縮めます"}) {
            QVERIFY2(variantsIn({text}).size() == 1, text);
        }
        QCOMPARE(
            variantsIn({"house prices", "エラスティックネット", "残差平方和", "葉 3 個", "重み付き平均"}),
            QStringList());
    }

    void noTextHoldsARejectedVariant_data() {
        QTest::addColumn<QString>("path");
        QStringList paths{"README.ja.md", "resources/glossary.json", "resources/translations/sentei_ja.ts"};
        for (const QString& folder : QStringList{"resources/lessons/", "resources/decks/",
                                                 "resources/drills/", "resources/derivations/"}) {
            for (const QString& name : QDir(sourceTree().filePath(folder)).entryList(QDir::Files)) {
                paths << folder + name;
            }
        }
        for (const QString& path : paths) {
            QTest::newRow(qPrintable(path)) << path;
        }
    }

    void noTextHoldsARejectedVariant() {
        QFETCH(const QString, path);
        const QStringList texts = wordsOfFile(path);
        QVERIFY(!texts.isEmpty());
        QStringList found = variantsIn(texts);
        const qsizetype introduction = found.indexOf(QRegularExpression("(?s)price: .*"));
        if (path.startsWith("resources/lessons/") && introduction >= 0) {
            found.removeAt(introduction);
        }
        for (const QString& each : found) {
            qInfo().noquote() << each;
        }
        QCOMPARE(found.size(), 0);
    }
};

} // namespace

SENTEI_TEST(TermsTest)

} // namespace sentei::app

#include "terms_test.moc"
