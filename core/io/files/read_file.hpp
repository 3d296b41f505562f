#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace jostle {

/// No scene or imported file is larger than this, before or after unpacking.
inline constexpr std::size_t kLargestFile = std::size_t{256} << 20U;

/// Throws an InputError past that limit.
void requireFileSize(std::uintmax_t size, std::string_view origin);

/// Every byte of a file or pipe, unpacked if it is gzipped. Throws an InputError that names the file and the cause.
std::string readFile(const std::filesystem::path& file);

}  // namespace jostle
