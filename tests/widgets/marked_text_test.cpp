#include "tests/support/test.h"
#include "widgets/frame/marked_label.h"
#include "widgets/model/marked_html.h"
#include "widgets/model/marking_faults.h"
#include "widgets/model/maths_markup.h"

#include <QRandomGenerator>
#include <QXmlStreamReader>

#include <algorithm>
#include <map>

namespace sentei::ui {
namespace {

TypeBox setAtWidth(const QString& marked, double width) {
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(14);
    return MarkedLayout(marked, font).set(width);
}

/// Of text with no scripts or fractions.
QStringList linesAtWidth(const QString& marked, double width) {
    std::map<double, QString> lines;
    for (const TypeBox::Letters& letters : setAtWidth(marked, width).letters) {
        lines[letters.origin.y()] += letters.text;
    }
    QStringList texts;
    for (const auto& line : lines) {
        texts << line.second.trimmed();
    }
    return texts;
}

TypeBox::Letters lettersReading(const TypeBox& box, const QString& text) {
    return box.letters.at(std::ranges::find(box.letters, text, &TypeBox::Letters::text) -
                          box.letters.begin());
}

class MarkedTextTest : public QObject {
    Q_OBJECT

private slots:
    void writesTex_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("tex");
        const auto row = [](const char* source, const char* tex) { QTest::newRow(source) << source << tex; };
        row("ŵ = (XᵀX + λI)⁻¹Xᵀy", R"(\hat{w}=(X^{\mathrm{T}}X+\lambda I)^{-1}X^{\mathrm{T}}y)");
        row("(1 − 0.2)/(2σ²)", R"(\dfrac{1-0.2}{2\sigma^{2}})");
        row("Σxᵢyᵢ / Σxᵢ²", R"(\dfrac{\sum x_{i}y_{i}}{\sum x_{i}^{2}})");
        row("(λ/2)‖w‖²", R"(\dfrac{\lambda}{2}\lVert w\rVert^{2})");
        row("(a/(N − 1))/(b/N)", R"(\dfrac{a/(N-1)}{b/N})");
        row("2(1/3)", R"(2\left(\dfrac{1}{3}\right))");
        row("−b/2a + 1", R"(-\dfrac{b}{2a}+1)");
        row("ln 2 / ln 3", R"(\dfrac{\mathrm{ln}\,2}{\mathrm{ln}\,3})");
        row("1 / 2.5×10⁻⁵", R"(\dfrac{1}{2.5\times 10^{-5}})");
        row("(Σ_(j=1)^D |wⱼ|^p)^(1/p)", R"(\left(\sum_{j=1}^{D}\,\lvert w_{j}\rvert^{p}\right)^{1/p})");
        row("½RSS_min", R"(\tfrac{1}{2}\mathrm{RSS}_{\mathrm{min}})");
        row("√(x̄ + 1) √N", R"(\sqrt{\bar{x}+1}\,\sqrt{N})");
        row("[[1, 0.5], [0.5, −1]]", R"(\begin{bmatrix}1 & 0.5 \\ 0.5 & -1\end{bmatrix})");
        row("p(y | x)p(w|α)", R"(p(y\mid x)p(w\mid \alpha ))");
        row("ρ ∈ [0, 1)", R"(\rho \in [0,1))");
        row("1,000 × 5%", R"(1{,}000\times 5\%)");
        row("w* = 残差", R"(w^{*}=\text{残差})");
        row("(a + {b^", R"((a+\{b\hat{})");
    }

    void writesTex() {
        QFETCH(const QString, source);
        QFETCH(const QString, tex);
        QCOMPARE(texOf(parseMaths(source)), tex);
    }

    void writesMathMl() {
        QCOMPARE(mathMlOf(parseMaths("w₁² < 1/N")),
                 "<math><mrow><msubsup><mi>w</mi><mn>1</mn><mn>2</mn></msubsup><mo>&lt;</mo>"
                 "<mfrac displaystyle='true'><mn>1</mn><mi>N</mi></mfrac></mrow></math>");
        QCOMPARE(mathMlOf(parseMaths("[[ŷ], [Xw]]")),
                 "<math><mrow><mo>[</mo><mtable><mtr><mtd><mover accent='true'><mi>y</mi>"
                 "<mo stretchy='false'>ˆ</mo></mover></mtd></mtr><mtr><mtd><mrow><mi>X</mi><mi>w</mi></mrow>"
                 "</mtd></mtr></mtable><mo>]</mo></mrow></math>");
    }

