#include "core/analysis/chunks/chunk.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/chunks/frame_columns.hpp"

namespace jostle {
namespace {

constexpr std::size_t indexOf(FramePart part) {
    return static_cast<std::size_t>(part);
}

/// Calls visit(part, list) for each of a frame's lists, in the order of the file.
void forEachList(auto visit) {
    visit(FramePart::Bodies, &Frame::bodies);
    visit(FramePart::Nodes, &Frame::nodes);
    visit(FramePart::Nodes, &Frame::steering);
    visit(FramePart::Vehicles, &Frame::vehicles);
    visit(FramePart::Signals, &Frame::signal_heads);
    visit(FramePart::Contacts, &Frame::contacts);
    visit(FramePart::Trips, &Frame::changed_trips);
}

std::vector<Frame> readTotals(const Chunk& chunk, ByteReader& reader) {
    std::vector<Frame> frames = readTable<Frame>(reader);
    if (std::ssize(frames) != chunk.summary.steps.size()) {
        refuseDamagedChunk();
    }
    Step step = chunk.summary.steps.first;
    double time = chunk.summary.first_time;
    for (Frame& frame : frames) {
        if (frame.step != step++ || std::isnan(frame.time) || frame.time < time ||
            frame.time > chunk.summary.last_time) {
            refuseDamagedChunk();
        }
        time = frame.time;
        frame.scene = chunk.scene;
    }
    return frames;
}

}  // namespace

FrameParts Chunk::partsFor(const FrameNeeds& needs) const {
    FrameParts parts = needs.parts;
    parts.set(indexOf(FramePart::Totals));
    if (std::ranges::any_of(needs.pairs, [&](const Pair& pair) { return summary.contacts.mayHold(pair); })) {
        parts.set(indexOf(FramePart::Contacts));
    }
    return parts;
}

bool Chunk::keeps(FrameParts parts) const {
    for (std::size_t part = 0; part < pieces.size(); ++part) {
        if (parts[part] && pieces[part] && !pieces[part]->isKept()) {
            return false;
        }
    }
    return true;
}

std::optional<std::vector<SharedFrame>> Chunk::unpack(FrameParts parts) const {
    std::array<Bytes, kFramePartCount> plain;
    std::array<ByteReader, kFramePartCount> readers;
    for (std::size_t part = 0; part < pieces.size(); ++part) {
        if (parts[part] && pieces[part]) {
            const auto bytes = pieces[part]->load();
            if (!bytes) {
                return std::nullopt;
            }
            plain[part] = decompressed(*bytes);
            readers[part] = ByteReader{plain[part]};
        }
    }
    std::vector<Frame> frames = readTotals(*this, readers[indexOf(FramePart::Totals)]);
    forEachList([&]<class Row>(FramePart part, std::vector<Row> Frame::* list) {
        if (!plain[indexOf(part)].empty()) {
            RowDecoder decoder{readers[indexOf(part)], sizeof(Row)};
            for (Frame& frame : frames) {
                frame.*list = nextRows<Row>(decoder);
            }
        }
    });
    std::vector<SharedFrame> shared;
    shared.reserve(frames.size());
    for (Frame& frame : frames) {
        shared.push_back(std::make_shared<const Frame>(std::move(frame)));
    }
    return shared;
}

PackedFrames packFrames(std::span<const SharedFrame> frames, double gained) {
    PackedFrames packed{.summary = {.findings = Findings{gained}}, .scene = frames.front()->scene};
    RowEncoder totals{TableEncoder<Frame>::width()};
    WordWriter writer{totals.beginFrame(frames.size()).data()};
    for (const SharedFrame& frame : frames) {
        packed.summary.add(*frame);
        Columns<Frame>::visit(*frame, writer);
    }
    totals.endFrame();

    // Kept from chunk to chunk: fresh memory costs more in page faults than all the coding.
    thread_local std::array<Bytes, kFramePartCount> plain;
    std::ranges::for_each(plain, [](Bytes& bytes) { bytes.clear(); });
    FrameParts has_rows;
    totals.appendTo(plain[indexOf(FramePart::Totals)]);
    has_rows.set(indexOf(FramePart::Totals));
    forEachList([&]<class Row>(FramePart part, std::vector<Row> Frame::* list) {
        thread_local TableEncoder<Row> encoder;
        encoder.rows().clear();
        for (const SharedFrame& frame : frames) {
            encoder.addFrame((*frame).*list);
        }
        encoder.rows().appendTo(plain[indexOf(part)]);
        if (encoder.rows().hasRows()) {
            has_rows.set(indexOf(part));
        }
    });
    for (std::size_t part = 0; part < plain.size(); ++part) {
        if (has_rows[part]) {
            packed.parts[part] = compressed(plain[part]);
        }
    }
    return packed;
}

std::size_t bytesOf(const Frame& frame) {
    std::size_t bytes = sizeof frame;
    forEachList([&]<class Row>(FramePart /*part*/, std::vector<Row> Frame::* list) {
        bytes += (frame.*list).capacity() * sizeof(Row);
    });
    return bytes;
}

}  // namespace jostle
