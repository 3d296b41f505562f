#pragma once

namespace jostle {

/// The joules that things hold at one moment.
struct Energy {
    double kinetic{0};
    double rotational{0};
    double potential{0};

    double total() const { return kinetic + rotational + potential; }

    Energy& operator+=(const Energy& other) {
        kinetic += other.kinetic;
        rotational += other.rotational;
        potential += other.potential;
        return *this;
    }

    bool operator==(const Energy&) const = default;
};

/// The joules added to the scene since step 0, by cause; a loss is negative. Each stage books its own work, from its
/// own impulses. No column takes what is left over, so the residual is a real check.
struct Ledger {
    double impact{0};       ///< Normal impulses.
    double friction{0};     ///< Friction impulses.
    double damping{0};      ///< Drag.
    double correction{0};   ///< Moving things out of overlap.
    double links{0};        ///< Creatures' links and angle limits.
    double drive{0};        ///< Anchors; engines, brakes and tyres; the user's hand.
    double exchange{0};     ///< Things that enter or leave the scene, are edited, or fall asleep.
    double integration{0};  ///< The integrator's own error, measured across that stage.

    double sum() const { return impact + friction + damping + correction + links + drive + exchange + integration; }

    bool operator==(const Ledger&) const = default;
};

}  // namespace jostle
