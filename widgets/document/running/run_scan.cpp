#include "widgets/document/running/run_scan.hpp"

#include <chrono>

#include "widgets/document/words.hpp"

namespace jostle {
namespace {

/// How often a long read shows what it has.
constexpr std::chrono::milliseconds kHandOverInterval{80};

}  // namespace

RunScan::RunScan(QObject* parent) : QObject{parent} {
    connect(&task_, &BackgroundTask::finished, this, &RunScan::advanced);
    connect(&task_, &BackgroundTask::failed, this, [this](const Message& why) {
        rest_ = {0, -1};
        emit failed(translated(why));
    });
}

void RunScan::catchUp() {
    const StepRange range = unread();
    if (task_.isRunning() || range.empty()) {
        return;
    }
    rest_.first = range.last + 1;
    task_.start([this, range, recording = recording_, reader = reader_](BackgroundTask::Promise& promise) {
        auto due = std::chrono::steady_clock::now() + kHandOverInterval;
        recording->read(range, reader.needs, [&](const Frame& frame) {
            reader.add(frame);
            if (const auto now = std::chrono::steady_clock::now(); now >= due) {
                promise.addResult(reader.hand_over());
                promise.addResult([this] { emit advanced(); });
                due = now + kHandOverInterval;
            }
            return !promise.isCanceled();
        });
        promise.addResult(reader.hand_over());
    });
}

bool RunScan::isUpToDate() const {
    return !task_.isRunning() && unread().empty();
}

StepRange RunScan::unread() const {
    return rest_.within({0, recording_ ? recording_->lastStep() : -1});
}

}  // namespace jostle
