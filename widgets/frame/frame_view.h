#pragma once

#include "widgets/frame/figure_board.h"
#include "widgets/model/slide_dress.h"

namespace sentei::ui {

class Headline;
class ReadoutStrip;
class TextPage;

/// A whole Frame: headline, figures and readouts. The window and the exported picture are both this.
class FrameView : public QWidget {
    Q_OBJECT

public:
    explicit FrameView(QWidget* parent = nullptr);

    void setTitle(const QString& title, const QString& question);
    void setFrame(Frame frame);
    void setDress(const SlideDress& dress);
    void setLit(const Link& link);
    /// Empty for none.
    void shadeReadout(const QString& id);
    FigureBoard& board() const { return *board_; }

signals:
    void hovered(const sentei::ui::Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void scaleFigures();

    Headline* headline_;
    FigureBoard* board_;
    ReadoutStrip* strip_;
    TextPage* page_;
    double figureScale_ = 1;
};

} // namespace sentei::ui
