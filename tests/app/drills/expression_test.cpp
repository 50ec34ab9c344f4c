#include "app/common/language.h"
#include "app/drills/expression/expression_key.h"
#include "app/drills/expression/printing.h"
#include "app/drills/expression/reading.h"
#include "app/drills/pools.h"
#include "tests/support/test.h"
#include "widgets/model/marked_text.h"

namespace sentei::drills::algebra {
namespace {

class ExpressionTest : public QObject {
    Q_OBJECT

    static Symbols symbols() {
        return {{"X", {Size::N, Size::D}},
                {"y", {Size::N, Size::One}},
                {"w", {Size::D, Size::One}},
                {"I", identityShape},
                {"λ", {}, Symbol::Range::Positive},
                {"σ", {}, Symbol::Range::Positive},
                {"z"},
                {"N"},
                {"π"}};
    }

    static QString readBack(const QString& typed) {
        const Reading reading = readExpression(typed, symbols());
        return ui::unmarked(reading.expression ? markedText(*reading.expression) : reading.reason);
    }

    static Verdict verdictOn(const QString& typed, const QString& answer) {
        const ExpressionKey key{.symbols = symbols(),
                                .answer = readExpression(answer, symbols()).expression.value()};
        return markTyped({.expression = std::make_shared<ExpressionKey>(key)}, typed).value();
    }

private slots:
    void cleanup() { app::setLanguage("en"); }

    void reasonsAndRemarksAreTranslated() {
        app::setLanguage("ja");
        for (const QString& text :
             {readBack("("), readBack("v"), verdictOn("ww", "z").remark, verdictOn("-z", "z").remark}) {
            QVERIFY2(text.endsWith(u'。'), qPrintable(text));
        }
    }

    void spellingsAreRead() {
        const std::vector<std::pair<QString, QStringList>> spellings{
            {"Xᵀ(Xw − y)",
             {"X^T(Xw - y)", "X'(Xw-y)", "X^t(X*w−y)", "X.T @ (X @ w - y)", "t(X) %*% (X %*% w - y)",
              "Ｘ＾Ｔ（Ｘｗーｙ）", "Ｘ’「Ｘ・ｗ－ｙ」", "∇L = X^{T}[xw - Y]",
              R"($X^\top\left(Xw - y\right)$)", "XT(Xw-y)"}},
            {"(XᵀX + λI)⁻¹Xᵀy",
             {"(X'X + λI)^-1 X'y", "(X^TX+lambda I)^{-1}X^Ty", "ŵ = (X'X + lambdaI)^(-1)X'y",
              "inv(X'X+λ*I)·X'y", R"((X^{\mathsf{T}}X + \lambda I_D)^{-1} X^\intercal y)",
              "np.linalg.inv(X.T@X + lam*np.eye(D)) @ X.T @ y", "solve(X'X + λI)X'y"}},
            {"(1/2)‖w‖²",
             {"1/2||w||^2", "½‖w‖²", R"(\frac{1}{2}\|w\|_2^2)", "1/2 * norm(w)**2", "１／２｜｜ｗ｜｜＾２"}},
            {"λ‖w‖₁", {"λ||w||_1", R"(\lambda\lVert w\rVert_{1})", "λ|w|_1"}},
            {"sign(z) max(|z| − λ, 0)", {"sgn(z)max(abs(z)-λ,0)", "sign z (|z|-λ)_+", "sign(z)(|z| − λ)₊"}},
            {"−(N/2) ln(2πσ²)",
             {"-N/2 ln(2 pi sigma^2)", "-N/2 log 2πσ^2", R"(-\tfrac N{2}\ln 2\pi\sigma^2)"}},
            {"exp(−z²)", {"e^(-z^2)", "e^{-z²}"}},
            {"√(2π)σ", {"sqrt(2pi) sigma", R"(\sqrt{2\pi}\,\sigma)"}},
            {"2(−0.5)·3", {"2*-.5*3"}},
            {"z − (λ − σ)", {"+z-(λ-σ)"}},
            {"|(|z| − λ)|", {"||z|-λ|"}}};
        for (const auto& [printed, typings] : spellings) {
            for (const QString& typed : typings) {
                QCOMPARE(readBack(typed), printed);
            }
            QCOMPARE(readBack(printed), printed);
        }
    }

    void unreadableTextIsGivenAReason() {
        const std::vector<std::pair<QString, QString>> reasons{
            {" ", "Type an expression."},
            {"X'(Xw - y", "A “)” is missing."},
            {"Xw)", "“)” is out of place."},
            {"||w|", "A “|” is missing."},
            {"Xw -", "Something is missing at the end."},
            {"max(z)", "A “,” is missing."},
            {"sigma2", "Put ^ before 2 for a power, or * for a product."},
            {"Xv", "“v” is not a symbol of this line. Use only X, y, w, I, λ, σ, z, N, π."},
            {"<b>", "“<” has no meaning here."},
            {"w_3", "Only a norm takes a subscript here, which is 1 or 2."},
            {"X'(Xw - y) = 0", "Type one expression, not an equation."},
            {QString(201, u'z'), "An expression may have at most 200 characters."},
            {QString(21, u'(') + u'z' + QString(21, u')'),
             "Brackets and functions may be nested at most 20 deep."}};
        const ExpressionKey key{.symbols = symbols()};
        for (const auto& [typed, reason] : reasons) {
            QCOMPARE(readBack(typed), reason);
            QVERIFY(!markExpression(key, typed));
        }
        QVERIFY(markExpression(key, QString(200, u'z')));
        QCOMPARE(readBack(QString(20, u'(') + u'z' + QString(20, u')')), "z");
    }

