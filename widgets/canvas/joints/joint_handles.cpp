#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/items/joint_item.hpp"
#include "widgets/canvas/joints/holds.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/numbers.hpp"

namespace jostle {
namespace {

/// Makes the handles of one joint. Their drags keep copies of what they need, since each preview changes the item.
class JointHandles {
public:
    JointHandles(const JointItem& item, const ToolContext& context)
        : context_{context}, joint_{item.joint()}, glyph_{item.glyph()}, a_{idOf(joint_.a)}, b_{idOf(joint_.b)} {}

    void addTo(Handles& handles) const {
        const Camera& camera = context_.camera;
        const double facing = std::abs(glyph_.axis.dot(camera.towardsViewer()));
        const auto add = [&](const Vec3& at, const QString& hint, auto drag) -> Handle& {
            return handles.emplace_back(handle(at, hint, drag));
        };
        if (isTie(joint_.type)) {
            const QString hint = Tool::tr("Drag the end to another place or body. Ctrl: no snapping.");
            add(glyph_.points.front(), hint, &JointHandles::dragFirstEnd);
            add(glyph_.points.back(), hint, &JointHandles::dragSecondEnd);
        } else if (isPin(joint_.type)) {
            add(glyph_.points.front(), Tool::tr("Drag to move the joint on its bodies."), &JointHandles::dragPin);
        }
        for (int side = 0; side < 2 && joint_.type == JointType::Pulley; ++side) {
            add(glyph_.points[1 + side], Tool::tr("Drag to move the wheel."),
                [side](const JointHandles& self, Joint& joint, const Pointer& pointer) {
                    return self.dragWheel(side, joint, pointer);
                });
        }
        if (joint_.type == JointType::Hinge ? facing > kEdgeOn : joint_.type == JointType::Slider && facing < 0.99) {
            handles.insert(handles.end(), {limitHandle(0), limitHandle(1)});
        }
        if (joint_.type == JointType::Slider && std::abs(glyph_.axis.dot(workingNormal(context_.canvas))) < 1e-6) {
            const Vec3 side = workingNormal(context_.canvas).cross(glyph_.axis);
            add(glyph_.points.front() + side * kLimitRadius / camera.scale(), Tool::tr("Drag to turn the rail."),
                &JointHandles::dragRail)
                .style = HandleStyle::Turn;
        }
    }

private:
    ItemId idOf(const std::optional<std::string>& name) const {
        const Body* body = name ? context_.canvas.named<Body>(*name) : nullptr;
        return body != nullptr ? body->id : ItemId::None;
    }

    Pose firstPose() const {
        const auto* body = context_.canvas.scene().find<Body>(a_);
        return body != nullptr ? shownPose(*body, context_.canvas) : Pose{};
    }

    Handle handle(const Vec3& at, const QString& hint, auto drag) const {
        return {HandleStyle::Point, context_.camera.toScreen(at), hint,
                Tool::tr("Change %1").arg(QString::fromStdString(joint_.name)),
                [self = *this, drag](Scene& scene, const Pointer& pointer) {
                    auto* joint = scene.find<Joint>(self.joint_.id);
                    return joint != nullptr ? std::invoke(drag, self, *joint, pointer) : Feedback{};
                }};
    }

    /// Without limits, they stand where the limits would first be.
    Vec2 shownLimits() const {
        const double reach = joint_.type == JointType::Hinge ? kPi / 4 : roundStepAbove(glyph_.size);
        return joint_.limits.value_or(Vec2{-reach, reach});
    }

    Handle limitHandle(int side) const {
        Handle made = handle(glyph_.placeOf(shownLimits()[side], context_.camera),
                             joint_.limits ? Tool::tr("Drag to set this limit. A double click removes both.")
                                           : Tool::tr("Drag to give the joint limits."),
                             [side](const JointHandles& self, Joint& joint, const Pointer& pointer) {
                                 return self.dragLimit(side, joint, pointer);
                             });
        if (joint_.limits) {
            made.remove = [id = joint_.id](Scene& scene) { scene.find<Joint>(id)->limits.reset(); };
        } else {
            made.style = HandleStyle::NewPoint;
        }
        return made;
    }

