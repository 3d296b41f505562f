#include "core/rigid/contact_report.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/rigid/solver/least_norm.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// m/s. A slower point sticks: well above what a converged solve leaves, and far below what an eye sees.
constexpr double kLeastSlip = 1e-4;
/// m/s. A touching point that parts no faster than this could have borne some of the load.
constexpr double kSticking = 1e-5;
/// m/s. An impulse that gives its body less is rounding noise, and sharing it out would cost more than any real one.
constexpr double kNoise = 1e-12;
/// Normals that differ by less are one, and their impulses can be added without leaving the cone.
constexpr double kSameRow = 1e-12;

template <class Value>
using PerPoint = std::array<Value, Manifold::kMostPoints>;

/// Takes [n, t1, t2] from a contact's own axes to those of the tables.
class ToTableAxes {
public:
    explicit ToTableAxes(const ContactFrame& frame) {
        const ContactAxes axes{frame.normal};
        cosine_ = axes.first_tangent.dot(frame.tangent);
        sine_ = axes.second_tangent.dot(frame.tangent);
    }

    /// Adding zero turns −0 into 0.
    Vec3 operator()(const Vec3& own) const {
        return {own.x(), cosine_ * own.y() - sine_ * own.z() + 0.0, sine_ * own.y() + cosine_ * own.z() + 0.0};
    }

private:
    double cosine_;
    double sine_;
};

/// A rigid motion about a's centre, in the contact's own axes.
Twist inAxes(const ContactFrame& frame, const Twist& twist) {
    return {frame.toLocal(twist.linear), frame.toLocal(twist.angular)};
}

/// The points' impulses, shared by least norm among those that hold, unless their load is negligible.
PerPoint<Vec3> sharedImpulses(const Contact& contact, const PerPoint<Vec3>& arms, const Twist& after,
                              double negligible) {
    PerPoint<Vec3> all;
    PerPoint<Vec3> places;
    PerPoint<Vec3> impulses;
    PerPoint<std::size_t> holding{};
    std::size_t count = 0;
    for (std::size_t index = 0; index < contact.points.size(); ++index) {
        const ContactPoint& point = contact.points[index];
        all[index] = point.impulse;
        if (point.impulse.x() > 0 ||
            (point.gap < contact.scale * tuning::kSkin && after.at(arms[index]).x() < kSticking)) {
            places[count] = arms[index];
            impulses[count] = point.impulse;
            holding[count++] = index;
        }
    }
    const double load = sumOf(std::span{impulses}.first(count), [&](const Vec3& impulse) { return impulse.x(); });
    if (load <= negligible) {
        return all;
    }
    shareEvenly({places.data(), count}, contact.frame.friction, {impulses.data(), count});
    for (std::size_t rank = 0; rank < count; ++rank) {
        all[holding[rank]] = impulses[rank];
    }
    return all;
}

/// The ledger took the pair's friction work as a whole. Each point gets a part of that in proportion to its own loss,
/// or to its load if none has any, and the rest of its own work counts as the normal's.
void apportion(double pair_friction, std::span<ContactRecord> rows) {
    const bool any_loss = std::ranges::any_of(rows, [](const ContactRecord& row) { return row.work_friction < 0; });
    const auto weight = [&](const ContactRecord& row) {
        return any_loss ? std::max(-row.work_friction, 0.0) : row.lambda.x();
    };
    const double total = sumOf(rows, [&](const ContactRecord& row) { return weight(row); });
    for (ContactRecord& row : rows) {
        const double friction = pair_friction < 0 && weight(row) > 0 ? pair_friction * (weight(row) / total) : 0;
        row.work_normal += row.work_friction - friction;
        row.work_friction = friction;
    }
}

/// By the points' loads.
void shareMoment(const Vec3& moment, double work, std::span<ContactRecord> rows) {
    const double load = sumOf(rows, [&](const ContactRecord& row) { return row.lambda.x(); });
    for (ContactRecord& row : rows) {
        const double share = load > 0 ? row.lambda.x() / load : 0;
        row.moment = share * moment;
        row.work_friction += share * work;
    }
}

