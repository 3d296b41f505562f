#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "core/contact/participant.hpp"
#include "core/geometry/shape.hpp"
#include "core/scene/material.hpp"

namespace jostle {

/// A node or a vehicle that the rigid stage moves for one step, because it is about to touch something.
///
/// It is a planar body: it slides over the floor plane without touching the floor, feels no gravity, and turns only
/// about z. Its centre stays half its height above the plane. A node is a frictionless ball that does not turn.
/// Proxies meet bodies, walls and each other, with two exceptions: nodes do not meet nodes here, and vehicles do not
/// meet the playground.
struct Proxy {
    Participant who;
    std::variant<SphereShape, BoxShape> shape;
    double mass{1};
    double yaw_inertia{0};  ///< kg·m². Unused for a ball.
    Material material;

    // The owner gives the pose at the step's start and the velocity that it proposes. The rigid stage leaves those
    // of the step's end.
    Vec2 position{Vec2::Zero()};
    double heading{0};
    Vec2 velocity{Vec2::Zero()};
    double yaw_rate{0};
};

/// Keeps two proxies from moving apart or together: a two-sided solver row, whose work is booked under `links`.
struct ProxyLink {
    std::uint32_t a;  ///< Indices into Proxies::members.
    std::uint32_t b;
};

struct Proxies {
    std::vector<Proxy> members;
    std::vector<ProxyLink> links;
};

}  // namespace jostle
