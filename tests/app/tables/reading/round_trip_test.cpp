#include "core/data/random.h"
#include "tests/app/tables/reading/made_workbooks.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

#include <QDate>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace sentei;
using namespace sentei::app;
using namespace sentei::test;

namespace {

/// Draws a table and a way of saving it, and keeps what a reader should find.
class SavedTable {
public:
    explicit SavedTable(std::uint64_t seed)
        : random_(seed), encoding_(pick({"utf-8", "utf-16", "shift_jis", "windows-1252"})),
          separator_(pick({",", ";", "\t"})), decimal_(pick({".", ","})),
          lineEnd_(pick({"\n", "\r\n", "\r"})), trailing_(separator_.repeated(random_.below(3))),
          rows_(4 + random_.below(20)) {
        addNumbers("mass", true);
        for (int column = 1 + random_.below(4); column > 0; --column) {
            const QString name = pick({"len, ", "a;b ", "say \"", foreignWord()}) + QString::number(column);
            if (chance(3)) {
                addLevels(name);
            } else if (chance(4)) {
                addDates(name);
            } else {
                addNumbers(name, false);
            }
        }
    }

    QString expected() const { return expected_.join(u'|'); }
    QString encoding() const { return encoding_; }

    /// As R's `write.table` does, or aligned with no row names.
    QByteArray aligned(bool hasRowNames) {
        const auto spaced = [&](const QStringList& cells) {
            QString text;
            for (QString cell : cells) {
                const bool isBare =
                    !cell.isEmpty() && !cell.contains(QRegularExpression(R"([\s"])")) && chance(2);
                text +=
                    pick({" ", "    ", " \t"}) + (isBare ? cell : u'"' + cell.replace("\"", "\\\"") + u'"');
            }
            return text + lineEnd_;
        };
        QString text = spaced(names_);
        for (int row = 0; row < rows_.size(); ++row) {
            text += (hasRowNames ? "r" + QString::number(row) : QString()) + spaced(rows_[row]);
        }
        return text.toUtf8();
    }

    QByteArray arff() {
        const auto quoted = [](QString cell) {
            return u'\'' + cell.replace("'", "\\'").replace("\n", "\\n") + u'\'';
        };
        QString text = "% drawn" + lineEnd_ + "@relation r" + lineEnd_;
        for (const QString& name : std::as_const(names_)) {
            text += pick({"@attribute ", "@ATTRIBUTE\t"}) + quoted(name) + " string" + lineEnd_;
        }
        text += "@data" + lineEnd_;
        for (QStringList row : std::as_const(rows_)) {
            for (QString& cell : row) {
                cell = usualGaps().contains(cell, Qt::CaseInsensitive) ? "?" : quoted(cell);
            }
            text += row.join(pick({",", ", "})) + lineEnd_;
        }
        return text.toUtf8();
    }

    QByteArray workbook(bool isOds) {
        const QString rowForm = isOds ? "<table:table-row>%1</table:table-row>" : "<row>%1</row>";
        const QString cellForm = isOds ? "<table:table-cell><text:p>%1</text:p></table:table-cell>"
                                       : "<c t='inlineStr'><is><t>%1</t></is></c>";
        QString xml;
        for (const QStringList& row : QList<QStringList>{{"Results, 2024"}, {}, names_} + rows_) {
            QString cells;
            for (const QString& cell : row) {
                cells += cellForm.arg(cell.toHtmlEscaped());
            }
            xml += rowForm.arg(cells);
        }
        return isOds ? odsOf(xml.toUtf8()) : xlsxOf(xml.toUtf8());
    }

    QByteArray bytes() {
        QString text = chance(5) ? "sep=" + separator_ + lineEnd_ : QString();
        if (chance(3)) {
            text += line({"Results, 2024"}) + (chance(2) ? lineEnd_ : QString());
        }
        if (chance(5)) {
            text += line(QStringList(names_.size(), "group"));
        }
        text += line(names_);
        if (chance(3)) {
            text += line(units_);
        }
        for (const QStringList& row : rows_) {
            text += line(row) + (chance(10) ? trailing_ + lineEnd_ : QString());
        }
        if (chance(3)) {
            text += (chance(2) ? lineEnd_ : QString()) + line({"Source: our own survey"});
        }
        text.chop(chance(4) ? lineEnd_.size() : 0);
        const bool hasBom = encoding_ == "utf-16" || (encoding_ == "utf-8" && chance(2));
        return QStringEncoder(qPrintable(encoding_)).encode(hasBom ? u'\uFEFF' + text : text);
    }

private:
    bool chance(int oneIn) { return random_.below(oneIn) == 0; }
    QString pick(const QStringList& choices) {
        return choices[random_.below(static_cast<int>(choices.size()))];
    }
    bool isUnicode() const { return encoding_.startsWith("utf"); }
    QString foreignWord() const { return encoding_ == "windows-1252" ? "Größe" : "表示"; }

