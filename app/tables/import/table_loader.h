#pragma once

#include "app/tables/import/table_source.h"

#include <QFutureWatcher>
#include <QObject>

#include <functional>
#include <variant>

namespace sentei::app {

/// Reads a whole table off the GUI thread. Only the newest reading is heard from, and a stopped one is not.
class TableLoader : public QObject {
    Q_OBJECT

public:
    TableLoader();
    ~TableLoader() override;

    void start(const TableSource& source, const ReadOptions& options);
    /// For a workbook, whose preview is all of it. It ends in `previewed`, unless memory runs out.
    void startPreview(const TableSource& source, const ReadOptions& options);
    /// Returns at once: the reading works on copies, and ends by itself.
    void stop();
    bool isLoading() const { return isLoading_; }

signals:
    void progressed(int percent);
    void loaded(const sentei::app::DatasetPtr& dataset);
    void previewed(const sentei::app::TablePreview& preview);
    void failed(const sentei::app::UserError& error);

private:
    using Outcome = std::variant<DatasetPtr, TablePreview, UserError>;

    void run(const std::function<Outcome(const ReadProgress&)>& reading);
    void announce();

    QFutureWatcher<Outcome> watcher_;
    std::stop_source stop_;
    bool isLoading_ = false;
};

} // namespace sentei::app
