#include "widgets/document/running/live_run.hpp"

#include <utility>

#include "core/io/recording/temporary_store.hpp"
#include "core/simulation/relevance.hpp"
#include "core/simulation/threads.hpp"

namespace jostle {

LiveRun::~LiveRun() {
    adopt(nullptr);
}

void LiveRun::start(std::shared_ptr<const Scene> scene, std::uint64_t disk_budget) {
    adopt(std::make_shared<Recording>(std::make_shared<Run>(std::move(scene)),
                                      RecordingOptions{.store = temporaryStore(), .disk_budget = disk_budget}));
    startWorker(std::nullopt);
}

void LiveRun::forkAt(Step step) {
    adopt(recording_->forkAt(step));
    startWorker(step);
}

void LiveRun::adopt(std::shared_ptr<Recording> recording) {
    if (worker_) {
        worker_->requestStop();
        retirement_.start([worker = std::move(worker_)]() mutable { worker.reset(); });
    }
    recording_ = std::move(recording);
    followed_ = recording_ ? recording_->run()->revisions().back() : nullptr;
}

void LiveRun::follow(const std::shared_ptr<const Scene>& scene) {
    if (isBehind(*scene)) {
        followed_ = scene;
        worker_->intervene(Revise{scene});
    }
}

bool LiveRun::isBehind(const Scene& scene) const {
    return followed_ && followed_.get() != &scene && differsForARun(*followed_, scene);
}

void LiveRun::startWorker(std::optional<Step> last_recorded) {
    const int threads = std::max(1, availableThreads() - 1);  // One core is the window's.
    worker_ =
        std::make_shared<Worker>(recording_->run(), last_recorded, threads,
                                 [recording = recording_](SharedFrame frame) { recording->append(std::move(frame)); });
}

}  // namespace jostle
