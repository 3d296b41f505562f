#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace jostle::test {

struct FuzzFolders {
    std::filesystem::path fixtures;
    std::filesystem::path scratch;
};

/// A reader, as scripts/fuzz drives it.
struct FuzzTarget {
    std::string_view name;
    /// Sound inputs to start from.
    std::vector<std::string> (*seeds)(const FuzzFolders& folders);
    /// An InputError is a refusal. Any other exception is a fault, as is a crash.
    void (*read)(std::string_view bytes, const FuzzFolders& folders);
};

std::span<const FuzzTarget> fuzzTargets();

}  // namespace jostle::test
