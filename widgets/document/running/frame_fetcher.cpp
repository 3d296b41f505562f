#include "widgets/document/running/frame_fetcher.hpp"

namespace jostle {

FrameFetcher::FrameFetcher() {
    pool_.setMaxThreadCount(1);
}

void FrameFetcher::fetch(const std::shared_ptr<Recording>& recording, Step step) {
    cancel();
    if (recording->isKept(step)) {
        read(*recording, step, latest_request_);
    } else {
        pool_.start([this, recording, step, request = latest_request_] { read(*recording, step, request); });
    }
}

void FrameFetcher::cancel() {
    ++latest_request_;
    pool_.clear();
}

void FrameFetcher::read(const Recording& recording, Step step, std::uint64_t request) {
    // invokeMethod() calls at once on this object's thread, and queues the call from any other.
    try {
        QMetaObject::invokeMethod(this, [this, request, frame = recording.frameAt(step)] {
            if (request == latest_request_) {
                emit fetched(frame);
            }
        });
    } catch (const Error& error) {
        QMetaObject::invokeMethod(this, [this, message = error.message()] { emit failed(message); });
    }
}

}  // namespace jostle
