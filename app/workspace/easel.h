#pragma once

#include "app/tables/painting.h"
#include "core/data/random.h"
#include "widgets/model/brush.h"
#include "widgets/model/frame.h"

#include <QObject>

#include <optional>

namespace sentei::app {

class Session;

/// Turns strokes on a canvas into the session's table. All that lasts is in that table.
class Easel : public QObject {
    Q_OBJECT

public:
    Easel(Session& session, QObject* parent);

    /// Whether the Frame on show has a canvas, and nothing bars painting.
    bool isOffered() const;
    void setBarred(bool barred);
    /// It goes off by itself once it is not offered.
    bool isOn() const { return isOn_; }
    void setOn(bool on);
    const ui::Brush& brush() const { return brush_; }
    void setBrush(const ui::Brush& brush);
    const ui::Palette& palette() const { return palette_; }

    /// `plot` is the canvas as it is on show.
    void beginStroke(const ui::Plot& plot);
    void sweep(const ui::Sweep& sweep);
    void endStroke();
    void blankSheet();
    void addClass();

    /// While it is on: with the axes held, and with the points that the model has yet to catch up with.
    ui::Frame over(ui::Frame frame) const;

signals:
    /// What is offered, or chosen.
    void changed();
    /// What `over` adds.
    void inked();
    void said(const QString& news);

private:
    void followFrame();
    void fillPalette(const Painting& painting);
    std::optional<Painting> takeUp(const ui::Plot& plot);
    std::optional<Painting> takeUpFirstCanvas();
    bool spray(Painting& painting, ui::Xy at, ui::Xy reach);
    void commit(const Painting& painting);

    Session& session_;
    bool isBarred_ = false;
    bool isOn_ = false;
    ui::Brush brush_;
    ui::Palette palette_;
    /// The axes that are held, and the name of the painting that they are held for.
    ui::Plot sheet_;
    QString sheetOf_;
    std::optional<Painting> stroke_;
    ui::Dots wet_;
    Random scatter_{1};
};

} // namespace sentei::app