    void identitiesAreRecognised() {
        QVERIFY(verdictOn("X'(XX' + λI)^-1 y", "(X'X + λI)^-1 X'y").isRight);
        QVERIFY(verdictOn("y'y - 2y'Xw + w'X'Xw", "||y - Xw||^2").isRight);
        QVERIFY(verdictOn("max(z - λ, 0) + min(z + λ, 0)", "sign(z) max(|z| - λ, 0)").isRight);
        QVERIFY(verdictOn("λ X'X (X'X)^-1", "λI").isRight);
        QVERIFY(verdictOn("(X'X)^2 w", "X'XX'Xw").isRight);
    }

    void aFormThatHoldsOnlySometimesIsRefused() {
        for (const char* typed : {"z - λ sign(z)", "max(z - λ, 0)", "min(z + λ, 0)", "0"}) {
            QVERIFY2(!verdictOn(typed, "sign(z) max(|z| - λ, 0)").isRight, typed);
        }
        QVERIFY(!verdictOn("sqrt(z^2)", "z").isRight);
        QVERIFY(!verdictOn("X(X'X)^-1 X'y", "y").isRight);
        QVERIFY(!verdictOn("||w||", "||w||_1").isRight);
    }

    void aDenominatorHasTheBenefitOfTheDoubt() {
        const Verdict verdict = verdictOn("||w||^2/2σ^2", "w'w/(2σσ)");
        QVERIFY(verdict.isRight && verdict.remark.contains("$‖w‖²/(2σ²)$"));
        QVERIFY(verdictOn("1/2w'w", "0.5||w||^2").isRight);
        QCOMPARE(typedAsMarked({.symbols = symbols()}, "1/2σ^2"), "1/2σ^2");
        QCOMPARE(typedAsMarked({.symbols = symbols()}, "1/(2σ^2)"), "$1/(2σ²)$");
    }

    void whatWentWrongIsNamed() {
        const QString gradient = "X'(Xw - y)";
        const QString ridge = "(X'X + λI)^-1 X'y";
        const std::vector<QStringList> cases{
            {"X(Xw - y)", gradient, "shapes-do-not-fit",
             "X is N×D and Xw − y is N×1, so they cannot be multiplied."},
            {"X'Xw - y", gradient, "shapes-do-not-fit", "XᵀXw is D×1 and y is N×1, so they cannot be added"},
            {"Xw - y", gradient, "result-of-wrong-shape", "This is N×1, but the answer is D×1."},
            {"(Xw - y)'X", gradient, "result-transposed", "the transpose of the answer"},
            {"X'(y - Xw)", gradient, "sign-lost", "The whole expression has the wrong sign."},
            {"X'Xw + X'y", gradient, "sign-lost", "The term Xᵀy has the wrong sign."},
            {"2X'(Xw - y)", gradient, "two-lost-or-gained", "The whole expression is twice"},
            {"X'Xw/2 - X'y", gradient, "two-lost-or-gained", "The term XᵀXw/2 is half"},
            {"(X'X + λ)^-1 X'y", ridge, "identity-left-out", "λ is a scalar and XᵀX is a matrix"},
            {"(X'X + λI) X'y", ridge, "inverse-left-out",
             "In place of XᵀX + λI there should be its inverse."},
            {"X'y/(X'X + λI)", ridge, "shapes-do-not-fit", "one can divide only by a scalar"},
            {"X^-1 y", ridge, "shapes-do-not-fit", "only a square matrix has an inverse"},
            {"ln(w)", "z", "shapes-do-not-fit", "w is D×1, but a scalar is needed there."},
            {"X'(XX')^-1 y", ridge, "", "This has no value."}};
        for (const QStringList& entry : cases) {
            const Verdict verdict = verdictOn(entry[0], entry[1]);
            QVERIFY(!verdict.isRight);
            QCOMPARE(verdict.mistake, entry[2]);
            QVERIFY2(ui::unmarked(verdict.remark).contains(entry[3]), qPrintable(verdict.remark));
            QVERIFY(verdict.mistake.isEmpty() || mistakeNamed(verdict.mistake) != nullptr);
        }
        const Verdict unexplained = verdictOn("3w", gradient);
        QVERIFY(!unexplained.isRight && unexplained.mistake.isEmpty() && unexplained.remark.isEmpty());
    }
};

} // namespace

SENTEI_TEST(ExpressionTest)

} // namespace sentei::drills::algebra

#include "expression_test.moc"
