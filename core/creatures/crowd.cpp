#include "core/creatures/crowd.hpp"

#include <algorithm>

namespace jostle {
namespace {

constexpr std::uint32_t kLongestRun = 8;
/// In radii. An overlap that a longer push makes is found in the next step.
constexpr double kPushMargin = 0.5;

inline Box2 boundsOf(const Group& group, std::uint32_t member) {
    const Particle& particle = group.particles[member];
    const Vec2 reach = Vec2::Constant((1 + kPushMargin) * group.skeleton->bones[member].radius);
    return {particle.start.cwiseMin(particle.position) - reach, particle.start.cwiseMax(particle.position) + reach};
}

}  // namespace

void Crowd::clear() {
    runs_.clear();
    boxes_.clear();
    group_boxes_.clear();
}

void Crowd::add(const Group& group) {
    const auto index = static_cast<std::uint32_t>(group_boxes_.size());
    const std::uint32_t size = group.skeleton->body_size;
    Box2& whole = group_boxes_.emplace_back();
    for (std::uint32_t first = 0; first < size; first += kLongestRun) {
        const Run run{index, first, std::min(first + kLongestRun, size)};
        Box2 box;
        for (std::uint32_t member = run.first; member < run.end; ++member) {
            box.extend(boundsOf(group, member));
        }
        runs_.push_back(run);
        boxes_.push_back(box);
        whole.extend(box);
    }
}

std::vector<std::pair<MemberRef, MemberRef>> Crowd::pairs(std::span<const Group> groups) const {
    std::vector<std::pair<MemberRef, MemberRef>> pairs;
    for (const IndexPair& runs : hash_.overlappingPairs()) {
        const Run& low = runs_[runs.low];
        const Run& high = runs_[runs.high];
        for (std::uint32_t a = low.first; low.group != high.group && a < low.end; ++a) {
            const Box2 bounds = boundsOf(groups[low.group], a);
            if (!bounds.intersects(boxes_[runs.high])) {
                continue;
            }
            for (std::uint32_t b = high.first; b < high.end; ++b) {
                if (bounds.intersects(boundsOf(groups[high.group], b))) {
                    pairs.emplace_back(MemberRef{low.group, a}, MemberRef{high.group, b});
                }
            }
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

}  // namespace jostle
