#include "widgets/charts/feeds/background_task.hpp"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>
#include <atomic>
#include <mutex>
#include <optional>

#include "widgets/document/words.hpp"

namespace jostle {
namespace {

/// Not Qt's global pool: painting borrows that one, and would wait behind a long read.
QThreadPool& readers() {
    constexpr int kThreads = 8;
    static QPointer<QThreadPool> pool;
    if (pool.isNull()) {
        pool = new QThreadPool{QCoreApplication::instance()};
        pool->setMaxThreadCount(kThreads);
    }
    return *pool;
}

}  // namespace

class BackgroundTask::OpenLine : public Line, public std::enable_shared_from_this<OpenLine> {
public:
    explicit OpenLine(BackgroundTask& task) : task_{&task} {}

    bool isWanted() const override { return wanted_; }

    void send(std::function<void()> deliver) override {
        const std::scoped_lock lock{mutex_};
        if (wanted_) {
            const auto call = [line = shared_from_this(), deliver = std::move(deliver)] {
                if (line->isWanted()) {
                    deliver();
                }
            };
            QMetaObject::invokeMethod(task_, call, Qt::QueuedConnection);
        }
    }

    void close() {
        const std::scoped_lock lock{mutex_};
        wanted_ = false;
    }

private:
    BackgroundTask* task_;
    std::mutex mutex_;  ///< Keeps the task from going away in the middle of a send().
    std::atomic<bool> wanted_{true};
};

BackgroundTask::~BackgroundTask() {
    cancel();
}

void BackgroundTask::start(std::function<void(Line&)> work) {
    cancel();
    line_ = std::make_shared<OpenLine>(*this);
    readers().start([this, line = line_, work = std::move(work)] {
        std::optional<Message> failure;
        try {
            if (line->isWanted()) {
                work(*line);
            }
        } catch (const Error& error) {
            failure = error.message();
        } catch (const std::exception& error) {
            failure = Message::verbatim(error.what());
        }
        line->send([this, failure] {
            line_.reset();
            if (failure) {
                emit failed(translated(*failure));
            } else {
                emit finished();
            }
        });
    });
}

void BackgroundTask::cancel() {
    if (line_) {
        line_->close();
        line_.reset();
    }
}

}  // namespace jostle
