#include <QElapsedTimer>
#include <QPainter>
#include <deque>

#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/items/creature_item.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/tools/select/drag.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// s. A throw has the hand's mean velocity over this long before the release, so a hand that has stopped throws
/// nothing.
constexpr double kThrowWindow = 0.1;
constexpr double kFastestThrow = 50;  ///< m/s

/// Of a body or a node. Nothing if it is not shown.
std::optional<Vec3> centreOf(const Participant& who, const CanvasScene& canvas) {
    if (const auto* body = canvas.find<BodyItem>(who.item)) {
        return body->centreOfMass();
    }
    const Primitive* node = canvas.primitiveOf(who);
    return node != nullptr ? std::optional{node->middle()} : std::nullopt;
}

/// A limb has no mass to pull on, so the hand takes the nearest node of the body.
std::optional<Participant> nodeToHold(const CreaturePose& creature, std::uint32_t picked) {
    const auto nearest = std::ranges::min_element(creature.nodes, {}, [&](const NodeState& node) {
        return node.type == NodeType::Limb ? HUGE_VAL : (node.position - creature.nodes[picked].position).norm();
    });
    return nearest->type == NodeType::Limb ? std::nullopt
                                           : std::optional{Participant::node(nearest->creature, nearest->index)};
}

class Grab : public Drag {
public:
    Grab(const ToolContext& context, const Participant& who, QPointF press)
        : context_{context},
          who_{who},
          target_{*centreOf(who, context.canvas)},
          to_centre_{context.camera.toScreen(target_) - press} {
        clock_.start();
        trail_.push_back({0, target_});
    }

    Feedback move(const Pointer& pointer) override {
        target_ = context_.camera.inDragPlane(pointer.screen + to_centre_, target_);
        trail_.push_back({now(), target_});
        while (trail_.size() > 2 && trail_[1].time < now() - kThrowWindow) {
            trail_.pop_front();
        }
        context_.playback.intervene(Hold{who_, target_});
        return {};
    }

    void finish() override { context_.playback.intervene(Release{who_, throwVelocity()}); }
    void abort() override { context_.playback.intervene(Release{who_, std::nullopt}); }
    QString hint() const override { return Tool::tr("Let go while moving to throw it."); }

    void paint(QPainter& painter, const Theme& theme) const override {
        if (const std::optional<Vec3> centre = centreOf(who_, context_.canvas)) {
            const QPointF hand = context_.camera.toScreen(target_);
            setInk(painter, roundPen(theme.accent, 2), theme.base);
            painter.drawLine(QLineF{context_.camera.toScreen(*centre), hand});
            painter.drawEllipse(hand, 4, 4);
        }
    }

private:
    struct Sample {
        double time;
        Vec3 place;
    };

    double now() const { return static_cast<double>(clock_.nsecsElapsed()) / 1e9; }

    std::optional<Vec3> throwVelocity() const {
        if (now() - trail_.back().time > kThrowWindow) {
            return std::nullopt;
        }
        // In slow motion, it leaves the hand as fast as the hand seemed to move.
        const double speed = std::min(context_.playback.speed(), 1.0);
        const double seconds = std::clamp(now() - trail_.front().time, 0.01, 2 * kThrowWindow) * speed;
        const Vec3 velocity = (trail_.back().place - trail_.front().place) / seconds;
        return velocity.normalized() * std::min(velocity.norm(), kFastestThrow);
    }

    ToolContext context_;
    Participant who_;
    Vec3 target_;
    QPointF to_centre_;
    QElapsedTimer clock_;
    std::deque<Sample> trail_;
};

}  // namespace

std::unique_ptr<Drag> beginGrab(const ToolContext& context, const Pick& pick, QPointF press) {
    std::optional<Participant> held;
    if (const auto* body = context.canvas.find<BodyItem>(pick.item); body != nullptr && body->isDynamic()) {
        held = Participant::body(pick.item);
    } else if (const CreaturePose* creature = creaturePose(context.canvas, pick.item);
               creature != nullptr && pick.part) {
        held = nodeToHold(*creature, pick.part->part);
    }
    return held ? std::make_unique<Grab>(context, *held, press) : nullptr;
}

}  // namespace jostle
