#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "core/analysis/recording.hpp"
#include "core/scene/message.hpp"

namespace jostle {

/// Hears the share of some work that is done, from 0 to 1. It returns false to cancel.
using Progress = std::function<bool(double)>;

/// Whether the file starts as a recording does, whatever its name.
bool looksLikeRecording(const std::filesystem::path& path);

struct OpenedRecording {
    std::shared_ptr<Recording> recording;
    std::int64_t version{0};
    std::vector<Message> warnings;  ///< Such as that its writer was killed, or is still at work.
};

/// Opens a *.jostlerec. Its frames stay in the file until they are read. Throws an InputError that names the file and
/// the cause.
OpenedRecording readRecording(const std::filesystem::path& path, RecordingOptions options = {});

/// Writes every step recorded so far, evicted ones too. If it throws, or returns false for being cancelled, what was
/// at the path is still there.
bool saveRecording(const Recording& recording, const std::filesystem::path& path, const Progress& progress = {});

/// Writes a *.jostlerec as the run goes, so that after a kill the file opens up to its last complete chunk.
class RecordingWriter {
public:
    /// Replaces the file, and puts it back if it is destroyed before finish(). Throws an Error if it cannot write, as
    /// do append() and finish().
    RecordingWriter(const std::filesystem::path& path, const std::shared_ptr<const Scene>& start);
    RecordingWriter(const RecordingWriter&) = delete;
    RecordingWriter& operator=(const RecordingWriter&) = delete;
    ~RecordingWriter();

    /// Takes every frame from step 0 on. Another thread compresses and writes them.
    void append(SharedFrame frame);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace jostle
