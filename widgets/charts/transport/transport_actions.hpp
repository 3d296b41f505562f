#pragma once

#include <QObject>
#include <array>
#include <limits>

#include "widgets/document/forward.hpp"

namespace jostle {

/// The commands that move through a run. They enable and check themselves as the playback changes.
class TransportActions : public QObject {
    Q_OBJECT

public:
    static constexpr std::array kSpeeds{0.01, 0.03, 0.1, 0.25, 0.5,
                                        1.0,  2.0,  4.0, 10.0, std::numeric_limits<double>::infinity()};

    explicit TransportActions(Playback& playback, QObject* parent = nullptr);

    /// The place in kSpeeds of the playback's speed, or of the next one above it.
    int speedIndex() const;

    QAction* play;
    QAction* step_back;
    QAction* step_forward;
    QAction* to_start;
    QAction* to_end;
    QAction* reset;
    QAction* slower;
    QAction* faster;
    QAction* loop;
    QAction* reference;

private:
    void changeSpeed(int by);
    void follow();

    Playback& playback_;
    bool shows_pause_{false};
};

}  // namespace jostle
