#include "widgets/charts/plot/scale.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace jostle {
namespace {

/// A value this share of a step beyond a tick still counts as on it.
constexpr double kSlack = 1e-6;
/// An axis spans at least this share of its values, so that rounding errors do not fill a chart.
constexpr double kLeastRelativeSpan = 1e-3;
constexpr double kSmallest = 1e-100;
constexpr double kLargest = 1e100;

double roundedUp(double least, std::initializer_list<double> choices) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double choice : choices) {
        if (choice * power >= least * (1 - kSlack)) {
            return choice * power;
        }
    }
    return 10 * power;
}

QString superscript(int number) {
    QString text = QString::number(number);
    for (QChar& letter : text) {
        letter = letter == '-' ? u'⁻' : QStringView{u"⁰¹²³⁴⁵⁶⁷⁸⁹"}[letter.digitValue()];
    }
    return text;
}

}  // namespace

double roundStep(double least) {
    return roundedUp(least, {1, 2, 5});
}

double roundAmount(double least) {
    return roundedUp(least, {1, 1.5, 2, 3, 4, 5, 6, 8});
}

int decimalsOf(double step) {
    constexpr int kMostDecimals = 12;
    int decimals = 0;
    while (decimals < kMostDecimals && std::abs(step - std::round(step)) > kSlack * step) {
        step *= 10;
        ++decimals;
    }
    return decimals;
}

Scale Scale::holding(double low, double high, int steps, bool exactly) {
    low = std::clamp(low, -kLargest, kLargest);
    high = std::clamp(high, low, kLargest);
    const double size = std::max(std::abs(low), std::abs(high));
    if (size < kSmallest) {
        return {.step = roundStep(1.0 / steps), .steps = steps};
    }
    const double missing = std::max((size * kLeastRelativeSpan) - (high - low), 0.0);
    low -= missing / 2;
    high += missing / 2;

    Scale scale;
    steps = std::max(steps, 2);  // One is not enough for values on both sides of zero.
    for (double tried = (high - low) / steps;; tried = scale.step * 1.01) {
        scale.step = exactly ? roundAmount(tried) : roundStep(tried);
        const double first = std::floor((low / scale.step) + kSlack);
        scale.least = first * scale.step;
        scale.steps = static_cast<int>(std::ceil((high / scale.step) - kSlack) - first);
        if (scale.steps <= steps) {
            break;
        }
    }
    scale.steps = exactly ? steps : std::max(scale.steps, 1);
    if (size < 1e-2 || size >= 1e5) {
        scale.exponent = 3 * static_cast<int>(std::floor(std::log10(size) / 3));
    }
    return scale;
}

double Scale::factor() const {
    return std::pow(10.0, exponent);
}

QString Scale::caption() const {
    return exponent == 0 ? unit : QString{"10%1 %2"}.arg(superscript(exponent), unit).trimmed();
}

}  // namespace jostle
