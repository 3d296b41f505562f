#pragma once

#include <QObject>
#include <functional>
#include <memory>

namespace jostle {

/// Work on another thread, whose results come back to this object's. Neither a new start nor destruction waits for
/// the work that is running: it is told to stop, and what it still sends is dropped.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// The work's way back.
    class Line {
    public:
        virtual ~Line() = default;

        virtual bool isWanted() const = 0;
        /// Has `deliver` called on the task's thread, if the work is still wanted then.
        virtual void send(std::function<void()> deliver) = 0;
    };

    using QObject::QObject;
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask(BackgroundTask&&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    BackgroundTask& operator=(BackgroundTask&&) = delete;
    ~BackgroundTask() override;

    void start(std::function<void(Line&)> work);
    void cancel();
    bool isRunning() const { return line_ != nullptr; }

signals:
    void finished();
    /// In place of finished(), if the work threw.
    void failed(const QString& why);

private:
    class OpenLine;

    std::shared_ptr<OpenLine> line_;
};

}  // namespace jostle
