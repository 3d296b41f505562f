#pragma once

#include <QTemporaryDir>

namespace jostle::test {

/// Points the settings, data and cache folders at a temporary one, so that no test meets the user's or another's.
class PrivateHome {
public:
    PrivateHome();

private:
    QTemporaryDir folder_;
};

}  // namespace jostle::test
