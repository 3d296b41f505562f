#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <cstdint>
#include <limits>
#include <memory>

#include "core/analysis/recording.hpp"
#include "core/scene/message.hpp"
#include "core/simulation/intervention.hpp"
#include "core/simulation/names.hpp"
#include "widgets/document/background_task.hpp"
#include "widgets/document/forward.hpp"
#include "widgets/document/running/live_run.hpp"

namespace jostle {

/// The document's run: the worker that steps it, its recording, and the one time cursor that every view shares.
///
/// A committed edit reaches the run by itself. It forks the run if the cursor is in the past, and ends the run if the
/// cursor rests at step 0. Nothing here waits for the worker, so new steps arrive through frameChanged().
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double kFlatOut = std::numeric_limits<double>::infinity();

    explicit Playback(Document& document, QObject* parent = nullptr);

    /// The frame at the cursor. Null while there is no run, when views show the authored scene.
    const SharedFrame& frame() const { return frame_; }
    Step cursor() const { return cursor_; }
    Step lastStep() const;
    const Names& names() const { return names_; }
    /// Null while there is no run. It grows while the worker steps.
    const std::shared_ptr<Recording>& recording() const { return recording_; }

    bool isPlaying() const { return playing_; }
    /// Neither playing nor waiting for the worker: frame() shows all that was asked for.
    bool isSettled() const { return !ticker_.isActive(); }
    void play();
    void pause();
    /// Pauses and moves by that many steps, simulating where it passes the end.
    void stepBy(Step steps);
    void seek(Step step);
    /// Pauses and simulates from the cursor to that step. What was recorded after the cursor is dropped.
    void simulateTo(Step target);
    /// Ends the run. The next one starts from the document as it then is.
    void reset();

    /// Simulated seconds a second.
    double speed() const { return speed_; }
    void setSpeed(double speed);
    /// While set, playing goes round the recorded steps and simulates no more.
    bool isLooping() const { return looping_; }
    void setLooping(bool looping);

    /// A grab, a throw, the pointer or a spawned car. Does nothing while there is no run. In the past it forks the run,
    /// unless it is only the pointer.
    void intervene(const Intervention& intervention);

    /// The run that is kept for comparison, or null; and its frame at the cursor's time, or null.
    const std::shared_ptr<Recording>& reference() const { return reference_; }
    const SharedFrame& referenceFrame() const { return reference_frame_; }
    void keepAsReference();
    void dropReference();

    /// Shows a saved recording, and puts its scene in the document.
    void open(std::shared_ptr<Recording> recording);
    std::uint64_t diskBudget() const { return disk_budget_; }
    void setDiskBudget(std::uint64_t bytes);

signals:
    void frameChanged();
    void playingChanged(bool playing);
    void speedChanged(double speed);
    void loopingChanged(bool looping);
    /// recording() is another one, or none.
    void runChanged();
    void referenceChanged();
    void failed(const jostle::Message& message);

private:
    void followEdit(const DocumentChange& change);
    /// Makes the cursor's step the newest, with a worker that goes on from it.
    void goLive();
    void tick();
    void advanceClock();
    void pollWorker();
    void showRecorded(Step step);
    void show(SharedFrame frame);
    void fetchReferenceFrame();
    void setPlaying(bool playing);
    void wake();

    Document& document_;
    LiveRun live_;
    BackgroundTask fetcher_{BackgroundTask::Order::Serial};
    BackgroundTask reference_fetcher_{BackgroundTask::Order::Serial};
    std::shared_ptr<Recording> recording_;  ///< The live run's, from its first frame on.
    std::shared_ptr<Recording> reference_;
    SharedFrame frame_;
    SharedFrame reference_frame_;
    Names names_;

    Step cursor_{0};
    Step requested_{0};     ///< Where stepBy() has sent the worker.
    bool at_newest_{true};  ///< The cursor moves with the worker.
    bool playing_{false};
    bool looping_{false};
    double speed_{1};
    double clock_{0};  ///< The simulated time that playing should have reached.
    std::uint64_t disk_budget_{RecordingOptions{}.disk_budget};
    QElapsedTimer since_tick_;
    QTimer ticker_;
};

}  // namespace jostle
