#pragma once

#include <map>

#include "core/io/import/sumo/network_index.hpp"

namespace jostle::importing {

/// SUMO's <tlLogic> elements. Of several for one light, the last that was loaded rules.
class SignalPrograms {
public:
    void add(const TrackedFile& file, Element program, Draft& draft);
    /// `begin` is the time on SUMO's clock at which the scene's clock starts.
    void addLights(const NetworkIndex& index, double begin, Draft& draft) const;

private:
    struct Program {
        const TrackedFile* file{nullptr};
        Element element;
        std::optional<double> offset;  ///< Without one, the first phase starts with the simulation.
    };

    std::map<std::string_view, Program> programs_;
};

}  // namespace jostle::importing
