#include "tests/support/widgets/private_home.hpp"

namespace jostle::test {

PrivateHome::PrivateHome() {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"}) {
        qputenv(variable, folder_.filePath(variable).toLocal8Bit());
    }
}

}  // namespace jostle::test
