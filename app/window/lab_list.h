#pragma once

#include <QListWidget>

#include <optional>
#include <vector>

class QToolButton;

namespace sentei::app {

class Session;

/// The labs under their sections' names, and then the drills. A click on a name folds its section. Where the
/// list would not fit, the sections that were used longest ago fold by themselves.
class LabList : public QListWidget {
    Q_OBJECT

public:
    explicit LabList(const Session& session);

    /// An empty id stands for the drills.
    void showCurrent(const QString& lab);
    /// Ticks the labs whose lessons the settings say are finished.
    void tickFinished();

signals:
    void chosen(const QString& lab);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Fold {
        QString name;
        QToolButton* heading = nullptr;
        std::vector<QListWidgetItem*> rows;
        bool isWanted = true;
        /// Rises with each use of any section.
        int lastUse = 0;
    };

    void addSection(const QString& name);
    void addRow(const QString& id, const QString& title, const QString& tip);
    void unfold(Fold& section);
    void foldToFit();
    int rowHeight() const;

    std::vector<Fold> sections_;
    int uses_ = 0;
    std::optional<QString> current_;
};

} // namespace sentei::app
