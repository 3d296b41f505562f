#pragma once

#include <string>

namespace jostle::test {

/// Markdown: a table of keys for each kind of record that a scene can hold.
std::string referenceTables();

}  // namespace jostle::test
