#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/contact/contact_record.hpp"
#include "core/contact/ledger.hpp"
#include "core/contact/obstacles.hpp"
#include "core/contact/proxies.hpp"
#include "core/contact/state_hash.hpp"
#include "core/creatures/collisions.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

/// The scene's creatures. A step is propose(), then the rigid stage for those that it lends out, then finish().
/// A copy continues bit for bit.
class CreatureSystem {
public:
    using Kinds = KindList<Creature>;

    explicit CreatureSystem(const Scene& scene);

    /// Follows an edit. A creature keeps its motion unless the edit moved it or changed its structure. The caller
    /// books the change of energy.
    void revise(const Scene& before, const Scene& after);

    /// Finds the step's velocities from drag, anchors and links, and moves nothing. `others` holds the walls, bodies
    /// and vehicles.
    void propose(const ObstacleMap& others, Ledger& ledger);
    /// Appends, whole, each group of linked nodes that has one of the selected nodes. Other selection are ignored.
    void lend(std::span<const Participant> selected, Proxies& proxies);
    /// Takes the proxies back, moves all other nodes, and restores lengths, angles, distances, walls and limbs.
    void finish(const Proxies& proxies, Ledger& ledger);

    /// Where followers without a target of their own go.
    void setPointer(const Vec2& pointer);
    /// The user's hand pulls a node toward the target, with a bounded force, until it lets go.
    void hold(const Participant& node, const Vec2& target);
    /// Lets go, and throws the node's group if a velocity is given.
    void release(const Participant& node, const std::optional<Vec2>& velocity, Ledger& ledger);

    /// Every node but the limbs'. After propose() they have their proposed velocities.
    void appendObstacles(std::vector<Obstacle>& obstacles) const;
    /// In the scene's order.
    std::vector<NodeState> nodeStates() const;
    std::vector<SteeringState> steeringStates() const;
    /// The last step's contacts, but for those of the rigid stage.
    void appendContacts(std::vector<ContactRecord>& contacts) const;
    Energy energy() const;
    void addTo(StateHash& hash) const;

private:
    struct Model;

    void rebuild(const Scene& scene, const Scene* before);
    /// Nothing if there is no such node. For a limb's node, the member of the body that it hangs from.
    std::optional<MemberRef> bodyMemberOf(const Participant& node) const;

    std::shared_ptr<const Model> model_;
    std::vector<Group> groups_;  ///< In the order of their creatures.
    Crowd crowd_;
    ContactBook contacts_;
    std::optional<Vec2> pointer_;
};

}  // namespace jostle
