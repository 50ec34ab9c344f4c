#include "app/tables/import/table_loader.h"

#include "core/data/cancelled.h"

#include <QPromise>
#include <QtConcurrentRun>

#include <new>

namespace sentei::app {

TableLoader::TableLoader() {
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this, &TableLoader::progressed);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &TableLoader::announce);
}

TableLoader::~TableLoader() {
    stop();
}

void TableLoader::start(const TableSource& source, const ReadOptions& options) {
    run([source, options](const ReadProgress& progress) { return source.read(options, progress); });
}

void TableLoader::startPreview(const TableSource& source, const ReadOptions& options) {
    run([source, options](const ReadProgress& progress) { return source.preview(options, progress); });
}

void TableLoader::run(const std::function<Outcome(const ReadProgress&)>& reading) {
    stop();
    stop_ = {};
    isLoading_ = true;
    watcher_.setFuture(QtConcurrent::run([reading, stop = stop_.get_token()](QPromise<Outcome>& promise) {
        promise.setProgressRange(0, 100);
        const auto report = [&](double share) { promise.setProgressValue(static_cast<int>(100 * share)); };
        try {
            promise.addResult(reading({.report = report, .stop = stop}));
        } catch (const UserError& error) {
            promise.addResult(Outcome(error));
        } catch (const std::bad_alloc&) {
            promise.addResult(Outcome(UserError(tr("There is not enough memory to read this table."))));
        } catch (const Cancelled&) {
            promise.future().cancel();
        }
    }));
}

void TableLoader::stop() {
    stop_.request_stop();
    isLoading_ = false;
}

void TableLoader::announce() {
    if (!std::exchange(isLoading_, false)) {
        return;
    }
    const Outcome outcome = watcher_.future().takeResult();
    if (const auto* dataset = std::get_if<DatasetPtr>(&outcome)) {
        emit loaded(*dataset);
    } else if (const auto* preview = std::get_if<TablePreview>(&outcome)) {
        emit previewed(*preview);
    } else {
        emit failed(std::get<UserError>(outcome));
    }
}

} // namespace sentei::app
