#include <algorithm>
#include <atomic>
#include <optional>

#include <fmt/format.h>
#include <unistd.h>

#include "core/analysis/chunks/packer.hpp"
#include "core/io/recording/database.hpp"
#include "core/io/recording/format.hpp"
#include "core/io/recording/recording_file.hpp"
#include "core/io/scene/scene_file.hpp"

namespace jostle {
namespace recording_writing {

namespace fs = std::filesystem;
using namespace recording_format;

/// Turns what SQLite or the file system throws into an Error that names the file.
template <class Work>
auto writing(const fs::path& path, const Work& work) {
    const auto failure = [&](const Message& cause) {
        return Error{{"Cannot write the recording %1: %2"_tr, path.string(), cause}};
    };
    try {
        return work();
    } catch (const DatabaseError& error) {
        throw failure(error.message());
    } catch (const fs::filesystem_error& error) {
        throw failure(Message::verbatim(error.code().message()));
    }
}

/// A hidden file beside the target, which is removed unless it is published.
class Draft {
public:
    explicit Draft(const fs::path& target) : target_{fs::weakly_canonical(fs::absolute(target))} {
        static std::atomic<unsigned> drafts{0};
        if (fs::exists(target_) && !fs::is_regular_file(target_)) {
            throw DatabaseError{"it is not an ordinary file"_tr};
        }
        path_ = target_.parent_path() / fmt::format(".jostlerec-{}-{}.part", getpid(), drafts++);
        fs::remove(path_);
    }
    Draft(const Draft&) = delete;
    Draft(Draft&&) = delete;
    Draft& operator=(const Draft&) = delete;
    Draft& operator=(Draft&&) = delete;
    ~Draft() {
        std::error_code ignored;
        fs::remove(path_, ignored);
    }

    const fs::path& path() const { return path_; }

    /// Returns where the file now is.
    const fs::path& publish() {
        if (fs::exists(target_)) {
            fs::permissions(path_, fs::status(target_).permissions());
        }
        // SQLite would play a killed writer's journal back into the new file.
        fs::remove(fs::path{target_} += "-journal");
        fs::rename(path_, target_);
        return target_;
    }

private:
    fs::path target_;
    fs::path path_;
};

/// Each row is a transaction of its own. That holds against a kill; only finish() waits for the disk.
class FileWriter {
public:
    FileWriter(const fs::path& path, const SharedScene& start, std::span<const LoggedIntervention> log)
        : database_{std::in_place, path, Database::Mode::Create} {
        database_->execute(
            fmt::format("PRAGMA page_size = 8192; PRAGMA synchronous = OFF; BEGIN; PRAGMA application_id = {}; "
                        "PRAGMA user_version = {}; {}",
                        kApplicationId, kVersion, fmt::join(kTables, "; ")));
        numberOf(start);
        const Bytes packed_log = packLog(log, [this](const SharedScene& scene) { return numberOf(scene); });
        Statement{*database_, "INSERT INTO run VALUES (0, ?)"}.bind(packed_log).step();
        database_->execute("COMMIT");
    }

    /// Goes on in the file under its real name.
    void publish(Draft& draft) {
        database_.reset();
        database_.emplace(draft.publish(), Database::Mode::Existing);
        database_->execute("PRAGMA synchronous = OFF");
    }

    void add(const PackedFrames& chunk) {
        const std::int64_t revision = numberOf(chunk.scene);
        const Bytes summary = packSummary(chunk.summary);
        Statement insert{*database_, fmt::format("INSERT INTO chunks (first_step, revision, summary, {}) "
                                                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                                 fmt::join(kPartColumns, ", "))};
        insert.bind(chunk.summary.steps.first).bind(revision).bind(summary);
        for (const Bytes& part : chunk.parts) {
            insert.bind(part);
        }
        insert.step();
    }

