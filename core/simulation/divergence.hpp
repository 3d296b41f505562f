#pragma once

#include "core/scene/message.hpp"
#include "core/simulation/frame.hpp"

namespace jostle {

/// Says which item of that frame is no longer finite, and at which step.
Message describeDivergence(const Frame& frame);

}  // namespace jostle
