#pragma once

#include <memory>

#include "core/analysis/chunks/chunk_store.hpp"

namespace jostle {

/// A store in a nameless file, which is gone with the store or the process. The file is made on first use, in TMPDIR
/// or else /var/tmp.
std::shared_ptr<ChunkStore> temporaryStore();

}  // namespace jostle
