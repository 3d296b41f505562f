#include "tests/support/paths.hpp"

namespace jostle::test {

std::filesystem::path sourceFolder() {
    return JOSTLE_SOURCE_DIR;
}

std::filesystem::path programFolder() {
    return std::filesystem::path{JOSTLE_BINARY_DIR} / "bin";
}

}  // namespace jostle::test
