#pragma once

#include <QString>

namespace jostle {

/// The least of 1, 2, 5, 10, 20… at any power of ten that is not below `least`.
double roundStep(double least);
/// The same, from a finer choice: 1, 1.5, 2, 3, 4, 5, 6, 8, 10…
double roundAmount(double least);
/// How many decimals it takes to write multiples of a round step.
int decimalsOf(double step);

/// A value axis with round ticks.
struct Scale {
    QString unit;
    double least{0};
    double step{1};
    int steps{1};
    int exponent{0};  ///< The ticks are written as multiples of ten to this power.

    /// One that holds both values in at most that many steps; or in exactly that many, to share another's grid.
    static Scale holding(double low, double high, int steps, bool exactly);

    double span() const { return step * steps; }
    double factor() const;
    /// The unit, after its power of ten if it has one.
    QString caption() const;

    bool operator==(const Scale&) const = default;
};

}  // namespace jostle
