#include "core/rigid/pgs/kernel.hpp"

#include <cmath>

// A batch has four lanes, which AVX2 already fills, and vectors of unknown length cannot be members of a struct.
#define HWY_DISABLED_TARGETS \
    (HWY_AVX3 | HWY_AVX3_DL | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_TARGET_INCLUDE "core/rigid/pgs/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/rigid/pgs/wide.hpp"

HWY_BEFORE_NAMESPACE();
namespace jostle::rigid::kernel::HWY_NAMESPACE {

/// The axes n, t1 and t2 of some blocks.
struct Axes {
    HWY_INLINE Axes(const Batch& batch, Part part)
        : normal{part.load(batch.normal)}, first{part.load(batch.tangent)}, second{cross(normal, first)} {}

    HWY_INLINE Vector toWorld(const Vector& local) const {
        return local.x * normal + local.y * first + local.z * second;
    }

    Vector normal, first, second;
};

/// The two bodies of some blocks, whose velocities stay in registers from one point to the next.
struct Pairs {
    const Batch& batch;
    Part part;
    WideTwist a, b;

    /// Of a against b: J v.
    HWY_INLINE Vector velocityAt(const Vector& arm) const { return a.at(arm) - b.at(arm + part.load(batch.offset)); }

    /// On a, and its opposite on b: v += M⁻¹ Jᵀ P.
    HWY_INLINE void push(const Vector& impulse, const Vector& arm) {
        a.linear = a.linear + part.moved(batch.a, impulse);
        b.linear = b.linear - part.moved(batch.b, impulse);
        a.angular = a.angular + part.turned(batch.a, cross(arm, impulse));
        b.angular = b.angular - part.turned(batch.b, cross(arm + part.load(batch.offset), impulse));
    }
};

/// Calls visit(pairs, axes, row) for each row in order, and writes the velocities back after each batch.
template <class Visit>
HWY_INLINE void forEachRow(const BatchRange& range, Visit& visit) {
    Twist bin;
    for (const Batch& batch : range.batches) {
        for (std::size_t lane = 0; lane < kLanes; lane += kWidth) {
            Pairs pairs{batch, Part{lane}, gather(range.velocities, &batch.slot_a[lane]),
                        gather(range.velocities, &batch.slot_b[lane])};
            const Axes axes{batch, pairs.part};
            for (Row& row : std::span{range.rows + batch.first_row, batch.row_count}) {
                visit(pairs, axes, row);
            }
            scatter(pairs.a, range.velocities, &batch.slot_a[lane], bin);
            scatter(pairs.b, range.velocities, &batch.slot_b[lane], bin);
        }
    }
}

/// One column of J, and the same times M⁻¹.
struct Direction {
    HWY_INLINE Direction(const Batch& batch, Part part, const Vector& arm, const Vector& unit)
        : axis{unit},
          moment_a{cross(arm, axis)},
          moment_b{cross(arm + part.load(batch.offset), axis)},
          moved{part.moved(batch.a, axis) + part.moved(batch.b, axis)},
          turned_a{part.turned(batch.a, moment_a)},
          turned_b{part.turned(batch.b, moment_b)} {}

    /// The entry of W: the speed along the other direction that a unit impulse along this one gives.
    HWY_INLINE Number on(const Direction& other) const {
        return dot(moved, other.axis) + dot(turned_a, other.moment_a) + dot(turned_b, other.moment_b);
    }

    Vector axis, moment_a, moment_b, moved, turned_a, turned_b;
};

HWY_INLINE void weighRow(const Batch& batch, Part part, const Axes& axes, Row& row) {
    const Vector arm = part.load(row.arm);
    const Direction normal{batch, part, arm, axes.normal};
    const Direction first{batch, part, arm, axes.first};
    const Direction second{batch, part, arm, axes.second};
    const Number w_nn = normal.on(normal);
    part.store(w_nn, row.w_nn);
    part.store(normal.on(first), row.w_n1);
    part.store(normal.on(second), row.w_n2);
    part.store(reciprocal(w_nn), row.normal_mass);

    const Number w_11 = first.on(first);
    const Number w_22 = second.on(second);
    const Number w_12 = first.on(second);
    const Number spread = all(0.5) * (w_11 - w_22);
    part.store(reciprocal(all(0.5) * (w_11 + w_22) + hn::Sqrt(spread * spread + w_12 * w_12)), row.tangent_mass);
}

/// The normal impulse that brings the point to its target, or the least that it may have.
HWY_INLINE Number normalImpulse(const Pairs& pairs, const Row& row, Number speed) {
    const Part part = pairs.part;
    return larger(part.load(row.impulse.x) + (part.load(row.target) - speed) * part.load(row.normal_mass),
                  part.load(pairs.batch.least_normal_impulse));
}

struct ApplyImpulse {
    HWY_INLINE void operator()(Pairs& pairs, const Axes& axes, const Row& row) const {
        pairs.push(axes.toWorld(pairs.part.load(row.impulse)), pairs.part.load(row.arm));
    }
};

struct RelaxNormal {
    HWY_INLINE void operator()(Pairs& pairs, const Axes& axes, Row& row) const {
        const Vector arm = pairs.part.load(row.arm);
        const Number impulse = normalImpulse(pairs, row, dot(pairs.velocityAt(arm), axes.normal));
        pairs.push((impulse - pairs.part.load(row.impulse.x)) * axes.normal, arm);
        pairs.part.store(impulse, row.impulse.x);
    }
};

struct RelaxPoint {
    Number worst;  ///< The square of the largest change of speed so far.

    HWY_INLINE void operator()(Pairs& pairs, const Axes& axes, Row& row) {
        const Part part = pairs.part;
        const Vector arm = part.load(row.arm);
        const Vector velocity = pairs.velocityAt(arm);
        const Vector before = part.load(row.impulse);

        const Number normal = normalImpulse(pairs, row, dot(velocity, axes.normal));
        const Number gain = normal - before.x;
        const Number mass = part.load(row.tangent_mass);
        const Number first = before.y - mass * (dot(velocity, axes.first) + part.load(row.w_n1) * gain);
        const Number second = before.z - mass * (dot(velocity, axes.second) + part.load(row.w_n2) * gain);

        const Number square = first * first + second * second;
        const Number limit = part.load(pairs.batch.friction) * normal;
        const Number share = hn::IfThenElse(square > limit * limit, limit / hn::Sqrt(square), all(1));
        const Vector after{normal, share * first, share * second};

        const Vector change = after - before;
        part.store(after, row.impulse);
        pairs.push(axes.toWorld(change), arm);
        const Vector speed_change = part.load(row.w_nn) * change;
        worst = larger(dot(speed_change, speed_change), worst);
    }
};

void weigh(const BatchRange& range) {
    for (const Batch& batch : range.batches) {
        for (std::size_t lane = 0; lane < kLanes; lane += kWidth) {
            const Axes axes{batch, Part{lane}};
            for (Row& row : std::span{range.rows + batch.first_row, batch.row_count}) {
                weighRow(batch, Part{lane}, axes, row);
            }
        }
    }
}

void warmStart(const BatchRange& range) {
    ApplyImpulse apply;
    forEachRow(range, apply);
}

double sweep(const BatchRange& range) {
    RelaxPoint relax{all(0)};
    forEachRow(range, relax);
    return std::sqrt(hn::GetLane(hn::MaxOfLanes(Tag{}, relax.worst)));
}

void sweepNormals(const BatchRange& range) {
    RelaxNormal relax;
    forEachRow(range, relax);
}

}  // namespace jostle::rigid::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace jostle::rigid::kernel {

HWY_EXPORT(weigh);
HWY_EXPORT(warmStart);
HWY_EXPORT(sweep);
HWY_EXPORT(sweepNormals);

void weigh(const BatchRange& range) {
    HWY_DYNAMIC_DISPATCH(weigh)(range);
}

void warmStart(const BatchRange& range) {
    HWY_DYNAMIC_DISPATCH(warmStart)(range);
}

double sweep(const BatchRange& range) {
    return HWY_DYNAMIC_DISPATCH(sweep)(range);
}

void sweepNormals(const BatchRange& range) {
    HWY_DYNAMIC_DISPATCH(sweepNormals)(range);
}

}  // namespace jostle::rigid::kernel
#endif
