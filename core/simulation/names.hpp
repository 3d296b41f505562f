#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/contact/participant.hpp"
#include "core/scene/scene.hpp"
#include "core/traffic/traffic_state.hpp"

namespace jostle {

/// What tables and charts call a run's participants. It remembers items that a later revision no longer has.
class Names {
public:
    /// Takes in a revision. Costs nothing if it is the one that was taken in last.
    void learn(const std::shared_ptr<const Scene>& scene);

    const std::string& ofItem(ItemId item) const;
    /// A node's own name, without its creature's.
    const std::string& ofNode(ItemId creature, std::uint32_t index) const;
    /// "crate", "floor", "playground", "lizard/head", or "west/12" for a source's twelfth vehicle.
    std::string of(const Participant& who) const;
    /// "ring", or "avenue/street" for a junction that no item states, with "/2" where they meet a second time.
    std::string ofJunction(const MovementState& movement) const;

private:
    std::shared_ptr<const Scene> last_learnt_;
    std::unordered_map<ItemId, std::string> items_;
    std::unordered_map<ItemId, std::vector<std::string>> nodes_;
};

}  // namespace jostle
