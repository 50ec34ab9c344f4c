#include "app/drills/page/score_plot.h"

#include "app/drills/page/parts.h"

namespace sentei::app {

using study::Difficulty;

QString difficultyName(Difficulty difficulty) {
    return QStringList{App::tr("Basic"), App::tr("Standard"), App::tr("Hard")}.at(
        static_cast<int>(difficulty));
}

QWidget* scorePlot(const std::vector<study::MockScore>& scores, int em) {
    ui::Plot plot{.x = {App::tr("Mock exams in order"), 0.5,
                        std::max(5.0, static_cast<double>(scores.size())) + 0.5, ui::Axis::Scale::Whole},
                  .y = {App::tr("Score (%)"), -4, 104}};
    QStringList spoken;
    for (const Difficulty difficulty : {Difficulty::Basic, Difficulty::Standard, Difficulty::Hard}) {
        ui::Curve curve{.style = {.role = ui::Role::Category, .index = static_cast<int>(difficulty)},
                        .name = difficultyName(difficulty)};
        for (double number = 1; const study::MockScore& score : scores) {
            if (score.difficulty == study::difficultyId(difficulty)) {
                curve.points.push_back({number, 100.0 * score.earned / score.outOf});
                spoken << QStringLiteral("%1 %2/%3").arg(curve.name).arg(score.earned).arg(score.outOf);
            }
            ++number;
        }
        if (!curve.points.empty()) {
            plot.curves.push_back(curve);
            plot.dots.push_back({.style = curve.style, .points = curve.points});
        }
    }
    QWidget* board = drillFigures({{"scores", App::tr("Your mock exams"), plot}}, spoken.join(u", "));
    board->setFixedHeight(22 * em);
    return board;
}

} // namespace sentei::app
