#include "app/common/language.h"
#include "app/drills/expression/derivations.h"
#include "app/drills/expression/expression_key.h"
#include "app/drills/expression/following.h"
#include "app/drills/expression/printing.h"
#include "app/drills/pools.h"
#include "app/drills/problem_marking.h"
#include "core/data/random.h"
#include "tests/support/test.h"
#include "widgets/model/marked_text.h"

#include <QRegularExpression>

#include <map>

namespace sentei::drills::algebra {
namespace {

/// Writes an expression out by identities of algebra and spellings chosen at random. It may also make one
/// number or symbol a hundredth larger.
class Rewriter {
public:
    explicit Rewriter(std::uint64_t seed) : random_(seed) {}

    QString equivalent(const Expression& expression) { return written(expression); }

    QString altered(const Expression& expression) {
        std::vector<const Expression*> leaves;
        collectLeaves(expression, leaves);
        alteredLeaf_ = leaves[random_.below(static_cast<int>(leaves.size()))];
        return written(expression);
    }

private:
    /// Those whose size matters.
    static void collectLeaves(const Expression& expression, std::vector<const Expression*>& leaves) {
        if (expression.operation == Operation::Symbol || expression.number != 0) {
            leaves.push_back(&expression);
        }
        for (const Expression& operand : expression.operands) {
            if (expression.operation != Operation::Sign) {
                collectLeaves(operand, leaves);
            }
        }
    }

    QStringList waysToWrite(const Expression& expression) const {
        static const std::map<Operation, QStringList> ways{
            {Operation::Add, {"%1+%2", "%2 + %1", "%1-(-%2)"}},
            {Operation::Subtract, {"%1−%2", "-%2+%1", "-(%2-%1)"}},
            {Operation::Multiply, {"%1*%2", "%1·%2", "%1@%2", "(%2'*%1')'"}},
            {Operation::Divide, {"%1/%2", "%2^-1*%1", R"(\frac{%1}{%2})"}},
            {Operation::Power, {"%1^%2", "%1**%2", "(%1'^%2)'"}},
            {Operation::Negate, {"-%1", "%1*-1", "%1-2*%1"}},
            {Operation::Transpose, {"%1'", "%1ᵀ", "%1^T", "%1.T", "t(%1)"}},
            {Operation::Absolute, {"abs(%1)", "max(%1,-%1)", "√(%1^2)"}},
            {Operation::Norm, {"‖%1‖", "||%1||_2", "sqrt(%1'%1)"}},
            {Operation::OneNorm, {"‖%1‖₁", "||-%1||_1"}},
            {Operation::Root, {"√%1", "%1^½", "exp(ln(%1)/2)"}},
            {Operation::Log, {"log(%1)", "-ln(1/%1)", "2ln(√%1)"}},
            {Operation::Exp, {"e^%1", "1/exp(-%1)"}},
            {Operation::Sign, {"sgn(%1)", "%1/|%1|"}},
            {Operation::Max, {"max(%2,%1)", "-min(-%1,-%2)", "(%1+%2+abs(%1-%2))/2"}}};
        return ways.at(expression.operation);
    }

    QString written(const Expression& expression) {
        if (expression.operands.empty()) {
            const QString leaf = ui::unmarked(markedText(expression));
            return &expression == alteredLeaf_ ? "(1.01*" + leaf + u')' : leaf;
        }
        const QString first = written(expression.operands.front());
        const Expression& last = expression.operands.back();
        if (expression.operation == Operation::Multiply && last.operation == Operation::Subtract &&
            random_.below(2) == 0) {
            const QString minuend = written(last.operands[0]);
            return QString("(%1*%2-%1*%3)").arg(first, minuend, written(last.operands[1]));
        }
        const QStringList ways = waysToWrite(expression);
        const QString way = u'(' + ways[random_.below(static_cast<int>(ways.size()))] + u')';
        return expression.operands.size() == 1 ? way.arg(first) : way.arg(first, written(last));
    }

    Random random_;
    const Expression* alteredLeaf_ = nullptr;
};

class DerivationsTest : public QObject {
    Q_OBJECT

    /// Every variant of every derivation.
    static std::vector<Problem> allVariants() {
        std::vector<Problem> problems;
        QStringList seen;
        for (const ProblemKind& kind : derivationKinds()) {
            for (int seed = 0; seed < 20; ++seed) {
                Problem problem = makeProblem(*problemKindNamed(kind.id), seed);
                if (const QString words = problem.prompt + problem.parts.back().question.prompt;
                    !seen.contains(words)) {
                    seen << words;
                    problems.push_back(std::move(problem));
                }
            }
        }
        return problems;
    }

