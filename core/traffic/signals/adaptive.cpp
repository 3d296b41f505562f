#include "core/traffic/signals/lights.hpp"

// The adaptive light plays the next greens through in a queue model of the vehicles that it sees. For the present
// green and the next, it tries every moment at which a vehicle has just got through as the end, and every stage as
// the one to follow; later greens end at a gap. It changes now if no plan with a later change has less delay.

namespace jostle::traffic {
namespace {

// The queue model, in seconds.
constexpr double kHeadway = 2;
constexpr double kStartUp = 1.3;      ///< From green to the first vehicle over the line.
constexpr double kStopLoss = 3;       ///< What a stop costs beyond its length, in getting back to speed.
constexpr double kGapNeeded = 4;      ///< By one who gives way.
constexpr double kAfterOncoming = 1;  ///< Before such a one follows an oncoming vehicle.
constexpr double kSneakingOut = 2.5;  ///< From the end of green until one who waited inside has left.
constexpr double kGapThatEnds = 2.5;
constexpr double kTooLateToStop = 1.6;  ///< Before the line, at full speed.
constexpr double kQueueTooLateToStop = 0.6;
/// What a change costs those who are not in sight yet.
constexpr double kChangeCost = 1;
constexpr double kUnserved = 1000;

// Limits that keep a decision cheap.
constexpr std::size_t kMostQueues = 24;
constexpr std::size_t kMostPerQueue = 14;
constexpr int kSearchedGreens = 2;
constexpr int kMostGreens = 10;

struct Car {
    std::uint32_t way;
    double arrival;
    double weight;
    double pace;  ///< Its speed as a share of a town's, up to 1.
};

struct Queue {
    std::uint32_t next;  ///< Places in the list of cars.
    std::uint32_t end;
    double last{-kHeadway};  ///< When one last left it.
    std::uint32_t last_way{kNoId};
};

struct Rollout {
    std::array<Queue, kMostQueues> queues;
    double cost{0};
};

struct Green {
    std::size_t stage;
    std::size_t before;  ///< The stage that it follows.
    double start;
};

struct Leaving {
    std::size_t queue{kMostQueues};
    double time{kForever};
    double green_until{kForever};  ///< For it to get through.
};

class Planner {
public:
    explicit Planner(const ControllerInput& input) : input_{input}, plan_{input.plan} {
        constexpr double kTownSpeed = 13;
        constexpr double kLongWait = 60;
        LaneId lane = kNoId;
        for (const Detection& seen : input.detections) {
            if (std::exchange(lane, seen.lane) != seen.lane) {
                if (count_ == kMostQueues) {
                    break;
                }
                start_.queues[count_++].next = static_cast<std::uint32_t>(cars_.size());
            }
            Queue& queue = start_.queues[count_ - 1];
            const double weight = 1 + std::pow(seen.stood / kLongWait, 2);
            if (cars_.size() - queue.next == kMostPerQueue) {
                cars_.back().weight += weight;
            } else {
                cars_.push_back({seen.way, seen.arrival, weight, std::min(seen.speed / kTownSpeed, 1.0)});
            }
            queue.end = static_cast<std::uint32_t>(cars_.size());
        }
    }

    std::size_t choose() {
        const Green green{input_.stage, input_.stage, -input_.green_for};
        Rollout rollout = start_;
        const Leaving next = serve(rollout, green, 0);
        std::size_t choice = input_.stage;
        for (std::size_t stage = 0; stage < plan_.stages.size(); ++stage) {
            const double before = least_;
            change(rollout, green, 0, stage, 1);
            choice = least_ < before ? stage : choice;
        }
        if (choice == input_.stage || input_.must_change) {
            return choice;
        }
        const double changing_now = least_;
        if (next.time < kForever) {
            play(rollout, green, next.green_until, 0);
        }
        return least_ < changing_now || canWait(rollout, green) ? input_.stage : choice;
    }

private:
    /// Whether a change at the next decision would do as well, by when more will be known.
    bool canWait(const Rollout& rollout, const Green& green) {
        constexpr double kUntilNextDecision = 0.5;
        const double changing_now = least_;
        least_ += 1e-6;
        for (std::size_t stage = 0; stage < plan_.stages.size(); ++stage) {
            change(rollout, green, kUntilNextDecision, stage, 1);
        }
        return least_ < changing_now + 1e-6;
    }

    Aspect aspectOf(const Green& green, std::uint32_t way) const { return plan_.stages[green.stage].aspects[way]; }
    bool conflict(std::uint32_t a, std::uint32_t b) const { return plan_.conflicts[a * plan_.ways.size() + b]; }

    /// When the first of a queue could leave, if it gave way to nobody.
    double readyAt(const Queue& queue, const Green& green) const {
        if (queue.next == queue.end || !plan_.opens(green.stage, cars_[queue.next].way)) {
            return kForever;
        }
        const Car& car = cars_[queue.next];
        const double from_green = plan_.opens(green.before, car.way) ? 0 : green.start + kStartUp;
        return std::max({car.arrival, queue.last + kHeadway, from_green});
    }