    Feedback dragLimit(int side, Joint& joint, const Pointer& pointer) const {
        const Camera& camera = context_.camera;
        const Vec3& pin = glyph_.points.front();
        const bool turns = joint_.type == JointType::Hinge;
        Vec2 limits = shownLimits();
        double wanted = glyph_.coordinate + travelAlong(glyph_.axis, pin, pointer.screen, camera);
        if (turns) {
            const Vec3 before = glyph_.placeOf(limits[side], camera) - pin;
            const Vec3 now = pointInPlane(pointer.screen, pin, glyph_.axis, camera) - pin;
            wanted = limits[side] + std::atan2(before.cross(now).dot(glyph_.axis), before.dot(now));
        }
        wanted = turns ? context_.snapping.angle(wanted, pointer)
                       : std::copysign(context_.snapping.length(std::abs(wanted), pointer), wanted);
        // The joint starts at zero, so a limit stays on its own side of that.
        limits[side] =
            side == 0 ? std::min(wanted, std::max(limits[0], 0.0)) : std::max(wanted, std::min(limits[1], 0.0));
        joint.limits = limits;
        return {turns ? quantityText(tidied(limits[side] * 180 / kPi), "°") : metresText({limits[side]})};
    }

    Feedback dragRail(Joint& joint, const Pointer& pointer) const {
        const Vec3 normal = workingNormal(context_.canvas);
        const Vec3 right = workingRight(context_.canvas);
        const Vec3 arm =
            pointInPlane(pointer.screen, glyph_.points.front(), normal, context_.camera) - glyph_.points.front();
        const double angle =
            context_.snapping.angle(std::atan2(-arm.dot(right), arm.dot(normal.cross(right))), pointer);
        joint.axis = tidied(firstPose().directionToLocal(Eigen::AngleAxisd{angle, normal} * right));
        return {quantityText(tidied(angle * 180 / kPi), "°")};
    }

    Feedback dragPin(Joint& joint, const Pointer& pointer) const {
        std::vector<const BodyItem*> own = bodiesAt(context_, pointer.screen);
        std::erase_if(own, [this](const BodyItem* body) { return body->id() != a_ && body->id() != b_; });
        const Foothold hold =
            own.empty() ? Foothold{.point = pointInSpace(pointer, glyph_.points.front(), std::nullopt, context_)}
                        : footholdAmong(own, pointer, context_);
        joint.position = tidied(firstPose().toLocal(hold.point));
        return {{}, hold.guides()};
    }

    /// The first end needs a body, so in empty space it stays on its own.
    Feedback dragFirstEnd(Joint& joint, const Pointer& pointer) const {
        const Foothold hold = footholdAt(pointer, b_, glyph_.points[1], context_);
        joint.a = hold.name.value_or(joint.a);
        joint.point_a = hold.name ? hold.local : tidied(firstPose().toLocal(hold.point));
        return {metresText({(hold.point - glyph_.points[1]).norm()}), hold.guides()};
    }

    Feedback dragSecondEnd(Joint& joint, const Pointer& pointer) const {
        const Vec3& from = glyph_.points[glyph_.points.size() - 2];
        const Foothold hold = footholdAt(pointer, a_, from, context_);
        joint.b = hold.name;
        joint.point_b = hold.local;
        return {metresText({(hold.point - from).norm()}), hold.guides()};
    }

    Feedback dragWheel(int side, Joint& joint, const Pointer& pointer) const {
        const Vec3& end = side == 0 ? glyph_.points.front() : glyph_.points.back();
        const Vec3 wheel = pointInSpace(pointer, glyph_.points[1 + side], end, context_);
        (side == 0 ? joint.over_a : joint.over_b) = wheel;
        return {metresText({(wheel - end).norm()})};
    }

    ToolContext context_;
    Joint joint_;
    JointGlyph glyph_;
    ItemId a_;
    ItemId b_;
};

}  // namespace

void JointItem::addHandles(Handles& handles, const ToolContext& context) const {
    JointHandles{*this, context}.addTo(handles);
}

}  // namespace jostle
