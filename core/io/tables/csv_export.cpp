#include "core/io/tables/csv_export.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/io/files/atomic_file.hpp"
#include "core/scene/message.hpp"
#include "core/scene/properties/spelling.hpp"
#include "core/simulation/world.hpp"

namespace jostle {
namespace {

constexpr std::size_t kBufferSize = std::size_t{1} << 18U;

bool looksLikeFormula(std::string_view name) {
    const std::string_view word = trimmed(name);
    // Spreadsheets for East Asia also run the full-width forms.
    constexpr std::array<std::string_view, 8> kStarts{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    return name.starts_with('\t') || name.starts_with('\r') ||
           std::ranges::any_of(kStarts, [word](std::string_view start) { return word.starts_with(start); });
}

struct CellWriter {
    std::string& text;

    void operator()(std::monostate /*empty*/) const {}

    void operator()(const std::string& name) const {
        // Spreadsheets in some languages split at semicolons or tabs.
        const bool is_quoted = std::ranges::any_of(
            name, [](unsigned char letter) { return letter == ',' || letter == '"' || letter == ';' || letter < ' '; });
        text += is_quoted ? "\"" : "";
        text += looksLikeFormula(name) ? "'" : "";
        if (!is_quoted) {
            text += name;
            return;
        }
        for (const char letter : name) {
            text.append(letter == '"' ? 2 : 1, letter);
        }
        text += '"';
    }

    void operator()(auto number) const {
        std::array<char, 32> digits{};
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    }
};

}  // namespace

void appendCsvRow(std::string& text, std::span<const Cell> cells) {
    for (const Cell& cell : cells) {
        if (&cell != cells.data()) {
            text += ',';
        }
        std::visit(CellWriter{text}, cell);
    }
    text += '\n';
}

class CsvExport::File {
public:
    File(const std::filesystem::path& folder, const Table& table)
        : table_{&table}, file_{folder / (std::string{table.name} + ".csv")} {
        appendCsvRow(buffer_, std::vector<Cell>(table.header.begin(), table.header.end()));
    }

    const Table& table() const { return *table_; }
    bool hasSteps() const { return table_->kind != Table::Kind::Cumulative; }

    RowVisitor appender() {
        return [this](std::span<const Cell> cells) {
            appendCsvRow(buffer_, cells);
            if (buffer_.size() >= kBufferSize) {
                flush();
            }
        };
    }

    void sync() {
        flush();
        file_.sync();
    }

    void commit() { file_.commit(); }

private:
    void flush() {
        file_.write(buffer_);
        buffer_.clear();
    }

    const Table* table_;
    AtomicFile file_;
    std::string buffer_;
};

CsvExport::CsvExport(CsvOptions options) : options_{std::move(options)} {
    std::error_code error;
    std::filesystem::create_directories(options_.folder, error);
    if (error) {
        throw Error{{"Cannot make the folder %1: %2."_tr, options_.folder.string(), error.message()}};
    }
    for (const Table* table : exportedTables()) {
        if (std::ranges::count(options_.tables, table) > 0) {
            files_.push_back(std::make_unique<File>(options_.folder, *table));
        }
    }
}

CsvExport::~CsvExport() = default;

void CsvExport::add(const Frame& frame) {
    rows_.learn(frame);
    for (const std::unique_ptr<File>& file : files_) {
        if (file->hasSteps() && frame.step % options_.every == 0) {
            rows_.visit(file->table(), frame, file->appender());
        }
    }
}

void CsvExport::add(const World& world) {
    if (world.steps() == 0 || (world.steps() % options_.every == 0 && std::ranges::any_of(files_, &File::hasSteps))) {
        add(world.frame());
    } else {
        rows_.learn(world);
    }
}

void CsvExport::sync() {
    if (std::exchange(is_synced_, true)) {
        return;
    }
    for (const std::unique_ptr<File>& file : files_) {
        if (!file->hasSteps()) {
            rows_.visit(file->table(), {}, file->appender());
        }
        file->sync();
    }
}

void CsvExport::finish() {
    // All are on the disk before any is renamed, so a full disk cannot leave tables of two runs side by side.
    sync();
    for (const std::unique_ptr<File>& file : files_) {
        file->commit();
    }
    files_.clear();
}

}  // namespace jostle
