#include "app/drills/worksheets/homework_page.h"

#include "app/common/user_error.h"
#include "app/drills/expression/derivations.h"
#include "app/drills/homework/key_json.h"
#include "app/drills/homework/report_tables.h"
#include "app/drills/pools.h"
#include "app/drills/worksheets/question_html.h"
#include "app/export/web/gallery.h"
#include "widgets/model/marked_html.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/number_text.h"

#include <algorithm>

namespace sentei::app {
namespace {

/// Words and draws a homework for resources/web/homework.js.
class HomeworkPage {
    Q_DECLARE_TR_FUNCTIONS(HomeworkPage)

public:
    static UserError derivationError() {
        return UserError(tr("A homework page cannot mark derivations. Choose problems with numbers."));
    }

    static void checkSize(qsizetype tasks, qsizetype versions) {
        if (tasks > homework::Homework::mostTasks) {
            throw UserError(
                tr("A homework holds at most %1 questions and problems.").arg(homework::Homework::mostTasks));
        }
        if (versions > 1) {
            throw UserError(
                tr("A homework has one version. For other numbers, make another with another seed."));
        }
    }

    void add(const QString& id, const drills::Problem& problem) {
        QJsonArray parts;
        for (const drills::Part& part : problem.parts) {
            parts << partView(part, static_cast<int>(parts.size()));
        }
        // An item's id ends in its seed and its language.
        tasks_.push_back(homework::taskOf(problem, id.section(u'-', -2, -2).toInt()));
        views_ << QJsonObject{{"title", tr("Question %1").arg(tasks_.size())},
                              {"topic", homework::labTitle(problem.topic)},
                              {"isProblem", tasks_.back().isProblem()},
                              {"prompt", ui::htmlWithMathMl(problem.prompt)},
                              {"figures", figureViews(problem.figures, problem.prompt)},
                              {"parts", parts}};
    }

    QByteArray bytes() const {
        const homework::Homework whole = homework::homeworkOf(tasks_);
        QJsonObject mistakes;
        for (const auto& [id, mistake] : whole.mistakes) {
            mistakes[id] = QJsonObject{{"name", ui::htmlWithMathMl(mistake.name)},
                                       {"why", ui::htmlWithMathMl(drills::mistakeNamed(id)->why.text())}};
        }
        return web::scriptedPage(
            tr("Homework"), "homework",
            {{"words", words()}, {"tasks", views_}, {"mistakes", mistakes}, {"gallery", gallery_.toJson()}},
            homework::keyElement(whole));
    }

private:
    static QJsonObject words() {
        return {
            {"title", tr("Homework")},
            {"how",
             tr("Your first answer to each question counts. At the end, save your result and hand it in.")},
            {"practice",
             tr("The answer key is inside this page, so it is for practice and not a secure exam.")},
            {"following",
             tr("A part that rests on a wrong earlier answer earns its marks only if that answer was one of the mistakes that the key names.")},
            {"kept", tr("Your answers are kept in this browser, and are sent nowhere.")},
            {"notKept",
             tr("This browser cannot keep your answers. Save your result before you leave the page.")},
            {"yourAnswer", tr("Your answer")},
            {"check", tr("Check the answer")},
            {"unreadable", tr("That cannot be read as a number. Try a form such as 0.375, 3/8 or 37.5%.")},
            {"hint", tr("Show a hint")},
            {"giveUp", tr("I don’t know")},
            {"right", tr("✓ Right")},
            {"follows", tr("✓ Right, given your earlier answers")},
            {"wrong", tr("✗ Not right")},
            {"blank", tr("✗ Not answered")},
            {"typed", tr("Your answer: %1")},
            {"solution", tr("Worked solution")},
            {"partsLeft", tr("Parts still to come: %1.")},
            {"handIn", tr("Hand in")},
            {"score", tr("%1 of %2 marks")},
            {"open", tr("Not answered yet:")},
            {"name", tr("Your name")},
            {"nameNeeded", tr("Type your name first.")},
            {"save", tr("Save the result")},
            {"saved", tr("Hand in the file %1. If no file was saved, copy the result as text instead.")},
            {"copy", tr("Copy as text")},
            {"copied", tr("Copied. Paste all of it into a message to your teacher.")},
            {"copyByHand", tr("Copy all of this text into a message to your teacher.")},
            {"again", tr("Start again")},
            {"erase", tr("Erase my name and answers")}};
    }

    QJsonArray figureViews(const std::vector<ui::Figure>& figures, const QString& prompt) {
        QJsonArray views;
        for (ui::Figure figure : figures) {
            if (isTable(figure)) {
                views << QJsonObject{{"table", htmlOfTable(figure)}};
                continue;
            }
            const bool isLoneTree =
                figures.size() == 1 && std::holds_alternative<ui::TreeDiagram>(figure.content);
            const QSizeF size = figures.size() == 1 ? QSizeF(0.62, 0.66) : QSizeF(0.42, 0.58);
            figure.area = {{}, isLoneTree ? QSizeF(0.8, 0.75) : size};
            views << QJsonObject{
                {"drawing", gallery_.addFigure(figure)},
                {"description", figure.title.isEmpty() ? ui::unmarked(prompt) : figure.title}};
        }
        return views;
    }

    QJsonObject partView(const drills::Part& part, int index) {
        const drills::Question& question = part.question;
        if (question.expression) {
            throw derivationError();
        }
        QJsonArray choices;
        std::ranges::transform(question.choices, std::back_inserter(choices), ui::htmlWithMathMl,
                               &drills::Option::text);
        QJsonArray hints;
        std::ranges::transform(part.hints, std::back_inserter(hints), ui::htmlWithMathMl);
        QJsonObject view{{"label", drills::partLabel(index)},
                         {"marks", drills::marksText(part.marks)},
                         {"prompt", ui::htmlWithMathMl(question.prompt)},
                         {"figures", figureViews(question.figures, question.prompt)},
                         {"choices", choices},
                         {"hints", hints},
                         {"solution", ui::htmlWithMathMl(question.solution)}};
        if (choices.isEmpty()) {
            view["answer"] = ui::htmlWithMathMl(tr("The answer is %1.").arg(question.answerText()));
            view["within"] = tr("An answer within ±%1 is right. Type a decimal, a fraction or a percentage.")
                                 .arg(ui::numberText(question.tolerance));
        }
        return view;
    }

    std::vector<homework::Task> tasks_;
    QJsonArray views_;
    web::Gallery gallery_;
};

} // namespace

void fitToHomework(WorksheetPlan& plan) {
    HomeworkPage::checkSize(plan.count + plan.problemCount, plan.versions);
    const std::vector<drills::ProblemKind> derivations = drills::derivationKinds();
    const auto dropped = std::erase_if(plan.problemKinds, [&](const drills::ProblemKind* kind) {
        return std::ranges::count(derivations, kind->id, &drills::ProblemKind::id) > 0;
    });
    if (dropped > 0 && plan.problemKinds.empty() && plan.problemCount > 0) {
        throw HomeworkPage::derivationError();
    }
}

QByteArray toHomeworkPage(const Worksheet& sheet) {
    const WorksheetVersion& version = sheet.versions.front();
    HomeworkPage::checkSize(std::ssize(version.items) + std::ssize(version.problems),
                            std::ssize(sheet.versions));
    HomeworkPage page;
    for (const WorksheetItem& item : version.items) {
        page.add(item.id, homework::asProblem(item.question));
    }
    for (const WorksheetProblem& item : version.problems) {
        page.add(item.id, item.problem);
    }
    return page.bytes();
}

} // namespace sentei::app
