#pragma once

#include <QWidget>

#include <functional>

class QComboBox;
class QMenu;

namespace sentei::app {

struct SlideParts;
struct Workspace;

/// Chooses what the present slide shows: a lab's figures, controls and sweep, or the formula under a text.
class SlidePartsBar : public QWidget {
    Q_OBJECT

public:
    explicit SlidePartsBar(Workspace& workspace);

private:
    void addMenu(const char* name, const QString& text, void (SlidePartsBar::*fill)(QMenu&));
    void addChoice(QMenu& menu, const QString& id, const QString& text, bool isOn,
                   const std::function<void(SlideParts&)>& change);
    void fillFigures(QMenu& menu);
    void fillControls(QMenu& menu);
    void fillSweeps(QMenu& menu);
    const SlideParts& parts() const;
    void showSlide();

    Workspace& workspace_;
    QList<QWidget*> menuButtons_;
    QComboBox* formula_;
};

} // namespace sentei::app
