#include "app/scenes/new_rows.h"

#include "app/common/translation.h"

#include <algorithm>

namespace sentei::app {

ReadOptions readOptionsOfTable(const labs::Scene& scene) {
    ReadOptions options;
    if (scene.table && !scene.table->layout.gaps.isEmpty()) {
        options.gaps = scene.table->layout.gaps;
        options.keepsGapMarks = scene.table->layout.dashIsGap;
    }
    if (scene.table) {
        options.encoding = scene.table->layout.encoding;
    }
    return options;
}

ReadOptions optionsForNewRows(ReadOptions options, const labs::Scene& scene, const ui::Frame& frame) {
    options.like = scene.table;
    options.copiesOtherColumns = true;
    options.wantedNames.clear();
    for (const auto& [id, hint] : frame.controls) {
        std::ranges::transform(hint.fields, std::back_inserter(options.wantedNames), &ui::CaseField::name);
    }
    if (options.headerLine != 0) {
        options.headerLine.reset();
    }
    return options;
}

void requirePredictions(const labs::Lab& lab, const labs::Scene& scene) {
    if (lab.viewOf(scene).predictions != nullptr) {
        return;
    }
    const auto able =
        std::ranges::find_if(lab.views, [](const labs::View& view) { return view.predictions != nullptr; });
    throw UserError(able == lab.views.end()
                        ? App::tr("The lab %1 predicts no new rows. The lab compare does.").arg(lab.id)
                        : App::tr("The lab %1 predicts new rows only with view=%2.").arg(lab.id, able->id));
}

QString predictNewRows(const labs::Lab& lab, const labs::Scene& scene, labs::Context& context,
                       const Dataset& newRows) {
    requirePredictions(lab, scene);
    // As a view of its own, so that it shares the open view's models and pushes none of its stages out.
    const labs::Context::Run run(context, scene, QStringLiteral("predictions"));
    return lab.viewOf(scene).predictions(scene, context, newRows);
}

} // namespace sentei::app
