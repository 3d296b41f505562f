#include "core/analysis/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace jostle {
namespace {

double lossOf(const ContactRecord& contact) {
    return -(contact.work_normal + contact.work_friction);
}

}  // namespace

void EnergyRanking::add(const Frame& frame) {
    // The points of a pair stand together.
    for (auto first = frame.contacts.begin(), point = first; first != frame.contacts.end(); first = point) {
        EnergyLoss now{.pair = {first->a, first->b}, .peak = frame.step};
        auto most = first;
        for (; point != frame.contacts.end() && point->a == first->a && point->b == first->b; ++point) {
            now.impact -= point->work_normal;
            now.friction -= point->work_friction;
            most = lossOf(*point) > lossOf(*most) ? point : most;
        }
        now.contact = most->id;
        add(now);
    }
    for (const JointRecord& record : frame.joints) {
        add({.joint = record.joint, .by_joint = -record.work, .peak = frame.step});
    }
}

void EnergyRanking::add(const EnergyLoss& now) {
    if (now.impact == 0 && now.friction == 0 && now.by_joint == 0) {
        return;
    }
    const auto [entry, is_new] = losses_.try_emplace({now.joint, now.pair.sorted()}, EnergyLoss{now.pair, now.joint});
    EnergyLoss& sum = entry->second;
    sum.impact += now.impact;
    sum.friction += now.friction;
    sum.by_joint += now.by_joint;
    total_ += now.total();
    if (is_new || std::abs(now.total()) > std::abs(sum.peak_loss)) {
        sum.peak = now.peak;
        sum.contact = now.contact;
        sum.peak_loss = now.total();
    }
}

std::vector<EnergyLoss> EnergyRanking::top(std::size_t count) const {
    auto ranked = mapped(losses_, [](const auto& entry) { return entry.second; });
    if (count < ranked.size()) {
        std::ranges::nth_element(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count), std::greater{},
                                 [](const EnergyLoss& loss) { return std::abs(loss.total()); });
        ranked.resize(count);
    }
    std::ranges::stable_sort(ranked, std::greater{}, &EnergyLoss::total);
    return ranked;
}

}  // namespace jostle
