#include "core/rigid/stages/error_control.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/rigid/parallel.hpp"
#include "core/rigid/stages/path_check.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

constexpr std::size_t kChecksPerTask = 64;
/// m/s. An island's contacts may add its load times this in a step of the scene, which is what a converged solve can
/// leave. Friction does add more where a slip turns round within the step, and shorter steps make that vanish.
constexpr double kGainSpeed = 4 * tuning::kConverged;

std::vector<Fault> findFaults(const ContactGraph& graph, const StepSettings& settings) {
    std::vector<BodyIndex> moved;
    std::ranges::copy_if(graph.awake(), std::back_inserter(moved),
                         [&](BodyIndex index) { return needsPathCheck(graph.bodies[index]); });
    std::vector<std::vector<Fault>> found(moved.size());
    parallelFor(moved.size(), kChecksPerTask,
                [&](std::size_t rank) { checkPathOf(moved[rank], graph, settings, found[rank]); });
    std::vector<Fault> faults;
    for (const std::vector<Fault>& some : found) {
        faults.insert(faults.end(), some.begin(), some.end());
    }
    return faults;
}

bool gainsEnergy(const IslandAccount& account, double share) {
    const Ledger& work = account.work;
    return account.report.converged && account.load > 0 &&
           work.impact + work.friction + work.links > (kGainSpeed / share + account.surprise) * account.load;
}

/// Union-find, with the lowest member as the root.
class IslandSets {
public:
    explicit IslandSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0U); }

    std::uint32_t rootOf(std::uint32_t island) {
        while (parents_[island] != island) {
            island = parents_[island] = parents_[parents_[island]];
        }
        return island;
    }

    void join(std::uint32_t one, std::uint32_t other) {
        const std::uint32_t first = rootOf(one);
        const std::uint32_t second = rootOf(other);
        parents_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<std::uint32_t> parents_;
};

/// Taken again, the hit may send either of the pair anywhere, at up to twice the speed of the faster.
void joinAllInReach(const Fault& fault, const ContactGraph& graph, IslandSets& sets) {
    const RigidBody& a = graph.bodies[fault.a];
    const RigidBody& b = graph.bodies[fault.b];
    const Vec3 reach = Vec3::Constant(2 * std::max(a.travel, b.travel));
    for (const RigidBody* body : {&a, &b}) {
        if (!body->awake) {
            continue;
        }
        sets.join(a.awake ? a.island : b.island, body->island);
        const Box3 path = boundsOfPath(*body);
        for (const BodyPart part : graph.partsIn({path.min() - reach, path.max() + reach})) {
            const RigidBody& near = graph.bodies[part.body];
            if (near.awake && !graph.isAbsent(near) && near.tier != policy::Tier::Large) {
                sets.join(body->island, near.island);
            }
        }
    }
}

}  // namespace

std::vector<Rejection> checkStep(const ContactGraph& graph, Islands& islands, std::span<const IslandAccount> accounts,
                                 const StepSettings& settings, double share) {
    std::vector<Fault> faults = findFaults(graph, settings);
    for (std::size_t island = 0; island < accounts.size(); ++island) {
        const BodyIndex member = islands[island].front();
        if (gainsEnergy(accounts[island], share) && graph.bodies[member].tier != policy::Tier::Large) {
            faults.push_back({member, member, false});
        }
        for (const BodyIndex body : accounts[island].parts > 1 ? islands[island] : std::span<BodyIndex>{}) {
            if (graph.bodies[body].isJointed()) {
                faults.push_back({body, body, false});
            }
        }
    }
    if (faults.empty()) {
        return {};
    }

    IslandSets sets{accounts.size()};
    for (const Fault& fault : faults) {
        joinAllInReach(fault, graph, sets);
    }
    std::map<std::uint32_t, Rejection> by_root;
    for (const Fault& fault : faults) {
        const RigidBody& moving = graph.bodies[graph.bodies[fault.a].awake ? fault.a : fault.b];
        by_root[sets.rootOf(moving.island)].overlaps |= fault.overlaps;
    }
    for (std::uint32_t island = 0; island < accounts.size(); ++island) {
        if (const auto found = by_root.find(sets.rootOf(island)); found != by_root.end()) {
            found->second.islands.push_back(island);
            found->second.parts = std::max(found->second.parts, accounts[island].parts);
        }
    }
    return mapped(by_root, [](auto& entry) { return std::move(entry.second); });
}

}  // namespace jostle::rigid
