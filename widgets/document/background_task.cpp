#include "widgets/document/background_task.hpp"

#include <QCoreApplication>
#include <QPointer>
#include <QtConcurrentRun>
#include <optional>

namespace jostle {
namespace {

QThreadPool* makePool(int threads, QObject* owner) {
    auto* pool = new QThreadPool{owner};
    pool->setMaxThreadCount(threads);
    return pool;
}

/// Not Qt's global pool: painting borrows that one, and would wait behind a long read.
QThreadPool* sharedPool() {
    static QPointer<QThreadPool> pool;
    if (pool.isNull()) {
        pool = makePool(8, QCoreApplication::instance());
    }
    return pool;
}

}  // namespace

BackgroundTask::BackgroundTask(Order order, QObject* parent)
    : QObject{parent}, pool_{order == Order::Serial ? makePool(1, this) : sharedPool()} {
    connect(&watcher_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) { watcher_.resultAt(index)(); });
}

BackgroundTask::~BackgroundTask() {
    cancel();
}

void BackgroundTask::start(std::function<void(Promise&)> work) {
    cancel();
    running_ = true;
    watcher_.setFuture(QtConcurrent::run(pool_, [this, work = std::move(work)](Promise& promise) {
        std::optional<Message> failure;
        try {
            work(promise);
        } catch (const Error& error) {
            failure = error.message();
        } catch (const std::exception& error) {
            failure = Message::verbatim(error.what());
        }
        promise.addResult([this, failure] {
            cancel();
            failure ? emit failed(*failure) : emit finished();
        });
    }));
}

void BackgroundTask::cancel() {
    if (std::exchange(running_, false)) {
        watcher_.cancel();
        watcher_.setFuture({});  // A future holds its results, and all that they have captured.
    }
}

void BackgroundTask::wait() {
    pool_->waitForDone();
}

}  // namespace jostle
