#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "core/analysis/chunks/packer.hpp"
#include "core/io/files/atomic_file.hpp"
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

AtomicFile draftOf(const fs::path& target) {
    if (fs::exists(target) && !fs::is_regular_file(target)) {
        throw DatabaseError{"it is not an ordinary file"_tr};
    }
    return AtomicFile{target};
}

/// SQLite would play a killed writer's journal back into the next file of that name.
void removeJournals(const fs::path& file, std::error_code& error) {
    for (const char* ending : {"-journal", "-wal", "-shm"}) {
        if (!error) {
            fs::remove(fs::path{file} += ending, error);
        }
    }
}

/// Makes way for a new file. The old one first takes in its journals, so that it stays whole.
void settle(const fs::path& file) {
    std::error_code error;
    if (looksLikeRecording(file)) {
        Database{file}.leaveWriteAheadLog();
    }
    removeJournals(file, error);
    if (error) {
        throw DatabaseError{Message::verbatim(error.message())};
    }
}

/// Moves a file aside, and puts it back unless it is discarded.
class Backup {
public:
    explicit Backup(const fs::path& file) : file_{file}, backup_{fs::path{file} += "-replaced"} {
        settle(file);
        is_kept_ = fs::exists(file);
        if (is_kept_) {
            fs::rename(file_, backup_);
        }
    }
    Backup(const Backup&) = delete;
    Backup& operator=(const Backup&) = delete;
    ~Backup() {
        if (std::error_code ignored; is_kept_) {
            removeJournals(file_, ignored);
            fs::rename(backup_, file_, ignored);
        }
    }

    void discard() {
        if (std::error_code ignored; std::exchange(is_kept_, false)) {
            fs::remove(backup_, ignored);
        }
    }

private:
    fs::path file_;
    fs::path backup_;
    bool is_kept_{false};
};

/// Each chunk is a transaction of its own. That holds against a kill; only finish() waits for the disk.
class FileWriter {
public:
    FileWriter(const fs::path& draft, const SharedScene& start, std::span<const LoggedIntervention> log)
        : database_{std::in_place, draft} {
        database_->execute(fmt::format(
            "PRAGMA page_size = 8192; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA application_id = {}; "
            "PRAGMA user_version = {}; {}",
            kApplicationId, kVersion, kSchema));
        numberOf(start);
        log_ = packLog(log, [this](const SharedScene& scene) { return numberOf(scene); });
        insert("run", {0, log_, last_step_});
    }

    /// Goes on in the file under its real name. With a write-ahead log, readers and the writer never wait for each
    /// other. Each chunk passes from the log into the file as soon as no reader is in the way.
    void publish(AtomicFile& draft) {
        database_.reset();
        draft.commit();
        database_.emplace(draft.destination());
        database_->execute("PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 1");
    }

    /// False, with nothing written, if some of the chunk is evicted.
    bool add(const Chunk& chunk) {
        std::vector<std::pair<std::string_view, std::shared_ptr<const Bytes>>> blobs;
        std::string names;
        for (const Table* table : allTables()) {
            if (const auto& blob = chunk.blobs[table->index]) {
                if (!blobs.emplace_back(table->name, blob->load()).second) {
                    return false;
                }
                names.append(names.empty() ? "" : ",").append(table->name);
            }
        }
        database_->execute("BEGIN");
        insert("chunks", {chunk.summary.steps.first, numberOf(chunk.scene), packSummary(chunk.summary), names});
        for (const auto& [name, bytes] : blobs) {
            insert("blobs", {chunk.summary.steps.first, name, *bytes});
        }
        database_->execute("COMMIT");
        last_step_ = chunk.summary.steps.last;
        return true;
    }

    void finish() {
        database_->execute("PRAGMA synchronous = FULL; BEGIN; DELETE FROM run");
        insert("run", {1, log_, last_step_});
        database_->execute("COMMIT; PRAGMA wal_checkpoint");
        database_->leaveWriteAheadLog();
        database_.reset();
    }

private:
    void insert(std::string_view table, SqlValues values) {
        std::string places;
        std::ranges::for_each(values, [&](const SqlValue& /*value*/) { places += "?, "; });
        Statement row{*database_, fmt::format("INSERT INTO {} VALUES ({}?)", table, places)};
        row.bind(values).bind({checksumOf(values)}).step();
    }

    std::int64_t numberOf(const SharedScene& scene) {
        const auto found = std::ranges::find(revisions_, scene);
        const std::int64_t number = found - revisions_.begin();
        if (found == revisions_.end()) {
            insert("scenes", {number, packIds(*scene), sceneText(*scene)});
            revisions_.push_back(scene);
        }
        return number;
    }

    std::optional<Database> database_;
    std::vector<SharedScene> revisions_;
    Bytes log_;
    Step last_step_{-1};
};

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
        const auto write = [&](const Chunk& chunk, const auto& /*frames*/) {
            file.add(chunk);
            gained = chunk.summary.findings.gained();
        };
        Packer packer{write, Packer::kBatchBytes, gained};
        const bool whole = recording.read({next, end}, FrameNeeds::everything(), [&](const Frame& frame) {
            packer.append(std::make_shared<const Frame>(frame));
            return going_on(frame.step);
        });
        packer.flush();
        next = end + 1;
        return whole;
    };
    for (const SharedChunk& chunk : recording.chunks()) {
        const StepRange& steps = chunk->summary.steps;
        if (steps.last > last || !chunk->keeps(FrameNeeds::everything().tables)) {
            continue;
        }
        if (!pack_until(steps.first - 1) || !going_on(steps.first)) {
            return false;
        }
        if (file.add(*chunk)) {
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
        AtomicFile draft = draftOf(path);
        FileWriter file{draft.part(), recording.run()->start(), log};
        if (!writeSteps(recording, last, file, progress)) {
            return false;
        }
        file.finish();
        settle(draft.destination());
        draft.commit();
        return true;
    });
}

struct RecordingWriter::State {
    State(const fs::path& target, AtomicFile&& draft, const SharedScene& start)
        : path{target},
          file{draft.part(), start, {}},
          packer{[this](const Chunk& chunk, const auto& /*frames*/) { file.add(chunk); }} {
        backup.emplace(draft.destination());
        file.publish(draft);
    }

    fs::path path;
    std::optional<Backup> backup;  ///< Before the file, which must be closed when it is put back.
    FileWriter file;
    Packer packer;
};

RecordingWriter::RecordingWriter(const fs::path& path, const std::shared_ptr<const Scene>& start)
    : state_{writing(path, [&] { return std::make_unique<State>(path, draftOf(path), start); })} {}

RecordingWriter::~RecordingWriter() = default;

void RecordingWriter::append(SharedFrame frame) {
    writing(state_->path, [&] { state_->packer.append(std::move(frame)); });
}

void RecordingWriter::finish() {
    writing(state_->path, [&] {
        state_->packer.flush();
        state_->file.finish();
        state_->backup->discard();
    });
}

}  // namespace jostle
