#include "app/window/predict_button.h"

#include "app/workspace/workspace.h"

namespace sentei::app {

PredictButton::PredictButton(Workspace& workspace) {
    setObjectName("predict-file");
    setText(tr("Predict a file of new rows…"));
    setToolTip(tr("Read a table with the same columns, and save every model’s predictions as CSV"));
    setProperty("kind", "roomy");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hide();
    const auto follow = [this, &workspace] {
        setVisible(workspace.session.view().predictions != nullptr && !workspace.lesson.isActive());
    };
    connect(&workspace.session, &Session::sceneChanged, this, follow);
    connect(&workspace.lesson, &LessonPlayer::stepChanged, this, follow);
}

} // namespace sentei::app
