#pragma once

#include "app/common/translation.h"
#include "app/window/link_button.h"
#include "app/workspace/easel.h"

namespace sentei::app {

/// Takes up the brush, or puts it down. It is there only while there is something to draw on.
inline QToolButton* drawLink(Easel& easel) {
    QToolButton* link = linkButton("draw-link", App::tr("Draw"), App::tr("Draw your own points on the plot"));
    link->hide();
    QObject::connect(link, &QToolButton::clicked, &easel, [&easel] { easel.setOn(!easel.isOn()); });
    QObject::connect(&easel, &Easel::changed, link, [link, &easel] { link->setVisible(easel.isOffered()); });
    return link;
}

} // namespace sentei::app
