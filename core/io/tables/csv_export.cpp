#include "core/io/tables/csv_export.hpp"

#include <algorithm>
#include <charconv>

#include "core/io/files/atomic_file.hpp"
#include "core/scene/message.hpp"
#include "core/scene/properties/spelling.hpp"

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

    void operator()(std::string_view name) const {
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
    File(const std::filesystem::path& folder, Table table)
        : table_{table}, file_{folder / (std::string{nameOf(table)} + ".csv")} {
        const std::vector<Cell> header{columnsOf(table).begin(), columnsOf(table).end()};
        appendCsvRow(buffer_, header);
    }

    Table table() const { return table_; }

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

    Table table_;
    AtomicFile file_;
    std::string buffer_;
};

CsvExport::CsvExport(CsvOptions options) : options_{std::move(options)} {
    std::error_code error;
    std::filesystem::create_directories(options_.folder, error);
    if (error) {
        throw Error{{"Cannot make the folder %1: %2."_tr, options_.folder.string(), error.message()}};
    }
    for (const Table table : kAllTables) {
        if (std::ranges::count(options_.tables, table) > 0) {
            files_.push_back(std::make_unique<File>(options_.folder, table));
        }
    }
}

CsvExport::~CsvExport() = default;

void CsvExport::add(const Frame& frame) {
    rows_.learn(frame);
    for (const std::unique_ptr<File>& file : files_) {
        if (file->table() != Table::Trips && frame.step % options_.every == 0) {
            rows_.visit(file->table(), frame, file->appender());
        }
    }
}

bool CsvExport::needsFrame(Step step) const {
    const auto has_steps = [](Table table) { return table != Table::Trips; };
    return step == 0 || (step % options_.every == 0 && std::ranges::any_of(options_.tables, has_steps));
}

void CsvExport::addTrips(std::span<const Trip> changed_trips) {
    rows_.learn(changed_trips);
}

void CsvExport::finish() {
    // All are on the disk before any is renamed, so a full disk cannot leave tables of two runs side by side.
    for (const std::unique_ptr<File>& file : files_) {
        if (file->table() == Table::Trips) {
            rows_.visitTrips(file->appender());
        }
        file->sync();
    }
    for (const std::unique_ptr<File>& file : files_) {
        file->commit();
    }
    files_.clear();
}

}  // namespace jostle
