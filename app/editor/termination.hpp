#pragma once

namespace jostle {

/// Makes Ctrl-C, a kill or a closed terminal leave the event loop, so that unsaved work is written for recovery. The
/// application must exist. A second signal ends the process at once.
void leaveEventLoopOnSignals();

}  // namespace jostle
