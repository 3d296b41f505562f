#pragma once

#include <QObject>
#include <memory>

#include "core/analysis/recording.hpp"
#include "widgets/document/background_task.hpp"

namespace jostle {

/// Gets frames from recordings: a kept one at once, and an evicted one on another thread, as it is simulated again.
class FrameFetcher : public QObject {
    Q_OBJECT

public:
    FrameFetcher();

    /// Only the latest request is answered.
    void fetch(const std::shared_ptr<Recording>& recording, Step step);
    void cancel() { replay_.cancel(); }

signals:
    void fetched(const jostle::SharedFrame& frame);
    void failed(const jostle::Message& message);

private:
    BackgroundTask replay_{BackgroundTask::Order::Serial};
};

}  // namespace jostle
