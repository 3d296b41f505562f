#pragma once

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/simulation/frame.hpp"
#include "widgets/canvas/stage/figure.hpp"

namespace jostle {

struct Network;

/// A creature where it is now.
struct CreaturePose {
    const Creature* authored{nullptr};     ///< In the stage's scene.
    std::shared_ptr<const Creature> plan;  ///< expanded(*authored). The same pointer until the creature is edited.
    std::vector<NodeState> nodes;          ///< One for each of the plan's nodes, also while there is no run.
    /// anatomyOf(*plan), made whenever the plan is.
    std::shared_ptr<const std::vector<struct Anatomy>> anatomy;
};

/// What the canvas shows: a scene, with whatever a frame has moved, in the forms that painting and picking need.
/// Hidden items are left out of its lists.
class Stage {
public:
    Stage();
    explicit Stage(Scene scene);

    /// The frame may be null, or belong to another revision of the scene. An item that this scene places differently
    /// from the frame's own is shown where this scene has it.
    void show(std::shared_ptr<const Scene> scene, SharedFrame frame);

    const Scene& scene() const { return *scene_; }
    /// Null while there is no run.
    const Frame* frame() const { return frame_.get(); }
    std::span<const Figure> figures() const { return figures_; }
    /// Null if it is no body, or is not shown.
    const Figure* figureOfBody(ItemId body) const;
    std::span<const CreaturePose> creatures() const { return creatures_; }
    /// Null if it is no creature, or is not shown.
    const CreaturePose* poseOfCreature(ItemId creature) const;
    /// The scene's roads, compiled. The same pointer until they are edited.
    const std::shared_ptr<const Network>& network() const { return network_; }

private:
    struct Slot {
        const Body* body;
        std::size_t figure;
        bool follows_frame;
    };

    void takeScene(std::shared_ptr<const Scene> scene);
    void addBodies(const Scene& scene, std::vector<Figure>& figures);
    void addWalls(const Scene& scene, std::vector<Figure>& figures) const;
    void takeCreatures(const Scene& scene);
    void takeRevision();
    void poseBodies();
    void poseCreatures();
    void addVehicles();

    std::shared_ptr<const Scene> scene_;
    SharedFrame frame_;
    std::vector<Figure> figures_;  ///< Bodies and walls, and after them what each frame makes anew.
    std::size_t lasting_figures_{0};
    std::unordered_map<ItemId, Slot> bodies_;
    std::vector<CreaturePose> creatures_;
    std::unordered_map<ItemId, std::size_t> creatures_following_frame_;
    std::shared_ptr<const Network> network_;
};

}  // namespace jostle