[[gnu::flatten]] void appendSustained(const Contact& contact, const ContactGraph& graph, const StepSettings& settings,
                                      std::vector<ContactRecord>& records) {
    const RigidBody& a = graph.bodies[contact.a];
    const RigidBody& b = graph.bodies[contact.b];
    const ContactFrame& frame = contact.frame;
    const Twist after = inAxes(frame, frame.relative(a.kick.after, b.kick.after));
    const Twist mean = inAxes(frame, frame.relative(a.kick.mean, b.kick.mean));
    const Twist correction = frame.relative(a.correction, b.correction);
    PerPoint<Vec3> arms;
    for (std::size_t index = 0; index < contact.points.size(); ++index) {
        arms[index] = frame.toLocal(contact.points[index].arm);
    }
    const PerPoint<Vec3> impulses =
        sharedImpulses(contact, arms, after, a.is_steady ? kNever : kNoise * a.inertia.mass);
    const ToTableAxes to_table{frame};

    double pair_friction = 0;
    for (std::size_t index = 0; index < contact.points.size(); ++index) {
        const ContactPoint& point = contact.points[index];
        const Vec3 velocity = mean.at(arms[index]);
        const Vec3 work = impulses[index].cwiseProduct(velocity);
        pair_friction += point.impulse.tail<2>().dot(velocity.tail<2>());
        const double slip = after.at(arms[index]).tail<2>().norm();
        const bool is_hit =
            impulses[index].x() > 0 && !contact.leans && point.speed < -settings.solver.restitution_threshold;
        const ContactState moving = slip > kLeastSlip ? ContactState::Slip : ContactState::Stick;
        records.push_back({.id = point.id,
                           .a = a.who,
                           .b = b.who,
                           .point = contact.centre + point.arm,
                           .normal = frame.normal,
                           .lambda = to_table(impulses[index]),
                           .depth = 0.0 - (point.gap + frame.normal.dot(correction.at(point.arm))),
                           .slip_speed = slip,
                           .mu = frame.friction,
                           .work_normal = work.x(),
                           .work_friction = work.y() + work.z(),
                           .state = !a.awake ? ContactState::Asleep : (is_hit ? ContactState::Impact : moving)});
    }
    const std::span<ContactRecord> rows = std::span{records}.last(contact.points.size());
    if (contact.resists_turning) {
        const double work = frame.toLocal(contact.moment).dot(mean.angular);
        shareMoment(contact.moment, work, rows);
        pair_friction += work;
    }
    apportion(pair_friction, rows);
}

/// The rows of a pair that touches with several parts. Those that hold along the first one's normal share their load,
/// as the points of one face do. They do no work, so nothing else changes.
void shareAmongParts(std::span<ContactRecord> rows, double skin) {
    const auto holds = [&](const ContactRecord& row) {
        return (row.state == ContactState::Stick || row.state == ContactState::Asleep) &&
               (row.lambda.x() > 0 || row.depth > -skin);
    };
    const auto first = std::ranges::find_if(rows, holds);
    if (first == rows.end()) {
        return;
    }
    const ContactAxes axes{first->normal};
    std::vector<ContactRecord*> holding;
    std::vector<Vec3> places;
    std::vector<Vec3> impulses;
    for (ContactRecord& row : rows) {
        if (holds(row) && (row.normal - axes.normal).norm() < kSameRow && row.mu == first->mu &&
            holding.size() < kMostShared) {
            holding.push_back(&row);
            places.push_back(axes.toLocal(row.point - first->point));
            impulses.push_back(row.lambda);
        }
    }
    shareEvenly(places, first->mu, impulses);
    for (std::size_t index = 0; index < holding.size(); ++index) {
        holding[index]->lambda = impulses[index];
    }
}

using Rows = std::vector<ContactHistory::Row>;

/// Adds what a point did later in the step to its row along that normal, or starts one.
void merge(const ContactHistory::Row& later, Rows& rows) {
    const ContactRecord& added = later.record;
    const auto same = std::ranges::find_if(rows, [&](const ContactHistory::Row& row) {
        return row.record.id == added.id && (added.lambda.x() == 0 || row.record.lambda.x() == 0 ||
                                             (row.record.normal - added.normal).norm() < kSameRow);
    });
    if (same == rows.end()) {
        rows.push_back(later);
        return;
    }
    ContactRecord& sum = same->record;
    if (sum.lambda.x() == 0) {
        sum = added;
        return;
    }
    sum.lambda += added.lambda;
    sum.moment += added.moment;
    sum.point += added.lambda.x() / sum.lambda.x() * (added.point - sum.point);
    sum.work_normal += added.work_normal;
    sum.work_friction += added.work_friction;
    sum.depth = added.depth;
    sum.slip_speed = added.slip_speed;
    sum.state = sum.state == ContactState::Impact ? sum.state : added.state;
}

ContactHistory::Row rowOf(const PointImpulse& hit, const ContactGraph& graph) {
    const RigidBody& a = graph.bodies[hit.a];
    const RigidBody& b = graph.bodies[hit.b];
    return {hit.b,
            {.id = hit.id,
             .a = a.who,
             .b = b.who,
             .point = hit.place,
             .normal = hit.frame.normal,
             .lambda = ToTableAxes{hit.frame}(hit.impulse),
             .depth = -hit.end_gap,
             .slip_speed = hit.frame.relative(a.kick.after, b.kick.after).at(hit.arm).cross(hit.frame.normal).norm(),
             .mu = hit.frame.friction,
             .work_normal = hit.work_normal,
             .work_friction = hit.work_friction,
             .state = ContactState::Impact}};
}

