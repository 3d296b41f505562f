#include <algorithm>
#include <fstream>
#include <mutex>

#include <fmt/format.h>

#include "core/analysis/chunks/bytes.hpp"
#include "core/analysis/chunks/chunk.hpp"
#include "core/io/recording/database.hpp"
#include "core/io/recording/format.hpp"
#include "core/io/recording/recording_file.hpp"
#include "core/io/scene/scene_file.hpp"

namespace jostle {
namespace {

using namespace recording_format;

Message cannotRead(const std::filesystem::path& path, const Message& cause) {
    return {"Cannot read the recording %1: %2"_tr, path.string(), cause};
}

struct OpenFile {
    explicit OpenFile(const std::filesystem::path& file) : path{file}, database{file, Database::Mode::Existing} {}

    std::filesystem::path path;
    std::mutex mutex;
    Database database;
};

class FilePiece : public Piece {
public:
    FilePiece(std::shared_ptr<OpenFile> file, Step first_step, std::string_view column)
        : file_{std::move(file)}, first_step_{first_step}, column_{column} {}

    bool isKept() const override { return true; }

    std::shared_ptr<const Bytes> load() const override {
        const std::scoped_lock lock{file_->mutex};
        try {
            Statement select{file_->database, fmt::format("SELECT {} FROM chunks WHERE first_step = ?", column_)};
            const auto bytes = select.bind(first_step_).step() ? select.blob(0) : std::span<const std::uint8_t>{};
            return std::make_shared<const Bytes>(bytes.begin(), bytes.end());
        } catch (const DatabaseError& error) {
            throw InputError{cannotRead(file_->path, error.message())};
        }
    }

private:
    std::shared_ptr<OpenFile> file_;
    Step first_step_;
    std::string_view column_;
};

void checkIsAFile(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        throw InputError{Message::verbatim(error.message())};
    }
    if (size == 0) {
        throw InputError{"the file is empty"_tr};
    }
    if (std::ifstream{path} && !looksLikeRecording(path)) {
        throw InputError{"it is not a Jostle recording"_tr};
    }
}

void checkFormat(Database& database) {
    database.execute("PRAGMA query_only = ON; PRAGMA cell_size_check = ON");
    if (database.integerOf("PRAGMA application_id") != kApplicationId) {
        throw InputError{"it is not a Jostle recording"_tr};
    }
    if (const std::int64_t version = database.integerOf("PRAGMA user_version"); version != kVersion) {
        throw InputError{{"it has version %1, and this Jostle reads version %2"_tr, version, kVersion}};
    }
    // Plain tables, exactly as written, so that no query runs an expression from the file.
    for (const std::string_view table : kTables) {
        if (!Statement{database, "SELECT 1 FROM sqlite_schema WHERE sql = ?"}.bind(table).step()) {
            refuseDamagedChunk();
        }
    }
}

std::vector<SharedScene> readRevisions(Database& database) {
    std::vector<SharedScene> revisions;
    for (Statement select{database, "SELECT revision, ids, text FROM scenes ORDER BY revision"}; select.step();) {
        if (select.integer(0) != std::ssize(revisions)) {
            refuseDamagedChunk();
        }
        Scene scene = parseScene(select.text(2), "scene").scene;
        restoreIds(scene, select.blob(1));
        revisions.push_back(std::make_shared<const Scene>(std::move(scene)));
    }
    if (revisions.empty()) {
        refuseDamagedChunk();
    }
    return revisions;
}

std::shared_ptr<Run> readRun(Database& database, const std::vector<SharedScene>& revisions) {
    Statement select{database, "SELECT interventions FROM run"};
    if (!select.step()) {
        refuseDamagedChunk();
    }
    return std::make_shared<Run>(revisions.front(), unpackLog(select.blob(0), revisions));
}

std::vector<SharedChunk> readChunks(const std::shared_ptr<OpenFile>& file, const std::vector<SharedScene>& revisions) {
    constexpr int kFirstLength = 3;
    const std::string query = fmt::format("SELECT first_step, revision, summary, length({}) FROM chunks ORDER BY 1",
                                          fmt::join(kPartColumns, "), length("));
    std::vector<SharedChunk> chunks;
    Step next_step = 0;
    double time = 0;
    for (Statement select{file->database, query}; select.step();) {
        auto chunk = std::make_shared<Chunk>(Chunk{unpackSummary(select.blob(2))});
        const auto revision = static_cast<std::uint64_t>(select.integer(1));
        if (select.integer(0) != next_step || chunk->summary.steps.first != next_step ||
            chunk->summary.first_time < time || revision >= revisions.size()) {
            refuseDamagedChunk();
        }
        chunk->scene = revisions[revision];
        for (std::size_t part = 0; part < kFramePartCount; ++part) {
            if (select.integer(kFirstLength + static_cast<int>(part)) > 0) {
                chunk->pieces[part] = std::make_shared<FilePiece>(file, next_step, kPartColumns[part]);
            }
        }
        next_step = chunk->summary.steps.last + 1;
        time = chunk->summary.last_time;
        chunks.push_back(std::move(chunk));
    }
    if (chunks.empty()) {
        throw InputError{"its run ended before the first step was written"_tr};
    }
    return chunks;
}

}  // namespace

bool looksLikeRecording(const std::filesystem::path& path) {
    constexpr std::string_view kSqliteMark{"SQLite format 3"};
    std::error_code ignored;
    std::string start(kSqliteMark.size(), '\0');
    return std::filesystem::is_regular_file(path, ignored) &&
           std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start)) && start == kSqliteMark;
}

OpenedRecording readRecording(const std::filesystem::path& path, RecordingOptions options) {
    try {
        checkIsAFile(path);
        const auto file = std::make_shared<OpenFile>(path);
        checkFormat(file->database);
        const bool finished = file->database.integerOf("SELECT finished FROM run") != 0;
        if (finished) {
            // Keeping the read lock, SQLite never takes the journal of a new file of that name for this one's.
            file->database.execute("PRAGMA locking_mode = EXCLUSIVE");
        }
        const std::vector<SharedScene> revisions = readRevisions(file->database);
        auto run = readRun(file->database, revisions);
        return {std::make_shared<Recording>(std::move(run), std::move(options), readChunks(file, revisions)), finished};
    } catch (const Error& error) {
        throw InputError{cannotRead(path, error.message())};
    }
}

std::shared_ptr<Recording> openRecording(const std::filesystem::path& path, RecordingOptions options) {
    return readRecording(path, std::move(options)).recording;
}

}  // namespace jostle
