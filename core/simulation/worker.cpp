#include "core/simulation/worker.hpp"

#include <utility>

#include "core/scene/validation.hpp"
#include "core/simulation/threads.hpp"

namespace jostle {

Worker::Worker(std::shared_ptr<Run> run, std::optional<Step> last_recorded, int threads, FrameSink sink)
    : run_{std::move(run)}, sink_{std::move(sink)}, thread_{[=, this](const std::stop_token& stop) {
          try {
              withThreads(threads, [&] { work(stop, last_recorded); });
              end(std::nullopt);
          } catch (const Error& error) {
              end(error.message());
          } catch (const std::exception& error) {
              end(Message{"The run stopped: %1"_tr, std::string_view{error.what()}});
          }
      }} {}

void Worker::stepUntil(Step target) {
    const std::scoped_lock lock{mutex_};
    target_ = target;
    status_.busy = !ended_;
    orders_changed_.notify_one();
}

void Worker::intervene(Intervention intervention) {
    const std::scoped_lock lock{mutex_};
    queued_.push_back(std::move(intervention));
    status_.busy = !ended_;
    orders_changed_.notify_one();
}

WorkerStatus Worker::status() const {
    const std::scoped_lock lock{mutex_};
    return status_;
}

void Worker::requestStop() {
    thread_.request_stop();
}

void Worker::work(const std::stop_token& stop, std::optional<Step> last_recorded) {
    requireRunnable(*run_->start());
    World world = run_->worldAt(last_recorded.value_or(0), stop);
    if (stop.stop_requested()) {
        return;
    }
    if (!last_recorded) {
        sink_(std::make_shared<const Frame>(world.frame()));
    }
    run_->applyLogged(world);
    publish(std::make_shared<const Frame>(world.frame()));

    while (const std::optional<Orders> orders = awaitOrders(stop, world.steps())) {
        carryOut(*orders, world);
    }
}

std::optional<Worker::Orders> Worker::awaitOrders(const std::stop_token& stop, Step reached) {
    std::unique_lock lock{mutex_};
    orders_changed_.wait(lock, stop, [&] { return status_.busy = target_ > reached || !queued_.empty(); });
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    return Orders{std::exchange(queued_, {}), target_ > reached};
}

void Worker::carryOut(const Orders& orders, World& world) {
    for (const Intervention& intervention : orders.interventions) {
        if (const auto* revise = std::get_if<Revise>(&intervention)) {
            requireRunnable(*revise->scene);
        }
        world.apply(intervention);
        run_->add({world.steps(), intervention});
    }
    if (orders.step) {
        world.step();
        run_->offerCheckpoint(world);
    }
    const auto frame = std::make_shared<const Frame>(world.frame());
    if (orders.step) {
        sink_(frame);
    }
    publish(frame);
}

void Worker::publish(SharedFrame frame) {
    const std::scoped_lock lock{mutex_};
    status_.frame.swap(frame);  // The old frame is freed after the lock is.
}

void Worker::end(std::optional<Message> failure) {
    const std::scoped_lock lock{mutex_};
    ended_ = true;
    status_.busy = false;
    status_.failure = std::move(failure);
}

}  // namespace jostle