    static Problem variantWith(const QString& kind, const QString& words) {
        for (int seed = 0; seed < 100; ++seed) {
            if (Problem problem = makeProblem(*problemKindNamed(kind), seed);
                problem.prompt.contains(words)) {
                return problem;
            }
        }
        return {};
    }

    static bool isRight(const Part& part, const QString& typed) {
        const std::optional<Verdict> verdict = markTyped(part.question, typed);
        return verdict && verdict->isRight;
    }

    static void checkWording(const Problem& problem, const Part& part) {
        static const QRegularExpression unfilled("[{}]");
        const Question& question = part.question;
        QVERIFY(part.hints.size() >= 2 && !question.solution.isEmpty());
        for (const QString& text :
             QStringList{problem.prompt, question.prompt, question.solution} + part.hints) {
            QVERIFY2(!text.contains(unfilled) && text.count(u'$') % 2 == 0, qPrintable(text));
        }
        QVERIFY2(isRight(part, question.answerText()), qPrintable(question.answerText()));
    }

private slots:
    void cleanup() { app::setLanguage("en"); }

    /// Each is worked from the prompt, and mostly in another form than the key's.
    void theKeysAgreeWithOtherWorking() {
        const QString solved = "; X'y; inv(X'X)X'y; X(X(X'X)^-1)'";
        const QString ridge = "; X'X + λI; X'(XX' + λI)^-1 y; (I + λI)^-1 z";
        const QString gaussian =
            "w'w/2/τ^2; (Xw-y)'(Xw-y)/(2σσ) + w'w/(2ττ); (σ/τ)^2; τ²(τ²X'X + σ²I)^-1 X'y; |w|_1/b";
        const std::vector<QStringList> worked{
            {"normal-equations", "= (1/2)‖", "||Xw||^2/2; -y'Xw; X'Xw - X'y" + solved},
            {"normal-equations", "= ‖", "(Xw)'(Xw); -y'Xw - w'X'y; -2X'(y - Xw)" + solved},
            {"normal-equations", "= (1/N)‖", "||Xw||^2/N; -2y'Xw/N; 2(X'Xw - X'y)/N" + solved},
            {"ridge", "(λ/2)", "wλ; (X'X + λI)w - X'y" + ridge},
            {"ridge", "= ‖", "2wλ; 2(X'X + λI)w - 2X'y" + ridge},
            {"ridge", "(1/2)‖y − Xw‖² + λ",
             "2wλ; X'Xw - X'y + 2λw; 2λI + X'X; X'(XX' + 2λI)^-1 y; z/(2λ + 1)"},
            {"ridge", "(1/N)", "2wλ; 2(X'Xw - X'y + Nλw)/N; X'X + λNI; (X'X/N + λI)^-1 X'y/N; z/(λN + 1)"},
            {"weight-decay", "(λ/2)", "λw + g; (1 - ηλ)w - ηg; 1 - λη; w(1 - λη)^k; -wλ"},
            {"weight-decay", "+ λ‖", "2λw + g; (1 - 2ηλ)w - ηg; 1 - 2λη; w(1 - 2λη)^k; -2wλ"},
            {"likelihood", "",
             "e^(-(r/σ)^2/2)/(σ sqrt(2pi)); -N ln σ - N ln(2π)/2 - (y-Xw)'(y-Xw)/(2σ²); (X'y - X'Xw)σ^-2; "
             "(S - Nσ²)/σ³; N^-1 S"},
            {"map", "", gaussian},
            {"soft-threshold", "= (1/2)(",
             "w - z + λ sign(w); z - λ; λ + z; λ; max(z - λ, 0) - max(-z - λ, 0)"},
            {"soft-threshold", "= (w", "2w - 2z + λ; (2z - λ)/2; z + .5λ; .5λ; z - max(-λ/2, min(z, λ/2))"},
            {"weight-variance", "",
             "inv(X'X)X'eps; A(σ²I)A'; (X'X/σ²)^-1; ||σX(X'X)^-1 x||^2; σ² + σ²x'inv(X'X)x"},
            {"average-variance", "", "σρσ; Bσ²(1 + (B - 1)ρ); σ²(1 + (B - 1)ρ)/B; σ²ρ; (1/ρ - 1)/delta"}};
        for (const QStringList& entry : worked) {
            const Problem problem = variantWith("derive-" + entry[0], entry[1]);
            const QStringList lines = entry[2].split("; ");
            QVERIFY2(std::ssize(problem.parts) >= lines.size(), qPrintable(entry[1]));
            for (int line = 0; line < lines.size(); ++line) {
                QVERIFY2(isRight(problem.parts[line], lines[line]),
                         qPrintable(entry[0] + ": " + lines[line]));
            }
        }
        for (int seed = 0; seed < 8; ++seed) {
            const Part lasso = makeProblem(*problemKindNamed("derive-map"), seed).parts.at(5);
            QVERIFY(isRight(lasso, lasso.question.prompt.contains("(1/2)") ? "σσ/b" : "2σσ/b"));
        }
    }

