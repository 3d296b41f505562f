#include "core/geometry/assertion.hpp"

#include <cstdlib>
#include <iostream>

namespace jostle {

void failAssertion(const char* condition, const char* function, int line) {
    std::cerr << "Assertion failed in " << function << ", line " << line << ": " << condition << '\n';
    std::abort();
}

}  // namespace jostle
