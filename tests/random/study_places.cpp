#include "tests/random/study_places.h"

#include "app/common/save_file.h"
#include "app/drills/study/homework_run.h"
#include "app/drills/study/study.h"
#include "app/drills/worksheets/homework_page.h"
#include "tests/random/hands.h"

#include <array>
#include <map>

namespace sentei::test {
namespace {

using Mode = study::Run::Mode;

const QString homeworkFile = QStringLiteral("homework.html");

void startAnyHomework(study::Study& study, Hands& hands) {
    app::WorksheetPlan plan{.kinds = app::chosenKinds({}),
                            .count = 2,
                            .seed = static_cast<std::uint64_t>(hands.below(1000)),
                            .problemKinds = app::chosenProblemKinds({}),
                            .problemCount = 1};
    app::fitToHomework(plan);
    app::saveFile(homeworkFile, app::toHomeworkPage(app::makeWorksheet(plan)));
    study.startHomework(homeworkFile);
}

void showAnyReport(study::Study& study, Hands& hands) {
    startAnyHomework(study, hands);
    QStringList paths{homeworkFile, QStringLiteral("empty.csv")};
    for (const char* name : {"<b>A", "=1+1", "剪定"}) {
        homework::Result result = study::resultOf(*study.run());
        result.name = name;
        for (QStringList& parts : result.answers) {
            std::ranges::generate(parts, [&] { return hands.oneOf(std::array{"", "A", "B", "1", "0.5"}); });
        }
        paths << QStringLiteral("result_%1.txt").arg(paths.size());
        app::saveFile(paths.last(), homework::resultBytes(*study.run()->homework, result));
    }
    study.leave();
    study.showReport(paths);
}

} // namespace

QStringList studyPlaces() {
    return {"drills",      "drills:problems", "drills:derivations",
            "drills:mock", "drills:homework", "drills:report"};
}

QString placeOf(const study::Study& study) {
    static const std::map<Mode, QString> byMode{{Mode::Problems, "drills:problems"},
                                                {Mode::Derivations, "drills:derivations"},
                                                {Mode::Mock, "drills:mock"},
                                                {Mode::Homework, "drills:homework"}};
    if (const study::Run* run = study.run(); run != nullptr && byMode.contains(run->mode)) {
        return byMode.at(run->mode);
    }
    if (study.isPlanningMock()) {
        return byMode.at(Mode::Mock);
    }
    return study.report() != nullptr ? "drills:report" : "drills";
}

void enterStudyPlace(const QString& place, study::Study& study, Hands& hands) {
    study.leave();
    if (place.endsWith(u"problems")) {
        study.start(Mode::Problems, study::problemItems(study.progress(), false, {}));
    } else if (place.endsWith(u"derivations")) {
        study.start(Mode::Derivations, study::problemItems(study.progress(), true, {}));
    } else if (place.endsWith(u"mock")) {
        study.planMock();
    } else if (place.endsWith(u"homework")) {
        startAnyHomework(study, hands);
    } else if (place.endsWith(u"report")) {
        showAnyReport(study, hands);
    }
}

} // namespace sentei::test
