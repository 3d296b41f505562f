#pragma once

#include <filesystem>

namespace jostle::test {

/// The root of the checkout, for fixtures and examples.
std::filesystem::path sourceFolder();

/// Where the build put jostle and jostle-cli.
std::filesystem::path programFolder();

}  // namespace jostle::test
