#include "widgets/canvas/stage/contact_marks.hpp"

#include <algorithm>

#include "widgets/canvas/view/camera.hpp"

namespace jostle {
namespace {

constexpr std::size_t kMostMarks = 120;
constexpr double kLongestArrow = 150;
constexpr double kShortestArrow = 2;

/// A typical moving body. It is taken from the scene and not from the frame, so that arrows compare across time.
struct Yardstick {
    double impulse;  ///< N·s that carry its weight through one step.
    double size;     ///< m
};

Yardstick yardstickOf(const Stage& stage) {
    constexpr std::size_t kSamples = 32;
    const std::vector<Body>& bodies = stage.scene().bodies;
    std::vector<std::pair<double, double>> masses_and_sizes;
    for (std::size_t index = 0; index < bodies.size(); index += 1 + bodies.size() / kSamples) {
        const Figure* figure = stage.figureOfBody(bodies[index].id);
        if (figure != nullptr && !figure->is_static) {
            masses_and_sizes.emplace_back(bodies[index].mass, figure->local_bounds.sizes().mean());
        }
    }
    std::ranges::sort(masses_and_sizes);
    const auto [mass, size] =
        masses_and_sizes.empty() ? std::pair{1.0, 1.0} : masses_and_sizes[masses_and_sizes.size() / 2];
    constexpr double kEarthGravity = 9.81;
    return {mass * kEarthGravity * stage.scene().world.dt, size};
}

}  // namespace

std::vector<ContactMark> contactMarks(const Stage& stage, const Camera& camera, ContactId selected) {
    if (stage.frame() == nullptr) {
        return {};
    }
    const Yardstick yardstick = yardstickOf(stage);
    const double unit_length = std::min(0.8 * yardstick.size * camera.scale(), 64.0);
    const double dot_radius = std::clamp(unit_length / 12, 2.0, 3.6);
    // Among specks only what stands out is marked.
    const double least_impulse = unit_length < 10 ? yardstick.impulse * std::pow(20 / unit_length, 2) : 0;

    std::vector<std::pair<double, const ContactRecord*>> strongest;
    for (const ContactRecord& record : stage.frame()->contacts) {
        const double strength = record.id == selected ? HUGE_VAL : record.lambda.x();
        const bool is_clutter = record.state == ContactState::Asleep && unit_length < 20 && record.id != selected;
        if (strength >= least_impulse && !is_clutter && camera.viewport().contains(camera.toScreen(record.point))) {
            strongest.emplace_back(strength, &record);
        }
    }
    const auto first = strongest.end() - static_cast<std::ptrdiff_t>(std::min(strongest.size(), kMostMarks));
    std::nth_element(strongest.begin(), first, strongest.end());
    std::sort(first, strongest.end());

    std::vector<ContactMark> marks;
    for (const auto& [strength, record] : std::span{first, strongest.end()}) {
        const double impulse = record->lambda.norm();
        const double length = std::min(unit_length * std::sqrt(impulse / yardstick.impulse), kLongestArrow);
        const double metres_an_impulse = length < kShortestArrow ? 0 : length / impulse / camera.scale();
        marks.push_back({record, camera.toScreen(record->point),
                         camera.toScreenOffset(metres_an_impulse * record->lambda.x() * record->normal),
                         camera.toScreenOffset(metres_an_impulse * record->friction()), dot_radius});
    }
    return marks;
}

}  // namespace jostle
