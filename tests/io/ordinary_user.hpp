#pragma once

#include <cstdlib>

#include <unistd.h>

namespace jostle::test {

/// Permissions do not bind root, whom containers often run tests as. While this lives, the process is another user.
class OrdinaryUser {
public:
    OrdinaryUser() = default;
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser(OrdinaryUser&&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(OrdinaryUser&&) = delete;
    ~OrdinaryUser() {
        if (was_root_ && ::seteuid(0) != 0) {
            std::abort();
        }
    }

private:
    static constexpr uid_t kNobody = 65534;
    bool was_root_{::geteuid() == 0 && ::seteuid(kNobody) == 0};
};

}  // namespace jostle::test
