#pragma once

namespace jostle {

/// Whether invariants are checked. The test programs turn this on before anything runs. It is no compiler switch, so
/// that the tests check the very code that users get, and one build serves both.
inline bool assertions_enabled = false;  // NOLINT(*-avoid-non-const-global-variables)

/// Prints the condition and its place, and aborts.
[[noreturn]] void failAssertion(const char* condition, const char* function, int line);

}  // namespace jostle

/// States an invariant, which no input may break. The condition is evaluated only in the tests.
#define JOSTLE_ASSERT(condition)                  \
    ((!jostle::assertions_enabled || (condition)) \
         ? void()                                 \
         : jostle::failAssertion(#condition, static_cast<const char*>(__func__), __LINE__))