    double afterGivingWay(const Rollout& rollout, const Green& green, std::uint32_t way, double time) const {
        for (const Queue& other : std::span{rollout.queues}.first(count_)) {
            if (other.last_way != kNoId && conflict(way, other.last_way)) {
                time = std::max(time, other.last + kAfterOncoming);
            }
        }
        for (const Queue& other : std::span{rollout.queues}.first(count_)) {
            if (readyAt(other, green) < time + kGapNeeded && aspectOf(green, cars_[other.next].way) == Aspect::Green &&
                conflict(way, cars_[other.next].way)) {
                return kForever;
            }
        }
        return time;
    }

    Leaving nextToLeave(const Rollout& rollout, const Green& green) const {
        Leaving first;
        for (std::size_t index = 0; index < count_; ++index) {
            double time = readyAt(rollout.queues[index], green);
            if (time >= first.time) {
                continue;
            }
            const Car& car = cars_[rollout.queues[index].next];
            if (aspectOf(green, car.way) == Aspect::GreenYielding) {
                time = afterGivingWay(rollout, green, car.way, time);
            }
            if (time < first.time) {
                const double pace = time < car.arrival + 1 ? car.pace : 0;
                first = {index, time, time - std::max(kTooLateToStop * pace, kQueueTooLateToStop)};
            }
        }
        return first;
    }

    void leave(Rollout& rollout, Queue& queue, double time) const {
        const Car& car = cars_[queue.next++];
        const double wait = time - car.arrival;
        rollout.cost += car.weight * wait + car.pace * std::min(wait, kStopLoss);
        queue.last = time;
        queue.last_way = car.way;
    }

    /// Lets all through that a green until `end` does. Returns the next that a longer one would.
    Leaving serve(Rollout& rollout, const Green& green, double end) const {
        Leaving next = nextToLeave(rollout, green);
        for (; next.green_until <= end; next = nextToLeave(rollout, green)) {
            leave(rollout, rollout.queues[next.queue], next.time);
        }
        return next;
    }

    /// The delay that those still queueing have at the least, if none of them leaves before that time.
    double boundOn(const Rollout& rollout, double time) const {
        double cost = rollout.cost;
        for (const Queue& queue : std::span{rollout.queues}.first(count_)) {
            double leaves = time;
            for (std::uint32_t car = queue.next; car < queue.end; ++car, leaves += kHeadway) {
                cost += cars_[car].weight * std::max(leaves - cars_[car].arrival, 0.0);
            }
        }
        return cost;
    }

    /// How much a change to that stage is called for: 0 if it would open nothing new to the first of any queue.
    double demandFor(const Rollout& rollout, const Green& green, double end, std::size_t stage) const {
        double demand = 0;
        for (const Queue& queue : std::span{rollout.queues}.first(count_)) {
            if (queue.next < queue.end &&
                plan_.stages[stage].aspects[cars_[queue.next].way] > aspectOf(green, cars_[queue.next].way)) {
                demand += (queue.end - queue.next) / (1 + std::max(cars_[queue.next].arrival - end, 0.0));
            }
        }
        return demand;
    }

    void change(Rollout rollout, const Green& green, double end, std::size_t stage, int depth) {
        if (demandFor(rollout, green, end, stage) == 0) {
            return;
        }
        for (Queue& queue : std::span{rollout.queues}.first(count_)) {
            if (readyAt(queue, green) <= end && aspectOf(green, cars_[queue.next].way) == Aspect::GreenYielding) {
                leave(rollout, queue, end + kSneakingOut);
            }
        }
        rollout.cost += kChangeCost;
        const double start = end + plan_.clearance();
        play(rollout, {stage, green.stage, start}, start + plan_.settings.min_green, depth);
    }

    /// Tries the ends of a green from `end` on, and lowers least_ to the cost of the best plan among them.
    void play(Rollout rollout, const Green& green, double end, int depth) {
        for (;;) {
            const Leaving next = serve(rollout, green, end);
            if (boundOn(rollout, end) >= least_) {
                return;
            }
            const bool last_end = next.green_until > green.start + plan_.settings.max_green;
            const bool at_gap = last_end || next.green_until - end > kGapThatEnds;
            std::size_t likeliest = 0;
            double most = 0;
            for (std::size_t stage = 0; stage < plan_.stages.size(); ++stage) {
                if (const double demand = demandFor(rollout, green, end, stage); demand > most) {
                    most = demand;
                    likeliest = stage;
                }
            }
            if (depth == kMostGreens || (most == 0 && next.time == kForever)) {
                least_ = std::min(least_, boundOn(rollout, end + kUnserved));
                return;
            }
            for (std::size_t stage = 0; most > 0 && stage < plan_.stages.size(); ++stage) {
                if (depth == 0 || (stage == likeliest && (depth < kSearchedGreens || at_gap))) {
                    change(rollout, green, end, stage, depth + 1);
                }
            }
            if (most > 0 && (last_end || (depth >= kSearchedGreens && at_gap))) {
                return;
            }
            end = next.green_until;
        }
    }

    const ControllerInput& input_;
    const LightPlan& plan_;
    std::vector<Car> cars_;
    Rollout start_;
    std::size_t count_{0};  ///< Of queues.
    double least_{kForever};
};

}  // namespace

std::size_t chooseByLookingAhead(const ControllerInput& input) {
    return Planner{input}.choose();
}

}  // namespace jostle::traffic
