#pragma once

#include <cstdint>
#include <memory>

#include "widgets/document/document_change.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

/// A scene that no longer changes.
struct Revision {
    explicit Revision(Scene from);

    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const Scene> without_items;  ///< Lets all the rest be compared and stored without naming it.
};

enum class Towards : std::uint8_t { Before, After };

/// What two revisions do not share. Its size follows the edit, not the scene.
class SceneDifference {
public:
    SceneDifference(const Revision& before, const Revision& after);

    bool isEmpty() const;
    /// The revision at that end, given the one at the other.
    Revision apply(const Revision& from, Towards end) const;
    DocumentChange change(Towards end) const;

private:
    struct Parts;
    std::shared_ptr<const Parts> parts_;
};

}  // namespace jostle