    void escapesHtml() {
        QCOMPARE(htmlWithTex("<b> if $p < 1$, `a<b`:\n```\nx  y\n1  2\n```\ncosts \\$2"),
                 R"(&lt;b&gt; if \(p&lt;1\), <code>a&lt;b</code>:<pre>x  y<br>1  2</pre>costs $2)");
        QCOMPARE(htmlWithTex(R"(\(x\))"), R"(<span>\</span>(x\))");
        QCOMPARE(htmlWithMathMl("<$x$>"), "&lt;<math><mi>x</mi></math>&gt;");
        QCOMPARE(htmlWithMathMl("$x = 1000 × 2000 + (3000 + 4000)$").count("</mo></mrow></math><wbr><math>"),
                 2);
    }

    void namesFaults() {
        QCOMPARE(markingFaults("$(λ/2)‖w‖² + 1/2 × 3$, $p(y|x)$, `f(` and \\$5"), QStringList());
        QCOMPARE(markingFaults("so $λ = 2"), {"an unclosed mark in so $λ = 2"});
        QCOMPARE(markingFaults("$(1 + 2$"), {"an unbalanced ( in $(1 + 2$"});
        QCOMPARE(markingFaults("$λ/2·‖w‖²$"), {"an ambiguous fraction in $λ/2·‖w‖²$"});
        QCOMPARE(markingFaults("$a/(b + 1)/c$"), {"an ambiguous fraction in $a/(b + 1)/c$"});
        QCOMPARE(markingFaults("$[[1, 2], [3]]$"), {"a ragged matrix in $[[1, 2], [3]]$"});
        QCOMPARE(markingFaults("$\\alpha$"), {"TeX in $\\alpha$"});
    }

    void setsAnything() {
        const QString alphabet = "()[]{}|‖/^_√Σ½⅟²ᵢᵀ−=,*' xλ1.<&\\\u0302あ";
        QStringList sources;
        for (const char* part : {"(", "√", "x^", "1/", "[[", "√(1/", "|"}) {
            sources << QString(part).repeated(500) + u'x' + QString(500, u')');
        }
        QRandomGenerator random(1);
        for (int draw = 0; draw < 1000; ++draw) {
            std::generate_n(std::back_inserter(sources.emplace_back()), random.bounded(1, 14),
                            [&] { return alphabet[random.bounded(alphabet.size())]; });
        }
        for (const QString& source : sources) {
            QXmlStreamReader xml(mathMlOf(parseMaths(source)));
            xml.readNextStartElement();
            xml.skipCurrentElement();
            QVERIFY2(!xml.hasError(), qPrintable(source));
            const QString tex = texOf(parseMaths(source));
            QCOMPARE(tex.count(u'{') - tex.count("\\{"), tex.count(u'}') - tex.count("\\}"));
            QVERIFY2(setAtWidth(u'$' + source + u'$', 200).width < 200.01, qPrintable(source));
        }
    }

    void breaksOnlyWhereABookWould() {
        QCOMPARE(linesAtWidth("$100.25 × 2.6 = (260 + 0.65) + 1000.75$, so $λ = 2$.", 1),
                 QStringList({"100.25×", "2.6=", "(260+0.65)+", "1000.75,", "so", "λ=2."}));
        QCOMPARE(linesAtWidth("It is 16.\n• So 1.\nThe end", 500),
                 QStringList({"It is 16.", "• So 1.", "The end"}));
        QCOMPARE(linesAtWidth("値は$x$。次", 1), QStringList({"値", "は", "x。", "次"}));
    }

    void setsMathematicsOnTheBaseline() {
        const TypeBox box = setAtWidth("so $w₂ = a/b$", 500);
        const auto heightOf = [&box](const QString& text) { return -lettersReading(box, text).origin.y(); };
        QCOMPARE(heightOf("w"), heightOf("so "));
        QVERIFY(heightOf("2") < 0 && heightOf("b") < 0 && heightOf("a") > 0);
        QVERIFY(lettersReading(box, "w").font.italic() && !lettersReading(box, "2").font.italic());
    }

    void keepsTheColumnsOfAListing() {
        QCOMPARE(linesAtWidth("Read:\n```\nx   1.5  ***\nyy  2.5  *\n```\nNow.", 60),
                 QStringList({"Read:", "x   1.5  ***", "yy  2.5  *", "Now."}));
    }

    void labelWrapsAndSpeaksPlainText() {
        const MarkedLabel label("Find $ŵ$ when the matrix is $[[1, 2], [2, 5]]$ and nothing else is known.");
        QCOMPARE(label.text(), "Find ŵ when the matrix is [[1, 2], [2, 5]] and nothing else is known.");
        QVERIFY(label.heightForWidth(150) > label.heightForWidth(2000));
        QVERIFY(label.heightForWidth(2000) > 1.5 * MarkedLabel("Find").heightForWidth(2000));
    }
};

} // namespace

SENTEI_TEST(MarkedTextTest)

} // namespace sentei::ui

#include "marked_text_test.moc"
