#pragma once

#include <QObject>
#include <optional>
#include <vector>

#include "core/analysis/step_range.hpp"
#include "widgets/document/background_task.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

/// What the timeline marks along the playback's run. It is worked out in the background.
class RunOverview : public QObject {
    Q_OBJECT

public:
    explicit RunOverview(Playback& playback, QObject* parent = nullptr);

    /// Looks at what has changed since the last call.
    void catchUp();

    /// The steps that would have to be simulated again to be shown.
    const std::vector<StepRange>& evicted() const { return evicted_; }
    const std::vector<StepRange>& unconverged() const { return unconverged_; }
    /// From the reference, among the steps that were compared so far.
    const std::optional<Step>& firstDifference() const { return difference_; }

signals:
    void changed();

private:
    void survey();
    void compare();
    void forgetComparison();

    Playback& playback_;
    BackgroundTask survey_;
    Step surveyed_{-1};
    std::vector<StepRange> evicted_;
    std::vector<StepRange> unconverged_;
    BackgroundTask comparison_;
    Step compared_{-1};
    std::optional<Step> difference_;
};

}  // namespace jostle
