#include "core/io/files/read_file.hpp"

#include <cerrno>
#include <memory>
#include <system_error>
#include <vector>

#include <zlib.h>

#include "core/scene/message.hpp"

namespace jostle {
namespace {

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
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream{gzopen(file.c_str(), "rbe"), gzclose};
    if (!stream) {
        failToRead(file, errno);
    }
    std::string bytes;
    std::error_code has_no_size;
    if (const std::uintmax_t size = std::filesystem::file_size(file, has_no_size); !has_no_size) {
        requireFileSize(size, file.native());
        bytes.reserve(size);
    }
    std::vector<char> piece(std::size_t{1} << 16U);
    // A short read is the last. After one more, zlib 1.3.2 would forget that the file was cut short.
    for (std::size_t count = piece.size(); count == piece.size();) {
        count = gzfread(piece.data(), 1, piece.size(), stream.get());
        requireFileSize(bytes.size() + count, file.native());
        bytes.append(piece.data(), count);
    }
    int status = Z_OK;
    gzerror(stream.get(), &status);
    if (status == Z_ERRNO) {
        failToRead(file, errno);
    }
    if (status != Z_OK) {
        throw InputError{{"%1 is a gzip file that is damaged or cut short."_tr, file.string()}};
    }
    return bytes;
}

}  // namespace jostle
