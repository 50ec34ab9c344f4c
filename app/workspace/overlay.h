#pragma once

#include "app/scenes/slide_parts.h"
#include "app/workspace/side_frame.h"
#include "widgets/model/staging.h"

#include <QObject>

namespace sentei::app {

/// What is laid over the lab's own Frame.
class Overlay : public QObject {
    Q_OBJECT

public:
    Overlay() { connect(&pinned_, &SideFrame::changed, this, &Overlay::changed); }

    const ui::Veil& veil() const { return veil_; }
    /// The id of the figure that has all the room, or empty.
    const QString& enlarged() const { return enlarged_; }
    SideFrame& pinned() { return pinned_; }
    ui::Frame over(const ui::Frame& frame) const {
        return ui::veiled(ui::withGhosts(withChosenParts(frame, {.figures = onlyFigures_}), pinned_.frame()),
                          veil_);
    }

    /// Under the veil, only the figures named are shown, if any are.
    void setVeil(const ui::Veil& veil, const QStringList& onlyFigures = {}) {
        onlyFigures_ = onlyFigures;
        set(veil_, veil);
    }
    void setEnlarged(const QString& figure) { set(enlarged_, figure); }

signals:
    void changed();

private:
    template <typename Part>
    void set(Part& part, const Part& value) {
        part = value;
        emit changed();
    }

    ui::Veil veil_;
    QStringList onlyFigures_;
    QString enlarged_;
    SideFrame pinned_;
};

} // namespace sentei::app