/// Calls visit(contact) for each contact with points of which the body is a.
template <class Visit>
void forEachOwnContact(BodyIndex index, const ContactGraph& graph, Visit visit) {
    for (const auto& [other, slot] : graph.partnersOf(index)) {
        if (graph.summaryOf(slot).point_count > 0 && (other < index || graph.bodies[other].isFixed())) {
            visit(graph.contacts[slot]);
        }
    }
}

/// The body's impacts, among those of all bodies, and then its kick.
void mergeStepOf(BodyIndex index, std::span<const PointImpulse> hits, const ContactGraph& graph,
                 const StepSettings& settings, Rows& rows) {
    for (const PointImpulse& hit : std::ranges::equal_range(hits, index, {}, &PointImpulse::a)) {
        merge(rowOf(hit, graph), rows);
    }
    std::vector<ContactRecord> records;
    forEachOwnContact(index, graph, [&](const Contact& contact) {
        records.clear();
        appendSustained(contact, graph, settings, records);
        for (const ContactRecord& record : records) {
            merge({contact.b, record}, rows);
        }
    });
}

/// A depth that was forecast from earlier in the step can be no more than the shapes have at its end.
void appendWithTrueDepths(Rows rows, const RigidBody& a, const ContactGraph& graph,
                          std::vector<ContactRecord>& records) {
    std::ranges::stable_sort(rows, {}, &ContactHistory::Row::b);
    double deepest = 0;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (row == rows.begin() || row->b != std::prev(row)->b) {
            const RigidBody& b = graph.bodies[row->b];
            AxisCache cache;
            deepest = 0.0 - collide(a.collider, a.motion.pose, b.collider, b.motion.pose, {}, cache).separation;
        }
        row->record.depth = std::min(row->record.depth, deepest);
        records.push_back(row->record);
    }
}

std::size_t pointCount(const ContactGraph& graph) {
    std::size_t count = 0;
    for (ContactSlot slot = 0; slot < graph.contacts.size(); ++slot) {
        count += graph.summaryOf(slot).point_count;
    }
    return count;
}

bool mayTouch(const Contact& contact) {
    return std::ranges::any_of(contact.points, [&](const ContactPoint& point) {
        return point.impulse.x() > 0 || point.gap < contact.scale * tuning::kTouch;
    });
}

void appendKickOf(BodyIndex index, const ContactGraph& graph, const StepSettings& settings,
                  std::vector<ContactRecord>& records) {
    std::optional<BodyIndex> partner;
    std::size_t first_row = 0;
    int parts = 0;
    const auto end_pair = [&] {
        if (std::exchange(parts, 0) > 1) {
            shareAmongParts(std::span{records}.subspan(first_row), graph.bodies[index].scale * tuning::kSkin);
        }
        first_row = records.size();
    };
    forEachOwnContact(index, graph, [&](const Contact& contact) {
        if (std::exchange(partner, contact.b) != contact.b) {
            end_pair();
        }
        if (mayTouch(contact)) {
            appendSustained(contact, graph, settings, records);
            ++parts;
        }
    });
    end_pair();
}

}  // namespace

void ContactHistory::addSubstep(std::span<const BodyIndex> bodies, std::span<const PointImpulse> hits,
                                const ContactGraph& graph, const StepSettings& settings, bool is_last) {
    for (const BodyIndex index : bodies) {
        Rows& rows = substeps_[index];
        mergeStepOf(index, hits, graph, settings, rows);
        if (!is_last) {
            std::erase_if(rows, [](const Row& row) { return row.record.lambda.x() == 0; });
        }
    }
}

void ContactHistory::addSlept(std::span<const BodyIndex> bodies, const ContactGraph& graph,
                              const StepSettings& settings, double share) {
    for (const BodyIndex index : bodies) {
        Rows& rows = substeps_[index];
        mergeStepOf(index, {}, graph, settings, rows);
        for (Row& row : rows) {
            row.record.lambda *= share;
            row.record.moment *= share;
            row.record.work_normal = row.record.work_friction = 0;
        }
    }
}

void ContactHistory::appendRecords(const ContactGraph& graph, const StepSettings& settings,
                                   std::vector<ContactRecord>& records) const {
    records.reserve(records.size() + pointCount(graph) + impacts.size());
    for (BodyIndex index = 0; index < graph.bodies.size(); ++index) {
        const RigidBody& body = graph.bodies[index];
        if (body.isFixed()) {
            continue;
        }
        const auto first = std::ssize(records);
        if (const auto divided = substeps_.find(index); divided != substeps_.end()) {
            appendWithTrueDepths(divided->second, body, graph, records);
        } else if (body.struck) {
            Rows rows;
            mergeStepOf(index, impacts, graph, settings, rows);
            appendWithTrueDepths(std::move(rows), body, graph, records);
        } else {
            appendKickOf(index, graph, settings, records);
        }
        const auto is_idle = [&](const ContactRecord& record) {
            return record.lambda.x() == 0 && record.depth < -body.scale * tuning::kSkin;
        };
        records.erase(std::remove_if(records.begin() + first, records.end(), is_idle), records.end());
    }
}

}  // namespace jostle::rigid
