#pragma once

#include <QObject>
#include <QThreadPool>
#include <cstdint>
#include <memory>

#include "core/analysis/recording.hpp"
#include "core/scene/message.hpp"

namespace jostle {

/// Gets frames from recordings: a kept one at once, and an evicted one on another thread, as it is simulated again.
class FrameFetcher : public QObject {
    Q_OBJECT

public:
    FrameFetcher();

    /// Only the latest request is answered.
    void fetch(const std::shared_ptr<Recording>& recording, Step step);
    void cancel();

signals:
    void fetched(const jostle::SharedFrame& frame);
    void failed(const jostle::Message& message);

private:
    void read(const Recording& recording, Step step, std::uint64_t request);

    std::uint64_t latest_request_{0};
    QThreadPool pool_;
};

}  // namespace jostle
