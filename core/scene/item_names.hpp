#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "core/scene/message.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

/// Why no item can have that name, whatever else the scene holds.
std::optional<Message> faultOfName(std::string_view name);

/// Hands out legal names that no item has, each in constant time.
class UniqueNames {
public:
    UniqueNames() = default;
    explicit UniqueNames(const Scene& scene);

    /// The wanted name if it is free; else "crate 2" for "crate", and "crate 8" for "crate 7". It is then taken.
    std::string claim(std::string_view wanted);
    bool isTaken(const std::string& name) const { return taken_.contains(name); }

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::uint64_t> last_numbers_;
};

/// Gives items new names, from old to new, and follows with every property that refers to them.
void renameItems(Scene& scene, const std::unordered_map<std::string, std::string>& names);

}  // namespace jostle
