#include "core/rigid/proxy_pool.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace jostle::rigid {
namespace {

/// Whether the one proxy's body can serve for the other.
bool isSameBuild(const Proxy& a, const Proxy& b) {
    return a.shape == b.shape && a.mass == b.mass && a.yaw_inertia == b.yaw_inertia && a.material == b.material;
}

RigidBody bodyOfProxy(const Proxy& proxy) {
    const bool is_ball = std::holds_alternative<SphereShape>(proxy.shape);
    return {proxy.who, RigidBody::Role::Proxy,
            std::visit([](const auto& shape) { return Collider{shape}; }, proxy.shape), proxy.material,
            Inertia::planar(proxy.mass, is_ball ? 0 : proxy.yaw_inertia)};
}

void arrive(const Proxy& proxy, RigidBody& body) {
    const bool is_ball = std::holds_alternative<SphereShape>(proxy.shape);
    const double height = is_ball ? body.collider.radius() : body.collider.halfSize().z();
    // Its owner may have moved it since the last step, and the odometer must know.
    body.beginStep(0);
    body.place(atHeight(proxy.position, height), turnBy(proxy.heading * Vec3::UnitZ()));
    body.odometer.before += body.distanceFromStart();
    body.motion.velocity = {atHeight(proxy.velocity, 0), (is_ball ? 0 : proxy.yaw_rate) * Vec3::UnitZ()};
}

}  // namespace

void ProxyPool::admit(const Proxies& proxies, ContactGraph& graph, const StepSettings& settings) {
    if (proxies.members.empty() && stays_.empty()) {
        return;
    }
    constexpr BodyIndex kNone = std::numeric_limits<BodyIndex>::max();
    std::vector<Stay> stays;
    std::map<Participant, std::size_t> ranks;
    for (const Proxy& proxy : proxies.members) {
        ranks.emplace(proxy.who, stays.size());
        stays.push_back({proxy, kNone});
    }
    for (const Stay& last : stays_) {
        const auto rank = ranks.find(last.proxy.who);
        if (rank != ranks.end() && isSameBuild(last.proxy, stays[rank->second].proxy)) {
            stays[rank->second].body = last.body;
        } else {
            graph.bodies[last.body].links.clear();
            graph.remove(last.body);
            vacant_.push_back(last.body);
        }
    }
    graph.tidyAwake();
    graph.updatePairs();

    stays_ = std::move(stays);
    for (Stay& stay : stays_) {
        if (stay.body == kNone) {
            stay.body = takeBody(stay.proxy, graph);
        }
        RigidBody& body = graph.bodies[stay.body];
        arrive(stay.proxy, body);
        if (!body.awake) {
            graph.place(stay.body, body.sweptBounds(0, settings), settings.dt);
            graph.wake(stay.body, 0);
        }
    }
    graph.has_nodes = std::ranges::any_of(stays_, [&](const Stay& stay) { return graph.bodies[stay.body].isNode(); });
    link(proxies, graph);
}

void ProxyPool::handBack(Proxies& proxies, const ContactGraph& graph) const {
    for (std::size_t rank = 0; rank < stays_.size(); ++rank) {
        Proxy& proxy = proxies.members[rank];
        const RigidBody& body = graph.bodies[stays_[rank].body];
        const Quat turn = body.motion.orientation * turnBy(-proxy.heading * Vec3::UnitZ());
        proxy.position = inPlan(body.motion.pose.position);
        proxy.heading += 2 * std::atan2(turn.z(), turn.w());
        proxy.velocity = inPlan(body.motion.velocity.linear);
        proxy.yaw_rate = body.motion.velocity.angular.z();
    }
}

BodyIndex ProxyPool::takeBody(const Proxy& proxy, ContactGraph& graph) {
    BodyIndex index = graph.bodies.size();
    if (vacant_.empty()) {
        graph.bodies.push_back(bodyOfProxy(proxy));
    } else {
        index = vacant_.back();
        vacant_.pop_back();
        graph.bodies[index] = bodyOfProxy(proxy);
    }
    return index;
}

/// A link acts along the line between its nodes at the step's start, the same that their owner's proposal respects.
void ProxyPool::link(const Proxies& proxies, ContactGraph& graph) const {
    std::vector<Link> links;
    for (const ProxyLink& stated : proxies.links) {
        // As in every contact, a is the higher index.
        const auto [lower, higher] =
            std::minmax(stays_[stated.a], stays_[stated.b],
                        [](const Stay& one, const Stay& other) { return one.body < other.body; });
        const BodyIndex a = higher.body;
        const BodyIndex b = lower.body;
        const Vec2 span = higher.proxy.position - lower.proxy.position;
        if (span == Vec2::Zero()) {
            continue;
        }
        const Vec3 along = atHeight(span.normalized(), 0);
        Constraint rod{.rows = {Jacobian{{along}, {-along}}}, .law = Bounds{{-kUnbounded, 0, 0}, {kUnbounded, 0, 0}}};
        for (const std::uint32_t last : graph.bodies[a].links) {
            if (graph.links[last].b == b) {
                rod.impulse = graph.links[last].constraint.impulse;
            }
        }
        links.push_back({a, b, rod});
    }
    graph.links = std::move(links);
    for (const Stay& stay : stays_) {
        graph.bodies[stay.body].links.clear();
    }
    for (std::uint32_t index = 0; index < graph.links.size(); ++index) {
        graph.bodies[graph.links[index].a].links.push_back(index);
        graph.bodies[graph.links[index].b].links.push_back(index);
    }
}

}  // namespace jostle::rigid