    QString line(const QStringList& cells) {
        QStringList fields;
        for (QString cell : cells) {
            if (cell.contains(separator_) || cell.contains(u'"') || cell.contains(u'\n') || chance(4)) {
                cell = u'"' + cell.replace("\"", "\"\"").replace("\n", lineEnd_) + u'"';
            }
            fields << (chance(8) ? u' ' + cell + u' ' : cell);
        }
        return fields.join(separator_) + trailing_ + lineEnd_;
    }

    QString numberText(int cents, const QString& thousands, const QString& pattern, bool isFullWidth) {
        QString digits = QString::number(std::abs(cents) / 100);
        for (qsizetype at = digits.size() - 3; at > 0; at -= 3) {
            digits.insert(at, thousands);
        }
        digits += decimal_ + QString::number(100 + std::abs(cents) % 100).mid(1);
        if (chance(8)) {
            digits = QString::number(std::abs(cents)) + pick({"e-2", "E-02"});
        }
        for (QChar& c : digits) {
            c = isFullWidth && c.isDigit() ? QChar(u'０' + c.digitValue()) : c;
        }
        const QString minus = isUnicode() ? pick({"-", "−"}) : "-";
        return (cents < 0 ? minus : QString()) + pattern.arg(digits);
    }

    void addNumbers(const QString& name, bool isComplete) {
        const QString thousands = pick({"", decimal_ == "." ? "," : ".", " ", "'"});
        const QString pattern = pick({"%1", "%1", "$%1", "%1%", encoding_ == "shift_jis" ? "%1円" : "%1 €"});
        const bool isFullWidth = encoding_ != "windows-1252" && chance(4);
        QStringList values;
        for (QStringList& row : rows_) {
            const int cents = random_.below(200'000'000) / (1 << random_.below(24)) - 500;
            const bool isMissing = !isComplete && !values.isEmpty() && chance(6);
            row << (isMissing ? pick({"", "NA", "n/a", "#N/A", "NaN", "null", "?", "-", ".", "#DIV/0!"})
                              : numberText(cents, thousands, pattern, isFullWidth));
            values << (isMissing ? "NA"
                                 : QString::number(cents / 100.0, 'f', QLocale::FloatingPointShortest));
        }
        addColumn(name, pick({"cm", "(kg)"}), values);
    }

    void addDates(const QString& name) {
        const QString format =
            pick({"yyyy-MM-dd", "yyyy/M/d", "dd.MM.yyyy", "M/d/yyyy", "d-MMM-yy", "MMMM d, yyyy",
                  encoding_ == "windows-1252" ? "d MMM yyyy" : "yyyy年M月d日"});
        QStringList values;
        for (QStringList& row : rows_) {
            // The first date shows whether the day or the month comes first.
            const QDate date = QDate(1999, 12, 31).addDays(values.isEmpty() ? 0 : random_.below(20'000));
            row << date.toString(format);
            values << QString::number(QDate(1970, 1, 1).daysTo(date));
        }
        addColumn(name, {}, values);
    }

    void addLevels(const QString& name) {
        QStringList values;
        for (QStringList& row : rows_) {
            row << pick({"red", "a,b;c", "two\nlines", "5\" \"pipe\"\tend", foreignWord(), "NA"});
            values << row.back();
        }
        addColumn(name, {}, values);
    }

    void addColumn(const QString& name, const QString& unit, const QStringList& values) {
        names_ << name;
        units_ << unit;
        expected_ << name + u'=' + values.join(u' ');
    }

    Random random_;
    QString encoding_;
    QString separator_;
    QString decimal_;
    QString lineEnd_;
    QString trailing_;
    QList<QStringList> rows_;
    QStringList names_;
    QStringList units_;
    QStringList expected_;
};

} // namespace

class TableRoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void everyStyleReadsBackEqual() {
        for (int seed = 0; seed < 600; ++seed) {
            SavedTable table(seed);
            const QByteArray bytes = table.bytes();
            const ReadOptions options{.encoding = table.encoding(),
                                      .wantedNames = seed % 2 == 0 ? QStringList("mass") : QStringList()};
            QString found;
            const QString refusal = refusalOf([&] { found = contentsOf(*readText(bytes, options)); });
            const QString prefix = "seed " + QString::number(seed) + ": ";
            QCOMPARE(prefix + found + refusal, prefix + table.expected());
        }
    }

    void everyFormatReadsBackEqual() {
        for (int seed = 0; seed < 150; ++seed) {
            SavedTable table(seed);
            for (const QByteArray& bytes : {table.aligned(false), table.aligned(true), table.arff(),
                                            table.workbook(false), table.workbook(true)}) {
                QString found;
                const QString refusal = refusalOf([&] { found = contentsOf(*readText(bytes)); });
                const QString prefix = "seed " + QString::number(seed) + ", " + bytes.left(4) + ": ";
                found.remove(QRegularExpression("^column1=r0 [r0-9 ]+\\|"));
                QCOMPARE(prefix + found + refusal, prefix + table.expected());
            }
        }
    }
};

SENTEI_TEST(TableRoundTripTest)
#include "round_trip_test.moc"
