#include "core/io/files/read_file.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <vector>

#include <zlib.h>

#include "core/scene/message.hpp"

namespace jostle {
namespace {

constexpr std::size_t kPiece = std::size_t{1} << 16U;

[[noreturn]] void failToRead(const std::filesystem::path& file, int error) {
    throw InputError{{"Cannot read %1: %2."_tr, file.string(), std::generic_category().message(error)}};
}

}  // namespace

void requireFileSize(std::uintmax_t size, std::string_view origin) {
    if (size > kLargestFile) {
        throw InputError{{"%1 holds more than the limit of %2 MiB."_tr, origin, kLargestFile >> 20U}};
    }
}

std::string readFile(const std::filesystem::path& file) {
    const auto close = [](std::FILE* stream) { std::fclose(stream); };
    const std::unique_ptr<std::FILE, decltype(close)> stream{std::fopen(file.c_str(), "rbe")};
    if (!stream) {
        failToRead(file, errno);
    }
    std::string bytes;
    std::error_code has_no_size;
    if (const std::uintmax_t size = std::filesystem::file_size(file, has_no_size); !has_no_size) {
        requireFileSize(size, file.string());
        bytes.reserve(size);
    }
    std::vector<char> piece(kPiece);
    while (std::feof(stream.get()) == 0) {
        const std::size_t count = std::fread(piece.data(), 1, piece.size(), stream.get());
        if (std::ferror(stream.get()) != 0) {
            failToRead(file, errno);
        }
        requireFileSize(bytes.size() + count, file.native());
        bytes.append(piece.data(), count);
    }
    return bytes;
}

std::string unpacked(std::string bytes, std::string_view origin) {
    if (!bytes.starts_with("\x1f\x8b")) {
        return bytes;
    }
    constexpr int kGzipWindow = MAX_WBITS + 16;
    z_stream state{};
    if (inflateInit2(&state, kGzipWindow) != Z_OK) {
        throw std::bad_alloc{};
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> guard{&state, inflateEnd};
    state.next_in = reinterpret_cast<Bytef*>(bytes.data());
    state.avail_in = static_cast<uInt>(bytes.size());

    std::string plain;
    std::vector<char> piece(kPiece);
    for (;;) {
        state.next_out = reinterpret_cast<Bytef*>(piece.data());
        state.avail_out = kPiece;
        const int status = inflate(&state, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw InputError{{"%1 is a gzip file that is damaged or cut short."_tr, origin}};
        }
        requireFileSize(plain.size() + kPiece - state.avail_out, origin);
        plain.append(piece.data(), kPiece - state.avail_out);
        if (status == Z_STREAM_END) {
            if (state.avail_in == 0) {
                return plain;
            }
            inflateReset(&state);  // A gzip file may be several streams in a row.
        }
    }
}

}  // namespace jostle