    void everyLineIsWholeInBothLanguages() {
        for (const char* code : {"en", "ja"}) {
            app::setLanguage(code);
            const std::vector<Problem> problems = allVariants();
            QCOMPARE(problems.size(), 16U);
            for (const Problem& problem : problems) {
                QVERIFY(problem.parts.size() >= 3 && problem.parts.size() <= 6);
                QCOMPARE(problem.prompt.contains(u'。'), code == QString("ja"));
                for (const Part& part : problem.parts) {
                    checkWording(problem, part);
                }
            }
        }
    }

    void everySlipGetsItsMistake() {
        for (const Problem& problem : allVariants()) {
            for (const Part& part : problem.parts) {
                for (const ExpressionKey::Slip& slip : part.question.expression->slips) {
                    QCOMPARE(markTyped(part.question, markedText(slip.expression)).value().mistake,
                             slip.mistake);
                    QVERIFY2(mistakeNamed(slip.mistake) != nullptr, qPrintable(slip.mistake));
                }
            }
        }
    }

    void noLineIsEarnedByRetyping() {
        for (const Problem& problem : allVariants()) {
            QString lastLine;
            for (const Part& part : problem.parts) {
                const QString inSight = problem.prompt + lastLine + part.question.prompt;
                const bool isOneSymbol = part.question.expression->answer.operands.empty();
                for (const ui::TextRun& run : ui::runsOf(inSight)) {
                    QVERIFY2(isOneSymbol || run.kind != ui::TextRun::Kind::Maths || !isRight(part, run.text),
                             qPrintable(run.text));
                }
                lastLine = part.question.answerText();
            }
        }
    }

    void rewrittenAnswersAreAcceptedAndAlteredOnesRefused() {
        std::uint64_t seed = 0;
        int marked = 0;
        for (const Problem& problem : allVariants()) {
            for (const Part& part : problem.parts) {
                for (int round = 0; round < 8; ++round) {
                    const bool isAltered = round % 2 == 1;
                    const Expression& answer = part.question.expression->answer;
                    Rewriter rewriter(++seed);
                    const QString typed = isAltered ? rewriter.altered(answer) : rewriter.equivalent(answer);
                    if (typed.size() <= 200) {
                        const std::optional<Verdict> verdict = markTyped(part.question, typed);
                        QVERIFY2(verdict && verdict->isRight != isAltered, qPrintable(typed));
                        ++marked;
                    }
                }
            }
        }
        QVERIFY2(marked > 600, qPrintable(QString::number(marked)));
    }

    void aLineThatFollowsFromOnesOwnSlipIsCredited() {
        const Problem problem = variantWith("derive-average-variance", "");
        const auto verdicts = markParts(problem, {"ρσ", "Bσ² + B(B - 1)ρσ", "(σ² + (B - 1)ρσ)/B"});
        QCOMPARE(verdicts[0].value().mistake, "variance-for-deviation");
        QVERIFY(verdicts[1].value().followsOwnSlip && verdicts[2].value().followsOwnSlip);
        QVERIFY(!markParts(problem, {"0", "Bσ²"})[1].value().isRight);
        QVERIFY(!markParts(problem, {"ρσ²", "Bσ² + B(B - 1)ρσ"})[1].value().isRight);
    }

    void aFactorOfTwoCostsOneLineOnly() {
        const auto ridge = markParts(variantWith("derive-ridge", "(λ/2)"),
                                     {"2λw", "X'(Xw - y) + 2λw", "X'X + 2λI", "(X'X + 2λI)^-1 X'y"});
        QVERIFY(!ridge[0].value().isRight);
        QVERIFY(ridge[1].value().isRight && ridge[2].value().isRight && ridge[3].value().isRight);
        const auto likelihood =
            markParts(variantWith("derive-likelihood", ""), {"", "", "", "-N/σ + S/(2σ³)", "S/(2N)"});
        QVERIFY(!likelihood[3].value().isRight && likelihood[4].value().followsOwnSlip);
    }

    void rightLinesLeadToTheRightLine() {
        for (const Problem& problem : allVariants()) {
            QStringList answers;
            for (const Part& part : problem.parts) {
                answers << part.question.answerText();
                QCOMPARE(followsOwnLines(problem, answers, answers.size() - 1),
                         part.question.expression->follows.has_value());
            }
        }
    }
};

} // namespace

SENTEI_TEST(DerivationsTest)

} // namespace sentei::drills::algebra

#include "derivations_test.moc"
