#pragma once

#include <QObject>
#include <QTimer>
#include <chrono>
#include <functional>

#include "widgets/document/forward.hpp"

namespace jostle {

/// Brings a widget up to date soon after it is asked to, but at most so often, and only while it can be seen.
class Refresher : public QObject {
    Q_OBJECT

public:
    Refresher(QWidget& widget, std::chrono::milliseconds interval, std::function<void()> refresh);

    void request();
    /// Requests after each change of the playback's frame, run or reference.
    void watch(const Playback& playback);
    bool isPending() const { return pending_; }

private:
    void tick();

    QWidget* widget_;
    std::chrono::milliseconds interval_;
    std::function<void()> refresh_;
    QTimer timer_;
    bool pending_{false};
};

}  // namespace jostle
