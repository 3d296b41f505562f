#include "widgets/canvas/joints/joint_glyph.hpp"

#include "core/scene/body_geometry.hpp"
#include "core/scene/shapes.hpp"
#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {
namespace {

double sizeAcross(const Body& body, const CanvasScene& canvas) {
    const auto* item = canvas.find<BodyItem>(body.id);
    return item != nullptr ? item->localBounds().sizes().maxCoeff() : 1;
}

std::optional<JointGlyph> glyphOfGear(const Joint& gear, const CanvasScene& canvas, JointGlyph glyph) {
    for (const std::string& name : {gear.a, gear.b.value_or("")}) {
        const auto* joint = canvas.named<Joint>(name);
        const std::optional<JointGlyph> end =
            joint != nullptr && hasAxis(joint->type) ? glyphOf(*joint, canvas) : std::nullopt;
        if (!end) {
            return std::nullopt;
        }
        glyph.points.push_back(end->points.front());
        glyph.size = std::max(glyph.size, end->size);
    }
    return glyph;
}

void placePin(JointGlyph& glyph, const Joint& joint, const Pose& pose) {
    const Vec3 axis = joint.axis.norm() > 0 ? joint.axis.stableNormalized() : Vec3::UnitZ();
    Vec3 arm = axis.cross(axis.cross(joint.position));
    arm = arm.norm() > 1e-6 * glyph.size ? arm.normalized() : axis.unitOrthogonal();
    glyph.points = {pose.toWorld(joint.position)};
    glyph.axis = pose.axes * axis;
    glyph.arm = pose.axes * arm;
    glyph.limits = hasAxis(joint.type) ? joint.limits : std::nullopt;
    glyph.has_motor = hasAxis(joint.type) && joint.motor;
}

double slackOf(double length, double span, const JointRecord* record) {
    if (record == nullptr) {
        return std::max(length - span, 0.0);
    }
    // A rope that was tied during the run has the length of that moment, which only the run knows.
    constexpr double kGuessedShare = 0.02;
    return record->state != JointStatus::Slack ? 0 : length > span ? length - span : kGuessedShare * span;
}

}  // namespace

Vec3 JointGlyph::placeOf(double at_coordinate, const Camera& camera) const {
    const double further = at_coordinate - coordinate;
    return points.front() + (type == JointType::Slider
                                 ? Vec3{further * axis}
                                 : Vec3{Eigen::AngleAxisd{further, axis} * arm * kLimitRadius / camera.scale()});
}

std::optional<JointGlyph> glyphOf(const Joint& joint, const CanvasScene& canvas, const JointRecord* record) {
    JointGlyph glyph{.type = joint.type,
                     .coordinate = record != nullptr ? record->coordinate : 0,
                     .holds_world = !joint.b,
                     .is_broken = record != nullptr && record->state == JointStatus::Broken};
    if (joint.type == JointType::Gear) {
        return glyphOfGear(joint, canvas, std::move(glyph));
    }
    const auto* a = canvas.named<Body>(joint.a);
    const Body* b = joint.b ? canvas.named<Body>(*joint.b) : nullptr;
    if (a == nullptr || (joint.b && b == nullptr)) {
        return std::nullopt;
    }
    const Pose pose_a = shownPose(*a, canvas);
    glyph.size = std::min(sizeAcross(*a, canvas), b != nullptr ? sizeAcross(*b, canvas) : HUGE_VAL);
    if (isPin(joint.type)) {
        placePin(glyph, joint, pose_a);
        return glyph;
    }
    const Pose pose_b = b != nullptr ? shownPose(*b, canvas) : Pose{};
    glyph.points = {pose_a.toWorld(joint.point_a), pose_b.toWorld(joint.point_b)};
    if (joint.type == JointType::Pulley) {
        glyph.points.insert(glyph.points.begin() + 1, {joint.over_a, joint.over_b});
    }
    glyph.length = joint.length.value_or(joint.span(poseOf(*a), b != nullptr ? poseOf(*b) : Pose{}));
    glyph.slack = isCord(joint.type) ? slackOf(glyph.length, joint.span(pose_a, pose_b), record) : 0;
    return glyph;
}

Pose shownPose(const Body& body, const CanvasScene& canvas) {
    if (const auto* item = canvas.find<BodyItem>(body.id)) {
        return item->pose();
    }
    if (canvas.isPastStart() && !faultOfShape(body.shape)) {
        const std::vector<BodyState>& states = canvas.frame()->bodies;
        if (const auto state = std::ranges::find(states, body.id, &BodyState::id); state != states.end()) {
            const Mat3 axes = state->orientation.toRotationMatrix();
            return {state->centre - axes * massProperties(body).centre, axes};
        }
    }
    return poseOf(body);
}

}  // namespace jostle
