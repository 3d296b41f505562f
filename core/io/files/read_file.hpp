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

/// Every byte of a file or pipe. Throws an InputError that names the file and the cause.
std::string readFile(const std::filesystem::path& file);

/// The bytes that a gzip stream holds, or the same bytes if they are not one.
std::string unpacked(std::string bytes, std::string_view origin);

}  // namespace jostle
