#pragma once

#include <optional>

namespace jostle {

struct TimeSpan {
    double from{0};
    double to{1};

    double length() const { return to - from; }
    bool contains(double time) const { return from <= time && time <= to; }

    bool operator==(const TimeSpan&) const = default;
};

/// Which times a chart shows: the whole run, until the user zooms in.
class TimeWindow {
public:
    TimeSpan span() const { return zoomed_.value_or(whole_); }
    bool isZoomed() const { return zoomed_.has_value(); }
    /// While it follows, a zoomed window moves on to keep the cursor in sight.
    bool follows() const { return follows_; }

    /// `dt` sets how far in one can zoom.
    void setRun(double end, double dt);
    void setCursor(double time);
    void setFollows(bool follows);

    void fit();
    /// These stop the following if they leave the cursor out of sight.
    void show(TimeSpan span);
    void zoom(double factor, double around);
    void pan(double seconds);

private:
    void place(double from, double length);
    void bringCursorIntoSight();

    TimeSpan whole_{0, 2};
    std::optional<TimeSpan> zoomed_;
    double shortest_{0.1};
    double cursor_{0};
    bool follows_{true};
};

}  // namespace jostle
