#include "tests/io/fuzz/targets.hpp"

#include <fstream>

#include "core/analysis/chunks/bytes.hpp"
#include "core/analysis/chunks/chunk.hpp"
#include "core/io/files/read_file.hpp"
#include "core/io/import/import.hpp"
#include "core/io/recording/format.hpp"
#include "core/io/recording/recording_file.hpp"
#include "core/io/scene/scene_file.hpp"
#include "core/io/tables/csv_export.hpp"
#include "core/scene/properties/descriptions.hpp"

namespace jostle::test {
namespace {

using Seeds = std::vector<std::string>;

std::filesystem::path written(const std::filesystem::path& file, std::string_view bytes) {
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

/// Whatever was accepted must survive saving.
void requireRoundTrip(const Scene& scene) {
    const std::string text = sceneText(scene);
    try {
        if (valueOf(parseScene(text, "saved", Unrunnable::Keep).scene).sameAs(valueOf(scene))) {
            return;
        }
    } catch (const InputError& error) {
        throw std::logic_error{error.what()};
    }
    throw std::logic_error{"The saved scene differs."};
}

void readImport(std::string_view name, std::string_view bytes, const FuzzFolders& folders) {
    const Scene scene =
        importScene(written(folders.scratch / name, bytes), {.network = folders.fixtures / "village.net.xml"}).scene;
    requireRoundTrip(scene);
}

void writeRows(const Frame& frame, TableRows& rows) {
    rows.learn(frame);
    std::string text;
    for (const Table table : kAllTables) {
        rows.visit(table, frame, [&text](std::span<const Cell> cells) { appendCsvRow(text, cells); });
    }
}

std::vector<SharedFrame> sampleFrames(const FuzzFolders& folders) {
    World world{std::make_shared<const Scene>(loadScene(folders.fixtures / "version1.jostle").scene)};
    std::vector<SharedFrame> frames;
    for (; world.steps() < 12; world.step()) {
        frames.push_back(std::make_shared<const Frame>(world.frame()));
    }
    return frames;
}

Seeds recordingSeeds(const FuzzFolders& folders) {
    const std::vector<SharedFrame> frames = sampleFrames(folders);
    RecordingWriter writer{folders.scratch / "seed.jostlerec", frames.front()->scene};
    std::ranges::for_each(frames, [&writer](const SharedFrame& frame) { writer.append(frame); });
    writer.finish();
    return {readFile(folders.scratch / "seed.jostlerec")};
}

void readWholeRecording(std::string_view bytes, const FuzzFolders& folders) {
    const std::shared_ptr<Recording> recording = openRecording(written(folders.scratch / "input.jostlerec", bytes));
    TableRows rows;
    writeRows(*recording->frameAt(recording->lastStep()), rows);
}

// A recording's blocks are compressed with a checksum, which no mutated file gets past. So the input of this target is
// one block in the clear, after a byte that says which: a part of the frames, the summary or the interventions.
constexpr std::size_t kSummaryBlock = kFramePartCount;
constexpr std::size_t kLogBlock = kFramePartCount + 1;

class HeldPiece : public Piece {
public:
    explicit HeldPiece(Bytes bytes) : bytes_{std::make_shared<const Bytes>(std::move(bytes))} {}

    bool isKept() const override { return true; }
    std::shared_ptr<const Bytes> load() const override { return bytes_; }

private:
    std::shared_ptr<const Bytes> bytes_;
};

const PackedFrames& sampleChunk(const FuzzFolders& folders) {
    static const PackedFrames packed = packFrames(sampleFrames(folders), 0);
    return packed;
}

Seeds blockSeeds(const FuzzFolders& folders) {
    const PackedFrames& packed = sampleChunk(folders);
    const std::vector<LoggedIntervention> log{
        {1, Revise{packed.scene}}, {2, Hold{}}, {3, Release{}}, {4, MovePointer{}}, {5, SpawnVehicle{}}};
    std::vector<Bytes> blocks{packed.parts.begin(), packed.parts.end()};
    blocks.push_back(packSummary(packed.summary));
    blocks.push_back(recording_format::packLog(log, [](const auto& /*scene*/) { return 0; }));
    Seeds seeds;
    for (const Bytes& block : blocks) {
        const Bytes clear = decompressed(block);
        seeds.push_back(static_cast<char>(seeds.size()) + std::string{clear.begin(), clear.end()});
    }
    return seeds;
}

void readBlock(std::string_view bytes, const FuzzFolders& folders) {
    if (bytes.empty()) {
        return;
    }
    const PackedFrames& sample = sampleChunk(folders);
    const std::size_t which = static_cast<unsigned char>(bytes.front()) % (kLogBlock + 1);
    const Bytes block = compressed(Bytes{bytes.begin() + 1, bytes.end()});
    if (which == kLogBlock) {
        recording_format::unpackLog(block, {&sample.scene, 1});
        return;
    }
    Chunk chunk{which == kSummaryBlock ? unpackSummary(block) : sample.summary, sample.scene};
    for (std::size_t part = 0; part < kFramePartCount; ++part) {
        chunk.pieces.at(part) = std::make_shared<HeldPiece>(part == which ? block : sample.parts.at(part));
    }
    TableRows rows;
    const std::vector<SharedFrame> frames = chunk.unpack(FrameParts{}.set()).value();
    writeRows(*frames.back(), rows);
}

constexpr std::array kImported{"village.net.xml", "village.rou.xml", "hamlet.osm", "brick.obj", "corner.stl"};

template <std::size_t Index>
constexpr FuzzTarget importTarget(std::string_view name) {
    return {name, [](const FuzzFolders& folders) { return Seeds{readFile(folders.fixtures / kImported[Index])}; },
            [](std::string_view bytes, const FuzzFolders& folders) { readImport(kImported[Index], bytes, folders); }};
}

constexpr std::array kTargets{
    FuzzTarget{"scene",
               [](const FuzzFolders& folders) { return Seeds{readFile(folders.fixtures / "version1.jostle")}; },
               [](std::string_view bytes, const FuzzFolders& /*folders*/) {
                   requireRoundTrip(parseScene(bytes, "input").scene);
               }},
    importTarget<0>("network"),
    importTarget<1>("routes"),
    importTarget<2>("osm"),
    importTarget<3>("obj"),
    importTarget<4>("stl"),
    FuzzTarget{"recording", recordingSeeds, readWholeRecording},
    FuzzTarget{"block", blockSeeds, readBlock},
};

}  // namespace

std::span<const FuzzTarget> fuzzTargets() {
    return kTargets;
}

}  // namespace jostle::test
