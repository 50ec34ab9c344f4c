#pragma once

#include "widgets/model/staging.h"

#include <QObject>

namespace sentei::app {

/// What is laid over the lab's own Frame.
class Overlay : public QObject {
    Q_OBJECT

public:
    /// A slide's title and place, shown instead of its lab's title and question.
    struct Caption {
        QString lab;
        QString title;
        QString place;
    };

    const ui::Veil& veil() const { return veil_; }
    const Caption& caption() const { return caption_; }
    bool hasPinned() const { return !pinned_.figures.empty(); }
    ui::Frame over(const ui::Frame& frame) const { return ui::veiled(ui::withGhosts(frame, pinned_), veil_); }

    void setVeil(const ui::Veil& veil) { set(veil_, veil); }
    void setCaption(const Caption& caption) { set(caption_, caption); }
    /// An empty Frame unpins.
    void pin(const ui::Frame& frame) { set(pinned_, frame); }

signals:
    void changed();

private:
    template <typename Part>
    void set(Part& part, const Part& value) {
        part = value;
        emit changed();
    }

    ui::Veil veil_;
    Caption caption_;
    ui::Frame pinned_;
};

} // namespace sentei::app
