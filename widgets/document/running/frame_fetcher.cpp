#include "widgets/document/running/frame_fetcher.hpp"

namespace jostle {

FrameFetcher::FrameFetcher() {
    connect(&replay_, &BackgroundTask::failed, this, &FrameFetcher::failed);
}

void FrameFetcher::fetch(const std::shared_ptr<Recording>& recording, Step step) {
    if (!recording->isKept(step)) {
        replay_.start([this, recording, step](BackgroundTask::Promise& promise) {
            promise.addResult([this, frame = recording->frameAt(step)] { emit fetched(frame); });
        });
        return;
    }
    cancel();
    try {
        emit fetched(recording->frameAt(step));
    } catch (const Error& error) {
        emit failed(error.message());
    }
}

}  // namespace jostle
