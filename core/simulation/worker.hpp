#pragma once

#include <condition_variable>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "core/scene/message.hpp"
#include "core/simulation/run.hpp"

namespace jostle {

struct WorkerStatus {
    /// The world as it now stands, with any interventions since its last step. Null until it is ready.
    SharedFrame frame;
    bool busy{true};
    /// Why it stopped for good.
    std::optional<Message> failure;
};

/// The thread that owns a run's world. No call but the destructor waits for a step.
class Worker {
public:
    static constexpr Step kNoEnd = std::numeric_limits<Step>::max();

    /// Gets each new frame, on the worker's thread. An Error that it throws stops the worker.
    using FrameSink = std::function<void(SharedFrame)>;

    /// Takes the run up after the last step that the sink already has. If it has none, it first gets step 0.
    Worker(std::shared_ptr<Run> run, std::optional<Step> last_recorded, int threads, FrameSink sink);

    /// Steps until the world has reached that step, or at once no further if it is past it.
    void stepUntil(Step target);
    /// Applies it before the next step, and logs it in the run.
    void intervene(Intervention intervention);
    WorkerStatus status() const;

    /// Makes the thread end after its current step. Once the status is no longer busy, destruction does not wait.
    void requestStop();

private:
    struct Orders {
        std::vector<Intervention> interventions;
        bool step{false};
    };

    void work(const std::stop_token& stop, std::optional<Step> last_recorded);
    std::optional<Orders> awaitOrders(const std::stop_token& stop, Step reached);
    void carryOut(const Orders& orders, World& world);
    void publish(SharedFrame frame);
    void end(std::optional<Message> failure);

    std::shared_ptr<Run> run_;
    FrameSink sink_;

    mutable std::mutex mutex_;
    std::condition_variable_any orders_changed_;
    Step target_{0};
    std::vector<Intervention> queued_;
    WorkerStatus status_;
    bool ended_{false};

    std::jthread thread_;  ///< Last, so that it starts after the rest is built and is joined before the rest goes.
};

}  // namespace jostle