    void finish() {
        database_->execute("PRAGMA synchronous = FULL; UPDATE run SET finished = 1");
        database_.reset();
    }

private:
    std::int64_t numberOf(const SharedScene& scene) {
        const auto found = std::ranges::find(revisions_, scene);
        const std::int64_t number = found - revisions_.begin();
        if (found == revisions_.end()) {
            const Bytes ids = packIds(*scene);
            const std::string text = sceneText(*scene);
            Statement{*database_, "INSERT INTO scenes VALUES (?, ?, ?)"}.bind(number).bind(ids).bind(text).step();
            revisions_.push_back(scene);
        }
        return number;
    }

    std::optional<Database> database_;
    std::vector<SharedScene> revisions_;
};

/// Nothing if a piece of it is evicted.
std::optional<PackedFrames> copyOf(const Chunk& chunk) {
    PackedFrames copy{chunk.summary, chunk.scene};
    for (std::size_t part = 0; part < kFramePartCount; ++part) {
        if (chunk.pieces[part]) {
            const auto bytes = chunk.pieces[part]->load();
            if (!bytes) {
                return std::nullopt;
            }
            copy.parts[part] = *bytes;
        }
    }
    return copy;
}

/// Copies the chunks that are kept as they are, and packs the other steps anew.
bool writeSteps(const Recording& recording, Step last, FileWriter& file, const Progress& progress) {
    Step next = 0;
    double gained = 0;
    const auto going_on = [&](Step step) {
        return !progress || progress(static_cast<double>(step) / static_cast<double>(last + 1));
    };
    const auto pack_until = [&](Step end) {
        if (next > end) {
            return true;
        }
        Packer packer{[&](const PackedFrames& packed, const auto& /*frames*/) { file.add(packed); },
                      Packer::kBatchBytes, gained};
        const bool whole = recording.read({next, end}, FrameNeeds::everything(), [&](const Frame& frame) {
            packer.append(std::make_shared<const Frame>(frame));
            return going_on(frame.step);
        });
        packer.flush();
        return whole;
    };
    for (const SharedChunk& chunk : recording.chunks()) {
        const StepRange& steps = chunk->summary.steps;
        if (const auto copy = steps.last <= last ? copyOf(*chunk) : std::nullopt) {
            if (!pack_until(steps.first - 1) || !going_on(steps.first)) {
                return false;
            }
            file.add(*copy);
            next = steps.last + 1;
            gained = chunk->summary.findings.gained();
        }
    }
    return pack_until(last);
}

}  // namespace recording_writing

using namespace recording_writing;

bool saveRecording(const Recording& recording, const fs::path& path, const Progress& progress) {
    return writing(path, [&] {
        const Step last = recording.lastStep();
        std::vector<LoggedIntervention> log = recording.run()->log();
        std::erase_if(log, [&](const LoggedIntervention& entry) { return entry.after > last; });
        Draft draft{path};
        FileWriter file{draft.path(), recording.run()->start(), log};
        if (!writeSteps(recording, last, file, progress)) {
            return false;
        }
        file.finish();
        draft.publish();
        return true;
    });
}

struct RecordingWriter::State {
    State(const fs::path& target, Draft&& draft, const SharedScene& start)
        : path{target},
          file{draft.path(), start, {}},
          packer{[this](const PackedFrames& packed, const auto& /*frames*/) { file.add(packed); }} {
        file.publish(draft);
    }

    fs::path path;
    FileWriter file;
    Packer packer;
};

RecordingWriter::RecordingWriter(const fs::path& path, const std::shared_ptr<const Scene>& start)
    : state_{writing(path, [&] { return std::make_unique<State>(path, Draft{path}, start); })} {}

RecordingWriter::~RecordingWriter() = default;

void RecordingWriter::append(SharedFrame frame) {
    writing(state_->path, [&] { state_->packer.append(std::move(frame)); });
}

void RecordingWriter::finish() {
    writing(state_->path, [&] {
        state_->packer.flush();
        state_->file.finish();
    });
}

}  // namespace jostle
