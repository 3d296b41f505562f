// libFuzzer's entry points. scripts/fuzz says in the environment which reader to drive, and where.

#include <cstdlib>
#include <fstream>

#include "core/scene/message.hpp"
#include "tests/io/fuzz/targets.hpp"

namespace {

struct Session {
    const jostle::test::FuzzTarget* target{nullptr};
    jostle::test::FuzzFolders folders;
};

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr) {
        throw std::invalid_argument{std::string{name} + " is not set. Start this program with scripts/fuzz."};
    }
    return value;
}

const Session& session() {
    static const Session made = [] {
        const auto targets = jostle::test::fuzzTargets();
        const auto found = std::ranges::find(targets, setting("JOSTLE_FUZZ_TARGET"), &jostle::test::FuzzTarget::name);
        if (found == targets.end()) {
            throw std::invalid_argument{"There is no such target."};
        }
        return Session{&*found, {setting("JOSTLE_FUZZ_FIXTURES"), setting("JOSTLE_FUZZ_FOLDER")}};
    }();
    return made;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
    int number = 0;
    for (const std::string& seed : session().target->seeds(session().folders)) {
        std::ofstream{session().folders.scratch / "corpus" / ("seed-" + std::to_string(++number)), std::ios::binary}
            << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        session().target->read({reinterpret_cast<const char*>(data), size}, session().folders);
    } catch (const jostle::InputError&) {
        return 0;
    }
    return 0;
}
