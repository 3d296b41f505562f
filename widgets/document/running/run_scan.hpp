#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include "core/analysis/recording.hpp"
#include "widgets/document/background_task.hpp"

namespace jostle {

/// Reads each step of a growing recording once, in the background.
class RunScan : public QObject {
    Q_OBJECT

public:
    explicit RunScan(QObject* parent = nullptr);

    /// Drops the scan that was going on. The recording may be null. In the background, each frame goes to
    /// `digest.add()`, and now and then `hand_over(digest)` makes a function that brings the window up to date.
    template <class Digest, class HandOver>
    void restart(std::shared_ptr<const Recording> recording, StepRange range, const FrameNeeds& needs, Digest digest,
                 const HandOver& hand_over) {
        stop();
        const auto kept = std::make_shared<Digest>(std::move(digest));
        reader_ = {needs, [kept](const Frame& frame) { kept->add(frame); }, [=] { return hand_over(*kept); }};
        recording_ = std::move(recording);
        rest_ = range;
    }
    void stop() {
        task_.cancel();
        recording_ = nullptr;
    }
    /// Reads what was recorded since the last call.
    void catchUp();
    bool isUpToDate() const;
    const std::shared_ptr<const Recording>& recording() const { return recording_; }

signals:
    /// After each hand-over, and when a read ends.
    void advanced();
    void failed(const QString& why);

private:
    struct Reader {
        FrameNeeds needs;
        std::function<void(const Frame&)> add;
        std::function<std::function<void()>()> hand_over;
    };

    StepRange unread() const;

    BackgroundTask task_;
    std::shared_ptr<const Recording> recording_;
    Reader reader_;
    StepRange rest_{0, -1};
};

}  // namespace jostle
