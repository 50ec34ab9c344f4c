#pragma once

#include "app/drills/context.h"
#include "core/data/table.h"
#include "widgets/model/frame.h"

#include <memory>
#include <optional>

namespace sentei::drills {

// All text is marked as widgets/model/marked_text.h says, and is in the language that was set when the
// question was made.

struct ExpressionKey;

/// Every form but `Number` and `Expression` is answered by one of four choices, as on an exam paper.
enum class Form {
    Number,
    Choice,
    FalseStatement,
    /// The right formula among near misses.
    Formula,
    /// A passage with lettered blanks; a choice fills them all.
    Blanks,
    Figure,
    Table,
    /// Lettered steps of a derivation; a choice puts them in order.
    Order,
    /// A line of a derivation, to type. Only a part of a problem has this form.
    Expression,
};

struct Option {
    QString text;
    /// The id of the mistake that leads to it; empty for the right one.
    QString mistake;
    /// Where the choices are pictures. They are then titled and worded by their letters.
    std::optional<ui::Figure> figure;
};

/// A wrong number, and the mistake that gives it.
struct Slip {
    double value = 0;
    QString mistake;
};

/// The state of the topic's lab that "Show me" opens.
struct ShowMe {
    std::map<QString, ui::Value> values;
    /// The question's own rows, where the lab takes a table. Values may name its columns.
    std::optional<Table> table;
    /// The readout that equals the computed answer there, such as `vif` or `weights[1]`.
    QString readout;
};

struct Question {
    /// These three are filled in by `makeQuestion`.
    QString kind;
    QString topic;
    Form form = Form::Number;

    QString prompt;
    /// To read before answering. Those of the choices are added by `makeQuestion`.
    std::vector<ui::Figure> figures;
    /// None for a number to type.
    std::vector<Option> choices;
    /// The computed result, also where it is offered among choices.
    double answer = gap;
    /// A typed answer within this of `answer` is right. `makeQuestion` fills it in.
    double tolerance = 0;
    std::vector<Slip> slips;
    /// What marks a typed expression.
    std::shared_ptr<const ExpressionKey> expression;
    /// Worked with this question's numbers.
    QString solution;
    ShowMe showMe;

    int rightChoice() const;
    /// The right choice's text, the number or the expression.
    QString answerText() const;
    /// Whether the slip is a number so far from the answer that nothing typed is near both.
    bool tellsApart(const Slip& slip) const;
};

/// One unit in the third significant digit.
double toleranceAt(double answer);

/// `number`, `choice`, `false-statement`, `formula`, `blanks`, `figure`, `table`, `order` or `expression`.
QString formId(Form form);
/// A, B, C or D.
QString choiceLetter(int index);

} // namespace sentei::drills
